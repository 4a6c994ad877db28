package view

import (
	"net/netip"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
)

// longestMove tells a move from an attach to a Service that had been refused, and was repaired much later.
const longestMove = 10 * time.Minute

// move is an address's way from a consumer to a Service that was waiting for it. It is dark
// from the emptying of the one's status until the other's shows it for good.
type move struct {
	waiting   []types.UID
	darkSince time.Time
	// to is the last of the waiting Services to show the address.
	to        types.UID
	dark      time.Duration
	confirmed bool
}

// NoteMoves takes a change as it arrives, and gives the dark time of each move that it confirms.
func (v *View) NoteMoves(before, after Object, now time.Time) (dark []time.Duration) {
	if address, ok := before.(*v1alpha1.IPAddress); ok && after == nil {
		delete(v.moves, address.IP())
	}
	old, _ := before.(*corev1.Service)
	service, _ := after.(*corev1.Service)
	if old == nil {
		return nil
	}
	for _, ip := range metallb.Shown(old) {
		if service == nil || !metallb.Shows(service, ip) {
			v.noteLoss(old, ip, now)
		}
	}
	if service == nil {
		return nil
	}
	for _, ip := range metallb.Shown(service) {
		m := v.moves[ip]
		if m == nil || m.confirmed || !slices.Contains(m.waiting, service.UID) {
			continue
		}
		if !metallb.Shows(old, ip) && now.Sub(m.darkSince) < longestMove {
			m.to, m.dark = service.UID, now.Sub(m.darkSince)
		}
		if m.confirmed = m.to == service.UID && metallb.Confirmed(service, ip); m.confirmed {
			dark = append(dark, m.dark)
		}
	}
	return dark
}

func (v *View) noteLoss(consumer *corev1.Service, ip netip.Addr, now time.Time) {
	record, _ := v1alpha1.RecordOf(consumer)
	if m := v.moves[ip]; m != nil && m.to == consumer.UID && (m.confirmed || record.Leaving != "") {
		delete(v.moves, ip)
	}
	if record.Leaving == "" || len(v.AddressesAt(ip)) == 0 {
		return
	}
	m := &move{darkSince: now}
	for _, other := range v.ServicesNaming(v.TenantOf(consumer), record.Claim) {
		if other.UID != consumer.UID {
			m.waiting = append(m.waiting, other.UID)
		}
	}
	if delete(v.moves, ip); len(m.waiting) > 0 {
		v.moves[ip] = m
	}
}

// DarkTime gives how long an address was dark on its way to a consumer, if this leader saw it move there.
func (v *View) DarkTime(ip netip.Addr, consumer *corev1.Service) (dark time.Duration, moved bool) {
	if m := v.moves[ip]; m != nil && m.to == consumer.UID {
		return m.dark, true
	}
	return 0, false
}
