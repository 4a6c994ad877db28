package stored

import (
	"cmp"
	"flag"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/dynamic"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

var record = flag.String("record", "", "record a new set of this `name` in "+setsDir)

func TestRecord(t *testing.T) {
	if *record == "" {
		t.Skip("it needs -record NAME")
	}
	dir := filepath.Join(setsDir, *record)
	NewWithT(t).Expect(dir).NotTo(BeAnExistingFile(), "a set is never recorded again")
	stack := harness.Start(t, harness.Options{WithoutServe: true})
	c := stack.Case(t)
	s := startServe(c)
	open := func(name string) *harness.Case {
		c.CreateNamespace(name)
		return within(stack.Case(t), name)
	}

	parts, names := map[string][]scene{}, slices.Sorted(maps.Keys(restingScenes))
	for _, name := range names {
		restingScenes[name](open(name))
	}
	var revision string
	c.Eventually(func() bool {
		last := len(changes(c))
		revision = listAt(c, view.KindService, "").GetResourceVersion()
		s.awaitIdle()
		return len(changes(c)) == last
	}).Should(BeTrue(), "the cluster does not come to rest")
	for _, name := range names {
		parts[atRest] = append(parts[atRest], capture(c, name, revision))
	}
	for _, h := range handovers {
		for _, at := range h.stages {
			name := h.name + "-" + at.name
			parts[h.part] = append(parts[h.part], capture(c, name, h.play(open(name), at)))
		}
	}
	c.Expect(writeSet(dir, parts)).To(Succeed())
}

// changes lists the writes to Services and to our kinds.
func changes(c *harness.Case) []sandbox.Write {
	return slices.DeleteFunc(auditLog(c), func(write sandbox.Write) bool {
		return !slices.Contains([]string{"services", "ipaddresses", "ipaddressclaims", "ipaddressclasses"}, write.Resource)
	})
}

// listAt lists a kind as it was at a resourceVersion, or as it is for an empty one. The sandbox has
// one etcd, so a resourceVersion is the same instant for every kind.
func listAt(c *harness.Case, kind view.Kind, revision string) *unstructured.UnstructuredList {
	c.T.Helper()
	options := metav1.ListOptions{ResourceVersion: revision}
	if revision != "" {
		options.ResourceVersionMatch = metav1.ResourceVersionMatchExact
	}
	list, err := dynamic.NewForConfigOrDie(c.Config).Resource(cluster.ResourceOf(kind).GroupVersionResource).List(c.T.Context(), options)
	c.Expect(err).NotTo(HaveOccurred())
	return list
}

// capture gives a scene as it was at a resourceVersion. It leaves out only managedFields.
func capture(c *harness.Case, name, revision string) scene {
	s := scene{name: name}
	for _, kind := range storedKinds {
		for _, object := range listAt(c, kind, revision).Items {
			if sceneOf(&object) == name {
				object.SetManagedFields(nil)
				s.objects = append(s.objects, &object)
			}
		}
	}
	return s
}

// sceneOf goes by the namespace, or else by the class or pool, which is named SCENE or SCENE.MORE.
func sceneOf(object *unstructured.Unstructured) string {
	class, _, _ := unstructured.NestedString(object.Object, "spec", "className")
	owner := object.GetNamespace()
	switch owner {
	case sandbox.PlaceholderNamespace:
		owner = object.GetAnnotations()[v1alpha1.ReservedFromAnnotation]
	case corev1.NamespaceAll, sandbox.MetalLBNamespace:
		owner = cmp.Or(class, object.GetName())
	}
	name, _, _ := strings.Cut(owner, ".")
	return name
}
