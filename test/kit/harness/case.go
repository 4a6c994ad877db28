package harness

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

// Case is one test's corner of a stack.
type Case struct {
	*WithT
	*Stack

	T testing.TB
	// Name is the case's namespace, and the name of its first pool and class. Any other
	// cluster-wide object of the case must have a name that starts with it.
	Name  string
	block int32
}

// Case makes a namespace for a test. On a shared stack, the case ends by deleting all that it
// made, and fails if anything of ours outlasts that.
func (s *Stack) Case(t testing.TB) *Case {
	t.Helper()
	block := s.cases.Add(1)
	c := &Case{WithT: NewWithT(t), Stack: s, T: t, Name: fmt.Sprintf("t%03d", block), block: block}
	c.SetDefaultEventuallyTimeout(Patience)
	c.SetDefaultEventuallyPollingInterval(poll)
	c.CreateNamespace(c.Name)
	if s.shared {
		t.Cleanup(c.Clear)
	}
	t.Cleanup(func() {
		if t.Failed() {
			c.dump()
		}
	})
	return c
}

// V4 gives an IPv4 address of the case's own /24.
func (c *Case) V4(host int) string {
	return fmt.Sprintf("198.%d.%d.%d", 18+c.block/256, c.block%256, host)
}

// V6 gives an IPv6 address of the case's own /64.
func (c *Case) V6(host int) string {
	return v1alpha1.ParseIP(fmt.Sprintf("2001:db8:%x::%x", c.block, host)).String()
}

// Span gives the range between two hosts of the case's /24.
func (c *Case) Span(first, last int) string {
	return c.V4(first) + "-" + c.V4(last)
}

// CreateNamespace makes a further namespace.
func (c *Case) CreateNamespace(name string) {
	c.T.Helper()
	c.Create(&corev1.Namespace{TypeMeta: typeOf(view.KindNamespace), ObjectMeta: metav1.ObjectMeta{Name: name}})
}

// Objects lists the case's objects of one kind.
func (c *Case) Objects(kind view.Kind) []view.Object {
	c.T.Helper()
	return slices.DeleteFunc(c.list(kind), func(object view.Object) bool {
		owner := object.GetName()
		switch typed := object.(type) {
		case *v1alpha1.IPAddress:
			owner = typed.Spec.ClassName
		case *corev1.Service, *v1alpha1.IPAddressClaim:
			if owner = object.GetNamespace(); owner == sandbox.PlaceholderNamespace {
				owner = object.GetAnnotations()[v1alpha1.ReservedFromAnnotation]
			}
		}
		return !strings.HasPrefix(owner, c.Name)
	})
}

// Clear deletes all that the case made, and waits until it is gone.
func (c *Case) Clear() {
	for _, kind := range []view.Kind{view.KindService, view.KindClaim, view.KindAddress, view.KindClass, view.KindPool, view.KindL2Advertisement, view.KindBGPAdvertisement} {
		c.Eventually(func() []view.Key {
			var left []view.Key
			for _, object := range c.Objects(kind) {
				if key := view.KeyOf(object); key.Namespace != sandbox.PlaceholderNamespace {
					if left = append(left, key); object.GetDeletionTimestamp() == nil {
						c.Delete(key)
					}
				}
			}
			return left
		}).Should(BeEmpty(), "objects that do not go when deleted")
	}
	c.Eventually(func() []view.Object { return c.Objects(view.KindService) }).Should(BeEmpty(), "placeholders left behind")
}

func (c *Case) dump() {
	for _, args := range [][]string{
		{"-n", c.Name, "get", "services,ipaddressclaims." + v1alpha1.Group, "-o", "yaml"},
		{"-n", c.Name, "get", "events"},
	} {
		out, _ := c.Command(context.Background(), "kubectl", args...).CombinedOutput()
		c.T.Logf("kubectl %s\n%s", strings.Join(args, " "), out)
	}
	if c.Controller == nil {
		return
	}
	var lines []string
	for line := range strings.Lines(c.Controller.Log()) {
		if strings.Contains(line, c.Name) || strings.Contains(line, fmt.Sprintf("-%d-", c.block%256)) || !strings.HasPrefix(line, "{") {
			lines = append(lines, line)
		}
	}
	c.T.Logf("serve:\n%s", strings.Join(lines[max(0, len(lines)-80):], ""))
}
