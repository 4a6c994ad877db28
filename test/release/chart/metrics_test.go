package chart

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

func metricsNeedAnAuthorizedToken(c *harness.Case) {
	r := startReplica(c, "--profiling")
	account(c, "prometheus")
	token, url := strings.TrimSpace(c.Kubectl("", "create", "token", "prometheus")), "https://"+r.metrics+"/metrics"
	c.Expect(get("http://"+r.metrics+"/metrics", "")).To(HaveField("Status", http.StatusBadRequest))
	c.Expect(get(url, "")).To(Equal(answer{http.StatusUnauthorized, "Unauthorized\n"}))
	c.Expect(get(url, "mistyped")).To(Equal(answer{http.StatusUnauthorized, "Unauthorized\n"}))
	c.Expect(get(url, token)).To(Equal(answer{http.StatusForbidden, "Forbidden\n"}))

	c.Kubectl("", "create", "clusterrolebinding", c.Name, "--clusterrole=ipclaim-metrics-reader", "--serviceaccount="+c.Name+":prometheus")
	c.Eventually(get).WithArguments(url, token).Should(And(HaveField("Status", http.StatusOK), HaveField("Body", ContainSubstring(leads))))
	c.Expect(get("https://"+r.metrics+"/debug/pprof/", token)).To(HaveField("Status", http.StatusForbidden))
	c.Expect(r.probe("/metrics")).To(HaveField("Status", http.StatusNotFound))

	c.Eventually(r.Log).Should(ContainSubstring("TLS handshake error"))
	c.Expect(r.Log()).NotTo(ContainSubstring(token))
	for line := range strings.Lines(r.Log()) {
		c.Expect(json.Valid([]byte(line))).To(BeTrue(), line)
	}
}

func metricsTellWhatHappened(c *harness.Case) {
	r := startOpen(c)
	r.awaitRoles(asCore, asDriver)
	expect := func(want map[string]float64) {
		c.T.Helper()
		for name, value := range want {
			c.Eventually(r.series).Should(HaveKeyWithValue(strings.ReplaceAll(name, "CASE", c.Name), value))
		}
	}
	c.PoolAndClass(c.Span(1, 9), c.V6(0)+"/64")
	for i, name := range []string{"web", "held", "spare", "released"} {
		c.Claim(name)
		c.AwaitBound(name, c.V4(i+1))
	}
	c.Service("web", harness.Naming("web"))
	c.Delete(c.ClaimKey("released"))
	c.Service("plain", harness.Annotated(metallb.PinAnnotation, c.V4(9)))
	c.Service("rival", harness.Naming("held"), harness.IPv6Only)
	want := map[string]float64{
		`address_controller_ipaddresses{class="CASE",phase="Bound"}`:                      3,
		`address_controller_ipaddresses{class="CASE",phase="Released"}`:                   1,
		`address_controller_ipaddressclaims{class="CASE",namespace="CASE",phase="Bound"}`: 3,
		`ipclaim_pool_addresses{class="CASE",family="IPv6",state="free"}`:                 1 << 64,
		`ipclaim_findings{kind="Service",reason="FamilyMismatch"}`:                        1,
		`ipclaim_reserve_duration_seconds_count`:                                          4,
		`ipclaim_attach_duration_seconds_count`:                                           1,
		`ipclaim_writes_total{kind="IPAddress",result="ok",verb="create"}`:                4,
		`workqueue_depth{name="objects"}`:                                                 0,
	}
	for state, count := range map[string]float64{"attached": 1, "held": 2, "released": 1, "others": 1, "free": 4} {
		want[fmt.Sprintf(`ipclaim_pool_addresses{class="CASE",family="IPv4",state=%q}`, state)] = count
	}
	expect(want)
	c.Expect(r.series()).To(HaveKeyWithValue("ipclaim_attach_duration_seconds_sum", BeNumerically(">", 0)))

	// A finding ends with its cause, and the count of refusals stays.
	c.Delete(c.ServiceKey("rival"))
	c.Eventually(r.series).Should(And(Not(HaveKey(MatchRegexp(`^ipclaim_findings.*FamilyMismatch`))),
		HaveKeyWithValue(`ipclaim_refusals_total{reason="FamilyMismatch"}`, BeNumerically(">=", 1))))

	c.Service("next", harness.Naming("web"))
	c.Delete(c.ServiceKey("web"))
	c.AwaitAttached("next", c.V4(1))
	expect(map[string]float64{`ipclaim_move_dark_seconds_count`: 1})
	c.Expect(r.series()).To(HaveKeyWithValue("ipclaim_move_dark_seconds_sum", BeNumerically(">", 0)))

	// These are what the alerts on a stuck handover and a pending claim look for.
	c.MetalLB.Pause()
	defer c.MetalLB.Resume()
	c.Service("spare", harness.Naming("spare"))
	c.Claim("late")
	expect(map[string]float64{
		`address_controller_ipaddressclaims{class="CASE",namespace="CASE",phase="Pending"}`: 1,
		`ipclaim_findings{kind="Service",reason="HandoverStalled"}`:                         1,
	})
	expectSoundPage(c, r.page())
}

// expectSoundPage holds a scrape against Prometheus's conventions, the alerts and the docs.
func expectSoundPage(c *harness.Case, page string) {
	c.Expect(harness.Tool(page, "promtool", "check", "metrics")).To(BeEmpty())
	ours := regexp.MustCompile(`\b(?:ipclaim|address_controller)_\w+`)
	for _, rule := range one[PrometheusRule](c, render(c, everything)).Spec.Groups[0].Rules {
		c.Expect(ours.FindAllString(rule.Expr, -1)).To(HaveEach(Satisfy(func(name string) bool { return strings.Contains(page, "# TYPE "+name+" ") })))
	}
	docs, err := os.ReadFile(filepath.Join(sandbox.Root(), "docs", "monitoring.md"))
	c.Expect(err).NotTo(HaveOccurred())
	for _, match := range regexp.MustCompile(`# TYPE (`+ours.String()+`)`).FindAllStringSubmatch(page, -1) {
		c.Expect(string(docs)).To(ContainSubstring("| `" + match[1] + "` |"))
	}
}

func anOutageCostsReadinessAndNotLiveness(c *harness.Case) {
	r := startOpen(c)
	r.awaitRoles(asCore, asDriver)
	c.APIServer.Pause()
	defer c.APIServer.Resume()
	c.Eventually(r.probe).WithArguments("/readyz").Should(And(HaveField("Status", http.StatusServiceUnavailable), HaveField("Body", ContainSubstring("deadline exceeded"))))
	c.Expect(r.probe("/healthz")).To(HaveField("Status", http.StatusOK))
	r.awaitStandby()

	c.APIServer.Resume()
	c.Eventually(r.probe).WithArguments("/readyz").Should(HaveField("Status", http.StatusOK))
	r.awaitRoles(asCore, asDriver)
	attach(c)
}
