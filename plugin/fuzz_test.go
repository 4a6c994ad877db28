package plugin

import (
	"os"
	"path/filepath"
	"testing"

	. "github.com/onsi/gomega"
)

// FuzzOffline takes any file through the reader, the forecast, the rules and the renderer.
func FuzzOffline(f *testing.F) {
	var all []byte
	for _, name := range []string{"manifests/platform/pool.yaml", "manifests/app.yaml", "cluster.yaml", "shrunk.yaml"} {
		data, err := os.ReadFile(filepath.Join("testdata", name))
		NewWithT(f).Expect(err).NotTo(HaveOccurred())
		all = append(append(all, "\n---\n"...), data...)
		f.Add(data)
		f.Add(all)
	}
	config := kubeconfig(f, "")
	f.Fuzz(func(t *testing.T, data []byte) {
		got := run(string(data), "kubectl-ipclaim", config, "why-refused", "--offline", "-f", "-", "--checks")
		NewWithT(t).Expect(got).To(Or(
			And(HaveField("Code", 1), HaveField("Stdout", ""), HaveField("Stderr", HavePrefix("error: "))),
			And(HaveField("Code", BeElementOf(0, 3, 4)), HaveField("Stderr", ""), HaveField("Stdout", Not(ContainSubstring("\x1b"))))))
	})
}
