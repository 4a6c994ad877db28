package ledger

import (
	"net/netip"
	"slices"
	"strings"

	"al.essio.dev/pkg/shellescape"
	"go4.org/netipx"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// A retiring address stays with whoever has it, and is given to nobody else.

// RetiringRanges lists the entries of a class's annotation, whether or not they can be read.
func RetiringRanges(class *v1alpha1.IPAddressClass) []string {
	entries := strings.FieldsFunc(class.Annotations[v1alpha1.RetiringAnnotation], func(char rune) bool { return char == ',' || char == '\n' })
	return lists.Keep(lists.Map(entries, strings.TrimSpace), func(entry string) bool { return entry != "" })
}

// UnreadableRetiringRange reports the first entry that is no range.
func UnreadableRetiringRange(class *v1alpha1.IPAddressClass) []finding.Finding {
	for _, text := range RetiringRanges(class) {
		if _, err := metallb.ParseRange(text); err != nil {
			return finding.New(finding.ClassSettingInvalid, view.KeyOf(class), "An entry of the annotation retiring is ignored: %v.", err).
				WithFix("Write " + v1alpha1.RetiringAnnotation + " as in 192.0.2.0/28,192.0.2.40-192.0.2.49.").List()
		}
	}
	return nil
}

func (l Ledger) retiringSet(class *v1alpha1.IPAddressClass) *netipx.IPSet {
	return l.memo.retiring.Get(l.View, class, func() *netipx.IPSet { return metallb.SetOf(RetiringRanges(class)) })
}

func (l Ledger) listsAsRetiring(class *v1alpha1.IPAddressClass, ip netip.Addr) bool {
	return class.Annotations[v1alpha1.RetiringAnnotation] != "" && l.retiringSet(class).Contains(ip)
}

// Retiring reports whether a class is giving an address up: it lists its range, or names a pool that lacks it.
func (l Ledger) Retiring(className string, ip netip.Addr) bool {
	class := l.Class(className)
	if class == nil || l.listsAsRetiring(class, ip) {
		return class != nil
	}
	pool := l.Pool(class.PoolName())
	return class.Spec.Provisioner == l.Provisioner && pool != nil && l.Layout(pool).Err == nil && !l.Layout(pool).Has(ip)
}

// IsRetiring is Retiring for an address of the ledger.
func (l Ledger) IsRetiring(address *v1alpha1.IPAddress) bool {
	return l.Retiring(address.Spec.ClassName, address.IP())
}

// offeredRanges lists the ranges of a pool that no class of it is giving up, lowest first.
func (l Ledger) offeredRanges(pool *metallb.Pool, family corev1.IPFamily) []netipx.IPRange {
	return l.memo.offered.Get(l.View, poolAndFamily{pool, family}, func() []netipx.IPRange {
		var retiring []string
		for _, class := range l.ClassesOfPool(pool.Name) {
			retiring = append(retiring, RetiringRanges(class)...)
		}
		if len(retiring) == 0 {
			return l.Layout(pool).Ranges(family)
		}
		return lists.Keep(metallb.Without(metallb.SetOf(pool.Spec.Addresses), metallb.SetOf(retiring)).Ranges(), func(span netipx.IPRange) bool {
			return v1alpha1.FamilyOf(span.From()) == family
		})
	})
}

// counts reports whether an address counts against its namespace's limit. One that is retiring does not, and neither
// does the other one of its claim, so that a namespace at its limit can have both replaced.
func (l Ledger) counts(address *v1alpha1.IPAddress) bool {
	ref := address.Spec.ClaimRef
	return !view.Terminating(address) && l.Valid(address) && !l.IsRetiring(address) &&
		(ref == nil || ref.UID == "" || !slices.ContainsFunc(l.AddressesOfClaim(ref.Namespace, ref.Name), func(other *v1alpha1.IPAddress) bool {
			return other != address && other.Spec.ClaimRef.UID == ref.UID && l.IsRetiring(other)
		}))
}

// AddressRetiring tells a claim's tenant to move. An address that is in no pool has a worse finding.
func (l Ledger) AddressRetiring(claim *v1alpha1.IPAddressClaim, addresses []*v1alpha1.IPAddress) []finding.Finding {
	retiring := lists.Keep(addresses, func(address *v1alpha1.IPAddress) bool {
		return l.IsRetiring(address) && address.Status.Phase != v1alpha1.AddressLost
	})
	if len(retiring) == 0 {
		return nil
	}
	return finding.New(finding.AddressRetiring, view.KeyOf(claim), "Class %s is giving up the range of %s. Claim %s keeps it for now, and has to move to another address.",
		retiring[0].Spec.ClassName, AddressText(retiring), claim.Name).WithFix(RenumberFix(claim)).List()
}

// RenumberFix gives the next command of a claim's renumbering.
func RenumberFix(claim *v1alpha1.IPAddressClaim) string {
	words := []string{"kubectl", "ipclaim", "renumber", claim.Name, "-n", claim.Namespace}
	if next := claim.Annotations[v1alpha1.RenumberedToAnnotation]; IsObjectName(next) {
		return "Once DNS has the address of claim " + next + ": " + shellescape.QuoteCommand(append(words, "--finish"))
	}
	return shellescape.QuoteCommand(append(words, "--to", claim.Name+"-new"))
}

// Retirement is how far a class has got with giving up addresses.
type Retirement struct {
	// Ranges are those that it lists.
	Ranges []string `json:"ranges,omitempty"`
	// These count its retiring addresses that a claim has, and that none has.
	Claimed   int `json:"claimed"`
	Unclaimed int `json:"unclaimed"`
}

// UnderWay is false for a class that gives up nothing.
func (r Retirement) UnderWay() bool {
	return len(r.Ranges)+r.Claimed+r.Unclaimed > 0
}

// RetirementOf counts a class's retiring addresses.
func (l Ledger) RetirementOf(class *v1alpha1.IPAddressClass) Retirement {
	progress := Retirement{Ranges: RetiringRanges(class)}
	for _, address := range l.AddressesOfClass(class.Name) {
		switch {
		case !l.Valid(address) || !l.IsRetiring(address):
		case l.ClaimOf(address) != nil:
			progress.Claimed++
		default:
			progress.Unclaimed++
		}
	}
	return progress
}
