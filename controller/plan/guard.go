package plan

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Guard protects a step that destroys something because of other objects, whose cache may lag.
type Guard struct {
	// Key names one object or, with no name, all of a kind in a namespace.
	Key view.Key

	version string
}

// Holds reports whether the objects that the API server has under the key are those that the rule saw.
func (g Guard) Holds(live ...view.Object) bool {
	return g.version == versionOf(g.Key, live)
}

// versionOf goes by generations for a whole kind, since MetalLB writes a pool's status with each address.
func versionOf(key view.Key, objects []view.Object) string {
	versions := make([]string, len(objects))
	for i, object := range objects {
		if versions[i] = object.GetResourceVersion(); key.Name == "" {
			versions[i] = fmt.Sprint(object.GetUID(), "/", object.GetGeneration())
		}
	}
	slices.Sort(versions)
	return strings.Join(versions, " ")
}

// Guard gives none for a name that no object can have, which the API server could not be asked about.
func (w World) Guard(key view.Key) []Guard {
	namespaced := key.Kind == view.KindService || key.Kind == view.KindClaim
	if len(validation.IsDNS1123Subdomain(key.Name)) > 0 || (namespaced && len(validation.IsDNS1123Label(key.Namespace)) > 0) {
		return nil
	}
	guard := Guard{Key: key}
	if object := w.Get(key); object != nil {
		guard.version = versionOf(key, []view.Object{object})
	}
	return []Guard{guard}
}

// PoolsGuard makes sure that the pools, and the namespace that they must admit, are as the view shows them.
func (w World) PoolsGuard() []Guard {
	key := view.Key{Kind: view.KindPool, Namespace: w.MetalLBNamespace}
	var pools []view.Object
	for _, pool := range w.Pools() {
		pools = append(pools, pool)
	}
	return append(w.Guard(view.Key{Kind: view.KindNamespace, Name: w.PlaceholderNamespace}), Guard{key, versionOf(key, pools)})
}
