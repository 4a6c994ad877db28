package chart

import (
	"encoding/json"
	"fmt"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/yaml"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

const (
	olderCoreLease   = "a4cfeeab.sdn.cozystack.io"
	olderDriverLease = "e1633266.iad.cozystack.io"
)

// service writes a LoadBalancer, with further entries of its metadata and spec.
func service(name, metadata, spec string) string {
	return fmt.Sprintf("apiVersion: v1\nkind: Service\nmetadata: {name: %s, %s}\nspec: {type: LoadBalancer, ports: [{name: web, port: 80}], %s}", name, metadata, spec)
}

// leaseManifest writes a Lease that nobody holds.
func leaseManifest(name string) string {
	return "apiVersion: coordination.k8s.io/v1\nkind: Lease\nmetadata: {name: " + name + "}"
}

func aTenantCannotTakeAnAddressByHand(c *harness.Case) {
	kubeconfig := tenant(c, "tenant", "edit")
	c.Expect(as(c, kubeconfig, service("plain", "", ""), "create", "-f", "-")).To(pass())
	ways := map[string]string{
		"spec.loadBalancerIP":  service("plain", "", "loadBalancerIP: "+c.V4(1)),
		"spec.externalIPs":     service("plain", "", "externalIPs: ["+c.V4(1)+"]"),
		v1alpha1.ReservedLabel: service("plain", "labels: {"+v1alpha1.ReservedLabel+": 'true'}", ""),
	}
	keys := []string{v1alpha1.PinnedAnnotation, v1alpha1.AttachedAnnotation, v1alpha1.AskedAnnotation, v1alpha1.RevokedAnnotation}
	for _, key := range []string{metallb.PinAnnotation, metallb.PoolAnnotation, metallb.SharingAnnotation} {
		keys = append(keys, key, metallb.Legacy(key))
	}
	for _, key := range keys {
		ways[key] = service("plain", "annotations: {"+key+": "+c.V4(1)+"}", "")
	}
	write := func(kubeconfig, manifest string) (created, updated error) {
		config, err := clientcmd.BuildConfigFromFlags("", kubeconfig)
		c.Expect(err).NotTo(HaveOccurred())
		services, dry := kubernetes.NewForConfigOrDie(config).CoreV1().Services(c.Name), []string{metav1.DryRunAll}
		var object corev1.Service
		c.Expect(yaml.UnmarshalStrict([]byte(manifest), &object)).To(Succeed())
		patch, err := yaml.YAMLToJSON([]byte(manifest))
		c.Expect(err).NotTo(HaveOccurred())
		_, updated = services.Patch(c.T.Context(), object.Name, types.StrategicMergePatchType, patch, metav1.PatchOptions{DryRun: dry})
		object.Name = "another"
		_, created = services.Create(c.T.Context(), &object, metav1.CreateOptions{DryRun: dry})
		return created, updated
	}
	for field, manifest := range ways {
		created, updated := write(kubeconfig, manifest)
		c.Expect([]error{created, updated}).To(HaveEach(MatchError(And(ContainSubstring(field), ContainSubstring("Create an IPAddressClaim")))), field)
		created, updated = write(c.Kubeconfig, manifest)
		c.Expect([]error{created, updated}).To(HaveEach(Succeed()), "an admin sets %s", field)
	}

	c.Kubectl("", "label", "namespace", c.Name, "trusted=yes")
	c.Eventually(func() harness.Result { return as(c, kubeconfig, ways["spec.loadBalancerIP"], "apply", "-f", "-") }).Should(pass(), "outside the namespaceSelector")
}

func aTenantCanEditAndReplaceAConsumer(c *harness.Case) {
	kubeconfig := tenant(c, "tenant", "edit")
	do := func(stdin string, args ...string) harness.Result { return as(c, kubeconfig, stdin, args...) }
	ip, manifest := c.V4(1), service("web", "annotations: {"+v1alpha1.ClaimAnnotation+": web}", "")
	c.PoolAndClass(ip + "/32")
	c.Claim("web")
	c.Expect(do(manifest, "apply", "-f", "-")).To(pass())
	c.AwaitAttached("web", ip)
	keeps := c.WatchKeeps("web", ip)

	c.Expect(do("", "label", "service", "web", "team=shop")).To(pass())
	c.Expect(do("", "patch", "service", "web", "-p", `{"spec":{"ports":[{"name":"tls","port":443}]}}`)).To(pass())
	c.Eventually(func() harness.Result {
		return do(c.Kubectl("", "get", "service", "web", "-o=yaml"), "replace", "-f", "-")
	}).Should(pass())
	c.Expect(do("", "annotate", "service", "web", "--overwrite", metallb.PinAnnotation+"="+c.V4(2))).To(failWith(metallb.PinAnnotation))
	for _, key := range []string{v1alpha1.PinnedAnnotation, v1alpha1.AttachedAnnotation} {
		c.Expect(do("", "annotate", "service", "web", key+"-")).To(failWith("only together with the pin"))
	}
	c.Eventually(func() harness.Result { return do(manifest, "replace", "-f", "-") }).Should(pass())
	c.Eventually(func() map[string]string { return c.GetService("web").Annotations }).Should(HaveKeyWithValue(metallb.PinAnnotation, ip))
	keeps.Check()

	c.Expect(do("", "annotate", "service", "web", v1alpha1.ClaimAnnotation+"-")).To(pass())
	c.AwaitHeld(ip)

	// What an admin once set does not lock the tenant out of the Service.
	c.Kubectl(service("old", "", fmt.Sprintf("loadBalancerIP: %s, externalIPs: [%s]", c.V4(8), c.V4(9))), "create", "-f", "-")
	c.Expect(do("", "label", "service", "old", "team=shop")).To(pass())
}

func anExemptBackupToolRestoresAConsumer(c *harness.Case) {
	ip := attach(c)
	saved := c.GetService("web")
	backup, err := json.Marshal(corev1.Service{
		TypeMeta:   saved.TypeMeta,
		ObjectMeta: metav1.ObjectMeta{Name: saved.Name, Labels: saved.Labels, Annotations: saved.Annotations, Finalizers: saved.Finalizers},
		Spec:       saved.Spec,
	})
	c.Expect(err).NotTo(HaveOccurred())
	c.Kubectl("", "delete", "service", "web")
	c.AwaitHeld(ip)

	c.Kubectl("", "create", "rolebinding", "backup", "--clusterrole=edit", "--user="+backupUser)
	c.Kubectl("", "create", "clusterrolebinding", c.Name, "--clusterrole=ipclaim-pin", "--user="+backupUser)
	c.Expect(as(c, tenant(c, "tenant", "edit"), string(backup), "create", "-f", "-")).To(failWith("ValidatingAdmissionPolicy"))
	c.Kubectl(string(backup), "--as="+backupUser, "create", "-f", "-")
	c.AwaitAttached("web", ip)
}

func aTenantCannotHoldAnOlderLease(c *harness.Case) {
	kubeconfig := tenant(c, "metallb-iad", "edit")
	renew := fmt.Sprintf(`{"spec":{"renewTime":%q}}`, time.Now().UTC().Format(metav1.RFC3339Micro))
	c.Expect(as(c, kubeconfig, leaseManifest("their-own"), "create", "-f", "-")).To(pass())
	for _, name := range []string{olderCoreLease, olderDriverLease} {
		c.Expect(as(c, kubeconfig, leaseManifest(name), "create", "-f", "-")).To(failWith("pauses ipclaim"))
		c.Kubectl(leaseManifest(name), "create", "-f", "-")
		c.Expect(as(c, kubeconfig, "", "patch", "lease", name, "-p", renew)).To(failWith("pauses ipclaim"))
	}

	// With the rights of a real controller, it may.
	c.Kubectl("", "create", "clusterrole", c.Name, "--verb=update", "--resource="+addresses+"/status")
	c.Kubectl("", "create", "clusterrolebinding", c.Name, "--clusterrole="+c.Name, "--serviceaccount="+c.Name+":metallb-iad")
	c.Eventually(func() harness.Result { return as(c, kubeconfig, "", "patch", "lease", olderDriverLease, "-p", renew) }).Should(pass())
}
