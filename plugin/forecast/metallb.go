package forecast

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/explain"
)

// Allocator gives the model of the view's MetalLB.
func Allocator(v *view.View) *metallb.Allocator {
	return metallb.NewAllocator(v.PoolIndex(), view.All[*corev1.Service](v, view.KindService), v, v.LBClass)
}

// Answers gives what MetalLB writes as it looks at these Services in turn. It writes nothing where the pools
// are unknown, or where it would reject them and go on with older ones.
func Answers(v *view.View, services []*corev1.Service) (answers []*corev1.Service) {
	if v.Unreadable(view.KindPool) != "" || len(explain.InvalidPools(v)) > 0 {
		return nil
	}
	allocator := Allocator(v)
	for _, service := range services {
		if answer := allocator.Answer(service); answer != nil {
			allocator.Replace(service, answer)
			answers = append(answers, answer)
		}
	}
	return answers
}

func (r *Run) runMetalLB() (wrote bool) {
	services := slices.DeleteFunc(view.All[*corev1.Service](r.View, view.KindService), func(service *corev1.Service) bool { return r.foreign[view.KeyOf(service)] })
	slices.SortStableFunc(services, func(a, b *corev1.Service) int {
		return cmp.Or(r.turn(a)-r.turn(b), r.order[view.KeyOf(a)]-r.order[view.KeyOf(b)])
	})
	answers := Answers(r.View, services)
	for _, answer := range answers {
		r.Put(answer)
	}
	return len(answers) > 0
}

// turn puts the Services that have an address first, and a changed one before its unchanged sharers, since it is
// the one that MetalLB evicts. Of those that wait, one that takes any address goes before one with
// a pin, since files may be applied in that order. Last come those that only wait for their claim's
// address: MetalLB gives them any for the time being, which must not seem to leave none for the others.
func (r *Run) turn(service *corev1.Service) int {
	_, applied := r.order[view.KeyOf(service)]
	switch assigned := len(service.Status.LoadBalancer.Ingress) > 0; {
	case assigned && view.KeyOf(service) == r.written:
		return -1
	case assigned && applied:
		return 0
	case assigned:
		return 1
	case service.Annotations[v1alpha1.ClaimAnnotation] != "":
		return 4
	case metallb.HasPin(service) && !r.IsPlaceholder(service):
		return 3
	}
	return 2
}
