package cli

import (
	"testing"

	. "github.com/onsi/gomega"
)

func TestProseWrapsAndACommandDoesNot(t *testing.T) {
	const prose, command = "Start the controller that removes it. If that is gone:", "kubectl -n shop patch service old --type=merge -p '{}'"
	g := NewWithT(t)
	g.Expect(Palette{width: 40}.lines("  ", "Fix: ", prose+" "+command)).To(Equal("  Fix: Start the controller that removes\n  it. If that is gone:\n  " + command + "\n"))
	g.Expect(Palette{width: 40}.lines("  ", "Fix: ", command)).To(Equal("  Fix: " + command + "\n"))
	g.Expect(Palette{}.lines("  ", "Fix: ", prose+" "+command)).To(Equal("  Fix: "+prose+" "+command+"\n"), "a pipe has no width")
}
