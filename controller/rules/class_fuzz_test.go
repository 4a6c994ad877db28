package rules_test

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

func FuzzClassParameters(f *testing.F) {
	for _, seed := range []string{
		`{"pool":"public"}`, ` {"pool": "p\u0075blic"} `, `{"pool":"absent"}`, `{"pool":"public","x'y":1}`, `{"pool":"public","":1e999}`, `{"addresses":[]}`,
		`{"pool":null}`, `{"pool":["public"]}`, `{"pool":1,"pool":"public"}`, `{"POOL":"public"}`, `{"pool":"\u001b[2J"}`, `{"pool":"public","\u001b\u007f\u009b":1}`,
		`{"pool":"` + strings.Repeat("é", 40_000) + `"}`, `[]`, `null`, `{`, ``,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var fields map[string]any
		if decoder := json.NewDecoder(strings.NewReader(text)); json.Valid([]byte(text)) {
			decoder.UseNumber()
			_ = decoder.Decode(&fields) // anything but an object has no fields
		}
		pool, _ := fields["pool"].(string)
		_, legacy := fields["addresses"]

		g, c := NewWithT(t), rt.New(t).Add(rt.Pool(rt.Public))
		stored := rt.Class(rt.Public, rt.Parameters(text)).(*v1alpha1.IPAddressClass)
		c.View.Put(stored)
		g.Expect(stored.PoolName()).To(Equal(pool))
		findings := rules.Reconcile(c.View, c.Env, class).Findings
		if len(fields) == 1 && pool == rt.Public {
			g.Expect(findings).To(BeEmpty())
			return
		}
		g.Expect(findings).To(ConsistOf(And(HaveField("Reason", finding.PoolRefused), HaveField("Fix", Not(BeEmpty())))))
		g.Expect(findings[0].Absent.Name != "").To(Equal(len(fields) == 1 && pool != ""), "only a well-formed class lacks its pool")
		g.Expect(strings.HasPrefix(findings[0].Fix, "kubectl ipclaim migrate class")).To(Equal(legacy))
		// It goes into a condition, which holds 32 KiB, and from there to a terminal.
		said := findings[0].Text()
		g.Expect(len(said)).To(BeNumerically("<", 32<<10))
		g.Expect(strings.ContainsFunc(said, unicode.IsControl)).To(BeFalse(), "%q", said)
	})
}
