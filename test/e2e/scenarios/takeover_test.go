package scenarios

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

// olderCRDs writes our CRDs as the older controllers shipped theirs: no validation of addresses or
// delays, no short names, and a class without a status.
func olderCRDs(c *harness.Case) string {
	dir := c.T.TempDir()
	files, err := filepath.Glob(filepath.Join(sandbox.Root(), "controller", "chart", "crds", "*.yaml"))
	c.Expect(err).NotTo(HaveOccurred())
	const spec = "/spec/versions/0/schema/openAPIV3Schema/properties/spec/properties"
	for _, file := range files {
		removed := []string{"/spec/names/shortNames"}
		switch {
		case strings.HasSuffix(file, "classes.yaml"):
			removed = append(removed, spec+"/releaseDelay/x-kubernetes-validations", "/spec/versions/0/subresources", "/spec/versions/0/schema/openAPIV3Schema/properties/status")
		case strings.HasSuffix(file, "ipaddresses.yaml"):
			removed = append(removed, spec+"/address/x-kubernetes-validations")
		}
		patch := `[{"op":"remove","path":"` + strings.Join(removed, `"},{"op":"remove","path":"`) + `"}]`
		older := c.MustRun("", "kubectl", "patch", "--local", "-f", file, "--type=json", "-p", patch, "-o", "yaml")
		c.Expect(os.WriteFile(filepath.Join(dir, filepath.Base(file)), []byte(older), 0o600)).To(Succeed())
	}
	return dir
}

// older writes objects as address-controller and metallb-iad leave them.
type older struct{ *harness.Case }

func (o older) claim(name, status string) *v1alpha1.IPAddressClaim {
	claim := o.Claim(name, func(claim *v1alpha1.IPAddressClaim) {
		claim.Finalizers, claim.Annotations = []string{v1alpha1.ClaimFinalizer}, map[string]string{v1alpha1.ProvisionerAnnotation: v1alpha1.Provisioner}
	})
	o.Patch(view.KeyOf(claim), fmt.Sprintf(`{"status":{"className":%q,%s}}`, o.Name, status), "status")
	return claim
}

func (o older) address(ip string, ref *v1alpha1.ClaimReference, status string) *v1alpha1.IPAddress {
	address := o.Address(ip, func(address *v1alpha1.IPAddress) {
		address.Finalizers, address.Spec.ClaimRef = []string{v1alpha1.AddressFinalizer, v1alpha1.TeardownFinalizer}, ref
	})
	o.Patch(view.KeyOf(address), `{"status":{`+status+`}}`, "status")
	return address
}

func (o older) bound(name, ip, phase, status string) (*v1alpha1.IPAddressClaim, *v1alpha1.IPAddress) {
	claim := o.claim(name, fmt.Sprintf(`"phase":%q,"addresses":[{"name":%q,"address":%q}]`, phase, harness.AddressKey(ip).Name, ip))
	return claim, o.address(ip, &v1alpha1.ClaimReference{Namespace: o.Name, Name: name, UID: claim.UID}, status)
}

// placeholder is unpinned and keyless. It is given the address first, unless that is empty.
func (o older) placeholder(ip string, claim *v1alpha1.IPAddressClaim, address *v1alpha1.IPAddress) view.Key {
	service := o.Service("", harness.OnPort(65535), harness.Annotated(metallb.PoolAnnotation, o.Name), harness.Annotated(metallb.PinAnnotation, ip), func(s *corev1.Service) {
		s.Namespace, s.Labels = sandbox.PlaceholderNamespace, map[string]string{v1alpha1.PlaceholderLabel: "true"}
		s.Spec.Selector, s.Spec.Ports[0].Name, s.Spec.AllocateLoadBalancerNodePorts = nil, "placeholder", new(false)
		if address != nil {
			s.Name, s.Labels[v1alpha1.AddressLabel] = "iad-"+address.Name, address.Name
			s.OwnerReferences = []metav1.OwnerReference{{APIVersion: address.APIVersion, Kind: address.Kind, Name: address.Name, UID: address.UID}}
		}
		if claim != nil {
			s.Name = "iad-" + string(claim.UID) + "-v4"
			s.Annotations[v1alpha1.ClaimNamespaceAnnotation], s.Annotations[v1alpha1.ClaimNameAnnotation] = claim.Namespace, claim.Name
		}
	})
	key := view.KeyOf(service)
	if ip != "" {
		o.Eventually(func() []string { return harness.Shown(o.Get(key).(*corev1.Service)) }).Should(ConsistOf(ip))
	}
	o.Unannotate(key, metallb.PinAnnotation)
	return key
}

func (o older) consumer(name, ip string, edit ...func(*corev1.Service)) {
	o.Service(name, append(edit, harness.Annotated(metallb.PinAnnotation, ip), harness.Annotated(v1alpha1.PinnedAnnotation, "true"))...)
	o.AwaitShown(name, ip)
}

func (o older) associatedTo(service string) string {
	return fmt.Sprintf(`"phase":"Bound","associatedTo":{"kind":"Service","namespace":%q,"name":%q}`, o.Name, service)
}

