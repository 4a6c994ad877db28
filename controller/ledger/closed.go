package ledger

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// ClosesItsPool reports whether the close policy should cover a class's pool.
func (l Ledger) ClosesItsPool(class *v1alpha1.IPAddressClass) bool {
	pool := l.Pool(class.PoolName())
	return class.Spec.Provisioner == l.Provisioner && !view.Unmanaged(class) && IsObjectName(class.PoolName()) && (pool == nil || !pool.ServesAnyService())
}

// IsObjectName reports whether an object could have this name.
func IsObjectName(name string) bool {
	return len(validation.IsDNS1123Subdomain(name)) == 0
}

// PoolNotClosed names the Services that asked before the pool was closed, or that were let through.
func (l Ledger) PoolNotClosed(class *v1alpha1.IPAddressClass) []finding.Finding {
	rivals := slices.Clone(l.memo.requesters.Get(l.View, struct{}{}, l.requestersByClass)[class.Name])
	if l.ClosesItsPool(class) {
		rivals = append(rivals, l.ServicesRequestingPool(class.PoolName())...)
	}
	slices.SortFunc(rivals, func(a, b *corev1.Service) int { return view.KeyOf(a).Compare(view.KeyOf(b)) })
	if rivals = slices.Compact(rivals); len(rivals) == 0 {
		return nil
	}
	var listed []string
	for _, rival := range rivals[:min(len(rivals), finding.WordsShown)] {
		listed = append(listed, rival.Namespace+"/"+rival.Name)
	}
	fix := "Give each a claim, or remove what it asks by: its pin, pool annotation, externalIPs entry or PreferDualStack."
	if adoptable := lists.First(lists.Keep(rivals, func(rival *corev1.Service) bool {
		return len(metallb.Shown(rival)) > 0 && l.RequestOf(rival).Pool != "" && !metallb.AwaitsSecondFamily(rival)
	})); adoptable != nil {
		fix += " One that has an address keeps it with: " + finding.AdoptFix(adoptable)
	}
	return finding.New(finding.PoolNotClosed, view.KeyOf(rivals[0]), "Services without a claim ask for the pool or an address of class %s, and would take an address that is free for an instant: %s.",
		class.Name, finding.ProseOf(listed, len(rivals))).WithFix(fix).List()
}

func (l Ledger) requestersByClass() map[string][]*corev1.Service {
	byClass := map[string][]*corev1.Service{}
	for _, service := range l.ServicesRequestingAddresses() {
		for _, class := range l.ClassesRivalled(service) {
			byClass[class] = append(byClass[class], service)
		}
	}
	return byClass
}

// ClassesRivalled names the classes whose reserved addresses a Service could take, other than by naming their pool.
func (l Ledger) ClassesRivalled(service *corev1.Service) []string {
	var classes []string
	request, named := l.RequestOf(service), l.NamedBy(service)
	for _, ip := range request.Addresses {
		if address := l.AddressAt(ip); address != nil && (address.Spec.ClaimRef == nil || ClaimKey(address.Spec.ClaimRef) != named) {
			classes = append(classes, address.Spec.ClassName)
		}
	}
	if pool := l.PoolWith(request.Beside); pool != nil && len(l.Layout(pool).Ranges(corev1.IPv4Protocol))*len(l.Layout(pool).Ranges(corev1.IPv6Protocol)) > 0 && l.ClosingClass(pool) != nil {
		classes = append(classes, l.ClosingClass(pool).Name)
	}
	return classes
}

// No fix sends a plain Service into a closed pool, where the close policy would refuse it. It is sent to a claim.

// ClosingClass finds a class that keeps a pool for claims. A pool that auto-assigns has none.
func (l Ledger) ClosingClass(pool *metallb.Pool) *v1alpha1.IPAddressClass {
	if pool == nil {
		return nil
	}
	return lists.First(lists.Keep(l.ClassesOfPool(pool.Name), l.ClosesItsPool))
}

// classOfPool finds a class of ours that names a pool.
func (l Ledger) classOfPool(pool *metallb.Pool) *v1alpha1.IPAddressClass {
	return lists.First(lists.Keep(l.ClassesOfPool(pool.Name), func(class *v1alpha1.IPAddressClass) bool { return class.Spec.Provisioner == l.Provisioner }))
}
