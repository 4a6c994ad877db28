package chart

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	appsv1 "k8s.io/api/apps/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

const (
	claims    = "ipaddressclaims." + v1alpha1.Group
	classes   = "ipaddressclasses." + v1alpha1.Group
	addresses = "ipaddresses." + v1alpha1.Group

	backupUser = "system:serviceaccount:default:backup"
)

func TestAccess(t *testing.T) {
	stack := harness.Start(t, harness.Options{})
	c := stack.Case(t)
	manifest := render(c, fmt.Sprintf(`{guardPolicy: {action: "Off"}, admissionPolicy: {enabled: true, allowedUsernames: [%q],
  namespaceSelector: {matchExpressions: [{key: trusted, operator: DoesNotExist}]}}}`, backupUser))
	c.MustRun(manifest.Only("ValidatingAdmissionPolicy", "ValidatingAdmissionPolicyBinding", "ClusterRole", "ClusterRoleBinding").JSON(),
		"kubectl", "apply", "--server-side", "-f", "-")
	probe := tenant(c, "probe", "edit")
	for _, object := range []string{service("probe", "", "loadBalancerIP: 192.0.2.1"), leaseManifest(olderCoreLease)} {
		c.Eventually(func() harness.Result { return as(c, probe, object, "create", "--dry-run=server", "-f", "-") }).Should(failWith("ValidatingAdmissionPolicy"))
	}

	runOn(t, stack,
		theControllerHasNoMoreThanItNeeds, tenantsManageOnlyTheirClaims, aQuotaLimitsClaims, autoClaimsNeedNoRightOverTheirOwner, thePodIsRestricted,
		aTenantCannotTakeAnAddressByHand, aTenantCanEditAndReplaceAConsumer, anExemptBackupToolRestoresAConsumer)
}

// allowed lists what a user may do to a resource, which is written as for kubectl.
func allowed(c *harness.Case, user, namespace, resource, name string) []string {
	c.T.Helper()
	resource, subresource, _ := strings.Cut(resource, "/")
	parsed := schema.ParseGroupResource(resource)
	var verbs []string
	for _, verb := range []string{"get", "list", "watch", "create", "update", "patch", "delete", "deletecollection"} {
		review, err := c.Kubernetes.AuthorizationV1().SubjectAccessReviews().Create(c.T.Context(), &authorizationv1.SubjectAccessReview{
			Spec: authorizationv1.SubjectAccessReviewSpec{User: user, ResourceAttributes: &authorizationv1.ResourceAttributes{
				Namespace: namespace, Verb: verb, Group: parsed.Group, Resource: parsed.Resource, Subresource: subresource, Name: name,
			}},
		}, metav1.CreateOptions{})
		c.Expect(err).NotTo(HaveOccurred())
		if review.Status.Allowed {
			verbs = append(verbs, verb)
		}
	}
	return verbs
}

func theControllerHasNoMoreThanItNeeds(c *harness.Case) {
	const leases = "leases.coordination.k8s.io"
	for _, right := range []struct{ namespace, resource, name, verbs string }{
		{sandbox.MetalLBNamespace, "ipaddresspools.metallb.io", "", "list watch"},
		{sandbox.MetalLBNamespace, "l2advertisements.metallb.io", "", "list watch"},
		{sandbox.MetalLBNamespace, "bgpadvertisements.metallb.io", "", ""},
		{c.Name, "services", "", "get list watch patch"},
		{c.Name, "services/status", "", "patch"},
		{sandbox.PlaceholderNamespace, "services", "", "get list watch create patch delete"},
		{sandbox.PlaceholderNamespace, "secrets", "", ""},
		{c.Name, claims, "", "get list watch create patch delete"},
		{"", classes, "", "list watch patch"},
		{"", "namespaces", "", "list watch"},
		{"", "namespaces", sandbox.PlaceholderNamespace, "get list watch"},
		{"", "nodes", "", "list watch"},
		{"kube-system", leases, "kube-scheduler", ""},
		{c.Name, leases, olderCoreLease, "list"},
		{sandbox.PlaceholderNamespace, leases, "another", "create"},
	} {
		c.Expect(allowed(c, sandbox.ServeUser, right.namespace, right.resource, right.name)).To(ConsistOf(strings.Fields(right.verbs)), "%v", right)
	}
}

func claimManifest(c *harness.Case, name string) string {
	return fmt.Sprintf("apiVersion: %s\nkind: IPAddressClaim\nmetadata: {name: %s}\nspec: {className: %s}", v1alpha1.GroupVersion, name, c.Name)
}

