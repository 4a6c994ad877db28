// Package migration plans the changes that an admin would otherwise make by hand, in an order where
// one mistake deletes a pool or renumbers a Service. Like the rules it is pure. A planner looks only at
// how the cluster stands, so a run that was cut short is finished by planning again.
package migration

import (
	"encoding/json"
	"fmt"
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/explain"
)

// Planner works out what is left to do.
type Planner func(*view.View) Plan

// Plan is an ordered list of writes, or the reasons why there is none.
type Plan struct {
	Steps    []Entry
	Refusals []Refusal
	// Notes are what the admin should know before agreeing.
	Notes []string
	// Affected lists the Services that must come out with the addresses they went in with.
	Affected []view.Key
	// Moving lists the Services that are meant to lose or change an address.
	Moving []view.Key
	// Result, if set, is what the controller has yet to bring about after the last step.
	Result Awaited
	// Outcome, if set, adds the notes that depend on what the cluster comes to.
	Outcome func(plan *Plan, after *view.View)

	// stopsController says that the plan begins by marking everything unmanaged.
	stopsController bool
	// ofTenant says that the plan may rest on one namespace, so that nothing can be forecast.
	ofTenant bool
}

// Missing says what a view lacks of the plan's result, and is empty if nothing.
func (p Plan) Missing(v *view.View) string {
	if p.Result == nil {
		return ""
	}
	return p.Result(v)
}

// Refusal is one reason not to start.
type Refusal struct {
	Message, Fix string
}

// add appends a step, unless it would change nothing.
func (p *Plan) add(entry Entry) {
	if entry.Before == nil || entry.After == nil || !plan.Same(entry.Before, entry.After) {
		p.Steps = append(p.Steps, entry)
	}
}

func (p *Plan) note(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !slices.Contains(p.Notes, text) {
		p.Notes = append(p.Notes, text)
	}
}

func (p *Plan) refuse(fix, format string, args ...any) {
	if refusal := (Refusal{Message: fmt.Sprintf(format, args...), Fix: fix}); !slices.Contains(p.Refusals, refusal) {
		p.Refusals = append(p.Refusals, refusal)
	}
}

func (p *Plan) refuseFor(findings ...finding.Finding) {
	for _, f := range findings {
		p.refuse(f.Fix, "%s: %s", f.Reason, f.Message)
	}
}

// affectPool counts every Service with an address from a pool as affected. One that waits for its claim may get that claim's instead.
func (p *Plan) affectPool(v *view.View, pool *metallb.Pool) {
	for _, service := range view.All[*corev1.Service](v, view.KindService) {
		switch claim := v.ClaimNamedBy(service); {
		case claim != nil && len(claim.Status.Addresses) == 0 && !slices.ContainsFunc(metallb.Shown(service), func(ip netip.Addr) bool { return len(v.AddressesAt(ip)) > 0 }):
			p.Moving = append(p.Moving, view.KeyOf(service))
		case !v.IsPlaceholder(service) && slices.ContainsFunc(metallb.Shown(service), pool.Has):
			p.Affected = append(p.Affected, view.KeyOf(service))
		}
	}
}

func typeOf(version fmt.Stringer, kind view.Kind) metav1.TypeMeta {
	return metav1.TypeMeta{APIVersion: version.String(), Kind: string(kind)}
}

func poolParameters(pool string) *runtime.RawExtension {
	text, _ := json.Marshal(map[string]string{"pool": pool}) // a string always encodes
	return &runtime.RawExtension{Raw: text}
}

func newClass(v *view.View, name, pool string) *v1alpha1.IPAddressClass {
	return &v1alpha1.IPAddressClass{
		TypeMeta: typeOf(v1alpha1.GroupVersion, view.KindClass), ObjectMeta: metav1.ObjectMeta{Name: name},
		Spec: v1alpha1.IPAddressClassSpec{Provisioner: v.Provisioner, ReclaimPolicy: v1alpha1.ReclaimRetain, Parameters: poolParameters(pool)},
	}
}

// newClaim names its address, so that it can never be given a different one.
func newClaim(key view.Key, family v1alpha1.Family, address *v1alpha1.IPAddress) *v1alpha1.IPAddressClaim {
	return &v1alpha1.IPAddressClaim{
		TypeMeta: typeOf(v1alpha1.GroupVersion, view.KindClaim), ObjectMeta: metav1.ObjectMeta{Namespace: key.Namespace, Name: key.Name},
		Spec: v1alpha1.IPAddressClaimSpec{ClassName: address.Spec.ClassName, Family: family, AddressName: address.Name},
	}
}

// setAsideFor reports whether an address is bound to a claim, or waits for one of that name.
func setAsideFor(v *view.View, address *v1alpha1.IPAddress, key view.Key) bool {
	ref, claim := address.Spec.ClaimRef, v.Claim(key.Namespace, key.Name)
	return ref != nil && ref.Namespace == key.Namespace && ref.Name == key.Name && (ref.UID == "" || (claim != nil && claim.UID == ref.UID))
}

// awaitClaim says why a claim does not list an address and have a condition.
func awaitClaim(v *view.View, key view.Key, ip netip.Addr, condition string) string {
	claim := v.Claim(key.Namespace, key.Name)
	if claim == nil {
		return key.String() + " does not exist"
	}
	if has(claim.Status.Addresses, ip) && (condition == "" || meta.IsStatusConditionTrue(claim.Status.Conditions, condition)) {
		return ""
	}
	return unfinished(key)
}

func unfinished(claim view.Key) string {
	return fmt.Sprintf("the controller has not finished with %s: see kubectl ipclaim why-refused -n %s claim/%s", claim, claim.Namespace, claim.Name)
}

func has(entries []v1alpha1.BoundAddress, ip netip.Addr) bool {
	return slices.ContainsFunc(entries, func(entry v1alpha1.BoundAddress) bool { return v1alpha1.ParseIP(entry.Address) == ip })
}

// needsCRDs refuses a plan that would create objects of kinds which the cluster lacks.
func (p *Plan) needsCRDs(v *view.View) bool {
	missing := explain.Uninstalled(v)
	p.refuseFor(missing...)
	return len(missing) > 0
}
