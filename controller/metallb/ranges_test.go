package metallb_test

import (
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
)

func TestParseRange(t *testing.T) {
	for text, want := range map[string]string{
		"203.0.113.0/24":            "203.0.113.0-203.0.113.255",
		"203.0.113.9/29":            "203.0.113.8-203.0.113.15",
		"203.0.113.7-203.0.113.7":   "203.0.113.7-203.0.113.7",
		"203.0.113.7 - 203.0.114.1": "203.0.113.7-203.0.114.1",
		"2001:db8::/64":             "2001:db8::-2001:db8::ffff:ffff:ffff:ffff",
		"2001:DB8::1-2001:db8::f":   "2001:db8::1-2001:db8::f",
	} {
		t.Run(text, func(t *testing.T) {
			NewWithT(t).Expect(metallb.ParseRange(text)).To(HaveField("String()", want))
		})
	}
	for _, text := range []string{"", "-", "203.0.113.7", "203.0.113.0/33", "203.0.113.9-203.0.113.7", "203.0.113.7-9", "203.0.113.7-2001:db8::", "fe80::1%a-fe80::2%a"} {
		t.Run("not "+text, func(t *testing.T) {
			NewWithT(t).Expect(metallb.ParseRange(text)).Error().To(HaveOccurred())
		})
	}
}

func TestSize(t *testing.T) {
	for name, test := range map[string]struct {
		spec   metallb.PoolSpec
		v4, v6 string
	}{
		"all of a CIDR":  {metallb.PoolSpec{Addresses: []string{"203.0.113.0/24", "2001:db8::/64"}}, "256", "18446744073709551616"},
		"avoidBuggyIPs":  {metallb.PoolSpec{Addresses: []string{"198.51.100.0/23", "2001:db8::/120"}, AvoidBuggyIPs: true}, "508", "256"},
		"several ranges": {metallb.PoolSpec{Addresses: []string{"203.0.113.1/32", "unreadable", "203.0.113.4/30"}}, "5", "0"},
	} {
		t.Run(name, func(t *testing.T) {
			g, pool := NewWithT(t), metallb.Pool{Spec: test.spec}
			g.Expect(pool.Size(corev1.IPv4Protocol).String()).To(Equal(test.v4))
			g.Expect(pool.Size(corev1.IPv6Protocol).String()).To(Equal(test.v6))
		})
	}
}

func TestValidate(t *testing.T) {
	scoped := func(scope metallb.ServiceAllocation) metallb.PoolSpec {
		return metallb.PoolSpec{Addresses: []string{"203.0.113.0/24"}, ServiceAllocation: &scope}
	}
	for says, spec := range map[string]metallb.PoolSpec{
		"no addresses":           {},
		"neither a CIDR":         {Addresses: []string{"203.0.113.7"}},
		"overlap":                {Addresses: []string{"203.0.113.255-203.0.114.9", "2001:db8::/64", "203.0.113.0/24"}},
		`namespace "shop" twice`: scoped(metallb.ServiceAllocation{Namespaces: []string{"shop", "blog", "shop"}}),
		`"a=b" twice`:            scoped(metallb.ServiceAllocation{ServiceSelectors: []metav1.LabelSelector{{MatchLabels: map[string]string{"a": "b"}}, {MatchLabels: map[string]string{"a": "b"}}}}),
		"bad selector":           scoped(metallb.ServiceAllocation{NamespaceSelectors: []metav1.LabelSelector{{MatchLabels: map[string]string{"a": "b c"}}}}),
	} {
		t.Run(says, func(t *testing.T) {
			NewWithT(t).Expect((&metallb.Pool{Spec: spec}).Validate()).To(MatchError(ContainSubstring(says)))
		})
	}
	adjacent := metallb.Pool{Spec: metallb.PoolSpec{Addresses: []string{"203.0.113.128/25", "203.0.113.0/25"}}}
	NewWithT(t).Expect(adjacent.Validate()).To(Succeed())
}
