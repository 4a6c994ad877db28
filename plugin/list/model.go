package list

import (
	"cmp"
	"errors"
	"net/netip"
	"slices"
	"time"

	"go4.org/netipx"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/cli"
	"github.com/ipclaim/kubectl-ipclaim/plugin/diagnose"
	"github.com/ipclaim/kubectl-ipclaim/plugin/migration"
)

// listing is what -o prints, and what the text is made from.
type listing struct {
	APIVersion string  `json:"apiVersion"`
	Kind       string  `json:"kind"`
	Items      []row   `json:"items"`
	Limits     []limit `json:"limits"`
}

// state is an address's phase, with Bound told apart by its use.
type state string

const (
	attached    state = "Attached"
	held        state = "Held"
	terminating state = "Terminating"
)

// row is one address, or a claim that has none.
type row struct {
	Address   string `json:"address,omitempty"`
	Namespace string `json:"namespace,omitempty"`
	// Claim is, for a Released address, the claim that had it.
	Claim     string    `json:"claim,omitempty"`
	Class     string    `json:"class,omitempty"`
	Consumers []string  `json:"consumers"`
	State     state     `json:"state"`
	Reason    string    `json:"reason,omitempty"`
	IdleSince time.Time `json:"idleSince,omitzero"`

	claim *v1alpha1.IPAddressClaim
}

type limit struct {
	Class string `json:"class"`
	v1alpha1.NamespaceUse
}

type filter struct {
	cli.Selection
	class  string
	unused bool
	// within is invalid for all addresses.
	within netipx.IPRange
}

func (f filter) find(v *view.View) (listing, error) {
	scope := view.Key{Kind: view.KindClaim}
	if !f.AllNamespaces {
		scope.Namespace = f.Namespace
	}
	switch {
	case v.Unserved(view.KindClaim):
		return listing{}, errors.New("ipclaim is not installed in this cluster")
	case !v.Knows(scope):
		return listing{}, errors.New("forbidden or unreadable: " + v.Unreadable(view.KindClaim))
	}
	found := listing{APIVersion: cli.APIVersion, Kind: "AddressList", Items: []row{}, Limits: f.limits(v)}
	var rows []row
	for _, key := range cli.AllIn(v, scope, f.Selector) {
		rows = append(rows, rowsOfClaim(v, v.Claim(key.Namespace, key.Name))...)
	}
	if f.Selector.Empty() {
		rows = append(rows, rowsWithoutClaim(v, found.Limits, f.Namespace)...)
	}
	found.Items = append(found.Items, lists.Keep(rows, f.keeps)...)
	slices.SortStableFunc(found.Items, func(a, b row) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), v1alpha1.ParseIP(a.Address).Compare(v1alpha1.ParseIP(b.Address)))
	})
	return found, nil
}

func (f filter) keeps(r row) bool {
	return (f.AllNamespaces || r.Namespace == f.Namespace) && cmp.Or(f.class, r.Class) == r.Class && (!f.unused || (r.Address != "" && len(r.Consumers) == 0)) &&
		(!f.within.IsValid() || f.within.Contains(v1alpha1.ParseIP(r.Address)))
}

func (f filter) limits(v *view.View) []limit {
	limits := []limit{}
	for _, class := range v.Classes() {
		use := migration.ReportedUse(v, class.Name, f.Namespace)
		if v.Unreadable(view.KindAddress) == "" {
			use = rules.Over(v).UseOf(class, f.Namespace)
		}
		if use != nil && !f.AllNamespaces && cmp.Or(f.class, class.Name) == class.Name {
			limits = append(limits, limit{class.Name, *use})
		}
	}
	return limits
}

func rowsOfClaim(v *view.View, claim *v1alpha1.IPAddressClaim) []row {
	common := row{
		Namespace: claim.Namespace, Claim: claim.Name, Class: cmp.Or(claim.Status.ClassName, claim.Spec.ClassName), Consumers: []string{},
		State: state(cmp.Or(claim.Status.Phase, v1alpha1.ClaimPending)), Reason: reasonOf(claim), claim: claim,
	}
	rows := lists.Map(diagnose.ClaimAddresses(claim), func(ip netip.Addr) row {
		r := common
		r.Address, r.Consumers = ip.String(), consumersOf(v, claim, ip)
		switch {
		case view.Terminating(claim):
			r.State = terminating
		case claim.Status.Phase != v1alpha1.ClaimBound:
		case r.Reason == string(finding.Conflict):
			r.State = state(v1alpha1.AddressConflict)
		case len(r.Consumers) > 0:
			r.State = attached
		default:
			r.State = held
		}
		if associated := meta.FindStatusCondition(claim.Status.Conditions, v1alpha1.ConditionAssociated); associated != nil && associated.Status != metav1.ConditionTrue && len(r.Consumers) == 0 {
			r.IdleSince = associated.LastTransitionTime.UTC()
		}
		return r
	})
	if len(rows) == 0 {
		return []row{common}
	}
	return rows
}

func consumersOf(v *view.View, claim *v1alpha1.IPAddressClaim, ip netip.Addr) []string {
	names, consumers := []string{}, claim.Status.Consumers
	// An older CRD has no such status.
	if len(consumers) == 0 {
		consumers = lists.Map(v.ServicesNaming(claim.Namespace, claim.Name), func(service *corev1.Service) v1alpha1.Association {
			return v1alpha1.Association{Namespace: service.Namespace, Name: service.Name}
		})
	}
	for _, consumer := range consumers {
		switch service := v.Service(consumer.Namespace, consumer.Name); {
		case service != nil && !metallb.Shows(service, ip):
		case consumer.Namespace == claim.Namespace:
			names = append(names, consumer.Name)
		default:
			names = append(names, consumer.Namespace+"/"+consumer.Name)
		}
	}
	return names
}

// reasonOf gives the code of what is wrong with a claim, if anything.
func reasonOf(claim *v1alpha1.IPAddressClaim) string {
	for _, kind := range []string{v1alpha1.ConditionReady, v1alpha1.ConditionAssociated, v1alpha1.ConditionNeedsAttention} {
		if condition := meta.FindStatusCondition(claim.Status.Conditions, kind); condition != nil {
			if _, known := finding.CatalogueEntry(finding.Reason(condition.Reason)); known {
				return condition.Reason
			}
		}
	}
	return ""
}

// rowsWithoutClaim falls back on the limits, which tell a tenant of its Released addresses.
func rowsWithoutClaim(v *view.View, limits []limit, namespace string) (rows []row) {
	if v.Unreadable(view.KindAddress) != "" {
		for _, one := range limits {
			rows = append(rows, lists.Map(one.Released, func(ip string) row {
				return row{Address: ip, Namespace: namespace, Class: one.Class, Consumers: []string{}, State: state(v1alpha1.AddressReleased)}
			})...)
		}
		return rows
	}
	driver := rules.Over(v)
	for _, address := range view.All[*v1alpha1.IPAddress](v, view.KindAddress) {
		if driver.ClaimOf(address) != nil {
			continue
		}
		ref := ptr.Deref(address.Spec.ClaimRef, v1alpha1.ClaimReference{})
		r := row{Address: address.Spec.Address, Namespace: ref.Namespace, Claim: ref.Name, Class: address.Spec.ClassName, Consumers: []string{}, State: state(cmp.Or(address.Status.Phase, v1alpha1.AddressPending))}
		if bound := meta.FindStatusCondition(address.Status.Conditions, v1alpha1.ConditionBound); bound != nil {
			r.IdleSince = bound.LastTransitionTime.UTC()
		}
		rows = append(rows, r)
	}
	return rows
}
