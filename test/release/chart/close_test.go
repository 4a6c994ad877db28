package chart

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/netip"
	"strings"

	. "github.com/onsi/gomega"
	"go4.org/netipx"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/policy"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

func externalIP(ip string) func(*corev1.Service) {
	return func(service *corev1.Service) { service.Spec.ExternalIPs = append(service.Spec.ExternalIPs, ip) }
}

func loadBalancerIP(ip string) func(*corev1.Service) {
	return func(service *corev1.Service) { service.Spec.LoadBalancerIP = ip }
}

func legacy(key, value string) func(*corev1.Service) {
	return harness.Annotated(metallb.Legacy(key), value)
}

func ofType(kind corev1.ServiceType) func(*corev1.Service) {
	return func(service *corev1.Service) { service.Spec.Type = kind }
}

func ofAnotherClass(service *corev1.Service) {
	service.Spec.LoadBalancerClass = new("example.com/other")
}

func errorOf(_ *corev1.Service, err error) error { return err }

type edits = []func(*corev1.Service)

func theClosePolicyRefusesWhatWhyRefusedForesees(c *harness.Case) {
	const malformed = "not a plain IP address"
	everyday := c.EverydayPool(c.Span(100, 109)).Name
	c.Address(c.V4(109))
	c.PoolAndClass(c.Span(1, 6), c.V6(0)+"/64")
	_, services := closedTenant(c)
	c.Eventually(trying(c, services)).WithArguments(pin(c.V4(109))).Should(closedToThem())

	cases := map[string]struct {
		says string
		edits
	}{
		"pin":             {c.V4(6) + " " + keptForClaims, edits{pin(c.V4(6))}},
		"legacy-pin":      {keptForClaims, edits{legacy(metallb.PinAnnotation, c.V4(2))}},
		"second-family":   {c.V6(10) + " " + keptForClaims, edits{pin("192.0.2.1 , " + strings.ToUpper(c.V6(0)) + "000A")}},
		"field":           {keptForClaims, edits{loadBalancerIP(c.V4(2))}},
		"external":        {keptForClaims, edits{ofType(corev1.ServiceTypeClusterIP), externalIP("192.0.2.1"), externalIP(c.V4(2))}},
		"pool":            {"Pool " + c.Name + " " + keptForClaims, edits{pool(c.Name)}},
		"legacy-pool":     {keptForClaims, edits{legacy(metallb.PoolAnnotation, c.Name)}},
		"dormant-pool":    {keptForClaims, edits{ofType(corev1.ServiceTypeClusterIP), pool(c.Name)}},
		"with-a-claim":    {keptForClaims, edits{harness.Naming("web"), pin(c.V4(2))}},
		"other-class-pin": {keptForClaims, edits{ofAnotherClass, pin(c.V4(2))}},
		"adopted":         {keptForClaims, edits{pin(c.V4(109))}},
		"mapped":          {malformed, edits{pin("::ffff:" + c.V4(2))}},
		"mapped-field":    {malformed, edits{loadBalancerIP("::ffff:" + c.V4(2))}},
		"word":            {malformed, edits{pin("please")}},

		"plain":            {},
		"next-to-the-pool": {"", edits{pin(c.V4(7))}},
		"own-pin":          {"", edits{pin(c.V4(100)), pool(everyday), harness.Annotated(metallb.SharingAnnotation, "own")}},
		"own-field":        {"", edits{loadBalancerIP(c.V4(101)), externalIP("192.0.2.1")}},
		"empty":            {"", edits{pin(""), pool("")}},
		"other-class-pool": {"", edits{ofAnotherClass, pool(c.Name)}},
	}
	var files []*corev1.Service
	for name, test := range cases {
		files = append(files, loadBalancer(name, test.edits...))
	}
	findings := foreseen(c, files...)
	for name, test := range cases {
		expectAnswer(c, name, test.says, trying(c, services)(test.edits...), findings[name])
	}
}

