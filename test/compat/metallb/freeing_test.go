package metallb

import (
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// An address that is free for an instant goes to whoever waits, and a pin cannot get it back. So a
// placeholder must not be deleted before its consumer has the address.
func TestDeletingThePlaceholderFirstLosesTheAddress(t *testing.T) {
	f := withPool(t, first)
	holder := f.create("holder", pin(first), placeholder())
	rival := f.create("rival", fromPool(poolName))
	rival.waits()

	holder.delete()
	consumer := f.create("consumer", pin(first))
	rival.has(first)
	consumer.waits()
}

// The same on the way back: once the consumer is gone, it is too late for a placeholder.
func TestDeletingTheConsumerFirstLosesTheAddress(t *testing.T) {
	f := withPool(t, first)
	consumer := f.create("consumer", pin(first), key("k"))
	rival := f.create("rival", pin(first))

	consumer.delete()
	holder := f.create("holder", pin(first), key("k"), placeholder())
	rival.has(first)
	holder.waits()
}

// A Service keeps what it has, whether or not it still asks for it.
func TestRemovingAPinFreesNothing(t *testing.T) {
	f := withPool(t, first, second)
	holder := f.create("holder", pin(second))
	rival := f.create("rival", pin(second))

	holder.change(without(pinKey), fromPool(poolName))
	rival.change(touch())
	holder.has(second)
	rival.waits()
}

// Clearing a status frees the address. But if that Service gets another, nobody who waits is retried
// until it is touched, and meanwhile a pin gives no right of way over a newcomer.
func TestClearingAStatusFreesTheAddressAndTellsNobody(t *testing.T) {
	freed := func(t *testing.T) (f *fixture, pinned *service) {
		f = withPool(t, first, second)
		holder := f.create("holder", pin(second))
		holder.change(without(pinKey), fromPool(poolName))
		pinned = f.create("pinned", pin(second))

		svc := holder.get()
		svc.Status = corev1.ServiceStatus{}
		f.Expect(holder.api().UpdateStatus(f.ctx, svc, metav1.UpdateOptions{})).Error().NotTo(HaveOccurred())
		f.settle()
		holder.has(first)
		pinned.waits()
		return f, pinned
	}
	t.Run("a touch gets it", func(t *testing.T) {
		_, pinned := freed(t)
		pinned.change(touch())
		pinned.has(second)
	})
	t.Run("a newcomer gets it first", func(t *testing.T) {
		f, pinned := freed(t)
		f.create("newcomer", fromPool(poolName)).has(second)
		pinned.waits()
	})
}

// MetalLB keeps its pool annotation on exactly the Services that have an address. Setting it wrong
// and waiting for the correction proves that MetalLB has seen a write.
func TestThePoolAnnotationAcknowledgesAWrite(t *testing.T) {
	f := withPool(t, first)
	holder := f.create("holder", pin(first))
	rival := f.create("rival", pin(first))

	holder.change(without(allocatedFrom))
	f.Expect(holder.annotations()).To(HaveKeyWithValue(allocatedFrom, poolName))
	rival.change(annotate(allocatedFrom, poolName))
	f.Expect(rival.annotations()).NotTo(HaveKey(allocatedFrom))
}

// A pin to 0.0.0.0, or a pool that does not exist, makes a Service let go of its address for good.
func TestAParkedServiceLetsGo(t *testing.T) {
	for name, letGo := range map[string]edit{"pinned to nothing": park(), "naming no pool": fromPool("absent")} {
		t.Run(name, func(t *testing.T) {
			f := withPool(t, first, second)
			holder := f.create("holder", pin(first), fromPool(poolName))

			holder.change(letGo)
			holder.waits()
			f.Expect(holder.annotations()).NotTo(HaveKey(allocatedFrom))
			f.Eventually(holder.events).Should(ContainElement("Warning AllocationFailed"))

			f.restart()
			holder.waits()
			f.create("next", pin(first)).has(first)
		})
	}
}

// MetalLB drops the deletions that it sees during its first pass. Such a Service keeps its allocation,
// port included, until the next restart. This is why a holder is parked before it is deleted.
func TestAServiceDeletedDuringTheFirstPassKeepsItsAddress(t *testing.T) {
	f := withPool(t, first, second)
	stale := f.create("stale", pin(first), key("k"))

	// The first pass repeats for as long as one of its writes fails.
	obstacle := f.create("obstacle", pin(second))
	denyStatusWrites(obstacle)
	f.unattended(func() {
		f.process.Kill()
		obstacle.change(park())
		restarted := len(f.process.Log())
		f.Expect(f.process.Start()).To(Succeed())
		logged := func(text string) func() int {
			return func() int { return strings.Count(f.process.Log()[restarted:], text) }
		}
		looksAtStale := logged(`"end reconcile":"` + f.home + `/stale"`)
		f.Eventually(logged(logPassDone)).ShouldNot(BeZero())
		f.Eventually(looksAtStale).Should(Equal(1))
		stale.delete()
		f.Eventually(looksAtStale).Should(Equal(2))
		obstacle.delete()
	})

	next := f.create("next", pin(first), key("k"))
	next.waits()
	f.restart()
	next.has(first)
}

func denyStatusWrites(s *service) {
	f := s.f
	f.t.Helper()
	api := f.client.AdmissionregistrationV1()
	meta := metav1.ObjectMeta{Name: s.namespace}
	policy := &admissionv1.ValidatingAdmissionPolicy{ObjectMeta: meta, Spec: admissionv1.ValidatingAdmissionPolicySpec{
		MatchConstraints: &admissionv1.MatchResources{
			NamespaceSelector: &metav1.LabelSelector{MatchLabels: map[string]string{corev1.LabelMetadataName: s.namespace}},
			ResourceRules: []admissionv1.NamedRuleWithOperations{{
				ResourceNames: []string{s.name},
				RuleWithOperations: admissionv1.RuleWithOperations{
					Operations: []admissionv1.OperationType{admissionv1.Update},
					Rule:       admissionv1.Rule{APIGroups: []string{""}, APIVersions: []string{"v1"}, Resources: []string{"services/status"}},
				},
			}},
		},
		Validations: []admissionv1.Validation{{Expression: "false"}},
	}}
	binding := &admissionv1.ValidatingAdmissionPolicyBinding{ObjectMeta: meta, Spec: admissionv1.ValidatingAdmissionPolicyBindingSpec{
		PolicyName:        policy.Name,
		ValidationActions: []admissionv1.ValidationAction{admissionv1.Deny},
	}}
	f.Expect(api.ValidatingAdmissionPolicies().Create(f.ctx, policy, metav1.CreateOptions{})).Error().NotTo(HaveOccurred())
	f.Expect(api.ValidatingAdmissionPolicyBindings().Create(f.ctx, binding, metav1.CreateOptions{})).Error().NotTo(HaveOccurred())
	f.Eventually(func() error {
		_, err := s.api().UpdateStatus(f.ctx, s.get(), metav1.UpdateOptions{DryRun: []string{metav1.DryRunAll}})
		return err
	}).Should(MatchError(ContainSubstring("denied request")))
}