func TestTakingOverChangesNoServicesAddress(t *testing.T) {
	c := harness.Start(t, harness.Options{Options: sandbox.Options{WithoutIPClaimCRDs: true}, WithoutServe: true}).Case(t)
	c.Expect(c.InstallCRDs(t.Context(), olderCRDs(c))).To(Succeed())
	o := older{c}
	c.Pool([]string{c.Span(1, 7)})
	c.Class(func(class *v1alpha1.IPAddressClass) { class.Spec.ReleaseDelay = "30d" })

	heldClaim, heldAddress := o.bound("held", c.V4(1), "Bound", `"phase":"Bound"`)
	o.placeholder(c.V4(1), heldClaim, heldAddress)
	o.bound("web", c.V4(2), "Bound", o.associatedTo("web"))
	o.consumer("web", c.V4(2), harness.Naming("web"), harness.Local)
	o.placeholder(c.V4(3), nil, o.address(c.V4(3), &v1alpha1.ClaimReference{Namespace: c.Name, Name: "gone", UID: "1"}, `"phase":"Released"`))
	o.placeholder(c.V4(4), nil, o.address(c.V4(4), nil, `"phase":"Available"`))
	o.placeholder(c.V4(5), o.claim("unrecorded", `"phase":"Pending"`), nil)
	o.bound("contested", c.V4(6), "Bound", `"phase":"Conflict"`)
	c.Service("unauthorized", harness.Annotated(metallb.PinAnnotation, c.V4(6)))
	c.AwaitShown("unauthorized", c.V4(6))
	o.bound("detached", c.V4(7), "Bound", o.associatedTo("detached"))
	o.consumer("detached", c.V4(7))
	o.bound("lost", c.V4(200), "Lost", `"phase":"Lost"`)
	waiting := []view.Key{o.placeholder("", o.claim("waits-1", `"phase":"Pending"`), nil), o.placeholder("", o.claim("waits-2", `"phase":"Pending"`), nil)}
	garbled := view.KeyOf(c.Address(c.V4(250), func(address *v1alpha1.IPAddress) { address.Spec.Address = "not an address" }))

	watches := []harness.Watch{c.WatchKeeps("web", c.V4(2)), c.WatchKeeps("unauthorized", c.V4(6))}
	for host := 1; host <= 7; host++ {
		watches = append(watches, c.WatchReserved(c.V4(host)))
	}
	var err error
	c.Controller, err = c.StartServe()
	c.Expect(err).NotTo(HaveOccurred())

	c.AwaitAttached("web", c.V4(2))
	c.AwaitBound("unrecorded", c.V4(5))
	c.AwaitBound("waits-1", c.V4(4))
	c.AwaitCondition(c.ClaimKey("waits-2"), v1alpha1.ConditionProvisioned, "PoolExhausted")
	c.AwaitGone(waiting[0])
	c.AwaitGone(waiting[1])
	expectNothingOfOurs(c, "detached")
	for _, host := range []int{1, 3, 4, 5, 7} {
		c.Eventually(func() *corev1.Service { return c.AwaitHeld(c.V4(host)) }).Should(And(HaveField("OwnerReferences", BeEmpty()),
			HaveField("Annotations", And(HaveKeyWithValue(metallb.PinAnnotation, c.V4(host)), HaveKey(metallb.SharingAnnotation)))))
	}
	c.AwaitCondition(harness.AddressKey(c.V4(6)), v1alpha1.ConditionConflict, "Conflict")
	c.AwaitCondition(c.ClaimKey("lost"), v1alpha1.ConditionBound, "AddressLost")
	c.Expect(c.GetAddress(c.V4(3)).Status.Phase).To(Equal(v1alpha1.AddressReleased))
	expectReported(c, finding.InvalidAddress, "", garbled)
	expectReported(c, finding.ClassSettingInvalid, "", c.ClassKey())
	for _, watch := range watches {
		watch.Check()
	}
	c.Expect(controllerWrites(c)).NotTo(ContainElement(And(HaveField("Resource", "ipaddressclasses"), HaveField("Subresource", "status"))))

	c.Delete(c.ServiceKey("web"))
	c.AwaitHeld(c.V4(2))
	watches[3].Check()
}

func TestTheDriverAloneLeavesBindingToAnotherCore(t *testing.T) {
	c := harness.Start(t, harness.Options{ServeArgs: []string{"--controllers=driver"}}).Case(t)
	ip := c.V4(1)
	c.PoolAndClass(c.Span(1, 9))
	c.Claim("unstamped")
	claim := older{c}.claim("web", `"phase":"Pending"`)
	c.AwaitCondition(c.ClaimKey("web"), v1alpha1.ConditionProvisioned, "Provisioned")
	c.Service("web", harness.Naming("web"))
	c.AwaitAttached("web", ip)

	address := c.GetAddress(ip)
	c.Expect(address.Spec.ClaimRef.UID).To(Equal(claim.UID))
	c.Expect(address.Finalizers).To(ConsistOf(v1alpha1.TeardownFinalizer))
	c.Expect(address.Status.Phase).To(BeEmpty())
	c.Expect(c.GetClaim("web").Status).To(And(HaveField("Phase", v1alpha1.ClaimPending), HaveField("Addresses", BeEmpty()),
		HaveField("Conditions", HaveEach(HaveField("Type", BeElementOf("Provisioned", "Associated", "Ready"))))))
	c.Expect(c.GetClaim("web").Annotations).To(Equal(claim.Annotations))
	c.Expect(c.GetClaim("unstamped").ManagedFields).To(HaveEach(HaveField("Manager", harness.Manager)))
	c.Expect(c.Get(c.ClassKey()).GetFinalizers()).To(BeEmpty())

	// Beside a real core, an Available address is bound and nothing new is reserved for that claim.
	c.Address(c.V4(7))
	c.AwaitHeld(c.V4(7))
	_, err := c.StartServe("--controllers=core")
	c.Expect(err).NotTo(HaveOccurred())
	c.AwaitBound("web", ip)
	c.AwaitBound("unstamped", c.V4(7))
	c.Claim("fresh")
	c.AwaitBound("fresh", c.V4(2))
	c.Expect(c.Objects(view.KindAddress)).To(HaveLen(3))
}
