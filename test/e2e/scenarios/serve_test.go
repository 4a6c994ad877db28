package scenarios

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

func freeAddress(c *harness.Case) string {
	port, err := sandbox.FreePort()
	c.Expect(err).NotTo(HaveOccurred())
	return fmt.Sprintf("127.0.0.1:%d", port)
}

// fetch gives the status and body of a GET as one string.
func fetch(url string) (string, error) {
	response, err := http.Get(url)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	return fmt.Sprintf("%d %s", response.StatusCode, body), err
}

func TestServeWaitsForBothSetsOfCRDsAndStopsCleanly(t *testing.T) {
	c := harness.Start(t, harness.Options{Options: sandbox.Options{WithoutIPClaimCRDs: true, WithoutMetalLB: true}, WithoutServe: true}).Case(t)
	health := freeAddress(c)
	serve, err := c.StartServe("--health-probe-bind-address=" + health)
	c.Expect(err).NotTo(HaveOccurred())
	ready := "http://" + health + "/readyz"
	c.Eventually(fetch).WithArguments(ready).Should(And(HavePrefix("503"), ContainSubstring("ipaddressclaims.local.sdn.cozystack.io"), ContainSubstring("ipaddresspools.metallb.io")))
	c.Expect(fetch("http://" + health + "/healthz")).To(HavePrefix("200"))
	c.Expect(serve.Log()).To(ContainSubstring("CRDs are not installed"))

	c.Expect(c.InstallCRDs(t.Context(), filepath.Join(sandbox.Root(), "controller", "chart", "crds"))).To(Succeed())
	c.Eventually(fetch).WithArguments(ready).Should(And(HavePrefix("503"), Not(ContainSubstring("cozystack"))))
	c.Expect(c.InstallCRDs(t.Context(), filepath.Join(sandbox.Root(), "bin", "tools", "metallb-crds"))).To(Succeed())
	c.Eventually(fetch).WithArguments(ready).Should(HavePrefix("200"))
	_, err = c.StartMetalLB(t.Context(), sandbox.MetalLBNamespace, "")
	c.Expect(err).NotTo(HaveOccurred())
	attached(c)

	c.Expect(serve.Stop()).To(Succeed())
	for line := range strings.Lines(serve.Log()) {
		c.Expect(json.Valid([]byte(line))).To(BeTrue(), line)
	}
	c.Expect(c.Plugin("--help").Stdout).NotTo(MatchRegexp(`(?m)^\s+serve\b`))
}

func TestARestartWritesNothingAndNoPoolIsEverWritten(t *testing.T) {
	c := alone(t)
	c.PoolAndClass(c.Span(1, 3))
	for i, name := range []string{"web", "held", "released"} {
		c.Claim(name)
		c.AwaitBound(name, c.V4(i+1))
	}
	c.Service("web", harness.Naming("web"))
	c.AwaitAttached("web", c.V4(1))
	c.Delete(c.ClaimKey("released"))
	c.Eventually(func() map[string]string { return c.AwaitHeld(c.V4(3)).Annotations }).ShouldNot(HaveKey(v1alpha1.ClaimUIDAnnotation))
	c.Claim("waiting")
	c.AwaitEvent(c.ClaimKey("waiting"), "PoolExhausted")
	c.AwaitCondition(c.ClaimKey("waiting"), v1alpha1.ConditionProvisioned, "PoolExhausted")
	c.AwaitCondition(c.ClaimKey("web"), v1alpha1.ConditionAssociated, "Associated")

	metrics := freeAddress(c)
	without(c, c.Controller, func() {
		again, err := c.StartServe("--metrics-bind-address="+metrics, "--metrics-secure=false")
		c.Expect(err).NotTo(HaveOccurred())
		defer again.Kill()
		// Every object has been planned once the queue has had items and has none left.
		var page string
		c.Eventually(func() (text string, err error) {
			page, err = fetch("http://" + metrics + "/metrics")
			return page, err
		}).Should(And(ContainSubstring(`ipclaim_active{role="core"} 1`), MatchRegexp(`workqueue_work_duration_seconds_count\{name="objects"\} [1-9]`), Satisfy(drained)))
		c.Expect(page).NotTo(Or(ContainSubstring("ipclaim_writes_total{"), ContainSubstring("ipclaim_refusals_total{")))
	})
	c.Expect(controllerWrites(c)).To(HaveEach(HaveField("Resource", BeElementOf("services", "ipaddresses", "ipaddressclaims", "ipaddressclasses", "validatingadmissionpolicies"))))
}

func drained(metrics string) bool {
	value := func(name string) string {
		return regexp.MustCompile(name + `\{name="objects"\} \d+`).FindString(metrics)[len(name):]
	}
	return value("workqueue_adds_total") == value("workqueue_work_duration_seconds_count")
}
