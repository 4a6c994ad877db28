package whyrefused

import (
	"cmp"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/ipclaim/kubectl-ipclaim/controller/gateway"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/cli"
	"github.com/ipclaim/kubectl-ipclaim/plugin/diagnose"
	"github.com/ipclaim/kubectl-ipclaim/plugin/explain"
)

// choose gives the objects to examine. If there may be more than could be listed, gap says why.
func choose(v *view.View, wanted cli.Selection, files []view.Object, fromFiles bool) (keys []view.Key, gap string, err error) {
	targets := wanted.In(v).Targets
	switch {
	case len(targets) > 0:
	case fromFiles:
		return inFiles(v, files, wanted.Selector), "", nil
	default:
		targets = everything(v, wanted)
	}
	for _, one := range targets {
		switch {
		case one.IP.IsValid():
			found := cli.KeysAt(v, one.IP)
			if why := v.Unreadable(view.KindService); len(found) == 0 && why != "" {
				gap = why
			} else if len(found) == 0 {
				return nil, "", fmt.Errorf("nothing to explain: %s", cli.Unused(v, one.IP))
			}
			keys = append(keys, found...)
		case one.Name == "":
			if namespace := (view.Key{Kind: view.KindNamespace, Name: one.Namespace}); one.Namespace != "" && one.Kind != view.KindPool && !fromFiles && cli.Missing(v, namespace) != nil {
				return nil, "", cli.Missing(v, namespace)
			}
			keys = append(keys, cli.AllIn(v, one.Key, wanted.Selector)...)
			if !v.Knows(one.Key) && (len(wanted.Targets) > 0 || one.Kind == view.KindService || one.Kind == view.KindClaim) {
				gap = cmp.Or(gap, v.Unreadable(one.Kind))
			}
		default:
			if err := cli.Missing(v, one.Key); err != nil {
				return nil, "", err
			}
			keys = append(keys, one.Key)
		}
	}
	return keys, gap, nil
}

func everything(v *view.View, wanted cli.Selection) []cli.Target {
	scopes := []view.Key{{Kind: view.KindService, Namespace: wanted.Namespace}, {Kind: view.KindClaim, Namespace: wanted.Namespace}}
	if wanted.AllNamespaces {
		scopes = []view.Key{
			{Kind: view.KindService}, {Kind: view.KindClaim}, {Kind: view.KindClass}, {Kind: view.KindAddress},
			{Kind: view.KindPool, Namespace: v.MetalLBNamespace},
		}
	}
	targets := make([]cli.Target, len(scopes))
	for i, scope := range scopes {
		targets[i].Key = scope
	}
	return targets
}

// inFiles picks the objects of the files that have a verdict of their own.
func inFiles(v *view.View, files []view.Object, selector labels.Selector) []view.Key {
	var keys []view.Key
	for _, object := range files {
		key := view.KeyOf(object)
		judged := key.Kind == view.KindClass || key.Kind == view.KindClaim || key.Kind == view.KindAddress
		switch current := v.Get(key).(type) {
		case nil:
			judged = false // the forecast deleted it
		case *corev1.Service:
			judged = diagnose.Concerns(v, current)
		case *gateway.Gateway:
			judged = current.ClaimName() != ""
		case *metallb.Pool:
			judged = true
		case *metallb.Advertisement:
			keys = append(keys, unannounced(v)...)
		}
		if judged && selector.Matches(labels.Set(object.GetLabels())) {
			keys = append(keys, key)
		}
	}
	return keys
}

// unannounced lists the Services with an address that no advertisement covers.
func unannounced(v *view.View) []view.Key {
	var keys []view.Key
	for _, service := range view.All[*corev1.Service](v, view.KindService) {
		if shown := metallb.Shown(service); len(shown) > 0 && diagnose.Concerns(v, service) {
			if pool := v.PoolWith(shown[0]); pool != nil && len(explain.Announcers(v, pool, service)) == 0 {
				keys = append(keys, view.KeyOf(service))
			}
		}
	}
	return keys
}
