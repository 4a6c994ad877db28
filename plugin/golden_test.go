package plugin

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
)

var update = flag.Bool("update", false, "rewrite the files in testdata/golden")

func TestDescribeColoursStatesAndNotTheSameWordsInSentences(t *testing.T) {
	got := run("", "kubectl-ipclaim", serveCluster(t), "describe", "claim", "web", "--color=always").Stdout
	NewWithT(t).Expect(got).To(And(
		MatchRegexp("Phase: +\x1b\\[32m Bound\x1b"), ContainSubstring("\x1b[36m▓\x1b[0m 1 held"), ContainSubstring("  Bound to 203.0.113.7.\n")))
}

func TestOutput(t *testing.T) {
	config := serveCluster(t)
	for name, line := range map[string]string{
		"refused":          "why-refused svc/late",
		"refused-json":     "why-refused svc/late -o json",
		"refused-yaml":     "why-refused service late -o yaml",
		"ok":               "why-refused svc/web --checks",
		"unreachable":      "why-refused -n blog svc/blog",
		"fail-on-warning":  "why-refused -n blog svc/blog --fail-on=warning",
		"everything":       "why-refused -A",
		"selector":         "why-refused -n blog -l tier=edge",
		"nothing":          "why-refused -n empty",
		"no-namespace":     "why-refused -n nosuch",
		"by-address":       "why-refused 192.0.2.1",
		"shrunk-pool":      "why-refused -f testdata/shrunk.yaml",
		"unannounced":      "why-refused -f testdata/unannounced.yaml",
		"offline":          "why-refused --offline -f testdata/manifests -R",
		"offline-partial":  "why-refused --offline -f testdata/manifests",
		"overview":         "describe",
		"overview-yaml":    "describe -A -o yaml",
		"describe-claim":   "describe claim web",
		"describe-json":    "describe claim/web -o json",
		"describe-pending": "describe svc late",
		"describe-class":   "describe class public",
		"describe-range":   "describe 203.0.113.0/28",
		"describe-pool":    "describe pool/public",
		"list-range":       "list --range 203.0.113.7-203.0.113.8 -o wide",
		"describe-held":    "describe 203.0.113.8",
		"describe-plain":   "describe address/192.0.2.1",
		"describe-free":    "describe 2001:db8::99",
		"help":             "--help",
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			argv := append([]string{"kubectl-ipclaim", config}, strings.Fields(line)...)
			got := run("", argv...)
			text := fmt.Sprintf("$ kubectl ipclaim %s\n%s%s[exit %d]\n", line, got.Stdout, got.Stderr, got.Code)
			file := filepath.Join("testdata", "golden", name+".txt")
			if *update {
				g.Expect(os.WriteFile(file, []byte(text), 0o644)).To(Succeed())
			}
			want, err := os.ReadFile(file)
			g.Expect(err).NotTo(HaveOccurred())
			g.Expect(text).To(Equal(string(want)), "if the change is meant: go test ./plugin -update")

			if name != "help" && got.Stdout != "" {
				coloured := run("", append(argv, "--color=always")...).Stdout
				g.Expect(regexp.MustCompile("\x1b\\[[0-9;]+m").ReplaceAllString(coloured, "")).To(Equal(got.Stdout), "colour must move nothing")
				g.Expect(coloured != got.Stdout).To(Equal(!strings.Contains(line, "-o ")), "text has colour, and data has none")
			}
		})
	}
}
