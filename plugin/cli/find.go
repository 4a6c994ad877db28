package cli

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/diagnose"
	"github.com/ipclaim/kubectl-ipclaim/plugin/explain"
)

// AllIn lists the objects of a kind in a namespace, or in all if the key has none. Of Services it
// lists only those that want an address from outside.
func AllIn(v *view.View, scope view.Key, selector labels.Selector) []view.Key {
	var keys []view.Key
	for _, object := range view.All[view.Object](v, scope.Kind) {
		service, isService := object.(*corev1.Service)
		if (scope.Namespace == "" || object.GetNamespace() == scope.Namespace) &&
			selector.Matches(labels.Set(object.GetLabels())) && (!isService || diagnose.Concerns(v, service)) {
			keys = append(keys, view.KeyOf(object))
		}
	}
	return keys
}

// Missing gives the error for a named object that is known not to exist, with the near miss.
func Missing(v *view.View, key view.Key) error {
	if v.Get(key) != nil || !v.Knows(key) {
		return nil
	}
	if v.Unserved(key.Kind) {
		return fmt.Errorf("%s not found: the cluster has no such kind, so ipclaim is not installed", key)
	}
	if hint := nearMiss(v, key); hint != "" {
		return fmt.Errorf("%s not found; did you mean %s?", key, hint)
	}
	return fmt.Errorf("%s not found", key)
}

// nearMiss tries a similar name, then the same name in another namespace, then as another kind.
func nearMiss(v *view.View, key view.Key) string {
	var neighbours []string
	var elsewhere []view.Key
	for _, other := range slices.SortedFunc(v.Keys(key.Kind), view.Key.Compare) {
		switch {
		case other.Namespace == key.Namespace:
			neighbours = append(neighbours, other.Name)
		case other.Name == key.Name:
			elsewhere = append(elsewhere, other)
		}
	}
	if name := explain.Nearest(key.Name, neighbours); name != "" {
		return KindWord(key.Kind) + "/" + name
	}
	if len(elsewhere) > 0 {
		return fmt.Sprintf("%s/%s -n %s", KindWord(key.Kind), key.Name, elsewhere[0].Namespace)
	}
	for _, s := range spellings {
		if v.Get(keyOf(s.kind, key.Namespace, key.Name)) != nil {
			return s.words[0] + "/" + key.Name
		}
	}
	return ""
}
