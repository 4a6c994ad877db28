package chart

import (
	"crypto/tls"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

func TestRunning(t *testing.T) {
	runOn(t, harness.Start(t, harness.Options{WithoutServe: true, KeepLeases: true}),
		aStandbyWaitsAndTakesOverAReleasedLease, aFrozenLeaderIsReplacedAndWritesNoMore, aLeaderStopsOnSeeingAnotherHolder, rolesDoNotShareALease,
		eachOlderControllerKeepsUsOutOfItsRole,
		metricsNeedAnAuthorizedToken, metricsTellWhatHappened, anOutageCostsReadinessAndNotLiveness)
}

const (
	leads    = "ipclaim_leader"
	asCore   = `ipclaim_active{role="core"}`
	asDriver = `ipclaim_active{role="driver"}`
)

// replica is a serve process with its ports open.
type replica struct {
	*sandbox.Process

	c               *harness.Case
	health, metrics string
}

// startReplica starts serve until the test ends, and waits until it is ready.
func startReplica(c *harness.Case, args ...string) replica {
	c.T.Helper()
	r := replica{c: c}
	for _, address := range []*string{&r.health, &r.metrics} {
		port, err := sandbox.FreePort()
		c.Expect(err).NotTo(HaveOccurred())
		*address = fmt.Sprint("127.0.0.1:", port)
	}
	var err error
	r.Process, err = c.StartServe(append([]string{"--health-probe-bind-address=" + r.health, "--metrics-bind-address=" + r.metrics}, args...)...)
	c.Expect(err).NotTo(HaveOccurred())
	c.T.Cleanup(func() {
		if c.Expect(r.Stop()).To(Succeed()); c.T.Failed() {
			c.T.Log(r.Log())
		}
	})
	c.Eventually(r.probe).WithArguments("/readyz").Should(HaveField("Status", http.StatusOK))
	return r
}

// startOpen starts a replica whose metrics anyone may read.
func startOpen(c *harness.Case, args ...string) replica {
	c.T.Helper()
	return startReplica(c, append(args, "--metrics-secure=false")...)
}

type answer struct {
	Status int
	Body   string
}

// Each replica signs its own certificate.
var web = &http.Client{Timeout: harness.Patience, Transport: &http.Transport{TLSClientConfig: &tls.Config{InsecureSkipVerify: true}, DisableKeepAlives: true}}

func get(url, token string) (answer, error) {
	request, err := http.NewRequest(http.MethodGet, url, nil)
	if err != nil {
		return answer{}, err
	}
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := web.Do(request)
	if err != nil {
		return answer{}, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	return answer{response.StatusCode, string(body)}, err
}

func (r replica) probe(path string) (answer, error) { return get("http://"+r.health+path, "") }

func (r replica) page() string {
	page, err := get("http://"+r.metrics+"/metrics", "")
	r.c.Expect(page, err).To(HaveField("Status", http.StatusOK))
	return page.Body
}

// series scrapes the replica's own metrics, by name and labels as they are printed.
func (r replica) series() map[string]float64 {
	values := map[string]float64{}
	for line := range strings.Lines(r.page()) {
		if strings.HasPrefix(line, "#") || strings.HasPrefix(line, "go_") || strings.HasPrefix(line, "process_") || strings.Contains(line, "_bucket{") {
			continue
		}
		name, text, _ := strings.Cut(strings.TrimSpace(line), " ")
		value, err := strconv.ParseFloat(text, 64)
		r.c.Expect(err).NotTo(HaveOccurred(), line)
		values[name] = value
	}
	return values
}

func (r replica) writes() (total float64) {
	for name, value := range r.series() {
		if strings.HasPrefix(name, "ipclaim_writes_total") {
			total += value
		}
	}
	return total
}

// awaitRoles waits until the replica leads, in exactly these roles.
func (r replica) awaitRoles(roles ...string) {
	r.c.T.Helper()
	r.c.Eventually(func(g Gomega) {
		series := r.series()
		g.Expect(series).To(HaveKeyWithValue(leads, 1.0))
		var active []string
		for _, role := range []string{asCore, asDriver} {
			if series[role] == 1 {
				active = append(active, role)
			}
		}
		g.Expect(active).To(ConsistOf(roles))
	}).Should(Succeed())
}

func (r replica) awaitStandby() {
	r.c.T.Helper()
	r.c.Eventually(r.series).Should(And(HaveKeyWithValue(leads, 0.0), Not(HaveKey(HavePrefix("ipclaim_active")))))
}
