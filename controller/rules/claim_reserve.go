package rules

import (
	"cmp"
	"net/netip"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// We propose, MetalLB confirms, the ledger records. A placeholder is always pinned: an unpinned one
// on a full pool would take the next address that is free for an instant, ours included.

// triesPerAddress is how often MetalLB may deny a proposal for no reason that we can see, before
// we take it that a Service we cannot see is still in its books.
const triesPerAddress = 3

// reservations lists a claim's placeholders whose address is not in the ledger, the best first.
func (w world) reservations(claim *v1alpha1.IPAddressClaim) []*corev1.Service {
	return bestFirst(keep(w.PlaceholdersOfClaim(claim.Namespace, claim.Name), func(placeholder *corev1.Service) bool {
		return w.reservedFor(placeholder) == claim && w.addressOfPlaceholder(placeholder) == nil
	}))
}

// reservedFor finds the claim that a placeholder was made for. metallb-iad left the UID in the name only.
func (w world) reservedFor(placeholder *corev1.Service) *v1alpha1.IPAddressClaim {
	key := view.PlaceholderClaim(placeholder)
	claim := w.Claim(key.Namespace, key.Name)
	if claim == nil || claim.UID == "" || (keyOwner(placeholder) != claim.UID && !strings.Contains(placeholder.Name, string(claim.UID))) {
		return nil
	}
	return claim
}

// reservation finds the placeholder with which a claim is reserving an address of a class.
func (w world) reservation(claim *v1alpha1.IPAddressClaim, class string, family corev1.IPFamily) *corev1.Service {
	return first(keep(w.reservations(claim), func(placeholder *corev1.Service) bool {
		return metallb.Families(placeholder)[0] == family && !terminating(placeholder) && metallb.Serves(placeholder, w.LBClass) &&
			cmp.Or(placeholder.Annotations[v1alpha1.ReservedFromAnnotation], class) == class
	}))
}

// classOfReservation keeps a claim with its class when the default moves before its status is written.
func (w world) classOfReservation(claim *v1alpha1.IPAddressClaim) string {
	if placeholder := first(w.reservations(claim)); placeholder != nil {
		return placeholder.Annotations[v1alpha1.ReservedFromAnnotation]
	}
	return ""
}

// granted reports whether MetalLB has given a placeholder the address that it asks for. A status alone
// may be another load balancer's. One of metallb-iad's has no pin, and takes any address of a pool.
func (w world) granted(placeholder *corev1.Service) bool {
	ip := view.PlaceholderIP(placeholder)
	return metallb.Confirmed(placeholder, ip) && (metallb.HasPin(placeholder) || w.PoolWith(ip) != nil)
}

// Confirmed implements binding.Driver. It gives an address that MetalLB has given the claim, even if the
// class has been refused since.
func (w world) Confirmed(plan *Plan, b binding, family corev1.IPFamily, s *supply) v1alpha1.BoundAddress {
	if b.claim.Spec.AddressName != "" {
		return w.removedByForce(plan, b, family, s)
	}
	ip, placeholder := listed(b.claim, family), w.reservation(b.claim, b.className, family)
	switch {
	case placeholder != nil && w.granted(placeholder):
		if w.getsAnother(b, family) {
			return v1alpha1.BoundAddress{}
		}
		ip, s.reserving = view.PlaceholderIP(placeholder), append(s.reserving, placeholder)
	case !slices.ContainsFunc(w.ServicesNaming(b.claim.Namespace, b.claim.Name), func(service *corev1.Service) bool { return metallb.Shows(service, ip) }):
		return v1alpha1.BoundAddress{}
	}
	return v1alpha1.BoundAddress{Name: v1alpha1.AddressName(ip), Address: ip.String()}
}

// getsAnother reports a claim for which another core, which does not know of reservations, will bind an Available address.
func (w world) getsAnother(b binding, family corev1.IPFamily) bool {
	return !w.binds(b) && len(w.availableFor(b, family)) > 0
}

// removedByForce gives a claim with spec.addressName back the address whose IPAddress was removed by force, since
// it can have no other, unless another claim is reserving it.
func (w world) removedByForce(plan *Plan, b binding, family corev1.IPFamily, s *supply) v1alpha1.BoundAddress {
	entry := entryOf(b.claim.Status.Addresses, family)
	ip := v1alpha1.ParseIP(entry.Address)
	if !ip.IsValid() || (entry.Name != b.claim.Spec.AddressName && b.claim.Spec.Family != v1alpha1.FamilyDual) || w.Proposed(ip) ||
		slices.ContainsFunc(w.PlaceholdersAt(ip), func(placeholder *corev1.Service) bool { return cmp.Or(w.reservedFor(placeholder), b.claim) != b.claim }) {
		return v1alpha1.BoundAddress{}
	}
	s.reserving, plan.Proposes = append(s.reserving, w.PlaceholdersAt(ip)...), append(plan.Proposes, ip)
	return entry
}

// recordConfirmed reports whether the driver has an address for the claim, and records it.
func (w world) recordConfirmed(plan *Plan, b binding, family corev1.IPFamily, s *supply) bool {
	if !w.reserves(b) {
		return false
	}
	entry := w.driver().Confirmed(plan, b, family, s)
	if entry.Name != "" {
		w.record(plan, b, entry.Name, v1alpha1.ParseIP(entry.Address), s)
	}
	return entry.Name != ""
}

func (w world) record(plan *Plan, b binding, name string, ip netip.Addr, s *supply) {
	if other := w.Address(name); other != nil {
		plan.WaitsForRoom = true
		s.refuse(found(LedgerMismatch, view.KeyOf(other), "MetalLB gave the claim %s, but IPAddress %s records %q.", ip, name, clip(other.Spec.Address)).
			fix("Record that other address under a name of its own, and delete " + name + "."))
		return
	}
	step := Step{Action: "record the address", After: w.newAddress(b, name, ip), Events: []Event{event(b.claim, "Provisioned", "Reserved %s from class %s.", ip, b.className)}}
	if !w.binds(b) {
		step.Guards = w.guard(view.KeyOf(b.claim))
	}
	s.steps = append(s.steps, step)
	s.intent = append(s.intent, entryFor(name, ip))
	s.refuse(found(WaitingForProvisioning, view.KeyOf(b.claim), "%s is about to be recorded.", ip))
}

func (w world) newAddress(b binding, name string, ip netip.Addr) *v1alpha1.IPAddress {
	address := &v1alpha1.IPAddress{
		TypeMeta: metav1.TypeMeta{APIVersion: v1alpha1.GroupVersion.String(), Kind: string(view.KindAddress)},
		ObjectMeta: metav1.ObjectMeta{
			Name:        name,
			Annotations: map[string]string{v1alpha1.ProvisionerAnnotation: w.Provisioner},
			Finalizers:  []string{v1alpha1.TeardownFinalizer},
		},
		Spec: v1alpha1.IPAddressSpec{
			Address:       ip.String(),
			ClassName:     b.className,
			ReclaimPolicy: cmp.Or(b.Class.Spec.ReclaimPolicy, v1alpha1.ReclaimRetain),
			ClaimRef:      referenceTo(b.claim),
			Source:        v1alpha1.AddressSource{FromClass: &v1alpha1.FromClass{}},
		},
	}
	if w.Core {
		addFinalizer(address, v1alpha1.AddressFinalizer)
		followOwnership(address, b.claim)
	}
	return address
}

// Reserve implements binding.Driver, by proposing an address to MetalLB.
func (w world) Reserve(plan *Plan, b binding, family corev1.IPFamily, ahead int, s *supply) {
	// Only a claim that is refused watches for room: a burst of claims must not wake each other.
	refuse := func(refusal ...Finding) {
		plan.WaitsForRoom = true
		s.refuse(refusal...)
	}
	if refusal := w.reservationRefusal(b); len(refusal) > 0 {
		refuse(refusal...)
		return
	}
	pool, placeholder := w.Pool(b.Class.PoolName()), w.reservation(b.claim, b.className, family)
	ip := w.propose(plan, b, pool, family, placeholder, ahead)
	if !ip.IsValid() {
		// Older claims are not what is in the way, if no placeholder could hold what they wait for.
		if rest := w.firstFree(pool, family); rest.IsValid() {
			if refusal := w.HoldRefusal(pool, v1alpha1.AddressName(rest)); len(refusal) > 0 {
				refuse(refusal...)
				return
			}
		}
		refuse(w.poolExhausted(pool, family))
		return
	}
	if refusal := w.HoldRefusal(pool, v1alpha1.AddressName(ip)); len(refusal) > 0 {
		refuse(refusal...)
		return
	}
	want := hold{ip: ip, addressName: v1alpha1.AddressName(ip), pool: pool.Name, class: b.className, claim: referenceTo(b.claim), keyOwner: b.claim.UID,
		footprint: plainFootprint(w.reservationKey(b, s))}
	var own Plan
	if placeholder == nil {
		suffix := "-" + strings.ToLower(strings.TrimPrefix(string(family), "IP"))
		own.add(Step{Action: "propose " + ip.String(), After: w.newPlaceholder("iad-"+string(b.claim.UID)+suffix, want),
			// Sent in turn, a Dual claim's second placeholder would wait out the full pass that its first starts.
			WithLast: len(s.steps) == 1 && s.steps[0].Key().Kind == view.KindService && w.servesIPv6(pool),
			Events:   []Event{event(b.claim, "Reserving", "Asking MetalLB for %s from pool %s.", ip, pool.Name)}})
	} else {
		s.reserving = append(s.reserving, placeholder)
		if key := sharingKey(placeholder); IsOurKey(key) {
			want.footprint.Key = key
		}
		w.reshape(&own, placeholder, want, "propose "+ip.String(), true)
	}
	plan.retryAt(own.RetryAt)
	if s.steps = append(s.steps, own.Steps...); len(own.Steps) > 0 {
		plan.Proposes = append(plan.Proposes, ip)
	}
	progress := w.reservationProgress(plan, b, placeholder, ip)
	plan.WaitsForRoom = plan.WaitsForRoom || progress.Noteworthy()
	s.refuse(progress)
}

func (w world) reservationProgress(plan *Plan, b binding, placeholder *corev1.Service, ip netip.Addr) Finding {
	key := view.KeyOf(b.claim)
	if rejection := w.holdRejection(key, b.claim.Status.Conditions, v1alpha1.ConditionProvisioned, placeholder == nil); len(rejection) > 0 {
		return rejection[0]
	}
	if placeholder != nil && w.stalled(plan, placeholder) {
		return w.stall(key, placeholder, ip)
	}
	return found(WaitingForProvisioning, key, "Waiting for MetalLB to confirm an %s address.", metallb.FamilyOf(ip))
}

func (w world) reservationRefusal(b binding) []Finding {
	if refusal := w.classRefusal(b.Class); len(refusal) > 0 {
		return refusal
	}
	pool := w.Pool(b.Class.PoolName())
	if invalid := w.invalidPool(pool); len(invalid) > 0 {
		return invalid
	}
	return append(w.ClaimRefusal(pool, b.claim.Namespace), w.familyRefusal(b.missing, pool)...)
}

// familyRefusal covers all missing families, so that a claim which can never be bound takes nothing.
func (w world) familyRefusal(missing []corev1.IPFamily, pool *metallb.Pool) []Finding {
	var findings []Finding
	for _, family := range missing {
		if w.Layout(pool).Size(family).Sign() == 0 {
			findings = append(findings, found(FamilyUnavailable, view.KeyOf(pool), "The claim asks for an %s address, and pool %s has none.", family, pool.Name).
				fix("Change the claim's spec.family, or add an "+string(family)+" range to the pool."))
		}
	}
	return findings
}

// propose picks the address for a reservation, which is invalid if there is none for this claim.
func (w world) propose(plan *Plan, b binding, pool *metallb.Pool, family corev1.IPFamily, placeholder *corev1.Service, ahead int) netip.Addr {
	var current netip.Addr
	if placeholder != nil {
		current = view.PlaceholderIP(placeholder)
	}
	layout := w.Layout(pool)
	if layout.Has(current) && !slices.ContainsFunc(w.ServicesShowing(current), func(other *corev1.Service) bool { return other != placeholder }) {
		if asked := v1alpha1.AskedOf(placeholder); metallb.Denied(placeholder) && asked.Retries >= triesPerAddress && w.due(plan, nextTry(asked)) {
			return cmp.Or(w.nextFree(pool, family, current), w.firstFree(pool, family), current)
		}
		return current
	}
	// A claim whose ledger entry was removed by force gets the same address back if it can.
	if former := listed(b.claim, family); layout.Has(former) && !w.Taken(former) {
		return former
	}
	if w.countFree(pool, family) <= ahead {
		return netip.Addr{}
	}
	return w.firstFree(pool, family)
}

// reservationKey gives both placeholders of a Dual claim one key from the start. A key that came
// later would make MetalLB rewrite every Service while a user waits to attach.
func (w world) reservationKey(b binding, s *supply) string {
	siblings := w.PlaceholdersOfClaim(b.claim.Namespace, b.claim.Name)
	for _, step := range s.steps {
		if created, ok := step.After.(*corev1.Service); ok {
			siblings = append(siblings, created)
		}
	}
	for _, sibling := range siblings {
		if keyOwner(sibling) == b.claim.UID && stageOf(sibling) == "" && IsOurKey(sharingKey(sibling)) {
			return sharingKey(sibling)
		}
	}
	return w.newKey()
}