func aValueMayStayInItsFieldAndNotMove(c *harness.Case) {
	c.PoolAndClass(c.Span(1, 6), c.V6(0)+"/64")
	_, services := closedTenant(c)
	c.Service("old", harness.DualStack, pin(c.V4(1)+","+c.V6(1)), pool(c.Name), externalIP(c.V4(2)))
	c.AwaitShown("old", c.V4(1), c.V6(1))
	for name, test := range map[string]struct {
		says string
		edit func(*corev1.Service)
	}{
		"another edit":      {"", harness.OnPort(443)},
		"a shorter pin":     {"", pin(c.V4(1))},
		"no pin":            {"", pin("")},
		"another external":  {"", externalIP("192.0.2.1")},
		"another pin":       {keptForClaims, pin(c.V4(3))},
		"the external's":    {keptForClaims, pin(c.V4(2))},
		"the pin as legacy": {keptForClaims, legacy(metallb.PinAnnotation, c.V4(1))},
		"the pin, external": {keptForClaims, externalIP(c.V4(1))},
	} {
		next := c.GetService("old")
		next.ResourceVersion = ""
		test.edit(next)
		_, err := services.Update(c.T.Context(), next, metav1.UpdateOptions{DryRun: dryRun})
		expectAnswer(c, name, test.says, err, foreseen(c, next)["old"])
	}

	// A pool's name is not smuggled in under another MetalLB's class.
	smuggler, err := services.Create(c.T.Context(), loadBalancer("smuggler", ofAnotherClass, pool(c.Name)), metav1.CreateOptions{})
	c.Expect(err).NotTo(HaveOccurred())
	smuggler.Spec.Type, smuggler.Spec.LoadBalancerClass = corev1.ServiceTypeNodePort, nil
	c.Expect(errorOf(services.Update(c.T.Context(), smuggler, metav1.UpdateOptions{}))).To(closedToThem())
}

func onlyClusterWideRightsAreExempt(c *harness.Case) {
	const flux = "system:serviceaccount:flux-system:kustomize-controller"
	c.PoolAndClass(c.Span(1, 6))
	_, services := closedTenant(c)
	try := func(user string) harness.Result {
		return as(c, c.Kubeconfig, service("probe", "", "loadBalancerIP: "+c.V4(1)), "--as="+user, "create", "--dry-run=server", "-f", "-")
	}
	c.Kubectl("", "create", "rolebinding", "owner", "--clusterrole=cluster-admin", "--user=owner")
	c.Kubectl("", "create", "clusterrolebinding", c.Name+"-admins", "--clusterrole=cluster-admin", "--user="+flux, "--user=network")
	c.Eventually(try).WithArguments("network").Should(pass())
	c.Expect([]harness.Result{try("owner"), try(flux)}).To(HaveEach(failWith(keptForClaims)))

	c.Kubectl("", "create", "clusterrolebinding", c.Name, "--clusterrole=ipclaim-pin", "--serviceaccount="+c.Name+":tenant")
	c.Eventually(trying(c, services)).WithArguments(pin(c.V4(1))).Should(Succeed())
}

func thePolicyFollowsPoolsAndNotReservations(c *harness.Case) {
	c.PoolAndClass(c.Span(1, 2))
	_, services := closedTenant(c)
	try, generation := trying(c, services), c.Get(closePolicy).GetGeneration()
	c.Claim("web")
	c.Service("web", harness.Naming("web"))
	c.AwaitAttached("web", c.V4(1))
	c.Expect(c.Get(closePolicy).GetGeneration()).To(Equal(generation))

	c.Patch(c.PoolKey(), fmt.Sprintf(`{"spec":{"addresses":[%q]}}`, c.Span(1, 3)))
	c.Eventually(try).WithArguments(pin(c.V4(3))).Should(closedToThem())

	// A pool that its class no longer names is closed by its address, and stays so when it vanishes.
	c.Patch(c.ClassKey(), `{"spec":{"parameters":{"pool":"elsewhere"}}}`)
	c.Eventually(try).WithArguments(pool("elsewhere")).Should(closedToThem())
	c.Expect(try(pin(c.V4(3)))).To(closedToThem())
	c.Delete(c.PoolKey())
	c.Eventually(try).WithArguments(pin(c.V4(3))).Should(Succeed())
	c.Expect([]error{try(pool(c.Name)), try(pin(c.V4(1)))}).To(HaveEach(closedToThem()))
	c.Pool([]string{c.Span(1, 3)})
	c.AwaitAttached("web", c.V4(1))

	// It is put back if someone edits or deletes it.
	c.Patch(closePolicy, `{"spec":{"validations":[{"expression":"true"}]}}`)
	c.Eventually(func() []admissionv1.Validation {
		return c.Get(closePolicy).(*admissionv1.ValidatingAdmissionPolicy).Spec.Validations
	}).Should(HaveLen(4))
	c.Delete(closePolicy)
	c.Eventually(c.Get).WithArguments(closePolicy).ShouldNot(BeNil())

	c.Annotate(c.ClassKey(), v1alpha1.UnmanagedAnnotation, "true")
	c.Eventually(func() error { return errors.Join(try(pool("elsewhere")), try(pool(c.Name)), try(pin(c.V4(1)))) }).Should(Succeed())
}

