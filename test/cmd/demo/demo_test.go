package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

// The README shows the demo's output, so it must be what the demo prints.
func TestTheREADMEShowsWhatTheDemoPrints(t *testing.T) {
	g := NewWithT(t)
	var stderr strings.Builder
	demo := exec.CommandContext(t.Context(), "go", "run", ".")
	demo.Stderr = &stderr
	output, err := demo.Output()
	g.Expect(err).NotTo(HaveOccurred(), stderr.String())

	readme, err := os.ReadFile(filepath.Join(sandbox.Root(), "README.md"))
	g.Expect(err).NotTo(HaveOccurred())
	ages := regexp.MustCompile(`(?m) \d+s$`)
	g.Expect(string(output)).To(ContainSubstring(address))
	g.Expect(ages.ReplaceAllString(string(readme), "")).To(ContainSubstring(ages.ReplaceAllString(strings.TrimSpace(string(output)), "")))
}
