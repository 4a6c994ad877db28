package view

import (
	"maps"
	"net/netip"
	"slices"
	"sort"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
)

// abandonedFor is far longer than the write of a placeholder, and its way back through the watch, can take.
const abandonedFor = 5 * time.Minute

// history is what only the order of changes shows, and no stored object.
type history struct {
	// answers rises in both times. A later answer to an earlier request makes those before it irrelevant.
	answers   []answer
	abandoned map[types.UID]time.Time
	sweptAt   time.Time
	moves     map[netip.Addr]*move
}

type answer struct {
	asked, answered time.Time
}

// NoteChange takes a change as it arrives. Answers are remembered for at least horizon.
func (v *View) NoteChange(before, after Object, now time.Time, horizon time.Duration) {
	gone := before != nil && (after == nil || after.GetUID() != before.GetUID())
	switch old := before.(type) {
	case *corev1.Service:
		if !gone && old.Annotations[v1alpha1.AskedAnnotation] != "" && metallb.Awaits(old) && !metallb.Awaits(after.(*corev1.Service)) {
			asked := v1alpha1.AskedOf(old)
			v.noteAnswer(answer{slices.MaxFunc([]time.Time{asked.At, asked.RetriedAt}, time.Time.Compare), now}, now.Add(-horizon))
		}
	case *v1alpha1.IPAddressClaim:
		if _, wasBound := v1alpha1.BoundAsOf(old); gone && !wasBound && len(old.Status.Addresses) == 0 {
			v.noteAbandoned(old.UID, now)
		}
	}
}

func (h *history) noteAnswer(latest answer, oldest time.Time) {
	h.answers = append(h.answers[:h.askedBefore(latest.asked)], latest)
	h.answers = h.answers[sort.Search(len(h.answers), func(i int) bool { return !h.answers[i].answered.Before(oldest) }):]
}

func (h *history) askedBefore(asked time.Time) int {
	return sort.Search(len(h.answers), func(i int) bool { return !h.answers[i].asked.Before(asked) })
}

func (h *history) noteAbandoned(claim types.UID, now time.Time) {
	if h.abandoned[claim] = now; now.Sub(h.sweptAt) > abandonedFor {
		maps.DeleteFunc(h.abandoned, func(_ types.UID, at time.Time) bool { return now.Sub(at) > abandonedFor })
		h.sweptAt = now
	}
}

// LastAnswer gives the last time that MetalLB answered a request which was made no later than asked.
// It is zero if there has been none of late.
func (v *View) LastAnswer(asked time.Time) time.Time {
	if earlier := v.askedBefore(asked.Add(time.Nanosecond)); earlier > 0 {
		return v.answers[earlier-1].answered
	}
	return time.Time{}
}

// Abandoned reports whether a claim was seen to go before it ever had an address.
func (v *View) Abandoned(claim types.UID) bool {
	_, seen := v.abandoned[claim]
	return seen
}
