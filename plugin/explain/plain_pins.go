package explain

import (
	"cmp"
	"net/netip"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/ourfields"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// pin is empty if the Service has none that can be read.
func (p plain) pin() []netip.Addr {
	pin, _ := metallb.Pin(p.service)
	return pin
}

func (p plain) pinField() string {
	if metallb.Annotation(p.service, metallb.PinAnnotation) == "" {
		return "spec.loadBalancerIP"
	}
	return metallb.Spelling(p.service, metallb.PinAnnotation)
}

func unpin(next *corev1.Service) {
	next.Spec.LoadBalancerIP = ""
	delete(next.Annotations, metallb.PinAnnotation)
	delete(next.Annotations, metallb.Legacy(metallb.PinAnnotation))
}

func (p plain) pinTo(ips []netip.Addr) func(*corev1.Service) {
	return func(next *corev1.Service) {
		unpin(next)
		plan.Annotate(&next.ObjectMeta, metallb.PinAnnotation, metallb.FormatPin(ips))
	}
}

// repinFix writes a pin where the Service has it now, if it fits there.
func (p plain) repinFix(ips []netip.Addr) string {
	text := metallb.FormatPin(ips)
	switch {
	case p.service.Spec.LoadBalancerIP == "":
		return p.editor.Annotate(metallb.Spelling(p.service, metallb.PinAnnotation), text)
	case len(ips) == 1:
		return p.editor.Patch(finding.Edit{LoadBalancerIP: &text})
	}
	return p.editor.Patch(finding.Edit{Annotations: map[string]*string{metallb.PinAnnotation: &text}, LoadBalancerIP: new("")})
}

// unreadablePinFix first tries what was probably meant: other separators, or a prefix length.
func (p plain) unreadablePinFix() string {
	var meant []netip.Addr
	text := metallb.Annotation(p.service, metallb.PinAnnotation) + " " + p.service.Spec.LoadBalancerIP
	for _, word := range strings.FieldsFunc(text, func(char rune) bool { return strings.ContainsRune(" ,;\t\n[]\"'", char) }) {
		word, _, _ = strings.Cut(word, "/")
		meant = append(meant, v1alpha1.ParseIP(word))
	}
	if len(meant) > 0 && !slices.Contains(meant, netip.Addr{}) && slices.Equal(p.after(p.pinTo(meant)), slices.SortedFunc(slices.Values(meant), netip.Addr.Compare)) {
		return p.unlessItCosts(p.repinFix(meant), p.pinTo(meant))
	}
	if p.wouldGet(unpin) {
		return ourfields.UnpinFix(p.Settings, p.service)
	}
	return "Write one address there, or for a dual-stack Service one of each family with a comma between them."
}

func (p plain) pinOfOtherFamilies() finding.Finding {
	pin := p.pin()
	var has, needs []string
	for _, ip := range pin {
		has = append(has, string(v1alpha1.FamilyOf(ip)))
	}
	for _, family := range metallb.Families(p.service) {
		needs = append(needs, string(family))
	}
	f := finding.New(finding.FamilyMismatch, p.key, "Service %s is %s, and its pin %s is %s. A pin must have exactly the Service's families, under PreferDualStack too.",
		p.service.Name, finding.Prose(needs), metallb.FormatPin(pin), finding.Prose(has))
	return p.offering(f, p.allocator.PoolWith(pin[0]))
}

func (p plain) pinOutsidePools(refusal metallb.Refusal) finding.Finding {
	if refusal.Pool != nil {
		return p.offering(finding.New(finding.PinOutsidePools, view.KeyOf(refusal.Pool), "%s is in pool %s, but avoidBuggyIPs skips addresses that end in .0 or .255, for pins too.",
			refusal.IP, refusal.Pool.Name), refusal.Pool)
	}
	var ranges []string
	for _, pool := range p.Pools() {
		ranges = append(ranges, pool.Name+" ("+finding.Clip(strings.Join(pool.Spec.Addresses, ", "))+")")
	}
	if len(ranges) == 0 {
		return finding.New(finding.PinOutsidePools, p.key, "Service %s is pinned to %s, and MetalLB has no pool at all.", p.service.Name, refusal.IP).WithFix(p.firstPoolFix())
	}
	f := finding.New(finding.PinOutsidePools, p.key, "Service %s is pinned to %s, which is in none of the pools: %s.", p.service.Name, refusal.IP, finding.Prose(ranges))
	if !p.wouldGet(unpin) {
		return f.WithFix("Add " + refusal.IP.String() + " to a pool, or pin an address that is in one.")
	}
	return f.WithFix("Add " + refusal.IP.String() + " to a pool, if your network routes it to the nodes. If any address will do: " + ourfields.UnpinFix(p.Settings, p.service))
}

// offering fixes a finding with a pin that works, from the first of these pools that has one. It
// keeps what it can of the present pin, and otherwise takes only addresses that nobody has.
func (p plain) offering(f finding.Finding, pools ...*metallb.Pool) finding.Finding {
	for _, pool := range slices.DeleteFunc(pools, func(pool *metallb.Pool) bool { return pool == nil }) {
		var ips []netip.Addr
		for _, family := range metallb.Families(p.service) {
			ip := lists.First(lists.Keep(p.pin(), func(ip netip.Addr) bool {
				return v1alpha1.FamilyOf(ip) == family && p.Layout(pool).Has(ip) && len(p.allocator.Against(p.service, []netip.Addr{ip})) == 0
			}))
			if !ip.IsValid() && p.ClosingClass(pool) == nil {
				ip = p.FirstFree(pool, family)
			}
			ips = append(ips, ip)
		}
		if !slices.Contains(ips, netip.Addr{}) && p.wouldGet(p.pinTo(ips)) {
			f.Message += " The fix pins " + metallb.FormatPin(ips) + " instead."
			return f.WithFix(p.repinFix(ips))
		}
		if class := p.ClosingClass(pool); class != nil {
			return f.WithFix("Remove the pin. " + p.claimAdvice(class))
		}
	}
	return f.WithFix(cmp.Or(f.Fix, "Pin a free address of each of the Service's families from one pool, or remove the pin."))
}
