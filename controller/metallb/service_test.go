package metallb_test

import (
	"net/netip"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

func service(edits ...rt.Edit) *corev1.Service {
	return rt.Service("web", edits...).(*corev1.Service)
}

func TestPin(t *testing.T) {
	legacy := rt.Annotated("metallb.universe.tf/loadBalancerIPs", rt.Second)
	for name, test := range map[string]struct {
		service     *corev1.Service
		want, fails string
	}{
		"none":                        {service: service()},
		"IPv4 first, canonical":       {service: service(rt.Pinned("2001:DB8:0::7, " + rt.First)), want: rt.First + ",2001:db8::7"},
		"the field":                   {service: service(rt.LoadBalancerIP(rt.First)), want: rt.First},
		"the legacy annotation":       {service: service(legacy), want: rt.Second},
		"the newer one wins":          {service: service(legacy, rt.Pinned(rt.First)), want: rt.First},
		"even when empty":             {service: service(legacy, rt.Pinned(""))},
		"annotation and field, equal": {service: service(rt.Pinned(rt.First), rt.LoadBalancerIP(rt.First)), fails: "both"},
		"two of a family":             {service: service(rt.Pinned(rt.First + "," + rt.Second)), fails: "more than one IPv4"},
		"a trailing comma":            {service: service(rt.Pinned(rt.First + ",")), fails: "not an IP address"},
		"a list in the field":         {service: service(rt.LoadBalancerIP(rt.First + "," + rt.FirstV6)), fails: "not an IP address"},
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			g.Expect(metallb.HasPin(test.service)).To(Equal(test.want+test.fails != ""))
			if test.fails == "" {
				g.Expect(metallb.Pin(test.service)).To(WithTransform(metallb.FormatPin, Equal(test.want)))
			} else {
				g.Expect(metallb.Pin(test.service)).Error().To(MatchError(ContainSubstring(test.fails)))
			}
		})
	}
}

func TestServes(t *testing.T) {
	g, classed := NewWithT(t), service(rt.LoadBalancerClass("metallb"))
	g.Expect(metallb.Serves(service(), "")).To(BeTrue())
	g.Expect(metallb.Serves(classed, "metallb")).To(BeTrue())
	g.Expect(metallb.Serves(service(), "metallb")).To(BeFalse())
	g.Expect(metallb.Serves(classed, "")).To(BeFalse())
	g.Expect(metallb.Serves(service(rt.Type(corev1.ServiceTypeNodePort)), "")).To(BeFalse())
}

func TestShownIsIPv4FirstAndSkipsHostnames(t *testing.T) {
	shown := metallb.Shown(service(rt.Showing(rt.FirstV6, "", rt.First)))
	NewWithT(t).Expect(shown).To(Equal([]netip.Addr{netip.MustParseAddr(rt.First), netip.MustParseAddr(rt.FirstV6)}))
}
