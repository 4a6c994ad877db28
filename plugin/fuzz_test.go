package plugin

import (
	"encoding/json"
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
		g, argv := NewWithT(t), []string{"kubectl-ipclaim", config, "why-refused", "--offline", "-f", "-"}
		got := run(string(data), append(argv, "--checks")...)
		g.Expect(got).To(Or(
			And(HaveField("Code", 1), HaveField("Stdout", ""), HaveField("Stderr", HavePrefix("error: "))),
			And(HaveField("Code", BeElementOf(0, 3, 4)), HaveField("Stderr", ""), HaveField("Stdout", Not(ContainSubstring("\x1b"))))))
		g.Expect(got.Stderr).NotTo(ContainSubstring("\x1b"))
		asJSON := run(string(data), append(argv, "-o", "json")...)
		g.Expect(asJSON.Code).To(Equal(got.Code), "the verdict depends on the format")
		g.Expect(json.Valid([]byte(asJSON.Stdout))).To(Equal(got.Code != 1))
	})
}
