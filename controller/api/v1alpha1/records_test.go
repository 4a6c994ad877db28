package v1alpha1_test

import (
	"net/netip"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
)

func annotatedWith(text string) *v1alpha1.IPAddressClaim {
	return &v1alpha1.IPAddressClaim{ObjectMeta: metav1.ObjectMeta{Annotations: map[string]string{v1alpha1.AttachedAnnotation: text, v1alpha1.BoundAsAnnotation: text}}}
}

func TestARecordKeepsItsStoredForm(t *testing.T) {
	const text = `{"claim":"web","addresses":["203.0.113.7"],"wrote":["pin","key","label"],"leaving":"token"}`
	g := NewWithT(t)
	record, ok := v1alpha1.RecordOf(annotatedWith(text))
	g.Expect(ok).To(BeTrue())
	g.Expect(record).To(Equal(v1alpha1.Record{
		Claim: "web", Addresses: []netip.Addr{netip.MustParseAddr("203.0.113.7")},
		Wrote: []v1alpha1.Field{v1alpha1.FieldPin, v1alpha1.FieldKey, v1alpha1.FieldLabel}, Leaving: "token",
	}))
	g.Expect(record.String()).To(Equal(text))
}

func TestBoundAsKeepsItsStoredForm(t *testing.T) {
	const text = `{"uid":"earlier","addresses":[{"name":"mine","address":"203.0.113.7"}]}`
	g := NewWithT(t)
	boundAs, ok := v1alpha1.BoundAsOf(annotatedWith(text))
	g.Expect(ok).To(BeTrue())
	g.Expect(boundAs).To(Equal(v1alpha1.BoundAs{UID: "earlier", Addresses: []v1alpha1.BoundAddress{{Name: "mine", Address: "203.0.113.7"}}}))
	g.Expect(boundAs.String()).To(Equal(text))
}

func TestAnUnreadableAnnotationCountsAsAbsent(t *testing.T) {
	for name, text := range map[string]string{
		"empty":         "",
		"not JSON":      "web",
		"half readable": `{"uid":"earlier","claim":"web","addresses":["none"]}`,
		"oversized":     `{"uid":"earlier","claim":"` + strings.Repeat("a", 4096) + `"}`,
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			record, recorded := v1alpha1.RecordOf(annotatedWith(text))
			boundAs, bound := v1alpha1.BoundAsOf(annotatedWith(text))
			g.Expect(recorded || bound).To(BeFalse())
			g.Expect(record).To(BeZero())
			g.Expect(boundAs).To(BeZero())
		})
	}
}

func TestBoundAsNeedsAUID(t *testing.T) {
	_, ok := v1alpha1.BoundAsOf(annotatedWith(`{"addresses":[{"name":"mine","address":"203.0.113.7"}]}`))
	NewWithT(t).Expect(ok).To(BeFalse())
}
