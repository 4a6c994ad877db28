package chaos

import (
	"fmt"
	"slices"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

// A restarted MetalLB may serve a Service that shows an address before it has loaded whoever holds
// the address that this Service now asks for. No order of our writes prevents that.

// claimsPerTrial makes it all but certain that a rival is loaded before some placeholder.
const claimsPerTrial = 12

type defence struct{ labelOnlyPool, policy bool }

type rival string

const (
	lacksFamily      rival = "names the pool and lacks its second family"
	olderThanPolicy  rival = "has done so since before the policy"
	pinned           rival = "is pinned during the outage"
	pinnedAndLabeled rival = "is pinned and copies our label"
)

type trial struct {
	*harness.Case
	defence

	rival rival
}

func TestWhichDefencesSurviveARestartOfMetalLB(t *testing.T) {
	stopped := map[defence][]rival{
		{}:                                  nil,
		{labelOnlyPool: true}:               {lacksFamily, olderThanPolicy, pinned},
		{policy: true}:                      {lacksFamily, pinned, pinnedAndLabeled},
		{labelOnlyPool: true, policy: true}: {lacksFamily, olderThanPolicy, pinned, pinnedAndLabeled},
	}
	stack := harness.Start(t, harness.Options{})
	c := stack.Case(t)
	tenant := confinePolicy(c)
	var trials []trial
	for defence := range stopped {
		for _, rival := range []rival{lacksFamily, olderThanPolicy, pinned, pinnedAndLabeled} {
			trials = append(trials, trial{stack.Case(t), defence, rival})
		}
	}
	for _, phase := range []func(trial, kubernetes.Interface){trial.reserve, trial.lurk} {
		for _, trial := range trials {
			phase(trial, tenant)
		}
	}
	awaitMetalLB(c)
	c.KillMetalLB()
	for _, trial := range trials {
		trial.pinRivals(tenant)
	}
	c.Expect(stack.MetalLB.Start()).To(Succeed())
	awaitMetalLB(c)

	for _, trial := range trials {
		lost := trial.lost()
		t.Logf("%+v, a rival that %s: %d of %d lost", trial.defence, trial.rival, len(lost), claimsPerTrial)
		c.Expect(len(lost) == 0).To(Equal(slices.Contains(stopped[trial.defence], trial.rival)), "%+v stops a rival that %s", trial.defence, trial.rival)
		for _, ip := range lost {
			c.AwaitPhase(ip, v1alpha1.AddressConflict)
		}
	}
}

// confinePolicy limits the close policy to the namespaces labelled guarded, and returns a client that is not exempt.
func confinePolicy(c *harness.Case) kubernetes.Interface {
	c.Patch(view.Key{Kind: view.KindPolicyBinding, Name: "ipclaim-close"}, `{"spec":{"matchResources":{"namespaceSelector":{"matchLabels":{"guarded":"true"}}}}}`)
	c.Kubectl("", "create", "clusterrolebinding", "tenant", "--clusterrole=edit", "--user=tenant")
	config := rest.CopyConfig(c.Config)
	config.Impersonate.UserName = "tenant"
	tenant := kubernetes.NewForConfigOrDie(config)
	c.EverydayPool(c.Span(1, 9))
	c.Service("probe")
	c.Class()
	c.Eventually(func() error { return askForPool(c, tenant, "probe") }).Should(Succeed())
	guard(c, tenant, "probe")
	return tenant
}

// guard puts a namespace under the policy, and waits until that is in force.
func guard(c *harness.Case, tenant kubernetes.Interface, service string) {
	c.Patch(view.Key{Kind: view.KindNamespace, Name: c.Name}, `{"metadata":{"labels":{"guarded":"true"}}}`)
	c.Eventually(func() error { return askForPool(c, tenant, service) }).Should(MatchError(ContainSubstring("ValidatingAdmissionPolicy")))
}

func askForPool(c *harness.Case, tenant kubernetes.Interface, service string) error {
	_, err := tenant.CoreV1().Services(c.Name).Patch(c.T.Context(), service, types.MergePatchType,
		fmt.Appendf(nil, `{"metadata":{"annotations":{%q:%q}}}`, metallb.Legacy(metallb.PoolAnnotation), c.Name), metav1.PatchOptions{DryRun: []string{metav1.DryRunAll}})
	return err
}

// awaitMetalLB returns once MetalLB, which takes Services in order, has served a new one.
func awaitMetalLB(c *harness.Case) {
	name := c.Service("", func(service *corev1.Service) { service.GenerateName, service.Spec.Selector = "canary-", nil }).Name
	c.Eventually(func() []string { return harness.Shown(c.GetService(name)) }).ShouldNot(BeEmpty())
}

func (t trial) pins() bool { return t.rival == pinned || t.rival == pinnedAndLabeled }

func (t trial) reserve(kubernetes.Interface) {
	t.Pool([]string{t.Span(1, claimsPerTrial), t.V6(1) + "-" + t.V6(claimsPerTrial)}, func(pool *metallb.Pool) {
		if t.labelOnlyPool {
			pool.Spec.ServiceAllocation = &metallb.ServiceAllocation{ServiceSelectors: []metav1.LabelSelector{{MatchLabels: map[string]string{v1alpha1.ReservedLabel: "true"}}}}
		}
	})
	t.Class()
	family := v1alpha1.FamilyIPv6
	if t.pins() {
		family = v1alpha1.FamilyDual
		t.EverydayPool(t.Span(100, 199), t.V6(100)+"-"+t.V6(199))
	}
	for i := range claimsPerTrial {
		t.Claim(fmt.Sprint("claim-", i), harness.OfFamily(family))
	}
}

func (t trial) lurk(tenant kubernetes.Interface) {
	t.Eventually(func() []view.Object { return t.Objects(view.KindClaim) }).Should(HaveEach(HaveField("Status.Phase", v1alpha1.ClaimBound)))
	for i := range claimsPerTrial {
		t.Service(fmt.Sprint("rival-", i), func(service *corev1.Service) {
			service.Spec.IPFamilyPolicy = new(corev1.IPFamilyPolicyPreferDualStack)
			if t.rival == olderThanPolicy {
				harness.Annotated(metallb.PoolAnnotation, t.Name)(service)
			}
		})
	}
	if t.policy {
		guard(t.Case, tenant, "rival-0")
	}
	for i := range claimsPerTrial {
		if t.rival == lacksFamily {
			t.try(tenant, i, fmt.Sprintf(`"annotations":{%q:%q}`, metallb.PoolAnnotation, t.Name))
		}
	}
}

// pinRivals pins rivals that show two addresses, which MetalLB loads before any placeholder.
func (t trial) pinRivals(tenant kubernetes.Interface) {
	for i := range claimsPerTrial {
		switch pin := fmt.Sprintf(`"annotations":{%q:"%s,%s"}`, metallb.PinAnnotation, t.V4(i+1), t.V6(i+1)); t.rival {
		case pinned:
			t.try(tenant, i, pin)
		case pinnedAndLabeled:
			t.try(tenant, i, fmt.Sprintf(`%s,"labels":{%q:"true"}`, pin, v1alpha1.ReservedLabel))
		case lacksFamily, olderThanPolicy:
		}
	}
}

func (t trial) try(tenant kubernetes.Interface, rival int, metadata string) {
	_, err := tenant.CoreV1().Services(t.Name).Patch(t.T.Context(), fmt.Sprint("rival-", rival), types.MergePatchType, []byte(`{"metadata":{`+metadata+`}}`), metav1.PatchOptions{})
	if !t.policy || !apierrors.IsForbidden(err) {
		t.Expect(err).NotTo(HaveOccurred())
	}
}

// lost lists the reserved IPv6 addresses that a rival shows.
func (t trial) lost() (ips []string) {
	for _, object := range t.Objects(view.KindService) {
		for i := range claimsPerTrial {
			if object.GetNamespace() == t.Name && slices.Contains(harness.Shown(object.(*corev1.Service)), t.V6(i+1)) {
				ips = append(ips, t.V6(i+1))
			}
		}
	}
	return ips
}
