package rulestest

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/forecast"
)

// ProofAnnotation is what MetalLB keeps on each Service that it has given an address.
const ProofAnnotation = "metallb.io/ip-allocated-from-pool"

// MetalLB says how package forecast's model of MetalLB runs, and what it came to.
type MetalLB struct {
	Down bool
	// Backwards makes it look at Services in the opposite order.
	Backwards bool
	// Freed lists each address that no Service showed any more, however briefly.
	Freed []string
}

// RunMetalLB lets MetalLB look at each Service once, and reports whether it wrote anything.
func (c *Cluster) RunMetalLB() bool {
	if c.MetalLB.Down {
		return false
	}
	services := view.All[*corev1.Service](c.View, view.KindService)
	if c.MetalLB.Backwards {
		slices.Reverse(services)
	}
	answers := forecast.Answers(c.View, services)
	for _, answer := range answers {
		c.store(c.Get(view.KeyOf(answer)), answer)
	}
	return len(answers) > 0
}

// noteFreed follows a write of an object.
func (c *Cluster) noteFreed(before view.Object) {
	if service, ok := before.(*corev1.Service); ok {
		for _, ip := range metallb.Shown(service) {
			if len(c.View.ServicesShowing(ip)) == 0 {
				c.MetalLB.Freed = append(c.MetalLB.Freed, ip.String())
			}
		}
	}
}
