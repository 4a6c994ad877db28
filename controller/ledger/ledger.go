// Package ledger says who has what: which IPAddress counts for an address, whose it is, which placeholder
// holds it, and what a pool or a limit has left. It plans no write.
package ledger

import (
	"cmp"
	"net/netip"
	"slices"
	"time"

	"go4.org/netipx"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Ledger answers for one view.
type Ledger struct {
	plan.World

	memo *Memo
}

// Memo carries a Ledger's work over from one plan to the next. Its zero value is ready for use.
type Memo struct {
	free          view.Memo[poolAndFamily, int]
	firstFree     view.Memo[poolAndFamily, netip.Addr]
	usage         view.Memo[poolAndFamily, PoolUsage]
	offered       view.Memo[poolAndFamily, []netipx.IPRange]
	retiring      view.Memo[*v1alpha1.IPAddressClass, *netipx.IPSet]
	reporters     view.Memo[[2]string, *v1alpha1.IPAddressClaim]
	classesOfPool view.Memo[[2]string, []string]
	requesters    view.Memo[struct{}, map[string][]*corev1.Service]
}

type poolAndFamily struct {
	pool   *metallb.Pool
	family corev1.IPFamily
}

// New returns the ledger of a world.
func New(w plan.World, memo *Memo) Ledger {
	return Ledger{w, memo}
}

// AddressAt finds the one object that counts for an address. Of several, one that has been accepted
// stays, so that writing a second can never move an address to another claim.
func (l Ledger) AddressAt(ip netip.Addr) *v1alpha1.IPAddress {
	accepted := func(a *v1alpha1.IPAddress) bool {
		return a.Status.Phase != "" && a.Status.Phase != v1alpha1.AddressPending
	}
	duplicates := l.AddressesAt(ip)
	slices.SortFunc(duplicates, func(a, b *v1alpha1.IPAddress) int {
		return cmp.Or(lists.TrueFirst(accepted(a), accepted(b)), lists.TrueFirst(a.Spec.ClaimRef != nil, b.Spec.ClaimRef != nil), view.ByAge(a, b))
	})
	return lists.First(duplicates)
}

// Valid reports whether an object is the one that counts for its address.
func (l Ledger) Valid(address *v1alpha1.IPAddress) bool {
	return l.AddressAt(address.IP()) == address
}

// InvalidAddress says why an object is not Valid.
func (l Ledger) InvalidAddress(address *v1alpha1.IPAddress) finding.Finding {
	key := view.KeyOf(address)
	if duplicate := l.AddressAt(address.IP()); duplicate != nil {
		return finding.New(finding.InvalidAddress, key, "IPAddress %s already records %s, so %s is ignored.", duplicate.Name, duplicate.IP(), address.Name).WithFix(finding.Kubectl("delete", key))
	}
	return finding.New(finding.InvalidAddress, key, "%q is not an IP address, so %s is ignored.", finding.Clip(address.Spec.Address), address.Name).WithFix(finding.Kubectl("delete", key))
}

// ProvisionerOf says whose an address is. A driver that holds one goes on doing so, even if its
// className is changed, or a restore brings it back before its class.
func (l Ledger) ProvisionerOf(address *v1alpha1.IPAddress) string {
	named, held := address.Annotations[v1alpha1.ProvisionerAnnotation], view.HasFinalizer(address, v1alpha1.TeardownFinalizer)
	switch class := l.Class(address.Spec.ClassName); {
	case class != nil && (named == "" || !held):
		return class.Spec.Provisioner
	case named == "" && held:
		return v1alpha1.Provisioner
	}
	return named
}

// Drives reports whether this instance holds and attaches an address.
func (l Ledger) Drives(address *v1alpha1.IPAddress) bool {
	return l.Driver && l.ProvisionerOf(address) == l.Provisioner
}

// ClaimKey drops the UID of a reference.
func ClaimKey(ref *v1alpha1.ClaimReference) view.Key {
	return view.Key{Kind: view.KindClaim, Namespace: ref.Namespace, Name: ref.Name}
}

// ReferenceTo includes the UID, so that a later claim of the name is not meant.
func ReferenceTo(claim *v1alpha1.IPAddressClaim) *v1alpha1.ClaimReference {
	return &v1alpha1.ClaimReference{Namespace: claim.Namespace, Name: claim.Name, UID: claim.UID}
}

// ClaimOf finds the claim that an address is bound to. A later claim of the same name is another claim.
func (l Ledger) ClaimOf(address *v1alpha1.IPAddress) *v1alpha1.IPAddressClaim {
	if ref := address.Spec.ClaimRef; ref != nil && ref.UID != "" {
		if claim := l.Claim(ref.Namespace, ref.Name); claim != nil && (claim.UID == ref.UID || reapplied(address, claim)) {
			return claim
		}
	}
	return nil
}

// AddressesOf lists a claim's addresses, one per family and IPv4 first. If two of a family point
// at it, the one that its tenant knows about wins.
func (l Ledger) AddressesOf(claim *v1alpha1.IPAddressClaim) []*v1alpha1.IPAddress {
	addresses := lists.Keep(l.AddressesOfClaim(claim.Namespace, claim.Name), func(a *v1alpha1.IPAddress) bool { return l.ClaimOf(a) == claim && l.Valid(a) })
	slices.SortFunc(addresses, func(a, b *v1alpha1.IPAddress) int {
		return cmp.Or(cmp.Compare(FamilyOf(a), FamilyOf(b)),
			lists.TrueFirst(a.Status.AssociatedTo != nil, b.Status.AssociatedTo != nil),
			lists.TrueFirst(Listed(claim, FamilyOf(a)) == a.IP(), Listed(claim, FamilyOf(b)) == b.IP()), view.ByAge(a, b))
	})
	return slices.CompactFunc(addresses, func(a, b *v1alpha1.IPAddress) bool { return FamilyOf(a) == FamilyOf(b) })
}

// MissingFamilies lists the families that a claim asks for and has no address of.
func MissingFamilies(claim *v1alpha1.IPAddressClaim, addresses []*v1alpha1.IPAddress) []corev1.IPFamily {
	return lists.Keep(claim.Spec.Family.IPFamilies(), func(family corev1.IPFamily) bool { return ofFamily(addresses, family) == nil })
}

// FamilyOf goes by spec.address.
func FamilyOf(address *v1alpha1.IPAddress) corev1.IPFamily {
	return v1alpha1.FamilyOf(address.IP())
}

func ofFamily(addresses []*v1alpha1.IPAddress, family corev1.IPFamily) *v1alpha1.IPAddress {
	return lists.First(lists.Keep(addresses, func(a *v1alpha1.IPAddress) bool { return FamilyOf(a) == family }))
}

// IPsOf keeps the order of the objects.
func IPsOf(addresses []*v1alpha1.IPAddress) []netip.Addr {
	return lists.Map(addresses, (*v1alpha1.IPAddress).IP)
}

// AddressText spells addresses as a pin does.
func AddressText(addresses []*v1alpha1.IPAddress) string {
	return metallb.FormatPin(IPsOf(addresses))
}

// Listed gives the address of a family that a claim's status lists, which is invalid if it lists none.
func Listed(claim *v1alpha1.IPAddressClaim, family corev1.IPFamily) netip.Addr {
	return v1alpha1.ParseIP(EntryOf(claim.Status.Addresses, family).Address)
}

// EntryOf gives the entry of a family, which is zero if there is none.
func EntryOf(entries []v1alpha1.BoundAddress, family corev1.IPFamily) v1alpha1.BoundAddress {
	return lists.First(lists.Keep(entries, func(entry v1alpha1.BoundAddress) bool {
		ip := v1alpha1.ParseIP(entry.Address)
		return ip.IsValid() && v1alpha1.FamilyOf(ip) == family
	}))
}

// RecordedPhase is the binding phase in an address's status, which Conflict and Lost hide.
func RecordedPhase(address *v1alpha1.IPAddress) v1alpha1.AddressPhase {
	phase := address.Status.Phase
	if bound := meta.FindStatusCondition(address.Status.Conditions, v1alpha1.ConditionBound); bound != nil && DriverPhase(phase) {
		return v1alpha1.AddressPhase(bound.Reason)
	}
	return phase
}

// DriverPhase reports a phase that the driver sets over the binding phase.
func DriverPhase(phase v1alpha1.AddressPhase) bool {
	return phase == v1alpha1.AddressConflict || phase == v1alpha1.AddressLost
}

// Released also reports an address whose phase Conflict or Lost hides.
func Released(address *v1alpha1.IPAddress) bool {
	return RecordedPhase(address) == v1alpha1.AddressReleased
}

// AssociatedService finds the Service that an address's status names.
func (l Ledger) AssociatedService(address *v1alpha1.IPAddress) *corev1.Service {
	if user := address.Status.AssociatedTo; user != nil && user.Kind == string(view.KindService) {
		return l.Service(user.Namespace, user.Name)
	}
	return nil
}

// AssociatedServices finds all the Services that an address's status names.
func (l Ledger) AssociatedServices(address *v1alpha1.IPAddress) []*corev1.Service {
	var services []*corev1.Service
	for _, user := range address.Status.Associations() {
		if service := l.Service(user.Namespace, user.Name); service != nil && user.Kind == string(view.KindService) {
			services = append(services, service)
		}
	}
	return services
}

// ReleasedAt is zero for an address that is not Released.
func ReleasedAt(address *v1alpha1.IPAddress) time.Time {
	if bound := meta.FindStatusCondition(address.Status.Conditions, v1alpha1.ConditionBound); bound != nil && bound.Reason == string(v1alpha1.AddressReleased) {
		return bound.LastTransitionTime.Time
	}
	return time.Time{}
}

// reapplied reports an address whose claimRef has got an earlier UID of its claim back, from a backup.
// It goes by statuses, which no tenant can write.
func reapplied(address *v1alpha1.IPAddress, claim *v1alpha1.IPAddressClaim) bool {
	uid := address.Spec.ClaimRef.UID
	if claim.UID == uid || Released(address) || !address.IP().IsValid() {
		return false
	}
	// A deleted claim binds nothing anew, so there the address's status has to do until the claim's lists it.
	earlier, _ := v1alpha1.BoundAsOf(claim)
	return Listed(claim, FamilyOf(address)) == address.IP() || (view.Terminating(claim) && earlier.UID == uid && RecordedPhase(address) == v1alpha1.AddressBound)
}

// LiveMarkedClasses lists the live classes that have an annotation set to "true".
func (l Ledger) LiveMarkedClasses(annotation string) []*v1alpha1.IPAddressClass {
	return lists.Keep(l.MarkedClasses(annotation), func(class *v1alpha1.IPAddressClass) bool { return !view.Terminating(class) })
}
