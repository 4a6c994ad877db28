package stored

import (
	"crypto/rand"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

const objectsQueue = "objects"

// serve is a controller whose metrics tell how far it has got.
type serve struct {
	*sandbox.Process

	c       *harness.Case
	metrics string
}

func startServe(c *harness.Case) serve {
	port, err := sandbox.FreePort()
	c.Expect(err).NotTo(HaveOccurred())
	address := fmt.Sprint("127.0.0.1:", port)
	c.Controller, err = c.StartServe("--metrics-bind-address="+address, "--metrics-secure=false")
	c.Expect(err).NotTo(HaveOccurred())
	return serve{c.Controller, c, "http://" + address + "/metrics"}
}

// awaitIdle waits until every object has been planned and all work is done. It gives the number
// of times that serve has put work off until later.
func (s serve) awaitIdle() (postponed int) {
	s.c.T.Helper()
	objects := 0
	for _, kind := range []view.Kind{view.KindClass, view.KindClaim, view.KindAddress} {
		objects += len(listAt(s.c, kind, "").Items)
	}
	s.c.Eventually(func(g Gomega) {
		response, err := http.Get(s.metrics)
		g.Expect(err).NotTo(HaveOccurred())
		defer response.Body.Close()
		page, err := io.ReadAll(response.Body)
		g.Expect(err).NotTo(HaveOccurred())
		count := func(metric, queue string) int {
			_, rest, _ := strings.Cut(string(page), fmt.Sprintf("\nworkqueue_%s{name=%q} ", metric, queue))
			text, _, _ := strings.Cut(rest, "\n")
			number, err := strconv.Atoi(text)
			g.Expect(err).NotTo(HaveOccurred(), "%s of %s", metric, queue)
			return number
		}
		// All objects are queued before the first is planned.
		g.Expect(count("work_duration_seconds_count", objectsQueue)).To(BeNumerically(">=", objects))
		for _, queue := range []string{objectsQueue, "events", "warnings"} {
			g.Expect(count("work_duration_seconds_count", queue)).To(Equal(count("adds_total", queue)), queue)
		}
		postponed = count("retries_total", objectsQueue)
	}).Should(Succeed())
	return postponed
}

// outcome is what one life of serve came to.
type outcome struct {
	// writes has all but events and Leases.
	writes            []sandbox.Write
	events, postponed int
}

// runServe starts serve, and stops it once it is idle.
func runServe(c *harness.Case) outcome {
	c.T.Helper()
	before := len(auditLog(c))
	s := startServe(c)
	result := outcome{postponed: s.awaitIdle()}
	c.Expect(s.Stop()).To(Succeed())
	for _, write := range auditLog(c)[before:] {
		switch {
		case write.User != sandbox.ServeUser || write.Resource == "leases":
		case write.Resource == "events":
			result.events++
		default:
			result.writes = append(result.writes, write)
		}
	}
	return result
}

// auditLog gives the writes up to now, which it proves by seeing one of its own arrive.
func auditLog(c *harness.Case) []sandbox.Write {
	c.T.Helper()
	mark := "mark-" + strings.ToLower(rand.Text())
	c.CreateNamespace(mark)
	var writes []sandbox.Write
	c.Eventually(func() (logged bool, err error) {
		writes, err = c.Writes()
		return slices.ContainsFunc(writes, func(write sandbox.Write) bool { return write.Name == mark }), err
	}).Should(BeTrue())
	return writes
}
