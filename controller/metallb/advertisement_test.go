package metallb_test

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

func TestWhatAnAdvertisementCoversAndSilences(t *testing.T) {
	type spec = metallb.AdvertisementSpec
	pool, gold := rt.Pool(rt.Public, rt.Labelled("zone", "a")).(*metallb.Pool), service(rt.Labelled("tier", "gold"))
	for name, test := range map[string]struct {
		spec             spec
		covers, silences bool
	}{
		"everything":                     {spec{}, true, false},
		"the pool by name":               {spec{IPAddressPools: []string{rt.Public}}, true, false},
		"the pool by label":              {spec{IPAddressPools: []string{"other"}, IPAddressPoolSelectors: rt.Matching("zone", "a")}, true, false},
		"pools of another label":         {spec{IPAddressPoolSelectors: rt.Matching("zone", "b")}, false, false},
		"the Service by label":           {spec{ServiceSelectors: rt.Matching("tier", "gold")}, true, true},
		"other Services":                 {spec{ServiceSelectors: rt.Matching("tier", "free")}, false, false},
		"the Service, from another pool": {spec{IPAddressPools: []string{"other"}, ServiceSelectors: rt.Matching("tier", "gold")}, false, false},
	} {
		t.Run(name, func(t *testing.T) {
			g, advertisement := NewWithT(t), &metallb.Advertisement{Spec: test.spec}
			g.Expect(advertisement.Covers(pool, gold)).To(Equal(test.covers))
			g.Expect(metallb.KeySilences([]*metallb.Advertisement{{}, advertisement}, pool, gold)).To(Equal(test.silences))
		})
	}
}
