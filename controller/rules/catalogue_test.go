package rules_test

import (
	"slices"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	rt "github.com/ipclaim/kubectl-ipclaim/controller/rules/rulestest"
)

func TestEveryCodeOfReconcileHasACase(t *testing.T) {
	g, cases, groups := NewWithT(t), rt.Cases(), map[string]bool{}
	ours := []string{"A class", "A claim", "An address", "A Service that names a claim"}
	for _, entry := range rules.Catalogue() {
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
			finding := findingOf(g, c, test.Target, reason)
			g.Expect(finding.Target).To(Equal(test.Target))
			g.Expect(finding.Object.Name).NotTo(BeEmpty())
			g.Expect(finding.Severity).To(Equal(severityOf(reason)))
			g.Expect(finding.Text()).NotTo(ContainSubstring("%!"))
			if finding.Severity != rules.SeverityInfo {
				g.Expect(finding.Fix).NotTo(BeEmpty())
			}
			const forged = " Fix: kubectl version #"
			reported, known := rules.Reported(c.View, c.Get(test.Target), string(reason), finding.Message+forged)
			g.Expect(known).To(BeTrue())
			g.Expect(reported.Message).To(Equal(finding.Message))
			g.Expect(reported.Text()).NotTo(ContainSubstring("kubectl version"))

			test.Remedy(c)
			g.Expect(c.Settle().Reasons(test.Target)).NotTo(ContainElement(reason))
		})
	}
}

// severityOf repeats the catalogue on purpose: exit codes follow from severities.
func severityOf(reason rules.Reason) rules.Severity {
	switch reason {
	case rules.WaitingForProvisioning, rules.ClaimNotBound, rules.HandoverInProgress:
		return rules.SeverityInfo
	case rules.AutoClaimUnservable, rules.ClassInUse, rules.PoolNotClosed, rules.PoolOwnedByClass, rules.ClassSettingInvalid, rules.PreBindingRefused,
		rules.RetainedForEarlierClaim, rules.ClaimInUse, rules.AnnotationLost, rules.ReleaseTimedOut, rules.DeletionBlocked,
		rules.PinContested, rules.PoolSelectorMatchesNothing:
		return rules.SeverityWarning
	}
	return rules.SeverityError
}
