package chart

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	typedcore "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/gateway"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
	"github.com/ipclaim/kubectl-ipclaim/test/sim"
)

func TestTheMutatingPolicies(t *testing.T) {
	c := harness.Start(t, harness.Options{Options: sandbox.Options{MutatingPolicies: true}, WithoutServe: true}).Case(t)
	// They must get along with every validating policy.
	c.MustRun("admissionPolicy: {enabled: true}\naddressChoicePolicy: {enabled: true}", "helm", "install", "ipclaim", sandbox.ChartDir(), "--namespace="+sandbox.PlaceholderNamespace, "--skip-crds", "--values=-")
	var err error
	c.Controller, err = c.RollOut(t.Context())
	c.Expect(err).NotTo(HaveOccurred())
	awaitWaitPolicy(c)
	runOn(t, c.Stack, aNewServiceShowsNoOtherPoolsAddress, aParkedServiceThatNamesNoClaimIsOrdinaryAgain, aReplaceKeepsOurFields,
		generatedServicesOutlastTheirWriters, theSimulationAdmitsAsTheAPIServerDoes, onlyAnAdminChoosesAnAddress)
}

// strictTenant is closedTenant beside the stricter policy. The API server names either of two policies that refuse.
func strictTenant(c *harness.Case) (kubeconfig string, services typedcore.ServiceInterface) {
	c.T.Helper()
	kubeconfig = tenant(c, "tenant", "edit")
	c.Eventually(func() string { return c.Get(closePolicy).GetAnnotations()[v1alpha1.ClosedPoolsAnnotation] }).Should(ContainSubstring(c.Name))
	return kubeconfig, servicesAs(c, kubeconfig)
}

func awaitWaitPolicy(c *harness.Case) {
	c.Eventually(func() (*corev1.Service, error) {
		return c.Kubernetes.CoreV1().Services(c.Name).Create(c.T.Context(), loadBalancer("probe", harness.Naming("web")), metav1.CreateOptions{DryRun: dryRun})
	}).Should(Satisfy(metallb.Parking))
}

func TestTheMutatingPoliciesComeInTheVersionThatIsServed(t *testing.T) {
	g := NewWithT(t)
	versions := func(values string, served ...string) []string {
		flags := lists.Map(served, func(version string) string {
			return "--api-versions=admissionregistration.k8s.io/" + version + "/MutatingAdmissionPolicy"
		})
		manifest, err := harness.RenderChart("ipclaim", "default", values, flags...)
		g.Expect(err).NotTo(HaveOccurred())
		return lists.Map(manifest.Only("MutatingAdmissionPolicy", "MutatingAdmissionPolicyBinding"), func(object *unstructured.Unstructured) string { return object.GroupVersionKind().Version })
	}
	g.Expect(versions("{}", "v1beta1")).To(And(HaveLen(4), HaveEach("v1beta1")))
	g.Expect(versions("mutatingPolicy: null", "v1beta1", "v1")).To(And(HaveLen(4), HaveEach("v1")))
	g.Expect(versions("{}")).To(BeEmpty())
	g.Expect(versions("mutatingPolicy: {enabled: false}", "v1")).To(BeEmpty())
	g.Expect(versions("controller: {roles: [core]}", "v1")).To(BeEmpty())
}

const namesWeb = "annotations: {" + v1alpha1.ClaimAnnotation + ": web}"

func aNewServiceShowsNoOtherPoolsAddress(c *harness.Case) {
	c.PoolAndClass(c.Span(1, 4))
	c.EverydayPool(c.V4(9) + "/32")
	kubeconfig, _ := strictTenant(c)
	c.Expect(as(c, kubeconfig, service("web", namesWeb, ""), "apply", "-f", "-")).To(pass())
	c.AwaitDenied("web")
	c.Expect(harness.Shown(c.GetService("web"))).To(BeEmpty())
	c.Expect(whyRefused(c, "", "svc/web").Findings).To(ConsistOf(HaveField("Reason", finding.ClaimNotFound)))
	// A replace does not let it loose either.
	c.Expect(decodeService(c, as(c, kubeconfig, service("web", namesWeb, ""), "replace", "-o=json", "-f", "-"))).To(Satisfy(metallb.Parking))

	c.Claim("web")
	c.AwaitAttached("web", c.V4(1))
	c.Expect(c.Events(c.ServiceKey("web"), "IPAllocated")).NotTo(ContainElement(HaveField("Message", ContainSubstring(c.V4(9)))))
}

