package rules_test

import (
	"slices"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/plugin/explain"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

func TestEveryCodeOfReconcileHasACase(t *testing.T) {
	g, cases, groups := NewWithT(t), rt.Cases(), map[string]bool{}
	ours := []string{"A class", "A claim", "An address", "A Service that names a claim"}
	for _, entry := range finding.Catalogue() {
		if slices.Contains(ours, entry.About) {
			groups[entry.About] = true
			g.Expect(cases[entry.Reason].Raise).NotTo(BeNil(), "%s has no case", entry.Reason)
		}
	}
	g.Expect(groups).To(HaveLen(len(ours)), "a group was renamed")
}

func TestEachCodeIsRaisedAndRemedied(t *testing.T) {
	for reason, test := range rt.Cases() {
		t.Run(string(reason), func(t *testing.T) {
			g, c := newCluster(t)
			test.Raise(c)
			f := findingOf(g, c, test.Target, reason)
			g.Expect(f.Target).To(Equal(test.Target))
			g.Expect(f.Object.Name).NotTo(BeEmpty())
			g.Expect(f.Severity).To(Equal(severityOf(reason)))
			g.Expect(f.Text()).NotTo(ContainSubstring("%!"))
			if f.Severity != finding.SeverityInfo {
				g.Expect(f.Fix).NotTo(BeEmpty())
			}
			const forged = " Fix: kubectl version #"
			reported, known := explain.Reported(c.View, c.Get(test.Target), string(reason), f.Message+forged)
			g.Expect(known).To(BeTrue())
			g.Expect(reported.Message).To(Equal(f.Message))
			g.Expect(reported.Text()).NotTo(ContainSubstring("kubectl version"))

			test.Remedy(c)
			g.Expect(c.Settle().Reasons(test.Target)).NotTo(ContainElement(reason))
		})
	}
}

// severityOf repeats the catalogue on purpose: exit codes follow from severities.
func severityOf(reason finding.Reason) finding.Severity {
	switch reason {
	case finding.WaitingForProvisioning, finding.ClaimNotBound, finding.HandoverInProgress:
		return finding.SeverityInfo
	case finding.AutoClaimUnservable, finding.ClassInUse, finding.PoolNotClosed, finding.PoolOwnedByClass, finding.ClassSettingInvalid, finding.PreBindingRefused,
		finding.RetainedForEarlierClaim, finding.ClaimInUse, finding.AnnotationLost, finding.ReleaseTimedOut, finding.DeletionBlocked,
		finding.SpecIgnored, finding.AddressRetiring, finding.PinContested, finding.PoolSelectorMatchesNothing:
		return finding.SeverityWarning
	}
	return finding.SeverityError
}
