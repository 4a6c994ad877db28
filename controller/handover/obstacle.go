package handover

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/ourfields"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Obstacle is what keeps a handover from taking its usual next step. Findings say more, and to whom.
type Obstacle string

// The obstacles. Where there are several, the first counts.
const (
	NoObstacle Obstacle = ""
	// NotServed: MetalLB does not serve the consumer that has to leave, and would not answer a park.
	NotServed Obstacle = "NotServed"
	// OwnPin: a live consumer has to leave, and its pin is not ours to replace.
	OwnPin Obstacle = "OwnPin"
	// NoPool: no pool would give the address to a placeholder.
	NoPool Obstacle = "NoPool"
	// PlaceholderRefused: the API server keeps refusing the placeholder. Only a running controller knows.
	PlaceholderRefused Obstacle = "PlaceholderRefused"
	// StaleAllocation: MetalLB keeps the address for a Service that is no LoadBalancer any more.
	StaleAllocation Obstacle = "StaleAllocation"
	// OtherService: a further Service shows the address, so the placeholder cannot get it or cannot change its key.
	OtherService Obstacle = "OtherService"
)

func (d Driver) obstacleOf(h Handover) Obstacle {
	toBeParked := h.State == Leaving || h.State == TakenOver
	isOther := func(service *corev1.Service) bool { return service != h.Placeholder }
	switch {
	case (toBeParked || h.State == ConsumerParking) && !metallb.Serves(h.Current, d.LBClass):
		return NotServed
	case toBeParked && !view.Terminating(h.Current) && metallb.HasPin(ourfields.AsOwnerWroteIt(h.Current)):
		return OwnPin
	case len(d.poolObstacles(h.Address)) > 0:
		return NoPool
	case d.RefusedForGood(view.KeyOf(h.Address), time.Time{}):
		return PlaceholderRefused
	case d.staleAllocationOf(h.Address) != nil:
		return StaleAllocation
	case h.Placeholder != nil && (len(d.unauthorized(h.Address, h.consumer())) > 0 || (h.State == ConsumerParked && slices.ContainsFunc(d.ServicesShowing(h.Address.IP()), isOther))):
		return OtherService
	}
	return NoObstacle
}