func tenantsManageOnlyTheirClaims(c *harness.Case) {
	c.PoolAndClass(c.Span(1, 2))
	var kubeconfig string
	for _, role := range []string{"view", "admin", "edit"} {
		kubeconfig = tenant(c, role, role)
		user, want := "system:serviceaccount:"+c.Name+":"+role, 8
		if role == "view" {
			want = 3
		}
		c.Expect(allowed(c, user, c.Name, claims, "")).To(And(HaveLen(want), ContainElements("get", "list", "watch")), role)
		c.Expect(allowed(c, user, c.Name, claims+"/status", "")).To(BeEmpty(), role)
		c.Expect(allowed(c, user, "default", claims, "")).To(BeEmpty(), role)

		// Even bound cluster-wide, the role writes none of these.
		c.Kubectl("", "create", "clusterrolebinding", c.Name+role, "--clusterrole="+role, "--user=everywhere-"+role)
		for _, resource := range []string{addresses, classes} {
			c.Eventually(func() []string { return allowed(c, "everywhere-"+role, "", resource, "") }).Should(ConsistOf("get", "list", "watch"), role)
			c.Expect(allowed(c, "everywhere-"+role, "", resource+"/status", "")).To(BeEmpty(), role)
		}
	}
	c.Expect(as(c, kubeconfig, "", "get", "ipclass", c.Name)).To(pass())
	c.Expect(as(c, kubeconfig, "", "get", "ipaddr")).To(failWith("forbidden"))
	c.Expect(as(c, kubeconfig, claimManifest(c, "web"), "apply", "-f", "-")).To(pass())
	c.AwaitBound("web", c.V4(1))
	c.Expect(as(c, kubeconfig, "", "delete", "ipclaim", "web")).To(pass())
}

func aQuotaLimitsClaims(c *harness.Case) {
	c.PoolAndClass(c.Span(1, 2))
	kubeconfig := tenant(c, "tenant", "edit")
	c.Kubectl("", "create", "quota", "claims", "--hard=count/"+claims+"=1")
	create := func(name string) harness.Result {
		return as(c, kubeconfig, claimManifest(c, name), "create", "-f", "-")
	}
	c.Eventually(func() string { return c.Kubectl("", "get", "quota", "claims", "-o=jsonpath={.status.used}") }).Should(ContainSubstring(claims))
	c.Expect(create("first")).To(pass())
	c.Expect(create("second")).To(failWith("exceeded quota"))
	c.Expect(as(c, kubeconfig, "", "delete", "ipclaim", "first")).To(pass())
	c.Eventually(create).WithArguments("second").Should(pass())
}

func autoClaimsNeedNoRightOverTheirOwner(c *harness.Case) {
	c.PoolAndClass(c.Span(1, 2))
	owner := c.Service("web", harness.Annotated(v1alpha1.ClassAnnotation, c.Name))
	c.AwaitAttached("web", c.V4(1))
	c.Expect(metav1.IsControlledBy(c.GetClaim("web"), owner)).To(BeTrue())

	// This shows that OwnerReferencesPermissionEnforcement is on.
	blocking := strings.Replace(claimManifest(c, "blocking"), "name: blocking",
		fmt.Sprintf("name: blocking, ownerReferences: [{apiVersion: v1, kind: Service, name: web, uid: %s, blockOwnerDeletion: true}]", owner.UID), 1)
	c.Expect(as(c, c.Kubeconfig, blocking, "--as="+sandbox.ServeUser, "create", "-f", "-")).To(failWith("cannot set blockOwnerDeletion"))

	c.Delete(c.ServiceKey("web"))
	c.AwaitGone(c.ClaimKey("web"))
	c.AwaitGone(harness.AddressKey(c.V4(1)))
}

func thePodIsRestricted(c *harness.Case) {
	c.Kubectl("", "label", "namespace", c.Name, "pod-security.kubernetes.io/enforce=restricted")
	pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: "ipclaim"}, Spec: one[appsv1.Deployment](c, render(c, "{}")).Spec.Template.Spec}
	account(c, pod.Spec.ServiceAccountName)
	create := func(pod *corev1.Pod) error {
		_, err := c.Kubernetes.CoreV1().Pods(c.Name).Create(c.T.Context(), pod, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
		return err
	}
	lax := pod.DeepCopy()
	lax.Spec.SecurityContext = nil
	c.Eventually(create).WithArguments(lax).Should(MatchError(ContainSubstring("violates PodSecurity")))
	c.Expect(create(pod)).To(Succeed())
}
