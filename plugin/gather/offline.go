package gather

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/diagnose"
)

// Offline takes files for the whole cluster. Objects that were saved from one stand as they are,
// and the others are returned, to be applied to those. A kind of which the files have nothing is unknown, not absent.
func (s Source) Offline(files []view.Object) (diagnose.Input, []view.Object) {
	input := s.newInput(files)
	input.Offline = true

	present, dumped := map[view.Kind]bool{}, map[view.Kind]bool{}
	var manifests []view.Object
	for _, object := range files {
		present[view.KeyOf(object).Kind] = true
		if saved(object) {
			dumped[view.KeyOf(object).Kind] = true
			input.Put(object)
		} else {
			manifests = append(manifests, object)
		}
	}
	// Whoever brings one kind of advertisement would have brought the other, and so would a dump of more than MetalLB's own kinds.
	advertised := present[view.KindL2Advertisement] || present[view.KindBGPAdvertisement] || dumped[view.KindPool] && (dumped[view.KindNode] || dumped[view.KindDeployment])
	present[view.KindL2Advertisement], present[view.KindBGPAdvertisement] = advertised, advertised
	// The controller writes the close policy, so the chart's manifests lack it.
	present[view.KindPolicy] = false
	for _, kind := range cluster.Kinds() {
		if !present[kind] {
			input.MarkUnreadable(kind, diagnose.NotInFiles+string(kind))
		}
	}
	if name := undeclaredNamespace(files); name != "" {
		input.MarkUnreadable(view.KindNamespace, diagnose.NotInFiles+"Namespace "+name)
	}
	return input, manifests
}

// saved reports whether an object comes from a cluster. Some tools drop the UID and keep the status.
func saved(object view.Object) bool {
	service, ok := object.(*corev1.Service)
	return object.GetUID() != "" || ok && len(service.Status.LoadBalancer.Ingress) > 0
}

// undeclaredNamespace finds proof that the files lack some of the cluster's namespaces.
func undeclaredNamespace(files []view.Object) string {
	declared := map[string]bool{}
	for _, object := range files {
		if key := view.KeyOf(object); key.Kind == view.KindNamespace {
			declared[key.Name] = true
		}
	}
	for _, object := range files {
		if key := view.KeyOf(object); (key.Kind == view.KindService || key.Kind == view.KindClaim) && !declared[key.Namespace] {
			return key.Namespace
		}
	}
	return ""
}
