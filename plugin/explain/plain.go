// Package explain puts into words why a Service has no address or no traffic, where no rule of the
// controller says so: for plain Services, for the platform, and for what files would do.
package explain

import (
	"fmt"
	"maps"
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/handover"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// plain explains a Service that deals with MetalLB directly, with no claim. Only the plugin asks.
type plain struct {
	*handover.Driver

	allocator *metallb.Allocator
	service   *corev1.Service
	key       view.Key
	editor    finding.Editor
}

func newPlain(v *view.View, allocator *metallb.Allocator, service *corev1.Service) plain {
	return plain{rules.Over(v), allocator, service, view.KeyOf(service), finding.EditorOf(v.Settings, service)}
}

// Refusals puts MetalLB's obstacles to a Service into words, each with a fix.
func Refusals(v *view.View, allocator *metallb.Allocator, service *corev1.Service, outcome metallb.Outcome) []finding.Finding {
	p := newPlain(v, allocator, service)
	if len(outcome.Addresses) == 0 && !metallb.HasPin(service) && metallb.Annotation(service, metallb.PoolAnnotation) == "" {
		return p.noPoolAvailable(outcome.Refusals).List()
	}
	var findings []finding.Finding
	for _, refusal := range outcome.Refusals {
		findings = append(findings, p.explain(refusal))
		if holder := refusal.Occupant; holder != nil && !v.IsPlaceholder(holder) {
			findings = append(findings, Misplaced(v, allocator, holder)...)
		}
	}
	return findings
}

func (p plain) explain(refusal metallb.Refusal) finding.Finding {
	pool, name := refusal.Pool, p.service.Name
	switch refusal.Fault {
	case metallb.TwoPins:
		return finding.New(finding.PinConflict, p.key, "Service %s has both %s and spec.loadBalancerIP, which MetalLB refuses even when they are equal.", name, p.pinField()).
			WithFix(p.unlessItCosts(p.editor.Patch(finding.Edit{LoadBalancerIP: new("")}), func(next *corev1.Service) { next.Spec.LoadBalancerIP = "" }))
	case metallb.PinUnreadable:
		return finding.New(finding.PinInvalid, p.key, "MetalLB cannot use %s of Service %s: %s.", p.pinField(), name, refusal.Detail).WithFix(p.unreadablePinFix())
	case metallb.PinOfOtherFamilies:
		return p.pinOfOtherFamilies()
	case metallb.PinInNoPool:
		return p.pinOutsidePools(refusal)
	case metallb.PinInTwoPools:
		return p.offering(finding.New(finding.PinConflict, p.key, "Service %s is pinned to addresses of pools %s and %s, and both must come from one.",
			name, p.allocator.PoolWith(p.pin()[0]).Name, pool.Name), pool, p.allocator.PoolWith(p.pin()[0]))
	case metallb.PinInOtherPool:
		return finding.New(finding.PinConflict, p.key, "Service %s asks for pool %s, and its pin %s is in pool %s.", name, finding.Clip(metallb.Annotation(p.service, metallb.PoolAnnotation)), refusal.IP, pool.Name).
			WithFix(p.repoolFix(pool.Name))
	case metallb.PinTaken:
		return p.addressTaken(refusal)
	case metallb.PoolMissing:
		return p.poolNotFound(refusal.Detail)
	case metallb.NamespaceExcluded:
		return p.NamespaceRefusal(finding.NotAdmittedByPool, pool, p.service.Namespace, "That binds pinned addresses too.")[0]
	case metallb.LabelsExcluded:
		return finding.New(finding.NotAdmittedByPool, view.KeyOf(pool), "Pool %s admits Services that match %s, which Service %s does not.",
			pool.Name, finding.Clip(ledger.SelectorsText(pool.Spec.ServiceAllocation.ServiceSelectors)), name).WithFix(p.labelFix(pool))
	case metallb.FamilyMissing:
		return finding.New(finding.FamilyMismatch, view.KeyOf(pool), "Pool %s, which is asked for by name, has no %s range.", pool.Name, refusal.Family).WithFix(familyFix(refusal))
	}
	return p.withMeantSharer(finding.New(finding.NoPoolAvailable, view.KeyOf(pool), "Pool %s, which is asked for by name, %s.", pool.Name, p.poolVerdict(refusal)).WithFix(roomFix(refusal)), pool)
}

func (p plain) poolNotFound(name string) finding.Finding {
	f := finding.New(finding.PoolNotFound, p.key, "Service %s asks for pool %q, which does not exist in namespace %s.", p.service.Name, finding.Clip(name), p.MetalLBNamespace)
	for _, stray := range view.All[*metallb.Pool](p.View, view.KindPool) {
		if stray.Name == name {
			return StrayPool(p.View, stray)[0]
		}
	}
	pools := view.Names(p.Pools())
	meant := Nearest(name, pools)
	if pin := p.pin(); len(pin) > 0 && p.allocator.PoolWith(pin[0]) != nil {
		meant = p.allocator.PoolWith(pin[0]).Name
	}
	switch {
	case meant != "":
		return f.WithFix(p.repoolFix(meant))
	case len(pools) > 0:
		return f.WithFix("Create that pool, or ask for one that exists: " + finding.Prose(pools) + ".")
	}
	return f.WithFix(p.firstPoolFix())
}

func (p plain) addressTaken(refusal metallb.Refusal) finding.Finding {
	ip, occupant := refusal.IP, refusal.Occupant
	address := p.AddressAt(ip)
	if !p.IsPlaceholder(occupant) {
		return p.takenByService(refusal)
	}
	if address == nil || p.ClaimOf(address) == nil {
		return p.offering(finding.New(finding.AddressTaken, view.KeyOf(occupant), "%s is reserved, and its placeholder holds it.", ip), refusal.Pool)
	}
	claim := p.ClaimOf(address)
	f := finding.New(finding.AddressTaken, view.KeyOf(address), "%s is reserved for claim %s/%s, and only a Service that names that claim gets it.", ip, claim.Namespace, claim.Name)
	if claim.Namespace == p.TenantOf(p.service) && len(p.ServicesNaming(claim.Namespace, claim.Name)) == 0 {
		return f.WithFix(p.editor.Annotate(v1alpha1.ClaimAnnotation, claim.Name))
	}
	return p.offering(f, refusal.Pool)
}

// labelFix gives the Service the labels of the first selector that they alone can satisfy.
func (p plain) labelFix(pool *metallb.Pool) string {
	for _, selector := range pool.Spec.ServiceAllocation.ServiceSelectors {
		wanted := map[string]string{}
		maps.Copy(wanted, selector.MatchLabels)
		for _, requirement := range selector.MatchExpressions {
			if requirement.Operator == "In" && len(requirement.Values) > 0 {
				wanted[requirement.Key] = requirement.Values[0]
			}
		}
		labelled := map[string]string{}
		maps.Copy(labelled, p.service.Labels)
		maps.Copy(labelled, wanted)
		if wanted[v1alpha1.ReservedLabel] != "" || !pool.AdmitsLabels(labelled) {
			continue
		}
		return p.editor.Label(wanted)
	}
	if class := p.ClosingClass(pool); class != nil {
		return p.claimAdvice(class)
	}
	return "Give the Service labels that match, or add an entry to the serviceSelectors of pool " + pool.Name + "."
}

func familyFix(refusal metallb.Refusal) string {
	return fmt.Sprintf("Add an %s range to pool %s, or ask for another pool.", refusal.Family, refusal.Pool.Name)
}

// after gives the addresses that the Service would have after an edit.
func (p plain) after(edit func(next *corev1.Service)) []netip.Addr {
	next := p.service.DeepCopy()
	edit(next)
	return p.allocator.Decide(next).Addresses
}

func (p plain) wouldGet(edit func(next *corev1.Service)) bool {
	return len(p.after(edit)) > 0
}

// unlessItCosts keeps a command from being pasted unread if it changes a live Service's address, and at all
// if it asks for a closed pool.
func (p plain) unlessItCosts(command string, edit func(next *corev1.Service)) string {
	next := p.service.DeepCopy()
	edit(next)
	if class := p.classAskedAnew(next); class != nil {
		return "Remove it, since that pool is kept for claims. " + p.claimAdvice(class)
	}
	shown := metallb.Shown(p.service)
	if len(shown) == 0 || slices.Equal(shown, p.after(edit)) {
		return command
	}
	return "Check the value first, because this takes " + metallb.FormatPin(shown) + " from the Service: " + command
}
