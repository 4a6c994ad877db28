package migrate

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"

	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

var stack *harness.Stack

func TestMain(m *testing.M) {
	os.Exit(harness.Main(m, &stack, harness.Options{Options: sandbox.Options{MetalLBWebhook: true}, Guarded: true}))
}

// runner runs a form to its end, and gives the output of its first run.
type runner func(c *harness.Case, args ...string) string

// bothWays runs a test with a migration that is left alone, and with one that is killed after every write.
func bothWays(t *testing.T, test func(*harness.Case, runner)) {
	for name, run := range map[string]runner{"at once": atOnce, "killed after each step": stepByStep} {
		t.Run(name, func(t *testing.T) { test(stack.Case(t), run) })
	}
}

func migrate(c *harness.Case, args ...string) harness.Result {
	c.T.Helper()
	return c.Plugin(append([]string{"migrate"}, args...)...)
}

func atOnce(c *harness.Case, args ...string) string {
	c.T.Helper()
	result := migrate(c, append(args, "--yes")...)
	c.Expect(result.Code).To(BeZero(), result.Stdout+result.Stderr)
	c.Expect(result.Stdout).To(ContainSubstring("Done."))
	expectNothingToDo(c, args...)
	return result.Stdout
}

func expectNothingToDo(c *harness.Case, args ...string) {
	c.T.Helper()
	again := migrate(c, args...)
	c.Expect(again.Code).To(BeZero(), again.Stdout+again.Stderr)
	c.Expect(again.Stdout).To(HavePrefix("Nothing to do."))
}

func stepByStep(c *harness.Case, args ...string) string {
	c.T.Helper()
	first := killedAfterEachWrite(c, append([]string{"migrate", "--yes"}, args...)...)
	expectNothingToDo(c, args...)
	return first
}

// killedAfterEachWrite kills the plugin as soon as one write is stored, before it hears so, and runs it again.
func killedAfterEachWrite(c *harness.Case, args ...string) string {
	c.T.Helper()
	var first string
	for runs := 0; ; runs++ {
		c.Expect(runs).To(BeNumerically("<", 60), "the migration does not come to an end")
		ctx, kill := context.WithCancel(c.T.Context())
		kubeconfig := intercept(c, func(*http.Request) error {
			kill()
			return ctx.Err()
		})
		out, err := c.Command(ctx, "kubectl-ipclaim", append([]string{"--kubeconfig", kubeconfig, "-n", c.Name}, args...)...).CombinedOutput()
		killed := ctx.Err() != nil
		kill()
		if first = cmp.Or(first, string(out)); !killed {
			c.Expect(err).NotTo(HaveOccurred(), "%s", out)
			c.Expect(runs).To(BeNumerically(">", 1), "it should have been killed more than once")
			return first
		}
	}
}

// intercept gives a kubeconfig whose every stored write is passed to a function before the client
// gets the answer. An error withholds the answer.
func intercept(c *harness.Case, stored func(*http.Request) error) string {
	c.T.Helper()
	server, err := url.Parse(c.Config.Host)
	c.Expect(err).NotTo(HaveOccurred())
	proxy := httputil.NewSingleHostReverseProxy(server)
	proxy.Transport, err = rest.TransportFor(c.Config)
	c.Expect(err).NotTo(HaveOccurred())
	proxy.ErrorHandler = func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) }
	proxy.ModifyResponse = func(response *http.Response) error {
		if request := response.Request; request.Method != http.MethodGet && response.StatusCode < 300 && !strings.Contains(request.URL.Path, "selfsubject") {
			return stored(request)
		}
		return nil
	}
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		body, _ := io.ReadAll(request.Body) // a client that was killed has sent nothing that could be stored
		request.GetBody = func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(body)), nil }
		request.Body, _ = request.GetBody()
		proxy.ServeHTTP(w, request)
	}))
	c.T.Cleanup(front.Close)
	path := filepath.Join(c.T.TempDir(), "kubeconfig")
	c.Expect(os.WriteFile(path, fmt.Appendf(nil, `{"apiVersion":"v1","kind":"Config","current-context":"c",
		"clusters":[{"name":"c","cluster":{"server":%q}}],"contexts":[{"name":"c","context":{"cluster":"c"}}]}`, front.URL), 0o600)).To(Succeed())
	return path
}

// writesNothing runs the verb, and fails the test if anything is stored.
func writesNothing(c *harness.Case, args ...string) harness.Result {
	c.T.Helper()
	kubeconfig := intercept(c, func(request *http.Request) error {
		if !isDryRun(request) {
			c.T.Errorf("migrate %v sent %s %s", args, request.Method, request.URL)
		}
		return nil
	})
	return migrate(c, append(args, "--kubeconfig", kubeconfig)...)
}

// isDryRun reads a deletion's options from its body, since the API server then ignores the query.
func isDryRun(request *http.Request) bool {
	if request.Method != http.MethodDelete {
		return request.URL.Query().Has("dryRun")
	}
	var options metav1.DeleteOptions
	body, err := request.GetBody()
	return err == nil && json.NewDecoder(body).Decode(&options) == nil && len(options.DryRun) > 0
}

func expectRefusal(c *harness.Case, says string, args ...string) {
	c.T.Helper()
	result := writesNothing(c, append(args, "--yes")...)
	c.Expect(result.Stdout).To(ContainSubstring(says), result.Stderr)
	c.Expect(result.Code).To(Equal(3))
}

func metalLBKey(kind view.Kind, name string) view.Key {
	return view.Key{Kind: kind, Namespace: sandbox.MetalLBNamespace, Name: name}
}

func advertise(c *harness.Case, kind view.Kind, name, spec string) view.Key {
	c.T.Helper()
	c.MustRun(fmt.Sprintf(`{"apiVersion":"metallb.io/v1beta1","kind":%q,"metadata":{"namespace":%q,"name":%q},"spec":%s}`, kind, sandbox.MetalLBNamespace, name, spec),
		"kubectl", "apply", "-f", "-")
	return metalLBKey(kind, name)
}

// running creates a Service, and watches that it keeps the address that it gets.
func running(c *harness.Case, name, ip string, edits ...func(*corev1.Service)) harness.Watch {
	c.T.Helper()
	c.Service(name, edits...)
	c.Eventually(func() []string { return harness.Shown(c.GetService(name)) }).Should(ContainElement(ip))
	return c.WatchKeeps(name, ip)
}

func checkAll(watches ...harness.Watch) {
	for _, watch := range watches {
		watch.Check()
	}
}