// CEL takes 100,000 characters in an expression, and a limited cost for each.
func thousandsOfAddressesFitInThePolicy(c *harness.Case) {
	var ranges netipx.IPSetBuilder
	var closed policy.Closed
	for i := range 5000 {
		closed.Addresses = append(closed.Addresses, netip.MustParseAddr(fmt.Sprintf("2001:db8:aaaa:bbbb:cccc:dddd:eeee:%x", 0x1000+i)))
		ranges.AddPrefix(netip.MustParsePrefix(fmt.Sprintf("2001:db8:ffff:%x::/64", 2*i)))
	}
	closed.Ranges, _ = ranges.IPSet()
	large := &admissionv1.ValidatingAdmissionPolicy{ObjectMeta: metav1.ObjectMeta{Name: c.Name}}
	closed.Apply(&large.Spec, nil)
	c.Expect(c.Kubernetes.AdmissionregistrationV1().ValidatingAdmissionPolicies().Create(c.T.Context(), large, metav1.CreateOptions{})).Error().To(Succeed())
	binding := fmt.Sprintf("apiVersion: admissionregistration.k8s.io/v1\nkind: ValidatingAdmissionPolicyBinding\nmetadata: {name: %[1]s}\nspec: {policyName: %[1]s, validationActions: [Deny]}", c.Name)
	c.Kubectl(binding, "create", "-f", "-")
	defer c.Kubectl("", "delete", "validatingadmissionpolicy,validatingadmissionpolicybinding", c.Name)

	try := trying(c, servicesAs(c, tenant(c, "tenant", "edit")))
	c.Eventually(try).WithArguments(pin(closed.Addresses[4999].String())).Should(closedToThem())
	c.Expect(try(pin("2001:db8:ffff:270e::1"))).To(closedToThem())
	c.Expect(try(pin("192.0.2.1,2001:db8:ffff:1::1"), externalIP("192.0.2.2"))).To(Succeed())
}

func aPinThatOutlivesItsClaimGainsNothing(c *harness.Case) {
	c.Pool([]string{c.Span(1, 4)})
	c.Class(func(class *v1alpha1.IPAddressClass) {
		class.Annotations = map[string]string{v1alpha1.MaxPerNamespaceAnnotation: "1"}
	})
	kubeconfig, _ := closedTenant(c)
	c.Service("old", pin(c.V4(3)))
	c.AwaitShown("old", c.V4(3))
	c.Expect(as(c, kubeconfig, claimManifest(c, "web"), "create", "-f", "-")).To(pass())
	c.AwaitCondition(c.ClaimKey("web"), v1alpha1.ConditionProvisioned, string(finding.NamespaceLimitReached))
	c.Delete(c.ServiceKey("old"))
	c.AwaitBound("web", c.V4(1))

	// Nor does one that is kept for later: no claim gets its address.
	c.Service("dormant", ofType(corev1.ServiceTypeClusterIP), pin(c.V4(2)))
	c.Annotate(c.ClassKey(), v1alpha1.MaxPerNamespaceAnnotation, "2")
	c.Eventually(func() []finding.Finding { return whyRefused(c, claimManifest(c, "next"), "-f", "-").Findings }).Should(ContainElement(HaveField("Reason", finding.NamespaceLimitReached)))
	c.Annotate(c.ClassKey(), v1alpha1.MaxPerNamespaceAnnotation, "3")
	c.Claim("next")
	c.AwaitBound("next", c.V4(3))
}

// MetalLB takes a second family from the pool of the first, with no pin and no pool annotation.
func aTenantGetsNoSecondFamilyWithoutAClaim(c *harness.Case) {
	c.PoolAndClass(c.Span(1, 2), c.V6(0)+"/64")
	c.Claim("web")
	c.Service("web", harness.Naming("web"))
	c.AwaitAttached("web", c.V4(1))
	_, services := closedTenant(c)
	next := c.GetService("web")
	next.ResourceVersion, next.Spec.IPFamilyPolicy = "", new(corev1.IPFamilyPolicyPreferDualStack)
	next.Annotations[v1alpha1.UnmanagedAnnotation], next.Annotations[metallb.PinAnnotation] = "true", ""
	expectAnswer(c, "web", "a second address", errorOf(services.Update(c.T.Context(), next, metav1.UpdateOptions{})), foreseen(c, next)["web"])

	// An admin may, which shows what the policy prevents.
	c.Expect(errorOf(servicesAs(c, c.Kubeconfig).Update(c.T.Context(), next, metav1.UpdateOptions{}))).To(Succeed())
	c.AwaitShown("web", c.V4(1), c.V6(0))
}

func theControllerMayWriteNoOtherPolicy(c *harness.Case) {
	const policies, bindings = "validatingadmissionpolicies.admissionregistration.k8s.io", "validatingadmissionpolicybindings.admissionregistration.k8s.io"
	c.Expect(allowed(c, sandbox.ServeUser, "", policies, closePolicy.Name)).To(ConsistOf("list", "watch", "create", "patch", "delete"))
	c.Expect(allowed(c, sandbox.ServeUser, "", bindings, closePolicy.Name)).To(ConsistOf("list", "watch"))
	for _, name := range []string{"", "ipclaim-guard"} {
		c.Expect(allowed(c, sandbox.ServeUser, "", policies, name)).To(BeEmpty())
	}
}

