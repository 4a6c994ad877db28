package metallb_test

import (
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

func TestAdmission(t *testing.T) {
	type scope = metallb.ServiceAllocation
	own, theirs, nobody := rt.Matching("team", "shop"), rt.Matching("team", "blog"), rt.Matching("team", "none")
	for name, test := range map[string]struct {
		scope  *scope
		admits bool
	}{
		"no scope":                        {nil, true},
		"only a priority":                 {&scope{Priority: 1}, true},
		"listed":                          {&scope{Namespaces: []string{"blog", "shop"}}, true},
		"not listed":                      {&scope{Namespaces: []string{"blog"}}, false},
		"selected":                        {&scope{NamespaceSelectors: own}, true},
		"not selected":                    {&scope{NamespaceSelectors: theirs}, false},
		"selected but not listed":         {&scope{Namespaces: []string{"blog"}, NamespaceSelectors: own}, true},
		"listed but not selected":         {&scope{Namespaces: []string{"shop"}, NamespaceSelectors: theirs}, true},
		"selectors that match nothing":    {&scope{NamespaceSelectors: nobody}, true},
		"the same beside a list":          {&scope{Namespaces: []string{"absent"}, NamespaceSelectors: nobody}, false},
		"any one service selector":        {&scope{ServiceSelectors: append(rt.Matching("tier", "free"), rt.Matching("tier", "gold")...)}, true},
		"an empty service selector":       {&scope{ServiceSelectors: []metav1.LabelSelector{{}}}, true},
		"the namespace but not the label": {&scope{Namespaces: []string{"shop"}, ServiceSelectors: own}, false},
		"the label but not the namespace": {&scope{Namespaces: []string{"blog"}, ServiceSelectors: rt.Matching("tier", "gold")}, false},
	} {
		t.Run(name, func(t *testing.T) {
			namespaces := rt.New(t).View
			namespaces.Put(rt.Namespace("shop", rt.Labelled("team", "shop")))
			namespaces.Put(rt.Namespace("blog", rt.Labelled("team", "blog")))
			pool := metallb.Pool{Spec: metallb.PoolSpec{ServiceAllocation: test.scope}}
			NewWithT(t).Expect(pool.Admits(service(rt.Labelled("tier", "gold")), namespaces)).To(Equal(test.admits))
		})
	}
}
