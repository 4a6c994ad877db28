package rules

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/ourfields"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// These say whose work a plan is and how soon it is needed. They decide an order and nothing else.

// Tenant gives the namespace on whose behalf an object is planned, and is empty for the admin's own.
func Tenant(v *view.View, key view.Key) string {
	switch object := v.Get(key).(type) {
	case *v1alpha1.IPAddress:
		if ref := object.Spec.ClaimRef; ref != nil {
			return ref.Namespace
		}
	case *corev1.Service:
		if v.IsPlaceholder(object) {
			return view.PlaceholderClaim(object).Namespace
		}
		return v.TenantOf(object)
	}
	return key.Namespace
}

// AttachMoved reports a change in which a Service was pinned to its claim's address, or got it.
func AttachMoved(before, after view.Object) bool {
	old, _ := before.(*corev1.Service)
	service, _ := after.(*corev1.Service)
	if old == nil || service == nil || !view.HasFinalizer(service, v1alpha1.HandoffFinalizer) {
		return false
	}
	ip := lists.First(ourfields.RecordOf(service).Addresses)
	return !view.HasFinalizer(old, v1alpha1.HandoffFinalizer) || (metallb.Shows(service, ip) && !metallb.Shows(old, ip))
}

// WentDark reports a change in which a consumer let go of an address that another Service waits for.
func WentDark(v *view.View, before, after view.Object) bool {
	old, _ := before.(*corev1.Service)
	service, _ := after.(*corev1.Service)
	if old == nil || service == nil || metallb.Parked(old) || !metallb.Parked(service) {
		return false
	}
	return slices.ContainsFunc(v.ServicesNaming(v.TenantOf(service), ourfields.RecordOf(service).Claim), func(other *corev1.Service) bool { return other != service })
}

// CanWait reports a plan that no address is waiting for: a bound claim's, which only reports, that of an
// address whose consumer has it and is staying, or that of a Service which has let go and wants no other.
func CanWait(v *view.View, key view.Key) bool {
	d := Over(v)
	switch object := v.Get(key).(type) {
	case *v1alpha1.IPAddressClaim:
		return object.Status.Phase == v1alpha1.ClaimBound && !view.Terminating(object) && len(ledger.MissingFamilies(object, d.AddressesOf(object))) == 0
	case *v1alpha1.IPAddress:
		user, claim := d.AssociatedService(object), d.ClaimOf(object)
		return user != nil && (claim == nil || !claim.Spec.Shared) && metallb.Shows(user, object.IP()) && !view.Terminating(user) && ourfields.RecordOf(user).Leaving == ""
	case *corev1.Service:
		return metallb.Parked(object) && len(v.AddressesAssociatedTo(object)) == 0 && (view.Terminating(object) || object.Annotations[v1alpha1.ClaimAnnotation] == "")
	}
	return false
}
