package ledger

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Reservations lists a claim's placeholders whose address is not in the ledger, the best first.
func (l Ledger) Reservations(claim *v1alpha1.IPAddressClaim) []*corev1.Service {
	return bestFirst(lists.Keep(l.PlaceholdersOfClaim(claim.Namespace, claim.Name), func(placeholder *corev1.Service) bool {
		return l.ReservedFor(placeholder) == claim && l.AddressOfPlaceholder(placeholder) == nil
	}))
}

// ReservedFor finds the claim that a placeholder was made for. metallb-iad left the UID in the name only.
func (l Ledger) ReservedFor(placeholder *corev1.Service) *v1alpha1.IPAddressClaim {
	key := view.PlaceholderClaim(placeholder)
	claim := l.Claim(key.Namespace, key.Name)
	if claim == nil || claim.UID == "" || (KeyOwner(placeholder) != claim.UID && !strings.Contains(placeholder.Name, string(claim.UID))) {
		return nil
	}
	return claim
}

// Reservation finds the placeholder with which a claim is reserving an address of a class.
func (l Ledger) Reservation(claim *v1alpha1.IPAddressClaim, class string, family corev1.IPFamily) *corev1.Service {
	return lists.First(lists.Keep(l.Reservations(claim), func(placeholder *corev1.Service) bool {
		return metallb.Families(placeholder)[0] == family && !view.Terminating(placeholder) && metallb.Serves(placeholder, l.LBClass) &&
			cmp.Or(placeholder.Annotations[v1alpha1.ReservedFromAnnotation], class) == class
	}))
}

// AnswerIsNear reports whether MetalLB was asked about one of a claim's reservations a moment ago, and has yet to answer.
func (l Ledger) AnswerIsNear(p *plan.Plan, claim *v1alpha1.IPAddressClaim) bool {
	return slices.ContainsFunc(l.Reservations(claim), func(placeholder *corev1.Service) bool {
		return metallb.Unanswered(placeholder) && !l.Due(p, v1alpha1.AskedOf(placeholder).At.Add(plan.FirstRetry))
	})
}

// ClassOfReservation keeps a claim with its class when the default moves before its status is written.
func (l Ledger) ClassOfReservation(claim *v1alpha1.IPAddressClaim) string {
	if placeholder := lists.First(l.Reservations(claim)); placeholder != nil {
		return placeholder.Annotations[v1alpha1.ReservedFromAnnotation]
	}
	return ""
}

// unrecorded reports a placeholder that keeps an address which is in no IPAddress, and that no live claim is about to get.
func (l Ledger) unrecorded(placeholder *corev1.Service) bool {
	claim := l.ReservedFor(placeholder)
	return view.PlaceholderIP(placeholder).IsValid() && (claim == nil || view.Terminating(claim)) && l.AddressOfPlaceholder(placeholder) == nil
}

// AwaitingRestoreByClass lists the placeholders that keep an address which nothing records or claims.
func (l Ledger) AwaitingRestoreByClass() map[string][]*corev1.Service {
	byClass := map[string][]*corev1.Service{}
	for _, service := range view.All[*corev1.Service](l.View, view.KindService) {
		if l.IsPlaceholder(service) && !metallb.Parking(service) && l.unrecorded(service) {
			class := service.Annotations[v1alpha1.ReservedFromAnnotation]
			byClass[class] = append(byClass[class], service)
		}
	}
	return byClass
}

// PlaceholderLabels leaves out a name that no label can have.
func PlaceholderLabels(addressName string) map[string]string {
	labels := map[string]string{v1alpha1.PlaceholderLabel: "true", v1alpha1.ReservedLabel: "true"}
	if len(validation.IsValidLabelValue(addressName)) == 0 {
		labels[v1alpha1.AddressLabel] = addressName
	}
	return labels
}

// KeyOwner is the UID of the claim whose tenant may have seen a placeholder's key.
func KeyOwner(placeholder *corev1.Service) types.UID {
	return types.UID(placeholder.Annotations[v1alpha1.ClaimUIDAnnotation])
}

// AddressOfPlaceholder goes by the label first, so that an edited pin is put right, not believed.
func (l Ledger) AddressOfPlaceholder(placeholder *corev1.Service) *v1alpha1.IPAddress {
	if address := l.Address(placeholder.Labels[v1alpha1.AddressLabel]); address != nil && l.Valid(address) {
		return address
	}
	return l.AddressAt(view.PlaceholderIP(placeholder))
}

// PlaceholdersOf lists an address's placeholders, the best first. There is one, except after a fault.
func (l Ledger) PlaceholdersOf(address *v1alpha1.IPAddress) []*corev1.Service {
	all := bestFirst(append(l.PlaceholdersLabelled(address.Name), l.PlaceholdersAt(address.IP())...))
	return lists.Keep(slices.Compact(all), func(placeholder *corev1.Service) bool { return l.AddressOfPlaceholder(placeholder) == address })
}

// PlaceholderOf gives the best of an address's placeholders, or nil. One from before --lb-class changed holds nothing.
func (l Ledger) PlaceholderOf(address *v1alpha1.IPAddress) *corev1.Service {
	return lists.First(lists.Keep(l.PlaceholdersOf(address), func(placeholder *corev1.Service) bool { return !metallb.OfOtherClass(placeholder, l.LBClass) }))
}

func bestFirst(placeholders []*corev1.Service) []*corev1.Service {
	assigned := func(p *corev1.Service) bool { return len(p.Status.LoadBalancer.Ingress) > 0 }
	slices.SortFunc(placeholders, func(a, b *corev1.Service) int {
		return cmp.Or(lists.TrueFirst(assigned(a), assigned(b)), lists.TrueFirst(!view.Terminating(a), !view.Terminating(b)), lists.TrueFirst(!metallb.Parking(a), !metallb.Parking(b)), view.ByAge(a, b))
	})
	return placeholders
}
