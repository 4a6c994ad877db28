package describe

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

func classOf(object *v1alpha1.IPAddressClass) *class {
	return &class{
		Name:              object.Name,
		Provisioner:       object.Spec.Provisioner,
		ReclaimPolicy:     cmp.Or(object.Spec.ReclaimPolicy, v1alpha1.ReclaimRetain),
		ReleaseDelay:      object.Spec.ReleaseDelay,
		LoadBalancerClass: object.Status.LoadBalancerClass,
		MaxPerNamespace:   object.Annotations[v1alpha1.MaxPerNamespaceAnnotation],
		NamespaceLimits:   object.Annotations[v1alpha1.NamespaceLimitsAnnotation],
		Retiring:          ledger.RetiringRanges(object),
		HoldOnly:          view.Marked(object, v1alpha1.HoldOnlyAnnotation),
		Default:           object.Annotations[v1alpha1.DefaultClassAnnotation] == "true",
		AutoClaim:         object.Annotations[v1alpha1.AutoClaimClassAnnotation] == "true",
	}
}

func claimOf(object *v1alpha1.IPAddressClaim) *claim {
	return &claim{
		Namespace:   object.Namespace,
		Name:        object.Name,
		Family:      cmp.Or(object.Spec.Family, v1alpha1.FamilyIPv4),
		Phase:       cmp.Or(object.Status.Phase, v1alpha1.ClaimPending),
		Shared:      object.Spec.Shared,
		Terminating: object.DeletionTimestamp != nil,
	}
}

// poolNamedBy is nil for another provisioner's class, whose parameters mean something else.
func (b builder) poolNamedBy(object *v1alpha1.IPAddressClass) *metallb.Pool {
	if object == nil || object.Spec.Provisioner != b.Provisioner {
		return nil
	}
	return b.Pool(object.PoolName())
}

func (b builder) poolOf(object *metallb.Pool) *pool {
	if object == nil {
		return nil
	}
	p := &pool{Namespace: object.Namespace, Name: object.Name, Ranges: object.Spec.Addresses, AutoAssign: object.AutoAssigns()}
	if scope := object.Spec.ServiceAllocation; scope != nil {
		if len(scope.Namespaces) > 0 {
			p.Admits = append(p.Admits, "namespaces "+strings.Join(scope.Namespaces, ", "))
		}
		for i := range scope.NamespaceSelectors {
			p.Admits = append(p.Admits, "namespaces that match "+metav1.FormatLabelSelector(&scope.NamespaceSelectors[i]))
		}
		for i := range scope.ServiceSelectors {
			p.Admits = append(p.Admits, "Services that match "+metav1.FormatLabelSelector(&scope.ServiceSelectors[i]))
		}
	}
	// A count of some holders would pass for a count of all.
	if b.Unreadable(view.KindService) != "" || b.Unreadable(view.KindAddress) != "" {
		return p
	}
	for _, family := range v1alpha1.FamilyDual.IPFamilies() {
		if size := b.Layout(object).Size(family); size.Sign() > 0 {
			used := b.driver.Usage(object, family)
			p.Usage = append(p.Usage, usage{family, size.String(), used.Attached, used.Held, used.Released, used.Others, used.Free.String(), when(used.Retiring.Sign() > 0, used.Retiring.String())})
		}
	}
	return p
}

func (b builder) addressOf(object *v1alpha1.IPAddress) address {
	a := address{
		Address: object.Spec.Address, Name: object.Name, Holders: b.holders(object.IP()), Handover: b.handoverOf(object), Retiring: b.driver.IsRetiring(object),
		Phase: cmp.Or(object.Status.Phase, v1alpha1.AddressPending), ReclaimPolicy: cmp.Or(object.Spec.ReclaimPolicy, v1alpha1.ReclaimRetain),
	}
	if ref := object.Spec.ClaimRef; ref != nil {
		a.Claim = new(ledger.ClaimKey(ref))
	}
	consumer := slices.Index(b.ServicesShowing(object.IP()), b.driver.HandoverOf(object).Current)
	if conditions := object.Status.Conditions; consumer >= 0 && meta.IsStatusConditionTrue(conditions, v1alpha1.ConditionAssociated) {
		a.Holders[consumer].Since = meta.FindStatusCondition(conditions, v1alpha1.ConditionAssociated).LastTransitionTime.UTC()
	}
	return a
}

// awaitedBy describes the address of a placeholder whose IPAddress a restore may yet bring.
func (b builder) awaitedBy(placeholder *corev1.Service) address {
	a := b.bareAddress(view.PlaceholderIP(placeholder))
	if a.AwaitingRestore = true; view.PlaceholderClaim(placeholder).Name != "" {
		a.Claim = new(view.PlaceholderClaim(placeholder))
	}
	return a
}

func (b builder) bareAddress(ip netip.Addr) address {
	return address{Address: ip.String(), Holders: b.holders(ip)}
}

func (b builder) holders(ip netip.Addr) []holder {
	return lists.Map(b.ServicesShowing(ip), func(one *corev1.Service) holder {
		return holder{view.KeyOf(one), b.IsPlaceholder(one), assignedAt(one).UTC()}
	})
}

// assignedAt is when the Service's status last changed, which outlasts MetalLB's event.
func assignedAt(service *corev1.Service) time.Time {
	at := service.CreationTimestamp.Time
	for _, entry := range service.ManagedFields {
		if entry.Subresource == "status" && entry.Time != nil && entry.Time.After(at) {
			at = entry.Time.Time
		}
	}
	return at
}

func serviceOf(object *corev1.Service) service {
	return service{
		Namespace:         object.Namespace,
		Name:              object.Name,
		Type:              string(object.Spec.Type),
		LoadBalancerClass: ptr.Deref(object.Spec.LoadBalancerClass, ""),
		TrafficPolicy:     string(object.Spec.ExternalTrafficPolicy),
		Ports:             lists.Map(object.Spec.Ports, func(port corev1.ServicePort) string { return fmt.Sprintf("%d/%s", port.Port, port.Protocol) }),
		Addresses:         lists.Map(object.Status.LoadBalancer.Ingress, func(at corev1.LoadBalancerIngress) string { return cmp.Or(at.IP, at.Hostname) }),
	}
}

func (b builder) events(objects []view.Object) []event {
	events := []event{}
	for _, object := range objects {
		for _, one := range b.Events(object) {
			events = append(events, event{view.LastSeen(one).UTC(), one.Type, one.Reason, view.KeyOf(object), one.Message, one.ResourceVersion})
		}
	}
	// A whole handover fits into the one second that a timestamp resolves.
	slices.SortStableFunc(events, func(x, y event) int {
		return cmp.Or(cmp.Compare(x.Time.Unix(), y.Time.Unix()), len(x.version)-len(y.version), cmp.Compare(x.version, y.version))
	})
	return events
}
