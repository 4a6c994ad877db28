package rules

import (
	"net/netip"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// namespaceRefusal says why a pool's serviceAllocation excludes a namespace.
func (w world) namespaceRefusal(reason Reason, pool *metallb.Pool, namespace, consequence string) []Finding {
	if pool.AdmitsNamespace(namespace, w) {
		return nil
	}
	scope, key := pool.Spec.ServiceAllocation, view.KeyOf(pool)
	admitted, fix := "namespaces "+prose(scope.Namespaces), addFix(key, "/spec/serviceAllocation/namespaces/-", jsonString(namespace))
	switch {
	case len(scope.Namespaces) == 0:
		admitted, fix = "namespaces that match "+selectorsText(scope.NamespaceSelectors), addFix(key, "/spec/serviceAllocation/namespaces", "["+jsonString(namespace)+"]")
	case len(scope.NamespaceSelectors) > 0:
		admitted += ", and those that match " + selectorsText(scope.NamespaceSelectors)
	}
	finding := found(reason, key, "Pool %s admits %s, not %s. %s", pool.Name, clip(admitted), namespace, consequence).fix(fix)
	finding.ByNamespace = true
	return finding.list()
}

// labelRefusal says why a pool's serviceSelectors exclude a Service that has our label.
func labelRefusal(reason Reason, pool *metallb.Pool, labels map[string]string, who, consequence string) []Finding {
	if pool.AdmitsLabels(labels) {
		return nil
	}
	key := view.KeyOf(pool)
	return found(reason, key, "Pool %s admits Services that match %s, which %s does not. %s",
		pool.Name, clip(selectorsText(pool.Spec.ServiceAllocation.ServiceSelectors)), who, consequence).
		fix(addFix(key, "/spec/serviceAllocation/serviceSelectors/-", `{"matchLabels":{"`+v1alpha1.ReservedLabel+`":"true"}}`)).list()
}

// HoldRefusal says why a pool would not give an address to its placeholder.
func (w world) HoldRefusal(pool *metallb.Pool, addressName string) []Finding {
	const consequence = "So no placeholder can hold its addresses."
	return append(w.namespaceRefusal(HoldNotAdmitted, pool, w.PlaceholderNamespace, consequence),
		labelRefusal(HoldNotAdmitted, pool, placeholderLabels(addressName), "a placeholder", consequence)...)
}

// inNoPool reports whether MetalLB can no longer give out an address. While a pool is invalid,
// MetalLB runs on an older configuration, and only the Services can tell.
func (w world) inNoPool(ip netip.Addr) bool {
	return w.PoolWith(ip) == nil && (!w.PoolIndex().AnyInvalid() || len(w.ServicesShowing(ip)) == 0)
}

func selectorsText(selectors []metav1.LabelSelector) string {
	var text string
	for i := range selectors {
		if i > 0 {
			text += " or "
		}
		text += metav1.FormatLabelSelector(&selectors[i])
	}
	return text
}

// poolRefuses reports a class whose pool excludes a namespace, or lacks one of some families.
func (w world) poolRefuses(class *v1alpha1.IPAddressClass, namespace string, families []corev1.IPFamily) bool {
	pool := w.Pool(class.PoolName())
	return pool != nil && (!pool.AdmitsNamespace(namespace, w) || len(w.familyRefusal(families, pool)) > 0)
}

// ClaimRefusal says why no claim in a namespace could use an address of a pool.
func (w world) ClaimRefusal(pool *metallb.Pool, namespace string) []Finding {
	return w.namespaceRefusal(NotAdmittedByPool, pool, namespace, "So the claim gets no address from it.")
}
