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
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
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
		Terminating: object.DeletionTimestamp != nil,
	}
}

func (b builder) poolOf(object *metallb.Pool) *pool {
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
			used := rules.Over(b.View).Usage(object, family)
			p.Usage = append(p.Usage, usage{family, size.String(), used.Attached, used.Held, used.Released, used.Others, used.Free.String()})
		}
	}
	return p
}

func (b builder) recorded(record *v1alpha1.IPAddress) address {
	a := address{
		Address: record.Spec.Address, Name: record.Name, Holders: b.holders(record.IP(), record),
		Phase: cmp.Or(record.Status.Phase, v1alpha1.AddressPending), ReclaimPolicy: cmp.Or(record.Spec.ReclaimPolicy, v1alpha1.ReclaimRetain),
	}
	if ref := record.Spec.ClaimRef; ref != nil {
		a.Claim = &view.Key{Kind: view.KindClaim, Namespace: ref.Namespace, Name: ref.Name}
	}
	return a
}

func (b builder) holders(ip netip.Addr, record *v1alpha1.IPAddress) []holder {
	holders := []holder{}
	var consumer *corev1.Service
	if record != nil {
		consumer = rules.Over(b.View).HandoverOf(record).Current
	}
	for _, one := range b.ServicesShowing(ip) {
		since := assignedAt(one)
		if one == consumer {
			if attached := meta.FindStatusCondition(record.Status.Conditions, v1alpha1.ConditionAssociated); attached != nil && attached.Status == metav1.ConditionTrue {
				since = attached.LastTransitionTime.Time
			}
		}
		holders = append(holders, holder{Key: view.KeyOf(one), Placeholder: b.IsPlaceholder(one), Since: since.UTC()})
	}
	return holders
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
	s := service{
		Namespace: object.Namespace, Name: object.Name, Type: string(object.Spec.Type), Ports: []string{}, Addresses: []string{},
		LoadBalancerClass: ptr.Deref(object.Spec.LoadBalancerClass, ""), TrafficPolicy: string(object.Spec.ExternalTrafficPolicy),
	}
	for _, port := range object.Spec.Ports {
		s.Ports = append(s.Ports, fmt.Sprintf("%d/%s", port.Port, port.Protocol))
	}
	for _, ingress := range object.Status.LoadBalancer.Ingress {
		s.Addresses = append(s.Addresses, cmp.Or(ingress.IP, ingress.Hostname))
	}
	return s
}

func (b builder) events(objects []view.Object) []event {
	type dated struct {
		event

		version string
	}
	var all []dated
	for _, object := range objects {
		for _, one := range b.Events(object) {
			all = append(all, dated{event{view.LastSeen(one).UTC(), one.Type, one.Reason, view.KeyOf(object), one.Message}, one.ResourceVersion})
		}
	}
	// A whole handover fits into the one second that a timestamp resolves.
	slices.SortStableFunc(all, func(x, y dated) int {
		return cmp.Or(cmp.Compare(x.Time.Unix(), y.Time.Unix()), len(x.version)-len(y.version), cmp.Compare(x.version, y.version))
	})
	events := make([]event, len(all))
	for i := range all {
		events[i] = all[i].event
	}
	return events
}
