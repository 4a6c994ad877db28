package stored

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/dynamic"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

// storedKinds has each kind after those whose UIDs it needs when it is created.
var storedKinds = []view.Kind{view.KindNamespace, view.KindPool, view.KindClass, view.KindService, view.KindClaim, view.KindAddress}

// loader puts scenes into a cluster as if they had always been there. That is no restore, which
// leaves old UIDs behind and drops statuses, and which serve answers with writes.
type loader struct {
	*harness.Case

	client dynamic.Interface
	// uids has each recorded UID followed by the one that the API server gave in its place.
	uids []string
}

// load needs serve and MetalLB to be down, or they would act on half a scene.
func load(c *harness.Case, scenes []scene) {
	l := loader{Case: c, client: dynamic.NewForConfigOrDie(c.Config)}
	var recorded []*unstructured.Unstructured
	for _, s := range scenes {
		recorded = append(recorded, s.objects...)
	}
	slices.SortStableFunc(recorded, func(a, b *unstructured.Unstructured) int {
		return cmp.Or(rank(a)-rank(b), a.GetCreationTimestamp().Compare(b.GetCreationTimestamp().Time))
	})
	for _, object := range recorded {
		l.finish(object, l.create(object))
	}
}

// rank puts placeholders last, since their names have a claim's UID.
func rank(object *unstructured.Unstructured) int {
	if object.GetNamespace() == sandbox.PlaceholderNamespace {
		return len(storedKinds)
	}
	return slices.Index(storedKinds, view.Kind(object.GetKind()))
}

func (l *loader) resource(object *unstructured.Unstructured) dynamic.ResourceInterface {
	return l.client.Resource(cluster.ResourceOf(view.Kind(object.GetKind())).GroupVersionResource).Namespace(object.GetNamespace())
}

// translated replaces UIDs as text, so that it finds them in names, annotations and messages too.
func (l *loader) translated(recorded *unstructured.Unstructured) *unstructured.Unstructured {
	text, err := recorded.MarshalJSON()
	l.Expect(err).NotTo(HaveOccurred())
	object := &unstructured.Unstructured{}
	l.Expect(object.UnmarshalJSON([]byte(strings.NewReplacer(l.uids...).Replace(string(text))))).To(Succeed())
	return object
}

func (l *loader) create(recorded *unstructured.Unstructured) *unstructured.Unstructured {
	object := l.translated(recorded)
	object.SetUID("")
	object.SetResourceVersion("")
	live, err := l.resource(object).Create(l.T.Context(), object, metav1.CreateOptions{FieldManager: harness.Manager})
	l.Expect(err).NotTo(HaveOccurred(), "creating %s %s", object.GetKind(), object.GetName())
	l.uids = append(l.uids, string(recorded.GetUID()), string(live.GetUID()))
	return live
}

// finish adds what a creation cannot have: the object's own UID, its deletion and its status.
func (l *loader) finish(recorded, live *unstructured.Unstructured) {
	ctx, want, options := l.T.Context(), l.translated(recorded), metav1.UpdateOptions{FieldManager: harness.Manager}
	resource, what := l.resource(want), want.GetKind()+" "+want.GetNamespace()+"/"+want.GetName()
	var err error
	if annotations := want.GetAnnotations(); !maps.Equal(annotations, live.GetAnnotations()) {
		live.SetAnnotations(annotations)
		live, err = resource.Update(ctx, live, options)
		l.Expect(err).NotTo(HaveOccurred(), what)
	}
	if want.GetDeletionTimestamp() != nil {
		l.Expect(resource.Delete(ctx, want.GetName(), metav1.DeleteOptions{})).To(Succeed(), what)
		live, err = resource.Get(ctx, want.GetName(), metav1.GetOptions{})
		l.Expect(err).NotTo(HaveOccurred(), what)
	}
	shiftGenerations(want, live.GetGeneration()-want.GetGeneration())
	if !reflect.DeepEqual(live.Object["status"], want.Object["status"]) {
		live.Object["status"] = want.Object["status"]
		live, err = resource.UpdateStatus(ctx, live, options)
		l.Expect(err).NotTo(HaveOccurred(), what)
	}
	l.Expect(essence(live)).To(BeComparableTo(essence(want)), "%s is not stored as it was recorded", what)
}

// shiftGenerations keeps each condition as far behind its object as it was.
func shiftGenerations(object *unstructured.Unstructured, by int64) {
	field, _, _ := unstructured.NestedFieldNoCopy(object.Object, "status", "conditions")
	conditions, _ := field.([]any)
	for _, entry := range conditions {
		condition := entry.(map[string]any)
		if observed, ok := condition["observedGeneration"].(int64); ok {
			condition["observedGeneration"] = max(observed+by, 0)
		}
	}
}

// essence is an object without what only the API server can set. Of a kind that is not ours it
// has no spec either, to which a later Kubernetes or MetalLB may add defaults.
func essence(object *unstructured.Unstructured) map[string]any {
	kept := object.DeepCopy()
	for _, field := range []string{"resourceVersion", "generation", "creationTimestamp", "deletionTimestamp", "managedFields"} {
		unstructured.RemoveNestedField(kept.Object, "metadata", field)
	}
	if kept.GroupVersionKind().Group != v1alpha1.Group {
		delete(kept.Object, "spec")
	}
	return kept.Object
}
