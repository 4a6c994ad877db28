package v1alpha1_test

import (
	"encoding/json"
	"net"
	"net/netip"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
)

// MetalLB reads addresses with package net.
func FuzzParseIP(f *testing.F) {
	for _, seed := range []string{"203.0.113.7", "::ffff:cb00:7107", "::203.0.113.7", "2001:0DB8::", "::", "1:2:3:4:5:6:7::", "203.0.113.07", "fe80::1%eth0", ""} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		g, ip, want := NewWithT(t), v1alpha1.ParseIP(text), net.ParseIP(text)
		if want == nil {
			g.Expect(ip).To(BeZero())
			return
		}
		g.Expect(ip.String()).To(Equal(want.String()))

		// The name is also a label's value. It leads back to the address, so no two share one.
		name := v1alpha1.AddressName(ip)
		g.Expect(validation.IsDNS1123Label(name)).To(BeEmpty(), name)
		spelt := strings.TrimPrefix(name, "ip-")
		g.Expect([]netip.Addr{v1alpha1.ParseIP(strings.ReplaceAll(spelt, "-", ".")), v1alpha1.ParseIP(strings.ReplaceAll(spelt, "-", ":"))}).To(ConsistOf(ip, netip.Addr{}))
	})
}

func addAnnotations(f *testing.F) {
	for _, seed := range []string{
		`{"claim":"web","addresses":["203.0.113.7","2001:db8::7"],"wrote":["pin","key","label"],"leaving":"token"}`,
		`{"uid":"earlier","addresses":[{"name":"mine","address":"203.0.113.7"}]}`,
		`{"uid":"earlier","claim":"web","later":{"field":1}}`,
		`{"addresses":[""]}`, `{"addresses":[null]}`, `{"addresses":["fe80::1%eth0"]}`, `{"addresses":["::ffff:203.0.113.7"]}`,
		`{"wrote":[]}`, `{"uid":"<\ud800>","claim":"<\ud800>"}`, `{"uid":1}`, `{} {}`, `null`, `[]`, ``,
	} {
		f.Add(seed)
	}
}

// withinBound leaves out a forged value that grows past the limit when it is escaped. It then
// counts as absent, and the controller writes its own.
func withinBound(text string) bool { return len(text) <= 2048 }

func FuzzRecord(f *testing.F) {
	addAnnotations(f)
	f.Fuzz(func(t *testing.T, text string) {
		g := NewWithT(t)
		record, ok := v1alpha1.RecordOf(annotatedWith(text))
		if !ok {
			g.Expect(record).To(BeZero())
			return
		}
		g.Expect(json.Valid([]byte(text)) && withinBound(text)).To(BeTrue())
		for _, ip := range record.Addresses {
			g.Expect(ip.IsValid() && ip == v1alpha1.ParseIP(ip.String())).To(BeTrue(), "the rules compare %s with parsed addresses", ip)
		}
		again, ok := v1alpha1.RecordOf(annotatedWith(record.String()))
		if g.Expect(ok).To(Equal(withinBound(record.String()))); ok {
			g.Expect(again.String()).To(Equal(record.String()))
			g.Expect(again).To(And(HaveField("Claim", record.Claim), HaveField("Addresses", record.Addresses), HaveField("Leaving", record.Leaving)))
		}
	})
}

func FuzzBoundAs(f *testing.F) {
	addAnnotations(f)
	f.Fuzz(func(t *testing.T, text string) {
		g := NewWithT(t)
		boundAs, ok := v1alpha1.BoundAsOf(annotatedWith(text))
		if !ok {
			g.Expect(boundAs).To(BeZero())
			return
		}
		g.Expect(json.Valid([]byte(text)) && withinBound(text)).To(BeTrue())
		g.Expect(boundAs.UID).NotTo(BeEmpty())
		again, ok := v1alpha1.BoundAsOf(annotatedWith(boundAs.String()))
		if g.Expect(ok).To(Equal(withinBound(boundAs.String()))); ok {
			g.Expect(again).To(Equal(boundAs))
		}
	})
}

func TestTheLongestAnnotationsThatWeWriteCanBeRead(t *testing.T) {
	const uid, ip = "00000000-0000-0000-0000-000000000000", "ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff"
	g, name := NewWithT(t), strings.Repeat("a", validation.DNS1123SubdomainMaxLength)
	record := v1alpha1.Record{
		Claim: name, Addresses: []netip.Addr{v1alpha1.ParseIP("255.255.255.255"), v1alpha1.ParseIP(ip)},
		Wrote: []v1alpha1.Field{v1alpha1.FieldPin, v1alpha1.FieldKey, v1alpha1.FieldLabel}, Leaving: uid,
	}
	readRecord, _ := v1alpha1.RecordOf(annotatedWith(record.String()))
	g.Expect(readRecord).To(Equal(record))
	boundAs := v1alpha1.BoundAs{UID: uid, Addresses: []v1alpha1.BoundAddress{{Name: name, Address: ip}, {Name: name, Address: ip}}}
	readBoundAs, _ := v1alpha1.BoundAsOf(annotatedWith(boundAs.String()))
	g.Expect(readBoundAs).To(Equal(boundAs))
}
