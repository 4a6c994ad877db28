package stored

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

// allAtRest takes the sets together, since an old one cannot have what was added later.
func allAtRest(t *testing.T) []scene {
	var scenes []scene
	for _, set := range sets(t) {
		scenes = append(scenes, readPart(t, set, atRest)...)
	}
	return scenes
}

// The phases come from the CRDs, so that a new one fails this until a set has it.
func TestTheSetsHaveEveryPhase(t *testing.T) {
	g, stored := NewWithT(t), map[view.Kind][]string{}
	for _, s := range allAtRest(t) {
		for _, object := range s.objects {
			phase, _, _ := unstructured.NestedString(object.Object, "status", "phase")
			stored[view.Kind(object.GetKind())] = append(stored[view.Kind(object.GetKind())], phase)
		}
	}
	for _, kind := range []view.Kind{view.KindClaim, view.KindAddress} {
		text, err := os.ReadFile(filepath.Join(sandbox.Root(), "controller", "chart", "crds", v1alpha1.Group+"_"+cluster.ResourceOf(kind).Resource+".yaml"))
		g.Expect(err).NotTo(HaveOccurred())
		var crd struct {
			Spec struct{ Versions []map[string]any }
		}
		g.Expect(yaml.Unmarshal(text, &crd)).To(Succeed())
		phases, _, err := unstructured.NestedStringSlice(crd.Spec.Versions[0], "schema", "openAPIV3Schema", "properties", "status", "properties", "phase", "enum")
		g.Expect(phases, err).NotTo(BeEmpty())
		g.Expect(stored[kind]).To(ContainElements(phases), "phases of %s", kind)
	}
}

func TestTheSetsHaveEveryStateThatIsNoPhase(t *testing.T) {
	type (
		class   = *v1alpha1.IPAddressClass
		claim   = *v1alpha1.IPAddressClaim
		address = *v1alpha1.IPAddress
		service = *corev1.Service
	)
	expectOneOfEach(t, map[string]func(class) bool{
		"accepted": func(c class) bool { return meta.IsStatusConditionTrue(c.Status.Conditions, v1alpha1.ConditionAccepted) },
		"refused": func(c class) bool {
			return meta.IsStatusConditionFalse(c.Status.Conditions, v1alpha1.ConditionAccepted)
		},
		"retiring a range": func(c class) bool { return c.Annotations[v1alpha1.RetiringAnnotation] != "" },
		"terminating":      func(c class) bool { return c.DeletionTimestamp != nil },
	})
	claims := map[string]func(claim) bool{
		"terminating in use": func(c claim) bool {
			return c.DeletionTimestamp != nil && meta.IsStatusConditionTrue(c.Status.Conditions, v1alpha1.ConditionAssociated)
		},
		"auto-claimed":            func(c claim) bool { return metav1.GetControllerOf(c) != nil },
		"marked as an auto-claim": func(c claim) bool { return c.Annotations[v1alpha1.AutoClaimedAnnotation] != "" },
		"shared":                  func(c claim) bool { return len(c.Status.Consumers) > 1 },
		"being renumbered":        func(c claim) bool { return c.Annotations[v1alpha1.RenumberedToAnnotation] != "" },
		"Dual":                    func(c claim) bool { return len(c.Status.Addresses) == 2 },
	}
	for _, reason := range []string{"PoolExhausted", "PoolRefused", "ClassNotFound", "NoDefaultClass", "NamespaceLimitReached", "AwaitingRestore"} {
		claims[reason] = func(c claim) bool {
			return c.Status.Phase == v1alpha1.ClaimPending && slices.ContainsFunc(c.Status.Conditions, func(condition metav1.Condition) bool { return condition.Reason == reason })
		}
	}
	expectOneOfEach(t, claims)
	expectOneOfEach(t, map[string]func(address) bool{
		"held": func(a address) bool { return a.Annotations[v1alpha1.HeldAnnotation] == "true" },
		"found by an auto-claim": func(a address) bool {
			return a.Annotations[v1alpha1.FoundAsAnnotation] != "" && a.Annotations[v1alpha1.GoesWithClaimAnnotation] != ""
		},
		"hand-written": func(a address) bool { return a.Name != v1alpha1.AddressName(a.IP()) },
		"terminating":  func(a address) bool { return a.DeletionTimestamp != nil },
	})
	attachedWithout := func(s service, field v1alpha1.Field) bool {
		record, ok := v1alpha1.RecordOf(s)
		return ok && shows(s) && !slices.Contains(record.Wrote, field)
	}
	expectOneOfEach(t, map[string]func(service) bool{
		"a placeholder":        func(s service) bool { return s.Namespace == sandbox.PlaceholderNamespace && shows(s) },
		"a denied placeholder": func(s service) bool { return s.Namespace == sandbox.PlaceholderNamespace && metallb.Denied(s) },
		"Local":                func(s service) bool { return shows(s) && s.Spec.HealthCheckNodePort != 0 },
		"dual-stack":           func(s service) bool { return len(metallb.Shown(s)) == 2 },
		"with its own key":     func(s service) bool { return attachedWithout(s, v1alpha1.FieldKey) },
		"with its own pin":     func(s service) bool { return attachedWithout(s, v1alpha1.FieldPin) },
		"auto-claimed": func(s service) bool {
			record, _ := v1alpha1.RecordOf(s)
			return record.Auto && s.Annotations[v1alpha1.AutoClaimedAnnotation] != ""
		},
		"refused or waiting": func(s service) bool { return s.Annotations[v1alpha1.ClaimAnnotation] != "" && len(s.Finalizers) == 0 },
	})
}

func expectOneOfEach[T view.Object](t *testing.T, states map[string]func(T) bool) {
	t.Helper()
	objects := typed[T](t, allAtRest(t)...)
	for name, is := range states {
		NewWithT(t).Expect(slices.ContainsFunc(objects, is)).To(BeTrue(), "no %T is %s", objects[0], name)
	}
}
