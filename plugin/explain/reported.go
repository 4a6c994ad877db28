package explain

import (
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/handover"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/ourfields"
	"github.com/ipclaim/kubectl-ipclaim/controller/placeholders"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Reported gives the finding that a condition or an event on an object stands for, and fails for a
// reason that is not in the catalogue. The text is only quoted: a tenant can choose parts of it, so
// the fix is made from the reason and the objects.
func Reported(v *view.View, object view.Object, reason, text string) (finding.Finding, bool) {
	entry, known := finding.CatalogueEntry(finding.Reason(reason))
	if !known {
		return finding.Finding{}, false
	}
	key := view.KeyOf(object)
	f := finding.New(entry.Reason, key, "%s", finding.WithoutFix(text))
	if f.Target = key; entry.Severity == finding.SeverityInfo {
		return f, true
	}
	if fix := (reader{rules.Over(v)}).fixFor(entry.Reason, object); fix != "" {
		return f.WithFix(fix), true
	}
	return f.WithFix(entry.Remedy), true
}

// reader asks the rules about a view that may have no more than a tenant can read.
type reader struct {
	*handover.Driver
}

// fixFor works out a fix from what a tenant can read, and is empty where that is not enough.
func (r reader) fixFor(reason finding.Reason, object view.Object) string {
	claim, service := r.claimAndService(object)
	var candidates []finding.Finding
	switch {
	case reason == finding.PinContested:
		return handover.ContestFix
	case reason == finding.OtherLoadBalancer:
		return placeholders.OtherLoadBalancerFix
	case reason == finding.WriteRejected:
		return plan.WriteRejectionFix(view.Denied)
	case reason == finding.HoldRejected:
		return r.HoldRejectionFix(view.Denied)
	case claim == nil:
	case reason == finding.ClassTerminating && r.BindingOf(claim).Class != nil:
		candidates = ledger.Withdrawn(r.BindingOf(claim).Class)
	case reason == finding.AddressRetiring:
		return ledger.RenumberFix(claim)
	case reason == finding.AwaitingRestore:
		return r.AwaitingRestoreFix(claim)
	case reason == finding.AnnotationLost && service != nil:
		return finding.EditorOf(r.Settings, service).Annotate(v1alpha1.ClaimAnnotation, claim.Name)
	case reason == finding.PinConflict && service != nil:
		return r.ownRequestFix(ourfields.AsOwnerWroteIt(service), claim)
	case reason == finding.AssociationRejected:
		if user := r.showingClaim(claim); len(user) == 1 {
			return r.OtherConsumerFix(user[0])
		}
	case reason == finding.HoldNotAdmitted:
		if class := r.BindingOf(claim).Class; class != nil && r.Pool(class.PoolName()) != nil {
			candidates = r.NamespaceRefusal(finding.HoldNotAdmitted, r.Pool(class.PoolName()), r.PlaceholderNamespace, "")
		}
	case service != nil:
		candidates = slices.Concat(r.NotServed(service), r.GatewayMismatch(service), r.FamilyMismatch(service, claim.Spec.Family.IPFamilies()))
		fallthrough
	default:
		if r.Unreadable(view.KindClass) == "" {
			candidates = append(candidates, r.BindingOf(claim).ClassProblem...)
		}
	}
	return lists.First(lists.Keep(candidates, func(f finding.Finding) bool { return f.Reason == reason })).Fix
}

// claimAndService finds the other half of a claim or a Service. For a claim that is the one Service
// that names it or, if none does, the one that shows its address.
func (r reader) claimAndService(object view.Object) (*v1alpha1.IPAddressClaim, *corev1.Service) {
	switch typed := object.(type) {
	case *corev1.Service:
		return r.ClaimNamedBy(typed), typed
	case *v1alpha1.IPAddressClaim:
		if r.CountServicesNaming(typed.Namespace, typed.Name) > 1 {
			return typed, nil
		}
		services := r.ServicesNaming(typed.Namespace, typed.Name)
		if len(services) == 0 {
			services = r.showingClaim(typed)
		}
		if len(services) == 1 {
			return typed, services[0]
		}
		return typed, nil
	}
	return nil, nil
}

// showingClaim lists the Services of a claim's namespace that show its first address.
func (r reader) showingClaim(claim *v1alpha1.IPAddressClaim) []*corev1.Service {
	ip := v1alpha1.ParseIP(lists.First(claim.Status.Addresses).Address)
	return lists.Keep(r.ServicesShowing(ip), func(service *corev1.Service) bool { return r.TenantOf(service) == claim.Namespace })
}

// ownRequestFix removes the owner's pin if that asks for something other than the claim has, and else its pool.
func (r reader) ownRequestFix(own *corev1.Service, claim *v1alpha1.IPAddressClaim) string {
	var wanted []netip.Addr
	for _, family := range metallb.Families(own) {
		wanted = append(wanted, ledger.Listed(claim, family))
	}
	switch pin, err := metallb.Pin(own); {
	case err != nil || (len(pin) > 0 && !slices.Equal(pin, wanted)):
		return ourfields.UnpinFix(r.Settings, own)
	case metallb.Annotation(own, metallb.PoolAnnotation) != "":
		return ourfields.UnpoolFix(r.Settings, own)
	}
	return ""
}
