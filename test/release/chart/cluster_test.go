package chart

import (
	"reflect"
	"runtime"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

// runOn runs subtests one after the other on a cluster, each under its function's name.
func runOn(t *testing.T, stack *harness.Stack, tests ...func(*harness.Case)) {
	for _, test := range tests {
		name := runtime.FuncForPC(reflect.ValueOf(test).Pointer()).Name()
		t.Run(name[strings.LastIndex(name, ".")+1:], func(t *testing.T) { test(stack.Case(t)) })
	}
}

// attach gives a case a pool of four addresses, the first of which Service "web" has through claim "web".
func attach(c *harness.Case) string {
	c.T.Helper()
	c.PoolAndClass(c.Span(1, 4))
	c.Claim("web")
	c.Service("web", harness.Naming("web"))
	c.AwaitAttached("web", c.V4(1))
	return c.V4(1)
}

// account makes a ServiceAccount in the case's namespace, and gives the path of its kubeconfig.
func account(c *harness.Case, name string) string {
	c.T.Helper()
	c.Kubectl("", "create", "serviceaccount", name)
	path, err := c.KubeconfigFor(c.T.Context(), c.Name, name)
	c.Expect(err).NotTo(HaveOccurred())
	return path
}

// tenant makes an account that has a built-in role in the case's namespace.
func tenant(c *harness.Case, name, role string) string {
	c.T.Helper()
	path := account(c, name)
	c.Kubectl("", "create", "rolebinding", name, "--clusterrole="+role, "--serviceaccount="+c.Name+":"+name)
	c.Eventually(func() int { return as(c, path, "", "get", "ipclaim").Code }).Should(BeZero())
	return path
}

// as runs kubectl in the case's namespace with a kubeconfig.
func as(c *harness.Case, kubeconfig, stdin string, args ...string) harness.Result {
	c.T.Helper()
	return c.Run(stdin, "kubectl", append([]string{"--kubeconfig=" + kubeconfig, "-n", c.Name}, args...)...)
}

func pass() OmegaMatcher {
	return And(HaveField("Stderr", Not(ContainSubstring("rror"))), HaveField("Code", 0))
}

func failWith(text string) OmegaMatcher {
	return And(HaveField("Stderr", ContainSubstring(text)), HaveField("Code", 1))
}
