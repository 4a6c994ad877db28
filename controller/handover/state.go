package handover

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/ourfields"
	"github.com/ipclaim/kubectl-ipclaim/controller/placeholders"
)

// State is where an address stands between its placeholder and its consumer. It is derived from stored
// objects, and is not stored itself. docs/architecture.md has the same table.
type State string

// With no consumer.
const (
	// Unheld: there is no placeholder.
	Unheld State = "Unheld"
	// Holding: MetalLB has not confirmed the placeholder.
	Holding State = "Holding"
	// Held: the placeholder is confirmed, and at rest.
	Held State = "Held"
	// Settling: the placeholder still has the shape or the key of a consumer or a claim that has gone.
	Settling State = "Settling"
	// Revoking: a promise is being withdrawn, and its Service bears no fence yet.
	Revoking State = "Revoking"
)

// Towards a consumer.
const (
	// Promised: associatedTo names the consumer, and the placeholder is not confirmed in a shape that can share with it.
	Promised State = "Promised"
	// Offered: the placeholder can share.
	Offered State = "Offered"
	// Pinned: the consumer is pinned, and does not show the address.
	Pinned State = "Pinned"
	// Shared: the consumer shows the address, and there is still a placeholder.
	Shared State = "Shared"
	// PlaceholderParking: the placeholder has been told to let go.
	PlaceholderParking State = "PlaceholderParking"
	// Attached: there is only the consumer.
	Attached State = "Attached"
)

// Back from a consumer.
const (
	// Detaching: the consumer has to leave, and lacks its token or a key.
	Detaching State = "Detaching"
	// Leaving: the consumer has its token, and no placeholder is confirmed with it.
	Leaving State = "Leaving"
	// TakenOver: a placeholder is confirmed with the token, or the consumer has nothing to hand over.
	TakenOver State = "TakenOver"
	// ConsumerParking: the consumer has been told to let go, and MetalLB has not answered.
	ConsumerParking State = "ConsumerParking"
	// ConsumerParked: the consumer has let go, and the placeholder still has its key.
	ConsumerParked State = "ConsumerParked"
	// Rekeyed: the placeholder is confirmed with a new key.
	Rekeyed State = "Rekeyed"
)

// states lists them all. Those of an attach, and those of a take-back, are in the order in which they are passed.
func states() []State {
	return []State{
		Unheld, Holding, Held, Settling, Revoking,
		Promised, Offered, Pinned, Shared, PlaceholderParking, Attached,
		Detaching, Leaving, TakenOver, ConsumerParking, ConsumerParked, Rekeyed,
	}
}

// Handover is one address, with all that its state is derived from.
type Handover struct {
	Address *v1alpha1.IPAddress
	// Placeholder is the best one, or nil.
	Placeholder *corev1.Service
	Consumers
	// Departure says why the current consumer has to leave.
	Departure Departure
	State     State
	Obstacle  Obstacle

	// moving says that the waiting Service follows a parked consumer at once.
	moving bool
}

// HandoverOf derives an address's state.
func (d Driver) HandoverOf(address *v1alpha1.IPAddress) Handover {
	return d.Memo.handovers.Get(d.View, address, func() Handover {
		h := Handover{Address: address, Placeholder: d.PlaceholderOf(address), Consumers: d.consumersOf(address)}
		if h.Current != nil {
			h.Departure = d.departureOf(h.Current)
		}
		switch {
		case h.consumer() == nil:
			h.State = d.idleState(h)
		case h.Departure == stays:
			h.State = d.attachState(h)
		default:
			h.State = d.takeBackState(h)
		}
		h.Obstacle = d.obstacleOf(h)
		h.moving = d.movesAtOnce(h)
		return h
	})
}

func (d Driver) idleState(h Handover) State {
	switch {
	case h.Revoked != nil:
		return Revoking
	case h.Placeholder == nil:
		return Unheld
	case !d.CurrentSpec(h.Address, h.Placeholder).AtRest():
		return Settling
	case !h.placeholderConfirmed():
		return Holding
	}
	return Held
}

func (d Driver) attachState(h Handover) State {
	switch shows := h.consumerShows(); {
	case shows && h.Placeholder == nil:
		return Attached
	case shows && metallb.Parking(h.Placeholder):
		return PlaceholderParking
	case shows:
		return Shared
	case !h.placeholderConfirmed() || !d.shapedToShare(h):
		return Promised
	case h.Current == nil:
		return Offered
	}
	return Pinned
}

// shapedToShare reports whether the placeholder, as it is stored, would let the consumer share, given our key.
func (d Driver) shapedToShare(h Handover) bool {
	if stage := placeholders.StageOf(h.Placeholder); (stage != "" && stage != placeholders.StageShared && !d.passesOn(h.Placeholder)) || d.PoolWith(h.Address.IP()) == nil {
		return false
	}
	pinned := metallb.FootprintOf(h.consumer())
	pinned.Key = d.handoverKey(h.consumer(), d.addressesUsedWith(h.consumer(), h.Address))
	return metallb.FootprintOf(h.Placeholder).Clash(pinned) == ""
}

func (d Driver) takeBackState(h Handover) State {
	switch consumer := h.Current; {
	case ourfields.RecordOf(consumer).Leaving == "" || (h.consumerShows() && metallb.SharingKey(consumer) == ""):
		return Detaching
	case metallb.Parked(consumer) && h.placeholderConfirmed() && placeholders.StageOf(h.Placeholder) == "":
		return Rekeyed
	case metallb.Parked(consumer):
		return ConsumerParked
	case metallb.Parking(consumer):
		return ConsumerParking
	case d.takenOver(h):
		return TakenOver
	}
	return Leaving
}

// takenOver reports whether a consumer can let go of an address: its placeholder has it and has
// promised to keep it, or the consumer does not have it and no placeholder can get it.
func (d Driver) takenOver(h Handover) bool {
	if h.placeholderConfirmed() && placeholders.StageOf(h.Placeholder) == placeholders.StageTaking+ourfields.RecordOf(h.Current).Leaving {
		return !h.consumerShows() || metallb.CanShare(h.Placeholder, h.Current)
	}
	return !h.consumerShows() && (len(d.poolObstacles(h.Address)) > 0 ||
		(h.Placeholder != nil && !h.placeholderShows() && len(d.unauthorized(h.Address, h.Current)) > 0))
}

func (h Handover) consumerShows() bool {
	return h.consumer() != nil && metallb.Shows(h.consumer(), h.Address.IP())
}

func (h Handover) placeholderShows() bool {
	return h.Placeholder != nil && metallb.Shows(h.Placeholder, h.Address.IP())
}

func (h Handover) placeholderConfirmed() bool {
	return h.Placeholder != nil && metallb.Confirmed(h.Placeholder, h.Address.IP())
}

// slowest picks the handover that a dual-stack consumer waits for.
func slowest(handovers []Handover) Handover {
	return slices.MinFunc(handovers, func(a, b Handover) int { return slices.Index(states(), a.State) - slices.Index(states(), b.State) })
}
