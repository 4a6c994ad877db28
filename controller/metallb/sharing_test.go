package metallb_test

import (
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

func TestSharing(t *testing.T) {
	selecting := func(selector map[string]string) rt.Edit {
		return rt.On(func(s *corev1.Service) { s.Spec.Selector = selector })
	}
	key, tls, other := rt.Keyed("k"), rt.Port(443), selecting(map[string]string{"app": "other"})
	for name, test := range map[string]struct {
		a, b  *corev1.Service
		clash string
	}{
		"one key, two ports":        {service(key), service(key, tls, other), ""},
		"a legacy key":              {service(key), service(rt.Annotated("metallb.universe.tf/allow-shared-ip", "k"), tls), ""},
		"one number, two protocols": {service(key), service(key, rt.On(func(s *corev1.Service) { s.Spec.Ports[0].Protocol = corev1.ProtocolUDP })), ""},
		"Local with one selector":   {service(key, rt.Local()), service(key, tls, rt.Local()), ""},
		"Local with no selector":    {service(key), service(key, tls, rt.Local(), selecting(nil)), ""},
		"no keys":                   {service(), service(tls), "do not both have"},
		"two keys":                  {service(key), service(rt.Keyed("j"), tls), "keys differ"},
		"one port":                  {service(key), service(key), "80/TCP"},
		"Local with Cluster":        {service(key), service(key, tls, rt.Local()), "same policy"},
		"Local with two selectors":  {service(key, rt.Local()), service(key, tls, rt.Local(), other), "same policy"},
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			g.Expect(metallb.FootprintOf(test.a).Clash(metallb.FootprintOf(test.b))).To(ContainSubstring(test.clash))
			g.Expect(metallb.CanShare(test.a, test.b)).To(Equal(test.clash == ""))
			g.Expect(metallb.CanShare(test.b, test.a)).To(Equal(test.clash == ""))
		})
	}
}
