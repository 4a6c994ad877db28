package rules

import (
	"net/netip"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
)

// formerEntry gives the address that a claim had of a family that it lacks. The status drops one that
// was given to another claim, and then only the bound-as annotation has it, which a tenant can write.
func (w world) formerEntry(claim *v1alpha1.IPAddressClaim, family corev1.IPFamily) v1alpha1.BoundAddress {
	entry := entryOf(claim.Status.Addresses, family)
	if entry.Address != "" || claim.Status.Phase != v1alpha1.ClaimLost {
		return entry
	}
	boundAs, _ := v1alpha1.BoundAsOf(claim)
	if stamped := entryOf(boundAs.Addresses, family); w.AddressAt(v1alpha1.ParseIP(stamped.Address)) != nil {
		return stamped
	}
	return entry
}

func (w world) formerAddress(claim *v1alpha1.IPAddressClaim, family corev1.IPFamily) *v1alpha1.IPAddress {
	return w.AddressAt(v1alpha1.ParseIP(w.formerEntry(claim, family).Address))
}

func (w world) formerEntries(b binding) []v1alpha1.BoundAddress {
	var entries []v1alpha1.BoundAddress
	for _, family := range b.missing {
		if entry := w.formerEntry(b.claim, family); entry.Address != "" {
			entries = append(entries, entry)
		}
	}
	return entries
}

// stillListed lists the former addresses that stay in a claim's status: all but those of other claims.
func (w world) stillListed(b binding) []v1alpha1.BoundAddress {
	var entries []v1alpha1.BoundAddress
	for _, family := range b.missing {
		ip := listed(b.claim, family)
		if address := w.AddressAt(ip); ip.IsValid() && (address == nil || address.Spec.ClaimRef == nil || claimKey(address.Spec.ClaimRef) == claimKey(referenceTo(b.claim))) {
			entries = append(entries, entryOf(b.claim.Status.Addresses, family))
		}
	}
	return entries
}

// wantedBack finds the Available address that a restored or Lost claim says it had.
func (w world) wantedBack(b binding, family corev1.IPFamily) *v1alpha1.IPAddress {
	var address *v1alpha1.IPAddress
	if earlier, restoring := restoredFrom(b); restoring {
		address = w.AddressAt(v1alpha1.ParseIP(entryOf(earlier.Addresses, family).Address))
	} else if !listed(b.claim, family).IsValid() {
		address = w.formerAddress(b.claim, family)
	}
	if address == nil || b.Class == nil || w.unavailability(b, address) != "" {
		return nil
	}
	return address
}

// bindBack binds the wantedBack address on the terms that any claim has, since only an annotation
// says that it was this one's. It reports whether the claim binds it, or has been told why not.
func (w world) bindBack(plan *Plan, b binding, family corev1.IPFamily, s *supply) bool {
	address := w.wantedBack(b, family)
	if address == nil || w.Proposed(address.IP()) {
		return false
	}
	if refusal := append(w.classGate(plan, b), w.addressAdmission(b, address)...); len(refusal) > 0 {
		s.refuse(refusal...)
		return true
	}
	available := len(w.availableFor(b, family))
	if w.claimsAhead(b, family, available) >= available {
		return false
	}
	w.bindWhenReady(plan, b, address, s)
	return true
}

// leastMissed picks the first Available address that no claim wants back, and failing that the first.
func (w world) leastMissed(available []*v1alpha1.IPAddress) *v1alpha1.IPAddress {
	if len(available) == 1 {
		return available[0]
	}
	wanted := w.memo().wantedBack.get(struct{}{}, func() map[netip.Addr]bool {
		wanted := map[netip.Addr]bool{}
		for claim := range w.UnboundClaims(metav1.NamespaceAll) {
			if !metav1.HasAnnotation(claim.ObjectMeta, v1alpha1.BoundAsAnnotation) {
				continue
			}
			b := w.BindingOf(claim)
			for _, family := range b.missing {
				if address := w.wantedBack(b, family); address != nil {
					wanted[address.IP()] = true
				}
			}
		}
		return wanted
	})
	for _, address := range available {
		if !wanted[address.IP()] {
			return address
		}
	}
	return available[0]
}
