package plugin

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
)

func TestMistakesGetOneLineAndTheirExitCode(t *testing.T) {
	config := serveCluster(t)
	for line, want := range map[string]result{
		"why-refuse":                          {Code: 2, Stderr: "did you mean why-refused?"},
		"why-refused --nope":                  {Code: 2, Stderr: "unknown flag: --nope"},
		"why-refused -o wide":                 {Code: 2, Stderr: "must be one of text, json, yaml"},
		"why-refused -o jsonpath":             {Code: 2, Stderr: "no template given"},
		"why-refused -o jsonpath={.a":         {Code: 2, Stderr: "unclosed action"},
		"describe -o go-template={{.a":        {Code: 2, Stderr: "unclosed action"},
		"describe -o go-template-file=absent": {Code: 2, Stderr: "open absent"},
		"describe -o json --template=x":       {Code: 2, Stderr: `--template cannot be combined with -o "json"`},
		"describe -o jsonpath={.claims[9]}":   {Code: 1, Stderr: "index 9, length 3\n"},
		"describe --template={{.kind.name}}":  {Code: 1, Stderr: "can't evaluate field name"},
		"why-refused web":                     {Code: 2, Stderr: "svc/NAME"},
		"why-refused pod/web":                 {Code: 2, Stderr: `"pod" is neither`},
		"why-refused svc/":                    {Code: 2, Stderr: "not the name of an object"},
		"why-refused svc shop/web":            {Code: 2, Stderr: "use -n"},
		"why-refused svc/web late":            {Code: 2, Stderr: "as in svc/late"},
		"why-refused 192.0.2.0/24":            {Code: 2, Stderr: "is a range"},
		"why-refused svc/web -A":              {Code: 2, Stderr: "-A cannot be combined"},
		"why-refused svc/web -l a=b":          {Code: 2, Stderr: "-l cannot be combined"},
		"why-refused -l a=(":                  {Code: 2, Stderr: "-l: "},
		"why-refused --offline":               {Code: 2, Stderr: "needs files"},
		"version now":                         {Code: 2, Stderr: `"now"`},
		"serve --controllers=none":            {Code: 2, Stderr: "core and driver"},
		"why-refused svc/wbe":                 {Code: 1, Stderr: "Service shop/wbe not found; did you mean service/web?"},
		"why-refused svc/blog":                {Code: 1, Stderr: "did you mean service/blog -n blog?"},
		"describe svc mail":                   {Code: 1, Stderr: "did you mean claim/mail?"},
		"describe class unheard-of":           {Code: 1, Stderr: "IPAddressClass unheard-of not found\n"},
		"why-refused 2001:db8::99":            {Code: 1, Stderr: "is free in pool public"},
		"why-refused -f testdata/absent.yaml": {Code: 1, Stderr: "testdata/absent.yaml"},
	} {
		got := run("", append([]string{"kubectl-ipclaim", config}, strings.Fields(line)...)...)
		NewWithT(t).Expect(got).To(And(HaveField("Code", want.Code), HaveField("Stdout", ""),
			HaveField("Stderr", And(HavePrefix("error: "), ContainSubstring(want.Stderr), Not(ContainSubstring("Usage:"))))), line)
	}
}

func TestEverySpellingOfATargetMeansTheSame(t *testing.T) {
	config := serveCluster(t)
	for _, lines := range [][]string{
		{"svc/web", "service web", "Services/web", "svc/web service/web"},
		{"claim/web claim/late", "claims web late", "ipclaim/web ipaddressclaims.local.sdn.cozystack.io/late"},
		{"203.0.113.8", "address 203.0.113.8", "ipaddr/ip-203-0-113-8", "::ffff:203.0.113.8"},
	} {
		want := run("", append([]string{"kubectl-ipclaim", config, "why-refused"}, strings.Fields(lines[0])...)...)
		NewWithT(t).Expect(want.Stderr).To(BeEmpty())
		for _, line := range lines[1:] {
			NewWithT(t).Expect(run("", append([]string{"kubectl-ipclaim", config, "why-refused"}, strings.Fields(line)...)...)).To(Equal(want), line)
		}
	}
}

func TestAClusterThatFailsIsAnErrorAndOfflineNeedsNone(t *testing.T) {
	g := NewWithT(t)
	requests := make(chan string, 100)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests <- r.UserAgent()
		w.WriteHeader(http.StatusUnauthorized)
	}))
	defer server.Close()
	config := kubeconfig(t, server.URL)

	g.Expect(run("", "kubectl-ipclaim", config, "version")).To(And(HaveField("Code", 0), HaveField("Stdout", HavePrefix("kubectl-ipclaim "))))
	g.Expect(run("", "kubectl-ipclaim", config, "why-refused", "--offline", "-Rf", "testdata/manifests").Stderr).To(BeEmpty())
	g.Expect(requests).To(BeEmpty())
	g.Expect(run("", "kubectl-ipclaim", config, "why-refused")).To(And(HaveField("Code", 1), HaveField("Stderr", ContainSubstring("credentials"))))
	g.Expect(requests).To(And(HaveLen(1), Receive(HavePrefix("kubectl-ipclaim/"))))
}

func TestTextFromObjectsCannotSteerTheTerminal(t *testing.T) {
	const hostile = `"x\e[2J\nOK: fine\u202e\x9b"`
	manifests := "kind: IPAddressPool\napiVersion: metallb.io/v1beta1\nmetadata: {name: " + hostile + "}\nspec: {addresses: [10.0.0.0/8], autoAssign: false}\n---\n" +
		"kind: Service\napiVersion: v1\nspec: {type: LoadBalancer}\nmetadata: {name: " + hostile + ", annotations: {metallb.io/pools: " + hostile + "}}"
	got := run(manifests, "kubectl-ipclaim", kubeconfig(t, ""), "why-refused", "--offline", "-f", "-")
	NewWithT(t).Expect(got.Stdout).To(And(ContainSubstring(`x\x1b[2J\nOK`), Not(MatchRegexp("[\x1b\u202e\u009b]|\nOK"))))
}

func TestItAnswersToTheNameOfKubectlsCompleter(t *testing.T) {
	got := run("", "/usr/bin/kubectl_complete-ipclaim", "describe", serveCluster(t), "claim", "web", "")
	NewWithT(t).Expect(got.Stdout).To(Equal("late\nmail\n:4\n"))
}

func TestAServerThatNeverAnswersEndsInAClearError(t *testing.T) {
	g, asked := NewWithT(t), make(chan string, 1)
	silent := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, request *http.Request) {
		if timeout := request.FormValue("timeout"); timeout != "50ms" {
			asked <- timeout
			return
		}
		<-request.Context().Done()
	}))
	defer silent.Close()
	config := kubeconfig(t, silent.URL)
	for _, line := range []string{"why-refused", "describe", "migrate away --dry-run"} {
		g.Expect(run("", append([]string{"kubectl-ipclaim", config, "--request-timeout=50ms"}, strings.Fields(line)...)...)).To(And(
			HaveField("Code", 1), HaveField("Stderr", HavePrefix("error: the API server did not answer in time (--request-timeout is 50ms)"))), line)
	}
	run("", "kubectl-ipclaim", config, "why-refused")
	g.Expect(asked).To(Receive(Equal("20s")), "the default")
}