func aParkedServiceThatNamesNoClaimIsOrdinaryAgain(c *harness.Case) {
	c.EverydayPool(c.Span(1, 9))
	kubeconfig := tenant(c, "tenant", "edit")
	for name, args := range map[string][]string{
		"removed":  {"annotate", "service", "removed", v1alpha1.ClaimAnnotation + "-"},
		"emptied":  {"annotate", "service", "emptied", "--overwrite", v1alpha1.ClaimAnnotation + "="},
		"replaced": {"replace", "-f", "-"},
	} {
		c.Expect(as(c, kubeconfig, service(name, namesWeb, ""), "create", "-f", "-")).To(pass())
		c.AwaitDenied(name)
		c.Eventually(func() harness.Result { return as(c, kubeconfig, service(name, "", ""), args...) }).Should(pass())
		c.Eventually(c.GetService).WithArguments(name).Should(And(
			HaveField("Status.LoadBalancer.Ingress", HaveLen(1)), HaveField("Annotations", Not(HaveKey(HavePrefix(v1alpha1.Provisioner))))))
	}
}

// onASelectingPool attaches Service web on a pool that takes the address from a Service without our label.
func onASelectingPool(c *harness.Case) (kubeconfig string, services typedcore.ServiceInterface) {
	attach(c)
	c.Patch(c.PoolKey(), fmt.Sprintf(`{"spec":{"serviceAllocation":{"serviceSelectors":[{"matchLabels":{%q:"true"}}]}}}`, v1alpha1.ReservedLabel))
	return strictTenant(c)
}

func decodeService(c *harness.Case, result harness.Result) *corev1.Service {
	c.T.Helper()
	var service corev1.Service
	c.Expect(json.Unmarshal([]byte(result.Stdout), &service)).To(Succeed(), result.Stderr)
	return &service
}

func aReplaceKeepsOurFields(c *harness.Case) {
	kubeconfig, _ := onASelectingPool(c)
	keeps, before := c.WatchKeeps("web", c.V4(1)), c.GetService("web")
	replace := func(metadata string) *corev1.Service {
		var result harness.Result
		c.Eventually(func() harness.Result {
			result = as(c, kubeconfig, service("web", metadata, ""), "replace", "-o=json", "-f", "-")
			return result
		}).Should(pass())
		return decodeService(c, result)
	}
	delete(before.Annotations, metallb.AllocatedAnnotation)
	for range 10 {
		c.Expect(replace(namesWeb).ObjectMeta).To(And(HaveField("Annotations", before.Annotations), HaveField("Labels", before.Labels), HaveField("Finalizers", before.Finalizers)))
	}
	c.Expect(c.Events(c.ServiceKey("web"), string(finding.PinContested))).To(BeEmpty())

	c.Expect(replace("").ObjectMeta).To(And(HaveField("Annotations", BeEmpty()), HaveField("Labels", before.Labels), HaveField("Finalizers", before.Finalizers)))
	c.AwaitCondition(c.ClaimKey("web"), v1alpha1.ConditionAssociated, string(finding.AnnotationLost))
	keeps.Check()

	// A deleted Service can still be freed by hand.
	c.Controller.Pause()
	defer c.Controller.Resume()
	c.ForceDelete(c.ServiceKey("web"))
	c.Expect(c.Get(c.ServiceKey("web"))).To(BeNil())
}

func generatedServicesOutlastTheirWriters(c *harness.Case) {
	_, services := onASelectingPool(c)
	keeps := c.WatchKeeps("web", c.V4(1))
	for writer, write := range map[string]func(*corev1.Service){
		"nginx-gateway": func(service *corev1.Service) { service.Labels = map[string]string{gateway.NameLabel: "web"} },
		"contour": func(service *corev1.Service) {
			service.Annotations = map[string]string{v1alpha1.ClaimAnnotation: "web"}
		},
	} {
		for range 10 {
			c.Eventually(func() (*corev1.Service, error) {
				service := c.GetService("web")
				write(service)
				return services.Update(c.T.Context(), service, metav1.UpdateOptions{FieldManager: writer})
			}).Should(And(HaveField("Labels", HaveKey(v1alpha1.ReservedLabel)), HaveField("Annotations", HaveKeyWithValue(metallb.PinAnnotation, c.V4(1)))))
		}
	}
	keeps.Check()
	c.Expect(c.Events(c.ServiceKey("web"), string(finding.PinContested))).To(BeEmpty())
}

