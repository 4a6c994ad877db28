package ledger

import (
	"net/netip"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// NamespaceRefusal says why a pool's serviceAllocation excludes a namespace.
func (l Ledger) NamespaceRefusal(reason finding.Reason, pool *metallb.Pool, namespace, consequence string) []finding.Finding {
	if pool.AdmitsNamespace(namespace, l) {
		return nil
	}
	scope, key := pool.Spec.ServiceAllocation, view.KeyOf(pool)
	admitted, fix := "namespaces "+finding.Prose(scope.Namespaces), finding.AddFix(key, "/spec/serviceAllocation/namespaces/-", finding.JSONString(namespace))
	switch {
	case len(scope.Namespaces) == 0:
		admitted, fix = "namespaces that match "+SelectorsText(scope.NamespaceSelectors), finding.AddFix(key, "/spec/serviceAllocation/namespaces", "["+finding.JSONString(namespace)+"]")
	case len(scope.NamespaceSelectors) > 0:
		admitted += ", and those that match " + SelectorsText(scope.NamespaceSelectors)
	}
	f := finding.New(reason, key, "Pool %s admits %s, not %s. %s", pool.Name, finding.Clip(admitted), namespace, consequence).WithFix(fix)
	if f.Excluded = namespace; len(scope.NamespaceSelectors) > 0 {
		f = f.Lacking(view.KindNamespace, "", namespace)
	}
	return f.List()
}

// LabelRefusal says why a pool's serviceSelectors exclude a Service that has our label.
func LabelRefusal(reason finding.Reason, pool *metallb.Pool, labels map[string]string, who, consequence string) []finding.Finding {
	if pool.AdmitsLabels(labels) {
		return nil
	}
	key := view.KeyOf(pool)
	return finding.New(reason, key, "Pool %s admits Services that match %s, which %s does not. %s",
		pool.Name, finding.Clip(SelectorsText(pool.Spec.ServiceAllocation.ServiceSelectors)), who, consequence).
		WithFix(finding.AddFix(key, "/spec/serviceAllocation/serviceSelectors/-", `{"matchLabels":{"`+v1alpha1.ReservedLabel+`":"true"}}`)).List()
}

// HoldRefusal says why a pool would not give an address to its placeholder.
func (l Ledger) HoldRefusal(pool *metallb.Pool, addressName string) []finding.Finding {
	const consequence = "So no placeholder can hold its addresses."
	return append(l.NamespaceRefusal(finding.HoldNotAdmitted, pool, l.PlaceholderNamespace, consequence),
		LabelRefusal(finding.HoldNotAdmitted, pool, PlaceholderLabels(addressName), "a placeholder", consequence)...)
}

// InNoPool reports whether MetalLB can no longer give out an address. While a pool is invalid,
// MetalLB runs on an older configuration, and only the Services can tell.
func (l Ledger) InNoPool(ip netip.Addr) bool {
	return l.PoolWith(ip) == nil && (!l.PoolIndex().AnyInvalid() || len(l.ServicesShowing(ip)) == 0)
}

// SelectorsText spells selectors of which any one must match.
func SelectorsText(selectors []metav1.LabelSelector) string {
	return strings.Join(lists.Map(selectors, func(selector metav1.LabelSelector) string { return metav1.FormatLabelSelector(&selector) }), " or ")
}

// PoolRefuses reports a class whose pool excludes a namespace, or lacks one of some families.
func (l Ledger) PoolRefuses(class *v1alpha1.IPAddressClass, namespace string, families []corev1.IPFamily) bool {
	pool := l.Pool(class.PoolName())
	return pool != nil && (!pool.AdmitsNamespace(namespace, l) || len(l.FamilyRefusal(families, pool)) > 0)
}

// ClaimRefusal says why no claim in a namespace could use an address of a pool.
func (l Ledger) ClaimRefusal(pool *metallb.Pool, namespace string) []finding.Finding {
	return l.NamespaceRefusal(finding.NotAdmittedByPool, pool, namespace, "So the claim gets no address from it.")
}

// FamilyRefusal covers all missing families, so that a claim which can never be bound takes nothing.
func (l Ledger) FamilyRefusal(missing []corev1.IPFamily, pool *metallb.Pool) []finding.Finding {
	var findings []finding.Finding
	for _, family := range missing {
		if l.Layout(pool).Size(family).Sign() == 0 {
			findings = append(findings, finding.New(finding.FamilyUnavailable, view.KeyOf(pool), "The claim asks for an %s address, and pool %s has none.", family, pool.Name).
				WithFix("Change the claim's spec.family, or add an "+string(family)+" range to the pool."))
		}
	}
	return findings
}

// SelectsNothing warns of a pool that admits all namespaces only because its selectors match none.
func (l Ledger) SelectsNothing(pool *metallb.Pool) []finding.Finding {
	if !pool.SelectsNoNamespace(l) {
		return nil
	}
	users := "every namespace that uses the pool"
	if l.classOfPool(pool) != nil {
		users += ", " + l.PlaceholderNamespace + " included,"
	}
	return finding.New(finding.PoolSelectorMatchesNothing, view.KeyOf(pool),
		"The namespaceSelectors of pool %s match no namespace, so it admits all; the first namespace to match will evict every other.", pool.Name).
		LackingMore(view.KindNamespace).WithFix("List " + users + " under serviceAllocation.namespaces in one edit.").List()
}

const (
	metalLBGone = "MetalLB's CRDs are gone, and every pool with them"
	// The hold comes back by itself, but an auto-assigning pool could give the address away first.
	backIntoAPool = "an IPAddressPool that has autoAssign: false. It is then held or attached again, unless a Service that asks for that pool is faster."
)

// NotInPool reports an address that is InNoPool.
func (l Ledger) NotInPool(address *v1alpha1.IPAddress) finding.Finding {
	if l.Unserved(view.KindPool) {
		return finding.New(finding.AddressLost, view.KeyOf(address), "%s, so nothing has %s.", metalLBGone, address.IP()).
			WithFix("Install MetalLB again with its CRDs, and put the address into " + backIntoAPool)
	}
	return finding.New(finding.AddressLost, view.KeyOf(address), "No pool has %s any more, so MetalLB gives it to nobody.", address.IP()).
		LackingMore(view.KindPool).WithFix("Put the address back into " + backIntoAPool)
}