func noTenantGetsAnAddressThatIsFreeForAnInstant(c *harness.Case) {
	admitted := metav1.LabelSelector{MatchLabels: map[string]string{"tier": c.Name}}
	makePool := func() {
		c.Pool([]string{c.Span(1, 2)}, func(pool *metallb.Pool) {
			pool.Spec.ServiceAllocation = &metallb.ServiceAllocation{Namespaces: []string{sandbox.PlaceholderNamespace, c.Name + "-rival"}, NamespaceSelectors: []metav1.LabelSelector{admitted}}
		})
	}
	c.Kubectl("", "label", "namespace", c.Name, "tier="+c.Name)
	makePool()
	c.Class()
	for i, name := range []string{"web", "spare"} {
		c.Claim(name)
		c.AwaitBound(name, c.V4(i+1))
	}
	c.Service("web", harness.Naming("web"))
	c.AwaitAttached("web", c.V4(1))

	other := *c
	other.Name += "-rival"
	c.CreateNamespace(other.Name)
	_, services := closedTenant(&other)
	c.Expect(services.Create(c.T.Context(), loadBalancer("rival"), metav1.CreateOptions{})).Error().To(Succeed())
	attempt := func() {
		c.T.Helper()
		for _, ask := range (edits{pool(c.Name), pin(c.V4(1)), pin(c.V4(2)), loadBalancerIP(c.V4(1)), externalIP(c.V4(2))}) {
			patch, err := json.Marshal(loadBalancer("rival", ask))
			c.Expect(err).NotTo(HaveOccurred())
			c.Expect(errorOf(services.Patch(c.T.Context(), "rival", types.StrategicMergePatchType, patch, metav1.PatchOptions{}))).To(closedToThem())
		}
	}
	expectBothKept := func() {
		c.T.Helper()
		c.AwaitAttached("web", c.V4(1))
		c.AwaitHeld(c.V4(2))
		c.Expect(harness.Shown(other.GetService("rival"))).To(BeEmpty())
	}

	c.KillMetalLB()
	attempt()
	c.Expect(c.MetalLB.Start()).To(Succeed())
	c.Service("barrier")
	c.AwaitDenied("barrier")
	expectBothKept()

	c.Kubectl("", "label", "namespace", c.Name, "tier-")
	c.AwaitHeld(c.V4(1))
	attempt()
	c.Kubectl("", "label", "namespace", c.Name, "tier="+c.Name)
	expectBothKept()

	c.Delete(c.PoolKey())
	c.AwaitShown("web")
	attempt()
	makePool()
	expectBothKept()
}

func aTenantReadsAndWritesOnlyItsOwn(c *harness.Case) {
	ip := attach(c)
	c.Address(c.V4(4))
	kubeconfig, _ := closedTenant(c)
	c.Expect(as(c, kubeconfig, "", "get", "ipclass", c.Name)).To(pass())
	for _, args := range [][]string{{"get", "ipaddr"}, {"annotate", "ipclass", c.Name, "a=b"}, {"get", "services", "-n", sandbox.PlaceholderNamespace},
		{"patch", "ipclaim", "web", "--subresource=status", "--type=merge", "-p", "{}"}, {"patch", "service", "web", "--subresource=status", "-p", "{}"}} {
		c.Expect(as(c, kubeconfig, "", args...)).To(failWith("forbidden"), "%v", args)
	}
	named := strings.Replace(claimManifest(c, "named"), "spec: {", "spec: {addressName: "+harness.AddressKey(c.V4(4)).Name+", ", 1)
	c.Expect(as(c, kubeconfig, named, "create", "-f", "-")).To(pass())
	c.AwaitBound("named", c.V4(4))

	// A claim's name means nothing in another namespace, and its key opens nothing without a pin.
	other := *c
	other.Name += "-other"
	c.CreateNamespace(other.Name)
	_, services := closedTenant(&other)
	key := harness.Annotated(metallb.SharingAnnotation, c.GetService("web").Annotations[metallb.SharingAnnotation])
	c.Expect(trying(c, services)(key, pin(ip), harness.OnPort(8080))).To(closedToThem())
	c.Expect(services.Create(c.T.Context(), loadBalancer("web", harness.Naming("web"), key), metav1.CreateOptions{})).Error().To(Succeed())
	other.AwaitEvent(other.ServiceKey("web"), string(finding.ClaimNotFound))

	// A tenant may remove our finalizer, and it is put back.
	c.Expect(as(c, kubeconfig, "", "patch", "service", "web", "--type=merge", "-p", `{"metadata":{"finalizers":null}}`)).To(pass())
	c.AwaitAttached("web", ip)
}
