package rules

import (
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Reported gives the finding that a condition or an event on an object stands for, and fails for a
// reason that is not in the catalogue. The text is only quoted: a tenant can choose parts of it, so
// the fix is made from the reason and the objects.
func Reported(v *view.View, object view.Object, reason, text string) (Finding, bool) {
	entry, known := catalogueEntry(Reason(reason))
	if !known {
		return Finding{}, false
	}
	key := view.KeyOf(object)
	finding := found(entry.Reason, key, "%s", WithoutFix(text))
	if finding.Target = key; entry.Severity == SeverityInfo {
		return finding, true
	}
	if fix := Over(v).fixFor(entry.Reason, object); fix != "" {
		return finding.fix(fix), true
	}
	return finding.fix(entry.Remedy), true
}

// fixFor works out a fix from what a tenant can read, and is empty where that is not enough.
func (w world) fixFor(reason Reason, object view.Object) string {
	claim, service := w.claimAndService(object)
	var candidates []Finding
	switch {
	case reason == PinContested:
		return contestFix
	case reason == WriteRejected:
		return writeRejectionFix(view.Denied)
	case reason == HoldRejected:
		return w.holdRejectionFix(view.Denied)
	case claim == nil:
	case reason == ClassTerminating && w.BindingOf(claim).Class != nil:
		candidates = Withdrawn(w.BindingOf(claim).Class)
	case reason == AwaitingRestore:
		return w.awaitingRestoreFix(claim)
	case reason == AnnotationLost && service != nil:
		return annotateFix(view.KeyOf(service), v1alpha1.ClaimAnnotation, claim.Name)
	case reason == PinConflict && service != nil:
		return ownRequestFix(AsOwnerWroteIt(service), claim)
	case reason == AssociationRejected:
		if user := w.showingClaim(claim); len(user) == 1 {
			return rivalFix(user[0])
		}
	case reason == HoldNotAdmitted:
		if class := w.BindingOf(claim).Class; class != nil && w.Pool(class.PoolName()) != nil {
			candidates = w.namespaceRefusal(HoldNotAdmitted, w.Pool(class.PoolName()), w.PlaceholderNamespace, "")
		}
	case service != nil:
		candidates = slices.Concat(unserved(service, w.LBClass), gatewayMismatch(service), w.familyMismatch(service, claim.Spec.Family.IPFamilies()))
		fallthrough
	default:
		if w.Unreadable(view.KindClass) == "" {
			candidates = append(candidates, w.BindingOf(claim).classProblem...)
		}
	}
	return first(keep(candidates, func(finding Finding) bool { return finding.Reason == reason })).Fix
}

// claimAndService finds the other half of a claim or a Service. For a claim that is the one Service
// that names it or, if none does, the one that shows its address.
func (w world) claimAndService(object view.Object) (*v1alpha1.IPAddressClaim, *corev1.Service) {
	switch typed := object.(type) {
	case *corev1.Service:
		return w.Claim(typed.Namespace, typed.Annotations[v1alpha1.ClaimAnnotation]), typed
	case *v1alpha1.IPAddressClaim:
		if w.CountServicesNaming(typed.Namespace, typed.Name) > 1 {
			return typed, nil
		}
		services := w.ServicesNaming(typed.Namespace, typed.Name)
		if len(services) == 0 {
			services = w.showingClaim(typed)
		}
		if len(services) == 1 {
			return typed, services[0]
		}
		return typed, nil
	}
	return nil, nil
}

// showingClaim lists the Services of a claim's namespace that show its first address.
func (w world) showingClaim(claim *v1alpha1.IPAddressClaim) []*corev1.Service {
	ip := v1alpha1.ParseIP(first(claim.Status.Addresses).Address)
	return keep(w.ServicesShowing(ip), func(service *corev1.Service) bool { return service.Namespace == claim.Namespace })
}

// ownRequestFix removes the owner's pin if that asks for something other than the claim has, and else its pool.
func ownRequestFix(own *corev1.Service, claim *v1alpha1.IPAddressClaim) string {
	var wanted []netip.Addr
	for _, family := range metallb.Families(own) {
		wanted = append(wanted, listed(claim, family))
	}
	switch pin, err := metallb.Pin(own); {
	case err != nil || (len(pin) > 0 && !slices.Equal(pin, wanted)):
		return unpinFix(own)
	case metallb.Annotation(own, metallb.PoolAnnotation) != "":
		return unpoolFix(own)
	}
	return ""
}
