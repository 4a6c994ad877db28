package chart

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

// PrometheusRule has as its spec what Prometheus reads from a rule file.
type PrometheusRule struct {
	Spec struct {
		Groups []struct {
			Name  string `json:"name"`
			Rules []struct {
				Alert       string            `json:"alert"`
				Expr        string            `json:"expr"`
				For         string            `json:"for"`
				Labels      map[string]string `json:"labels"`
				Annotations map[string]string `json:"annotations"`
			} `json:"rules"`
		} `json:"groups"`
	} `json:"spec"`
}

func TestAlerts(t *testing.T) {
	g, dir := NewWithT(t), t.TempDir()
	spec := one[PrometheusRule](g, render(g, everything)).Spec
	rules, err := json.Marshal(spec)
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(os.WriteFile(filepath.Join(dir, "rules.yaml"), rules, 0o600)).To(Succeed())
	g.Expect(os.CopyFS(dir, os.DirFS("testdata"))).To(Succeed())
	g.Expect(harness.Tool("", "promtool", "check", "rules", filepath.Join(dir, "rules.yaml"))).To(ContainSubstring("SUCCESS"))
	g.Expect(harness.Tool("", "promtool", "test", "rules", filepath.Join(dir, "alerts.yaml"))).To(ContainSubstring("SUCCESS"))

	cases, err := os.ReadFile(filepath.Join(dir, "alerts.yaml"))
	g.Expect(err).NotTo(HaveOccurred())
	page, err := os.ReadFile(filepath.Join("..", "..", "..", "docs", "monitoring.md"))
	g.Expect(err).NotTo(HaveOccurred())
	for _, rule := range spec.Groups[0].Rules {
		g.Expect(string(cases)).To(ContainSubstring("alertname: " + rule.Alert))
		g.Expect(string(page)).To(ContainSubstring("| `" + rule.Alert + "` | " + rule.For + " | " + rule.Labels["severity"] + " |"))
	}
}
