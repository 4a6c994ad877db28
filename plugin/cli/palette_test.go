package cli

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
)

func TestProseWrapsAndACommandDoesNot(t *testing.T) {
	const prose, command = "Start the controller that removes it. If that is gone:", "kubectl -n shop patch service old --type=merge -p '{}'"
	g := NewWithT(t)
	g.Expect(Palette{width: 40}.lines("  ", "Fix: ", prose+" "+command)).To(Equal("  Fix: Start the controller that removes\n  it. If that is gone:\n  " + command + "\n"))
	g.Expect(Palette{width: 40}.lines("  ", "Fix: ", command)).To(Equal("  Fix: " + command + "\n"))
	g.Expect(Palette{}.lines("  ", "Fix: ", prose+" "+command)).To(Equal("  Fix: "+prose+" "+command+"\n"), "a pipe has no width")
}

func TestAFixThatTheReaderMayNotRunIsMarked(t *testing.T) {
	f := finding.Finding{Reason: finding.PoolExhausted, Fix: "Add a range.", Admin: true}
	NewWithT(t).Expect(Palette{}.Finding(f)).To(ContainSubstring("Fix (admin): Add a range."))
}
