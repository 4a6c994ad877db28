package describe

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/handover"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// handoverState is where an address stands between its placeholder and a Service.
type handoverState struct {
	State handover.State `json:"state"`
	// Service has the address, or has been promised it. Departure says why it has to give it back.
	Service   view.Key           `json:"service,omitzero"`
	Departure handover.Departure `json:"departure,omitempty"`
	// Next waits for the address, and has no promise yet.
	Next     view.Key          `json:"next,omitzero"`
	Obstacle handover.Obstacle `json:"obstacle,omitempty"`
}

// whyNoHandover names a kind that a state is derived from, and that could not be read in full.
func (b builder) whyNoHandover() string {
	return cmp.Or(lists.Map([]view.Kind{view.KindService, view.KindAddress, view.KindClaim, view.KindClass, view.KindPool, view.KindNamespace}, b.Unreadable)...)
}

// handoverOf is nil if the state would be a guess, or if this instance does not move the address.
func (b builder) handoverOf(address *v1alpha1.IPAddress) *handoverState {
	if b.whyNoHandover() != "" || !b.driver.Valid(address) || !b.driver.Drives(address) || view.Unmanaged(address) {
		return nil
	}
	h := b.driver.HandoverOf(address)
	return &handoverState{h.State, keyOrZero(cmp.Or(h.Current, h.Promised, h.Revoked)), h.Departure, keyOrZero(h.Waiting), h.Obstacle}
}

func keyOrZero(service *corev1.Service) view.Key {
	if service == nil {
		return view.Key{}
	}
	return view.KeyOf(service)
}

func (h *handoverState) inProgress() bool {
	return h != nil && h.State != handover.Held && h.State != handover.Attached
}

func (s sheet) handover(h *handoverState) {
	if !h.inProgress() {
		return
	}
	details := s.field("Handover", string(h.State))
	details.field("Service", when(h.Service.Name != "", h.Service.Namespace+"/"+h.Service.Name))
	details.field("Leaves", when(h.Departure != "", "because "+string(h.Departure)))
	details.field("Next Service", when(h.Next.Name != "", h.Next.Namespace+"/"+h.Next.Name))
	details.field("Obstacle", string(h.Obstacle))
}
