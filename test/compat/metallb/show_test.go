package metallb

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// show pins a Service, gives it a key and a finalizer, and writes the address into its status, all in one patch.
func (s *service) show(address, sharedKey string, finalizers ...string) {
	s.f.t.Helper()
	list, err := json.Marshal(finalizers)
	s.f.Expect(err).NotTo(HaveOccurred())
	patch := fmt.Appendf(nil, `{"metadata":{"finalizers":%s,"annotations":{%q:%q,%q:%q,%q:null}},"status":{"loadBalancer":{"ingress":[{"ip":%[3]q}]}}}`,
		list, pinKey, address, sharingKey, sharedKey, allocatedFrom)
	s.f.Expect(s.api().Patch(s.f.ctx, s.name, types.MergePatchType, patch, metav1.PatchOptions{FieldManager: "shower"}, "status")).Error().NotTo(HaveOccurred())
	s.f.settle()
}

// proofWriters lists the entries of managedFields that have MetalLB's annotation.
func (s *service) proofWriters() (writers []metav1.ManagedFieldsEntry) {
	for _, entry := range s.get().ManagedFields {
		if strings.Contains(string(entry.FieldsV1.GetRawBytes()), `"f:`+allocatedFrom+`"`) {
			writers = append(writers, entry)
		}
	}
	return writers
}

var byMetalLB = ConsistOf(And(HaveField("Subresource", "status"), Not(HaveField("Manager", "shower"))))

// MetalLB keeps a status that it could have given, and its annotation says that the address is allocated.
func TestAStatusThatMetalLBCouldHaveGivenIsKept(t *testing.T) {
	f := withPool(t, first)
	holder, rival := f.create("holder", pin(first), key("k"), placeholder()), f.create("rival", pin(first))
	consumer := f.create("consumer")
	t.Cleanup(func() { consumer.update(finalizers()) })

	consumer.show(first, "k", "example.com/ours")
	consumer.has(first)
	f.Expect(consumer.get()).To(And(HaveField("Finalizers", HaveLen(1)), HaveField("Annotations", HaveKeyWithValue(allocatedFrom, poolName))))
	f.Expect(consumer.proofWriters()).To(byMetalLB)

	holder.change(park())
	consumer.has(first)
	rival.waits()
}

func TestAStatusThatMetalLBWouldRefuseIsEmptied(t *testing.T) {
	f := withPool(t, first)
	holder, consumer := f.create("holder", pin(first), key("k"), placeholder()), f.create("consumer")
	consumer.show(first, "another")
	consumer.waits()
	holder.has(first)
}

// MetalLB does not take over an annotation that has the right value, so that it gives no answer until it is asked again.
func TestAnAnnotationThatAManifestBringsBackStaysThatWritersField(t *testing.T) {
	f := withPool(t, first)
	consumer := f.create("consumer")
	f.whileDown(func() {
		consumer.show(first, "k")
		consumer.change(annotate(allocatedFrom, poolName))
	})
	f.Expect(consumer.proofWriters()).To(ConsistOf(HaveField("Subresource", "")))
	consumer.change(without(allocatedFrom))
	f.Expect(consumer.proofWriters()).To(byMetalLB)
}

// It is the consumer that loses, and never the holder. Writing the status again is enough.
func TestAConsumerThatIsSeenBeforeTheReshapedHolderIsEmptied(t *testing.T) {
	f, shape := withPool(t, first), all(local(), selects("web"))
	holder, consumer := f.create("holder", pin(first), key("k"), placeholder()), f.create("consumer", shape)
	rival := f.create("rival", pin(first))
	consumer.show(first, "k")
	consumer.waits()
	holder.has(first)

	f.whileDown(func() {
		holder.change(shape)
		consumer.show(first, "k")
	})
	consumer.has(first)
	holder.has(first)
	rival.waits()
}

// A MetalLB that starts serves those that wait in any order, but only after those that show an address.
func TestAHolderThatShowsItsAddressIsLoadedBeforeTheRivals(t *testing.T) {
	const addresses, rivalsEach = 10, 3
	for _, shown := range []bool{true, false} {
		t.Run(fmt.Sprint("shown ", shown), func(t *testing.T) {
			f, holders := plain.fixture(t), map[string]*service{}
			f.setPool(poolName, poolSpec{Addresses: []string{fmt.Sprint("203.0.113.1-203.0.113.", addresses)}})
			f.whileDown(func() {
				for i := 1; i <= addresses; i++ {
					address := fmt.Sprint("203.0.113.", i)
					if holders[address] = f.create(fmt.Sprint("s", i, "-holder"), pin(address), key("k"), placeholder()); shown {
						holders[address].show(address, "k")
					}
					for j := range rivalsEach {
						f.create(fmt.Sprint("s", i, "-", j), pin(address))
					}
				}
			})
			kept := 0
			for _, holder := range holders {
				kept += len(holder.addresses())
			}
			f.Expect(kept == addresses).To(Equal(shown), "%d of %d were kept", kept, addresses)
		})
	}
}
