package rules

import (
	"cmp"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Misfit says why a claim would not accept an address that was set aside for it, and is empty if it would.
func (w world) Misfit(claim *v1alpha1.IPAddressClaim, address *v1alpha1.IPAddress) string {
	if terminating(claim) || Unmanaged(claim) {
		return "the claim is being deleted, or is unmanaged"
	}
	b := w.BindingOf(claim)
	if len(b.classProblem) > 0 {
		return "the claim has no class"
	}
	earlier, restoring := restoredFrom(b)
	if own := v1alpha1.ParseIP(entryOf(earlier.Addresses, familyOf(address)).Address); restoring && own.IsValid() && own != address.IP() && len(w.AddressesAt(own)) == 0 {
		return "the claim was restored, and waits for " + own.String() + " until its annotation " + v1alpha1.BoundAsAnnotation + " is removed"
	}
	return preBindingFault(b, address)
}

// OwnerOf says whose a class, a claim, an address or a placeholder is, and is empty if nothing shows that.
func (w world) OwnerOf(object view.Object) string {
	switch typed := object.(type) {
	case *v1alpha1.IPAddressClass:
		return typed.Spec.Provisioner
	case *v1alpha1.IPAddressClaim:
		return w.BindingOf(typed).provisioner
	case *v1alpha1.IPAddress:
		return w.provisionerOf(typed)
	}
	return cmp.Or(object.GetAnnotations()[v1alpha1.ProvisionerAnnotation], v1alpha1.Provisioner)
}
