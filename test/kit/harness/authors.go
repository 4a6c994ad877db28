package harness

import (
	"maps"
	"net/http"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/promises"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

// target is an object, or with no name all those of a namespace.
type target struct{ resource, namespace, name string }

// authors matches stored changes with the requests in the audit log.
type authors struct {
	writes map[target][]sandbox.Write
	// stored has the first request that was answered with each resourceVersion. Later ones changed nothing.
	stored map[string]sandbox.Write
	latest time.Time
}

func newAuthors(writes []sandbox.Write) *authors {
	a := &authors{writes: map[target][]sandbox.Write{}, stored: map[string]sandbox.Write{}}
	for _, write := range writes {
		// A write that timed out may still have been stored.
		if write.Code >= http.StatusBadRequest && write.Code != http.StatusGatewayTimeout {
			continue
		}
		at := target{write.Resource, write.Namespace, write.Name}
		if write.Resource == "namespaces" {
			at.namespace = ""
		}
		a.writes[at] = append(a.writes[at], write)
		if _, seen := a.stored[write.Stores]; !seen {
			a.stored[write.Stores] = write
		}
	}
	return a
}

// of names the writer of the next change, and its time.
func (a *authors) of(change promises.Change) (promises.Writer, time.Time) {
	write, found := a.request(change)
	if found && write.At.After(a.latest) && !deletes(change) {
		a.latest = write.At
	}
	switch {
	case found && write.User == sandbox.ServeUser:
		return promises.Controller, write.At
	case found && write.User != sandbox.MetalLBUser:
		return promises.User, a.latest
	// No answer is logged if either end is killed, and MetalLB's writes are plain to see.
	case found || (change.Before != nil && change.After != nil && onlyAnswers(change.Before, change.After)):
		return promises.MetalLB, a.latest
	}
	return promises.Unknown, a.latest
}

func (a *authors) request(change promises.Change) (sandbox.Write, bool) {
	key := view.KeyOf(change.Object())
	resource, group := cluster.ResourceOf(key.Kind).Resource, cluster.ResourceOf(key.Kind).Group
	writes := a.writes[target{resource, key.Namespace, key.Name}]
	first := func(writes []sandbox.Write, fits func(sandbox.Write) bool) (sandbox.Write, bool) {
		if i := slices.IndexFunc(writes, fits); i >= 0 {
			return writes[i], true
		}
		return sandbox.Write{}, false
	}
	// Each of serve's writes names the version that it replaces.
	if write, found := first(writes, func(w sandbox.Write) bool {
		return change.Before != nil && w.User == sandbox.ServeUser && w.Replaces == change.Before.GetResourceVersion()
	}); found {
		return write, true
	}
	if !deletes(change) {
		write, found := a.stored[change.After.GetResourceVersion()]
		return write, found
	}
	// No answer has the version of a deletion. An object goes by a delete of it, its
	// collection or its CRD, or by the edit that takes its last finalizer.
	wholesale := slices.Concat(a.writes[target{resource, key.Namespace, ""}], a.writes[target{"customresourcedefinitions", "", resource + "." + group}])
	return first(slices.Concat(writes, wholesale), func(w sandbox.Write) bool {
		return w.User != sandbox.ServeUser && w.User != sandbox.MetalLBUser && !w.At.Before(change.Before.GetCreationTimestamp().Time) &&
			(w.Verb == "delete" || w.Verb == "deletecollection" || w.Stores == change.Before.GetResourceVersion())
	})
}

// deletes reports whether a change removes an object, or begins to.
func deletes(change promises.Change) bool {
	return change.After == nil || (change.Before != nil && change.Before.GetDeletionTimestamp() == nil && change.After.GetDeletionTimestamp() != nil)
}

// onlyAnswers reports whether two versions differ in nothing but what MetalLB writes.
func onlyAnswers(before, after view.Object) bool {
	switch typed := after.(type) {
	case *corev1.Service:
		return equality.Semantic.DeepEqual(withoutAnswer(before.(*corev1.Service)), withoutAnswer(typed))
	case *metallb.Pool:
		return before.GetGeneration() == after.GetGeneration() && maps.Equal(before.GetAnnotations(), typed.Annotations) &&
			maps.Equal(before.GetLabels(), typed.Labels) && len(before.GetOwnerReferences()) == len(typed.OwnerReferences)
	}
	return false
}

// withoutAnswer drops what MetalLB writes.
func withoutAnswer(service *corev1.Service) *corev1.Service {
	service = service.DeepCopy()
	service.Status, service.ManagedFields, service.ResourceVersion = corev1.ServiceStatus{}, nil, ""
	delete(service.Annotations, metallb.AllocatedAnnotation)
	return service
}
