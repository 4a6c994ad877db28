package forecast

import (
	"net/netip"
	"slices"
	"sync"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/explain"
)

// Baseline is who has which address before a change.
type Baseline struct {
	// Services are those that show an address and are not being deleted, placeholders included.
	Services []*corev1.Service

	poolOf map[netip.Addr]string
}

// Loss is a Service of a baseline, and why it would lose an address.
type Loss struct {
	Service  *corev1.Service
	Findings []finding.Finding
}

// BaselineOf leaves out the Services that are meant to lose their address.
func BaselineOf(v *view.View, except ...view.Key) Baseline {
	b := Baseline{poolOf: map[netip.Addr]string{}}
	for _, service := range view.All[*corev1.Service](v, view.KindService) {
		if len(metallb.Shown(service)) > 0 && !view.Terminating(service) && !slices.Contains(except, view.KeyOf(service)) {
			b.Services = append(b.Services, service)
		}
		for _, ip := range metallb.Shown(service) {
			if pool := v.PoolWith(ip); pool != nil {
				b.poolOf[ip] = pool.Name
			}
		}
	}
	return b
}

// Losses lists the Services that lack an address in a later view. A placeholder may go, so long as some Service has its address.
func (b Baseline) Losses(v *view.View) (losses []Loss) {
	allocator := sync.OnceValue(func() *metallb.Allocator { return Allocator(v) })
	for _, before := range b.Services {
		after := v.Service(before.Namespace, before.Name)
		if v.IsPlaceholder(before) {
			if len(v.ServicesShowing(view.PlaceholderIP(before))) > 0 {
				continue
			}
			after = before.DeepCopy()
			after.Status = corev1.ServiceStatus{}
		}
		if after != nil && loses(before, metallb.Shown(after)) {
			losses = append(losses, Loss{before, explain.WouldLose(v, allocator(), explain.Loss{Before: before, After: after, Addresses: metallb.Shown(after), PoolOf: b.poolOf})})
		}
	}
	return losses
}

func loses(service *corev1.Service, kept []netip.Addr) bool {
	return slices.ContainsFunc(metallb.Shown(service), func(ip netip.Addr) bool { return !slices.Contains(kept, ip) })
}
