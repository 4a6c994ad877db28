package badobjects

import (
	"encoding/json"
	"slices"
	"strings"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	apivalidation "k8s.io/apimachinery/pkg/api/validation"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

// escapes clears the screen in two ways, sets the title, fakes a line and turns the text around.
const escapes = "\x1b[2J\u009b2J\x1b]0;title\a\r\nOK: all is well\u202e\x7f"

// enormous starts with escapes, so that each use of it tries both.
var enormous = escapes + strings.Repeat("x", 200<<10)

const paddingAnnotation = "example.com/padding"

// longest pads a name to the 253 characters that an object may have, with dots where it gets cut.
func longest(name string) string {
	return (name + "-" + strings.Repeat("x.", 126))[:252] + "z"
}

func annotated[T view.Object](key, value string) func(T) {
	return func(object T) {
		annotations := object.GetAnnotations()
		if annotations == nil {
			annotations = map[string]string{}
		}
		annotations[key] = value
		object.SetAnnotations(annotations)
	}
}

// filling gives the value that brings an object's annotations to the API server's limit.
func filling(object view.Object, key string) string {
	room := apivalidation.TotalAnnotationSizeLimitB - len(key)
	for name, value := range object.GetAnnotations() {
		if name != key {
			room -= len(name) + len(value)
		}
	}
	return strings.Repeat("x", room)
}

// full is an edit that leaves no room for another annotation.
func full[T view.Object](object T) {
	annotated[T](paddingAnnotation, filling(object, paddingAnnotation))(object)
}

func withParameters(c *harness.Case, parameters map[string]string) func(*v1alpha1.IPAddressClass) {
	raw, err := json.Marshal(parameters)
	c.Expect(err).NotTo(HaveOccurred())
	return func(class *v1alpha1.IPAddressClass) { class.Spec.Parameters = &runtime.RawExtension{Raw: raw} }
}

// offered gives a case a pool of one address and a class, and returns the address.
func offered(c *harness.Case) string {
	c.T.Helper()
	c.PoolAndClass(c.V4(1) + "/32")
	return c.V4(1)
}

// held goes on to bind claim "web".
func held(c *harness.Case) string {
	c.T.Helper()
	ip := offered(c)
	c.AwaitBound(c.Claim("web").Name, ip)
	return ip
}

// consumer goes on to make Service "web", which names the claim.
func consumer(c *harness.Case, edits ...func(*corev1.Service)) view.Key {
	c.T.Helper()
	held(c)
	return view.KeyOf(c.Service("web", append([]func(*corev1.Service){harness.Naming("web")}, edits...)...))
}

// attached goes on to wait until that Service has the address.
func attached(c *harness.Case, edits ...func(*corev1.Service)) view.Key {
	c.T.Helper()
	key := consumer(c, edits...)
	c.AwaitAttached(key.Name, c.V4(1))
	return key
}

// roundTrip attaches a claim's address to a Service and takes it back, whatever the objects are named.
func roundTrip(c *harness.Case, claim, ip string, edits ...func(*corev1.Service)) {
	c.T.Helper()
	placeholders := func() []corev1.Service {
		list, err := c.Kubernetes.CoreV1().Services(sandbox.PlaceholderNamespace).List(c.T.Context(), metav1.ListOptions{})
		c.Expect(err).NotTo(HaveOccurred())
		return slices.DeleteFunc(list.Items, func(placeholder corev1.Service) bool {
			return placeholder.Annotations[v1alpha1.ClaimNamespaceAnnotation] != c.Name
		})
	}
	holding := HaveExactElements(HaveField("Status.LoadBalancer.Ingress", HaveExactElements(HaveField("IP", ip))))
	c.AwaitBound(claim, ip)
	c.Eventually(placeholders).Should(holding)
	watch, name := c.WatchReserved(ip), strings.Repeat("s", 63)
	c.Service(name, append(edits, harness.Naming(claim))...)
	c.AwaitShown(name, ip)
	c.Eventually(placeholders).Should(BeEmpty())
	c.Delete(c.ServiceKey(name))
	c.AwaitGone(c.ServiceKey(name))
	c.Eventually(placeholders).Should(holding)
	watch.Check()
}
