package placeholders

import (
	"cmp"
	"net/netip"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/binding"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/ourfields"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// We propose, MetalLB confirms, the ledger records. A placeholder is always pinned: an unpinned one
// on a full pool would take the next address that is free for an instant, ours included.

// triesPerAddress is how often MetalLB may deny a proposal for no reason that we can see, before
// we take it that a Service we cannot see still has it allocated.
const triesPerAddress = 3

// granted reports whether MetalLB has given a placeholder the address that it asks for. A status alone
// may be another load balancer's. One of metallb-iad's has no pin, and takes any address of a pool.
func (r Planner) granted(placeholder *corev1.Service) bool {
	ip := view.PlaceholderIP(placeholder)
	return metallb.Confirmed(placeholder, ip) && (metallb.HasPin(placeholder) || r.PoolWith(ip) != nil)
}

// Confirmed implements binding.Driver. It gives an address that MetalLB has given the claim, even if the
// class has been refused since.
func (r Planner) Confirmed(p *plan.Plan, b binding.State, family corev1.IPFamily, s *binding.Supply) v1alpha1.BoundAddress {
	if b.Claim.Spec.AddressName != "" {
		return r.removedByForce(p, b, family, s)
	}
	ip, placeholder := ledger.Listed(b.Claim, family), r.Reservation(b.Claim, b.ClassName, family)
	switch {
	case placeholder != nil && r.granted(placeholder) && (b.Claim.Spec.Address == "" || slices.Contains([]netip.Addr{ip, b.Claim.Spec.ChosenIP(family)}, view.PlaceholderIP(placeholder))):
		if r.GetsAnother(b, family) {
			return v1alpha1.BoundAddress{}
		}
		ip, s.Reserving = view.PlaceholderIP(placeholder), append(s.Reserving, placeholder)
	case !slices.ContainsFunc(r.ServicesNaming(b.Claim.Namespace, b.Claim.Name), func(service *corev1.Service) bool { return metallb.Shows(service, ip) }):
		return v1alpha1.BoundAddress{}
	}
	return v1alpha1.BoundAddress{Name: v1alpha1.AddressName(ip), Address: ip.String()}
}

// removedByForce gives a claim with spec.addressName back the address whose IPAddress was removed by force, since
// it can have no other, unless another claim is reserving it.
func (r Planner) removedByForce(p *plan.Plan, b binding.State, family corev1.IPFamily, s *binding.Supply) v1alpha1.BoundAddress {
	entry := ledger.EntryOf(b.Claim.Status.Addresses, family)
	ip := v1alpha1.ParseIP(entry.Address)
	if !ip.IsValid() || (entry.Name != b.Claim.Spec.AddressName && b.Claim.Spec.Family != v1alpha1.FamilyDual) || r.Proposed(ip) ||
		slices.ContainsFunc(r.PlaceholdersAt(ip), func(placeholder *corev1.Service) bool { return cmp.Or(r.ReservedFor(placeholder), b.Claim) != b.Claim }) {
		return v1alpha1.BoundAddress{}
	}
	s.Reserving, p.Proposes = append(s.Reserving, r.PlaceholdersAt(ip)...), append(p.Proposes, ip)
	return entry
}

// Reserve implements binding.Driver, by proposing an address to MetalLB.
func (r Planner) Reserve(p *plan.Plan, b binding.State, family corev1.IPFamily, ahead int, s *binding.Supply) {
	// Only a claim that is refused watches for room: a burst of claims must not wake each other.
	refuse := func(refusal ...finding.Finding) {
		p.WaitsForRoom = true
		s.Refuse(refusal...)
	}
	if refusal := r.ReservationRefusal(b); len(refusal) > 0 {
		refuse(refusal...)
		return
	}
	pool, placeholder := r.Pool(b.Class.PoolName()), r.Reservation(b.Claim, b.ClassName, family)
	ip := r.propose(p, b, pool, family, placeholder, ahead)
	if !ip.IsValid() {
		// Older claims are not what is in the way, if no placeholder could hold what they wait for.
		if rest := r.FirstFree(pool, family); rest.IsValid() {
			if refusal := r.HoldRefusal(pool, v1alpha1.AddressName(rest)); len(refusal) > 0 {
				refuse(refusal...)
				return
			}
		}
		refuse(r.PoolExhausted(pool, family))
		return
	}
	if refusal := r.HoldRefusal(pool, v1alpha1.AddressName(ip)); len(refusal) > 0 {
		refuse(refusal...)
		return
	}
	want := Spec{ip: ip, addressName: v1alpha1.AddressName(ip), pool: pool.Name, class: b.ClassName, claim: ledger.ReferenceTo(b.Claim), keyOwner: b.Claim.UID,
		Footprint: restingFootprint(r.reservationKey(b, s))}
	var own plan.Plan
	if placeholder == nil {
		suffix := "-" + strings.ToLower(strings.TrimPrefix(string(family), "IP"))
		own.Add(plan.Step{Action: "propose " + ip.String(), After: r.newPlaceholder("iad-"+string(b.Claim.UID)+suffix, want),
			// Sent in turn, a Dual claim's second placeholder would wait out the full pass that its first starts.
			WithLast: len(s.Steps) == 1 && s.Steps[0].Key().Kind == view.KindService && r.ServesIPv6(pool),
			Events:   []plan.Event{plan.NewEvent(b.Claim, "Reserving", "Asking MetalLB for %s from pool %s.", ip, pool.Name)}})
	} else {
		s.Reserving = append(s.Reserving, placeholder)
		if key := metallb.SharingKey(placeholder); ourfields.IsOurKey(key) {
			want.Footprint.Key = key
		}
		r.reshape(&own, placeholder, want, "propose "+ip.String(), true)
	}
	p.WakeAt(own.RetryAt)
	if s.Steps = append(s.Steps, own.Steps...); len(own.Steps) > 0 {
		p.Proposes = append(p.Proposes, ip)
	}
	progress := r.reservationProgress(p, b, placeholder, ip)
	p.WaitsForRoom = p.WaitsForRoom || progress.Noteworthy()
	s.Refuse(progress)
}

func (r Planner) reservationProgress(p *plan.Plan, b binding.State, placeholder *corev1.Service, ip netip.Addr) finding.Finding {
	key := view.KeyOf(b.Claim)
	if rejection := r.HoldRejection(key, b.Claim.Status.Conditions, v1alpha1.ConditionProvisioned, placeholder == nil); len(rejection) > 0 {
		return rejection[0]
	}
	if placeholder != nil && r.Stalled(p, placeholder) {
		return r.Stall(key, placeholder, ip)
	}
	return finding.New(finding.WaitingForProvisioning, key, "Waiting for MetalLB to confirm an %s address.", v1alpha1.FamilyOf(ip))
}

// propose picks the address for a reservation, which is invalid if there is none for this claim.
func (r Planner) propose(p *plan.Plan, b binding.State, pool *metallb.Pool, family corev1.IPFamily, placeholder *corev1.Service, ahead int) netip.Addr {
	if b.Claim.Spec.Address != "" {
		return b.Claim.Spec.ChosenIP(family)
	}
	var current netip.Addr
	if placeholder != nil {
		current = view.PlaceholderIP(placeholder)
	}
	layout := r.Layout(pool)
	if layout.Has(current) && (current == ledger.Listed(b.Claim, family) || !r.Retiring(b.ClassName, current)) &&
		!slices.ContainsFunc(r.ServicesShowing(current), func(other *corev1.Service) bool { return other != placeholder }) {
		if asked := v1alpha1.AskedOf(placeholder); metallb.Denied(placeholder) && asked.Retries >= triesPerAddress && r.Due(p, nextTry(asked)) {
			return cmp.Or(r.unchosen(pool, r.NextFree(pool, family, current)), r.unchosen(pool, r.FirstFree(pool, family)), current)
		}
		return current
	}
	// A claim whose ledger entry was removed by force gets the same address back if it can.
	if former := ledger.Listed(b.Claim, family); layout.Has(former) && !r.Taken(former) {
		return former
	}
	if r.CountFree(pool, family) <= ahead {
		return netip.Addr{}
	}
	return r.unchosen(pool, r.FirstFree(pool, family))
}

// unchosen passes over the free addresses that other claims name, from this one on.
func (r Planner) unchosen(pool *metallb.Pool, ip netip.Addr) netip.Addr {
	for ip.IsValid() && r.Chooser(ip) != nil {
		ip = r.NextFree(pool, v1alpha1.FamilyOf(ip), ip)
	}
	return ip
}

// reservationKey gives both placeholders of a Dual claim one key from the start. A key that came
// later would make MetalLB rewrite every Service while a user waits to attach.
func (r Planner) reservationKey(b binding.State, s *binding.Supply) string {
	siblings := r.PlaceholdersOfClaim(b.Claim.Namespace, b.Claim.Name)
	for _, step := range s.Steps {
		if created, ok := step.After.(*corev1.Service); ok {
			siblings = append(siblings, created)
		}
	}
	for _, sibling := range siblings {
		if ledger.KeyOwner(sibling) == b.Claim.UID && StageOf(sibling) == "" && ourfields.IsOurKey(metallb.SharingKey(sibling)) {
			return metallb.SharingKey(sibling)
		}
	}
	return ourfields.NewKey(r.Random)
}

// Abandon implements binding.Driver.
func (r Planner) Abandon(p *plan.Plan, claim *v1alpha1.IPAddressClaim, wanted []*corev1.Service) (begun bool) {
	for _, placeholder := range r.Reservations(claim) {
		if !slices.Contains(wanted, placeholder) {
			begun = begun || !metallb.Parking(placeholder)
			r.discard(p, placeholder, r.unrecordedGuard(placeholder))
		}
	}
	return begun
}