func theSimulationAdmitsAsTheAPIServerDoes(c *harness.Case) {
	attach(c)
	c.Claim("own")
	c.AwaitBound("own", c.V4(2))
	c.Service("own", harness.Naming("own"), pin(c.V4(2)), harness.Annotated(metallb.SharingAnnotation, "own"), func(service *corev1.Service) {
		service.Labels = map[string]string{v1alpha1.ReservedLabel: "true"}
	})
	c.AwaitAttached("own", c.V4(2))
	c.Service("parked", harness.Naming("absent"))
	c.Service("plain", harness.Annotated(metallb.SharingAnnotation, "own"))
	services, random := c.Kubernetes.CoreV1().Services(c.Name), rand.New(rand.NewPCG(1, 1))
	rarely := edits{
		harness.Naming(""), pin(""), legacy(metallb.PinAnnotation, c.V4(1)), loadBalancerIP(c.V4(1)), harness.Annotated(metallb.SharingAnnotation, "new"),
		harness.Annotated(v1alpha1.UnmanagedAnnotation, "true"),
	}
	mutated := 0
	for round := range 300 {
		stored := c.GetService([]string{"web", "own", "parked", "plain"}[round%4])
		sent := stored.DeepCopy()
		sent.ResourceVersion, sent.ManagedFields, sent.Finalizers = "", nil, sent.Finalizers[:random.IntN(len(sent.Finalizers)+1)]
		for _, set := range []map[string]string{sent.Annotations, sent.Labels} {
			for _, key := range slices.Sorted(maps.Keys(set)) {
				if random.IntN(2) == 0 {
					delete(set, key)
				}
			}
		}
		if at := random.IntN(2 * len(rarely)); at < len(rarely) {
			rarely[at](sent)
		}
		var got *corev1.Service
		var err error
		if round%3 == 0 {
			stored, sent.Name, sent.UID, sent.Spec.ClusterIP, sent.Spec.ClusterIPs, sent.Spec.Ports[0].NodePort = nil, "new", "", "", nil, 0
			got, err = services.Create(c.T.Context(), sent, metav1.CreateOptions{DryRun: dryRun})
		} else if got, err = services.Update(c.T.Context(), sent, metav1.UpdateOptions{DryRun: dryRun}); apierrors.IsForbidden(err) {
			continue // by the guard
		}
		c.Expect(err).NotTo(HaveOccurred())
		want := sent.DeepCopy()
		if sim.Admit(stored, want, ""); !reflect.DeepEqual(want, sent) {
			mutated++
		}
		c.Expect(fmt.Sprint(got.Annotations, got.Labels, got.Finalizers)).To(Equal(fmt.Sprint(want.Annotations, want.Labels, want.Finalizers)), "round %d sent %v", round, sent.ObjectMeta)
	}
	c.Expect(mutated).To(BeNumerically(">", 50))
}

func onlyAnAdminChoosesAnAddress(c *harness.Case) {
	kubeconfig := tenant(c, "tenant", "edit")
	claim := func(name, spec string) string {
		return fmt.Sprintf("{apiVersion: %s, kind: IPAddressClaim, metadata: {name: %s}, spec: {className: %s, %s}}", v1alpha1.GroupVersion, name, c.Name, spec)
	}
	c.Expect(as(c, kubeconfig, claim("any", ""), "create", "-f", "-")).To(pass())
	c.Expect(as(c, kubeconfig, claim("any", "addressName: x"), "apply", "-f", "-")).To(failWith("Only an admin may set spec.addressName"))
	c.Expect(as(c, kubeconfig, claim("chosen", "addressName: x"), "create", "-f", "-")).To(failWith("Only an admin may set spec.addressName"))
	c.Kubectl(claim("chosen", "addressName: x"), "create", "-f", "-")
	c.Expect(as(c, kubeconfig, "", "label", "ipclaim", "chosen", "team=shop")).To(pass())
}
