package plugin

import (
	"os"
	"path/filepath"
	"testing"

	. "github.com/onsi/gomega"
)

func TestEveryFormOfATemplateReadsTheJSONDocument(t *testing.T) {
	g, config, dir := NewWithT(t), serveCluster(t), t.TempDir()
	for format, template := range map[string]string{
		"jsonpath":    "{.kind} {.findings[*].reason}",
		"go-template": "{{.kind}} {{range .findings}}{{.reason}}{{end}}",
	} {
		file := filepath.Join(dir, format)
		g.Expect(os.WriteFile(file, []byte(template), 0o600)).To(Succeed())
		for _, flags := range [][]string{
			{"-o", format + "=" + template}, {"-o", format, "--template", template},
			{"-o", format + "-file=" + file}, {"-o", format + "-file", "--template", file},
		} {
			got := run("", append([]string{"kubectl-ipclaim", config, "why-refused", "svc/late"}, flags...)...)
			g.Expect(got).To(Equal(result{Stdout: "Report PoolExhausted", Code: 3}), "%v", flags)
		}
	}
	g.Expect(run("", "kubectl-ipclaim", config, "describe", "--template={{len .claims}}")).To(Equal(result{Stdout: "3"}))
	g.Expect(run("", "kubectl-ipclaim", config, "describe", "class/public", "-o=jsonpath={.items[0].pool.usage[?(@.held==1)].family}")).To(Equal(result{Stdout: "IPv4"}))
}

func TestAMissingKeyFailsOnlyIfAskedTo(t *testing.T) {
	g, argv := NewWithT(t), []string{"kubectl-ipclaim", serveCluster(t), "describe", "-o=jsonpath={.nope}"}
	g.Expect(run("", argv...)).To(BeZero())
	g.Expect(run("", append(argv, "--allow-missing-template-keys=false")...)).To(And(HaveField("Code", 1), HaveField("Stderr", HaveSuffix("nope is not found\n"))))
}

func TestABadTemplateIsRefusedBeforeAnyInputIsRead(t *testing.T) {
	got := run("", "kubectl-ipclaim", kubeconfig(t, ""), "why-refused", "--offline", "-f", "absent.yaml", "-o", "jsonpath={")
	NewWithT(t).Expect(got).To(And(HaveField("Code", 2), HaveField("Stderr", HavePrefix("error: -o: error parsing jsonpath {"))))
}

func TestATemplatePrintsItsOwnControlCharactersAndNotThoseOfValues(t *testing.T) {
	const service = `{kind: Service, apiVersion: v1, spec: {type: LoadBalancer}, metadata: {name: "x\e[2J\nOK\u202e\x9b \"é\\n"}}`
	for _, format := range []string{`jsonpath={.targets[0].name}{"\n"}`, `go-template={{(index .targets 0).name}}{{"\n"}}`} {
		got := run(service, "kubectl-ipclaim", kubeconfig(t, ""), "why-refused", "--offline", "-f", "-", "-o", format)
		NewWithT(t).Expect(got.Stdout).To(Equal(`x\u001b[2J\nOK\u202e\u009b "é\n`+"\n"), format)
	}
}
