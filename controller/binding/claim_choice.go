package binding

import (
	"cmp"
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// A claim chooses with spec.address, or asks for its predecessor's address with spec.rebind. An address that
// is its namespace's already is taken again: it passes no queue, and counts against no limit a second time.

// ownAddress finds the address of its own namespace that a claim asks for, and may have now.
func (r Rules) ownAddress(b State, family corev1.IPFamily) *v1alpha1.IPAddress {
	var asked []*v1alpha1.IPAddress
	switch spec := b.Claim.Spec; {
	case spec.Address != "":
		asked = r.AddressesAt(spec.ChosenIP(family))
	case spec.Rebind:
		asked = lists.Keep(r.AddressesOfClaim(b.Claim.Namespace, b.Claim.Name), func(address *v1alpha1.IPAddress) bool {
			return cmp.Or(spec.AddressName, address.Name) == address.Name
		})
	}
	asked = lists.Keep(asked, func(address *v1alpha1.IPAddress) bool {
		ref := address.Spec.ClaimRef
		return ref != nil && ref.UID != "" && ref.Namespace == b.Claim.Namespace && r.Valid(address) && ledger.FamilyOf(address) == family && address.Spec.ClassName == b.ClassName &&
			!view.Terminating(address) && !view.Unmanaged(address) && (r.leftToNamespace(address) || r.passesTo(b.Claim, address))
	})
	slices.SortStableFunc(asked, func(x, y *v1alpha1.IPAddress) int { return ledger.ReleasedAt(y).Compare(ledger.ReleasedAt(x)) })
	return lists.First(asked)
}

// leftToNamespace reports a Released address whose namespace is still the one that had it, and not a later one of that name.
func (r Rules) leftToNamespace(address *v1alpha1.IPAddress) bool {
	namespace, released := r.Namespace(address.Spec.ClaimRef.Namespace), ledger.ReleasedAt(address)
	if namespace == nil || !ledger.Released(address) || address.Spec.ReclaimPolicy == v1alpha1.ReclaimDelete || r.awaitsRebinding(address) {
		return false
	}
	// Timestamps count seconds. No namespace is deleted and made again within the one in which its address was made.
	created := namespace.CreationTimestamp.Time
	return released.After(created) || (released.Equal(created) && !address.CreationTimestamp.Time.Before(created))
}

// passesTo reports an address of a deleted claim whose consumers all name another, which asks for all that they have.
func (r Rules) passesTo(claim *v1alpha1.IPAddressClaim, address *v1alpha1.IPAddress) bool {
	deleted := r.ClaimOf(address)
	if deleted == nil || !view.Terminating(deleted) || view.Unmanaged(deleted) || r.finished(deleted) {
		return false
	}
	return !slices.ContainsFunc(r.AddressesOf(deleted), func(one *v1alpha1.IPAddress) bool {
		users := r.usersOf(one)
		return (len(users) > 0 && claim.Spec.ChosenIP(ledger.FamilyOf(one)) != one.IP()) ||
			slices.ContainsFunc(users, func(user *corev1.Service) bool { return r.NamedBy(user) != view.KeyOf(claim) })
	})
}

// supplyOwn reports whether a claim takes an address of its namespace again, or has to wait for that.
func (r Rules) supplyOwn(p *plan.Plan, b State, family corev1.IPFamily, s *Supply) bool {
	address := r.ownAddress(b, family)
	if address == nil {
		return r.awaitsRelease(b, family, s)
	}
	p.WaitsForRoom = true
	switch refusal := append(ledger.Withdrawn(b.Class), r.addressAdmission(b, address)...); {
	case len(refusal) > 0:
		s.Refuse(refusal...)
	case r.Proposed(address.IP()):
		s.Refuse(finding.New(finding.WaitingForProvisioning, view.KeyOf(address), "%s is about to be bound.", address.IP()))
	default:
		r.bind(p, b, address, s)
	}
	return true
}

// awaitsRelease covers a view that has the new claim, and not yet the release of its predecessor's address.
func (r Rules) awaitsRelease(b State, family corev1.IPFamily, s *Supply) bool {
	for _, address := range r.AddressesOfClaim(b.Claim.Namespace, b.Claim.Name) {
		if b.Claim.Spec.Rebind && r.Valid(address) && ledger.FamilyOf(address) == family && !view.Terminating(address) && !view.Unmanaged(address) &&
			!ledger.Released(address) && r.bindingPhase(address) == v1alpha1.AddressReleased && r.userOf(address) == nil {
			s.Refuse(finding.New(finding.WaitingForProvisioning, view.KeyOf(address), "%s is about to be released by the earlier claim of this name.", address.IP()))
			return true
		}
	}
	return false
}

// supplyChosen serves a claim with spec.address, which never takes another address.
func (r Rules) supplyChosen(p *plan.Plan, b State, family corev1.IPFamily, s *Supply) {
	if r.recordConfirmed(p, b, family, s) {
		return
	}
	p.WaitsForRoom = true
	ip := b.Claim.Spec.ChosenIP(family)
	refusal := slices.Concat(r.choiceRefusal(b, family), r.awaitRestOfRestore(p, b.Claim), r.classRefusesClaim(p, b))
	address := r.AddressAt(ip)
	if address != nil {
		refusal = append(refusal, r.addressAdmission(b, address)...)
	}
	switch first := r.Chooser(ip); {
	case len(refusal) > 0:
		s.Refuse(refusal...)
	case (first != nil && first != b.Claim && !r.reservingIt(b, ip)) || (r.Proposed(ip) && !slices.Contains(r.Proposals(view.KeyOf(b.Claim)), ip)):
		s.Refuse(finding.New(finding.WaitingForProvisioning, view.KeyOf(b.Claim), "Another claim asked for %s first.", ip))
	case address != nil:
		r.bindWhenReady(p, b, address, s)
	default:
		r.reserve(p, b, family, 0, s)
	}
}

func (r Rules) reservingIt(b State, ip netip.Addr) bool {
	placeholder := r.Reservation(b.Claim, b.ClassName, v1alpha1.FamilyOf(ip))
	return slices.Contains(r.Proposals(view.KeyOf(b.Claim)), ip) ||
		(placeholder != nil && view.PlaceholderIP(placeholder) == ip && !slices.ContainsFunc(r.ServicesShowing(ip), func(other *corev1.Service) bool { return other != placeholder }))
}

// choiceRefusal says why the address in spec.address cannot be had, without saying whose it is.
func (r Rules) choiceRefusal(b State, family corev1.IPFamily) []finding.Finding {
	ip, key := b.Claim.Spec.ChosenIP(family), view.KeyOf(b.Claim)
	refuse := func(why string) finding.Finding {
		return finding.New(finding.AddressUnavailable, key, "The claim asks for %s, which %s.", ip, why).WithFix("Correct spec.address, or remove it to take any address of the class.")
	}
	address, pool := r.AddressAt(ip), r.Pool(b.Class.PoolName())
	switch {
	case !ip.IsValid():
		return finding.New(finding.AddressUnavailable, key, "spec.address has no %s address.", family).WithFix("Correct spec.address or spec.family.").List()
	case address != nil && r.isOfDeletedSibling(b, address):
		return refuse("deleted claim " + address.Spec.ClaimRef.Name + " has until every Service that uses it names this claim").
			WithFix("Name claim " + b.Claim.Name + " on each of them, and ask in spec.address for every address that they have.").List()
	case address != nil && r.unavailability(b, address) != "":
		return refuse(r.unavailability(b, address)).Lacking(view.KindNamespace, "", b.Claim.Namespace).List()
	case r.Retiring(b.ClassName, ip) && (pool == nil || r.Layout(pool).Has(ip)):
		return refuse(isRetiring).List()
	case address != nil || !r.Reserves(b) || pool == nil:
		return nil
	case !r.Layout(pool).Has(ip):
		return refuse("is not in pool " + pool.Name + " of class " + b.ClassName).LackingMore(view.KindAddress).List()
	case (r.Taken(ip) && !r.Proposed(ip) && !r.reservingIt(b, ip)) || r.Address(v1alpha1.AddressName(ip)) != nil:
		return refuse("is taken").List()
	}
	return nil
}

func (r Rules) isOfDeletedSibling(b State, address *v1alpha1.IPAddress) bool {
	claim := r.ClaimOf(address)
	return claim != nil && view.Terminating(claim) && claim.Namespace == b.Claim.Namespace && address.Spec.ClassName == b.ClassName && !view.Terminating(address)
}

// Chooser finds the oldest claim that names an address in spec.address, and that its class, the pool and its limit
// all admit. No other claim is given that address. Any other that names it keeps nothing from anyone.
func (r Rules) Chooser(ip netip.Addr) *v1alpha1.IPAddressClaim {
	claims := r.ClaimsChoosing(ip)
	if len(claims) == 0 {
		return nil
	}
	return r.memo.choosers.Get(r.View, ip, func() *v1alpha1.IPAddressClaim {
		slices.SortFunc(claims, view.ByAge)
		return lists.First(lists.Keep(claims, func(claim *v1alpha1.IPAddressClaim) bool { return r.admitsChoice(r.BindingOf(claim), ip) }))
	})
}

func (r Rules) admitsChoice(b State, ip netip.Addr) bool {
	_, waiting := r.demand(b)
	if _, restoring := RestoredFrom(b); restoring || b.Class == nil || !slices.Contains(waiting, v1alpha1.FamilyOf(ip)) || r.Unwritable(b.Claim) || cameBackWaiting(b.Claim) {
		return false
	}
	if r.AddressAt(ip) == nil && (!r.Reserves(b) || len(r.ReservationRefusal(b)) > 0) {
		return false
	}
	return len(r.classRefusesClaim(&plan.Plan{}, b)) == 0 && (!r.Reserves(b) || !r.PoolRefuses(b.Class, b.Claim.Namespace, b.Missing))
}

// ReservationRefusal says why a claim's class or pool gives it no new address.
func (r Rules) ReservationRefusal(b State) []finding.Finding {
	if refusal := append(r.ClassRefusal(b.Class), ledger.HoldsOnly(b.Class)...); len(refusal) > 0 {
		return refusal
	}
	pool := r.Pool(b.Class.PoolName())
	if invalid := r.InvalidPool(pool); len(invalid) > 0 {
		return invalid
	}
	return append(r.ClaimRefusal(pool, b.Claim.Namespace), r.FamilyRefusal(b.Missing, pool)...)
}
