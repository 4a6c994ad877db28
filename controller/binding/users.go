package binding

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

func beganLeaving(service *corev1.Service) bool {
	record, _ := v1alpha1.RecordOf(service)
	return record.Leaving != ""
}

// userOf finds the Service that keeps an address, and its claim, from being reclaimed.
func (r Rules) userOf(address *v1alpha1.IPAddress) *corev1.Service {
	return lists.First(r.usersOf(address))
}

func (r Rules) usersOf(address *v1alpha1.IPAddress) []*corev1.Service {
	users := r.AssociatedServices(address)
	if !r.Drives(address) {
		return users
	}
	return append(users, lists.Keep(r.driver.Standing(address).Consumers, func(consumer *corev1.Service) bool { return !slices.Contains(users, consumer) })...)
}

// UserOfClaim finds a Service that keeps a deleted claim from going.
func (r Rules) UserOfClaim(claim *v1alpha1.IPAddressClaim) *corev1.Service {
	for _, address := range r.AddressesOf(claim) {
		if service := r.userOf(address); service != nil {
			return service
		}
	}
	return nil
}

// finished reports whether a deleted claim has nothing left to serve.
func (r Rules) finished(claim *v1alpha1.IPAddressClaim) bool {
	return view.Terminating(claim) && !view.Unmanaged(claim) && r.UserOfClaim(claim) == nil
}

// OwnerOf says whose a class, a claim, an address or a placeholder is, and is empty if nothing shows that.
func (r Rules) OwnerOf(object view.Object) string {
	switch typed := object.(type) {
	case *v1alpha1.IPAddressClass:
		return typed.Spec.Provisioner
	case *v1alpha1.IPAddressClaim:
		return r.BindingOf(typed).Provisioner
	case *v1alpha1.IPAddress:
		return r.ProvisionerOf(typed)
	}
	return cmp.Or(object.GetAnnotations()[v1alpha1.ProvisionerAnnotation], v1alpha1.Provisioner)
}
