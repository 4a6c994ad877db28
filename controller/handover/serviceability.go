package handover

import (
	"slices"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/ourfields"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// usedBy picks those of a claim's addresses whose families a Service has.
func usedBy(service *corev1.Service, addresses []*v1alpha1.IPAddress) []*v1alpha1.IPAddress {
	return lists.Keep(addresses, func(address *v1alpha1.IPAddress) bool {
		return slices.Contains(metallb.Families(service), ledger.FamilyOf(address))
	})
}

// addressesUsedWith lists what a Service would be pinned to, given one address of the claim.
func (d Driver) addressesUsedWith(service *corev1.Service, address *v1alpha1.IPAddress) []*v1alpha1.IPAddress {
	if claim := d.ClaimOf(address); claim != nil {
		return usedBy(service, d.AddressesOf(claim))
	}
	return usedBy(service, d.attachedTo(service))
}

// Faults lists the reasons, in a Service itself, for which MetalLB would refuse it a claim's
// addresses once we had written our fields. Pinning it anyway would cost it the address it has.
func (d Driver) Faults(service *corev1.Service, addresses []*v1alpha1.IPAddress) []finding.Finding {
	findings := d.NotServed(service)
	if mismatch := d.GatewayMismatch(service); len(mismatch) > 0 && !slices.ContainsFunc(addresses, func(a *v1alpha1.IPAddress) bool { return d.alreadyGiven(a, service) }) {
		findings = append(findings, mismatch...)
	}
	if service.Spec.Type == corev1.ServiceTypeExternalName {
		return findings
	}
	var have []corev1.IPFamily
	for _, address := range addresses {
		have = append(have, ledger.FamilyOf(address))
	}
	if mismatch := d.FamilyMismatch(service, have); len(mismatch) > 0 {
		return append(findings, mismatch...)
	}
	used := usedBy(service, addresses)
	pool := d.PoolWith(used[0].IP())
	if other := d.PoolWith(used[len(used)-1].IP()); pool != nil && other != nil && pool != other {
		findings = append(findings, finding.New(finding.FamilyMismatch, view.KeyOf(service), "Service %s needs both addresses from one pool, and the claim's are in %s and %s.",
			service.Name, pool.Name, other.Name).WithFix("Move both ranges into one pool, or make the Service single-stack."+detachFirst(service)))
	}
	findings = append(findings, d.pinConflicts(service, used, pool)...)
	if pool != nil {
		const consequence = "The address stays held."
		findings = append(findings, d.NamespaceRefusal(finding.NotAdmittedByPool, pool, service.Namespace, consequence)...)
		findings = append(findings, ledger.LabelRefusal(finding.NotAdmittedByPool, pool, ourfields.WithReservedLabel(service.Labels), "Service "+service.Name, consequence)...)
	}
	return findings
}

// alreadyGiven reports an address that a Service has, or that was reserved for it alone.
func (d Driver) alreadyGiven(address *v1alpha1.IPAddress, service *corev1.Service) bool {
	claim := d.ClaimOf(address)
	return metallb.Shows(service, address.IP()) || d.isConsumer(service, address) || (claim != nil && metav1.IsControlledBy(claim, service))
}

// NotServed says why our MetalLB ignores a Service.
func (d Driver) NotServed(service *corev1.Service) []finding.Finding {
	lbClass := d.LBClass
	key, whose, outcome, otherwise := view.KeyOf(service), "MetalLB", "get an address", ""
	if service.Annotations[v1alpha1.ClaimAnnotation] != "" {
		whose, outcome, otherwise = "the claim's MetalLB", "have the address", ", or remove its claim annotation"
	}
	switch {
	case service.Spec.Type != corev1.ServiceTypeLoadBalancer:
		fields := `"type":"LoadBalancer"`
		if lbClass != "" {
			fields += `,"loadBalancerClass":` + finding.JSONString(lbClass)
		}
		fix := d.editorOf(service).Spec(fields)
		if service.Spec.Type == corev1.ServiceTypeExternalName || service.Spec.ClusterIP == corev1.ClusterIPNone {
			fix = "Recreate the Service as a LoadBalancer" + otherwise + "."
		}
		return finding.New(finding.NotLoadBalancer, key, "Service %s is of type %s, and only a LoadBalancer can %s.", service.Name, service.Spec.Type, outcome).WithFix(fix).List()
	case !metallb.Serves(service, lbClass):
		wanted, fix := "none", "Recreate the Service without spec.loadBalancerClass, which cannot be changed."
		if lbClass != "" {
			wanted, fix = strconv.Quote(lbClass), "Recreate the Service with spec.loadBalancerClass: "+lbClass+", since the field cannot be changed."
		}
		if owner, _ := d.GatewayOf(service); owner.Name != "" {
			fix = "Have the controller of Gateway " + owner.Name + " make its Service with loadBalancerClass " + wanted + ", and then recreate the Gateway. Some controllers set a class of their own if the Gateway has spec.addresses."
		}
		return finding.New(finding.LoadBalancerClassMismatch, key, "Service %s has loadBalancerClass %s, and %s serves those with %s.",
			service.Name, loadBalancerClassText(service), whose, wanted).WithFix(fix).List()
	}
	return nil
}

func loadBalancerClassText(service *corev1.Service) string {
	if class := ptr.Deref(service.Spec.LoadBalancerClass, ""); class != "" {
		return strconv.Quote(class)
	}
	return "unset"
}

// FamilyMismatch reports a Service that needs a family which its claim lacks.
func (d Driver) FamilyMismatch(service *corev1.Service, have []corev1.IPFamily) []finding.Finding {
	lacking := lists.First(lists.Keep(metallb.Families(service), func(family corev1.IPFamily) bool { return !slices.Contains(have, family) }))
	if lacking == "" {
		return nil
	}
	fix := "Give the Service the families of its claim, which cannot get an " + string(lacking) + " address as it and its pool stand." + detachFirst(service)
	if claim := d.ClaimNamedBy(service); claim != nil && !claim.Spec.Chooses() {
		if class := d.BindingOf(claim).Class; class != nil && d.Pool(class.PoolName()) != nil && len(d.Layout(d.Pool(class.PoolName())).Ranges(lacking)) > 0 {
			fix = finding.SpecFix(view.KeyOf(claim), `"family":"Dual"`)
		}
	}
	return finding.New(finding.FamilyMismatch, view.KeyOf(service), "Service %s needs an %s address, and the claim has none.", service.Name, lacking).WithFix(fix).List()
}

// detachFirst ends a fix that the guard policy would refuse as long as the Service has a reserved address.
func detachFirst(service *corev1.Service) string {
	if len(metallb.Shown(service)) == 0 || !view.HasFinalizer(service, v1alpha1.HandoffFinalizer) {
		return ""
	}
	return " To change its families, first set its claim annotation empty. The Service then loses its present address."
}

// pinConflicts finds what a Service's owner wrote that asks for something other than these addresses.
func (d Driver) pinConflicts(service *corev1.Service, used []*v1alpha1.IPAddress, pool *metallb.Pool) []finding.Finding {
	var findings []finding.Finding
	key, own, wanted := view.KeyOf(service), ourfields.AsOwnerWroteIt(service), ledger.AddressText(used)
	switch pin, err := metallb.Pin(own); {
	case err != nil:
		findings = append(findings, finding.New(finding.PinConflict, key, "Service %s has a pin of its own that MetalLB refuses: %v.", service.Name, err).WithFix(ourfields.UnpinFix(d.Settings, own)))
	case len(pin) > 0 && metallb.FormatPin(pin) != wanted:
		findings = append(findings, finding.New(finding.PinConflict, key, "Service %s pins itself to %s, and the claim would give it %s instead.", service.Name, metallb.FormatPin(pin), wanted).WithFix(ourfields.UnpinFix(d.Settings, own)))
	}
	if named := metallb.Annotation(own, metallb.PoolAnnotation); named != "" && pool != nil && named != pool.Name {
		findings = append(findings, finding.New(finding.PinConflict, key, "Service %s asks for pool %q, and %s is in pool %s.", service.Name, finding.Clip(named), wanted, pool.Name).WithFix(ourfields.UnpoolFix(d.Settings, own)))
	}
	return findings
}

// obstructions lists what is wrong with addresses themselves, that keeps a new consumer from them.
func (d Driver) obstructions(service *corev1.Service, used []*v1alpha1.IPAddress) []finding.Finding {
	var findings []finding.Finding
	for _, address := range used {
		consumer := d.currentConsumer(address)
		// Its key invites a sharer only onto an address that it can be given, which takes a placeholder.
		if placeholder := d.PlaceholderOf(address); consumer == nil && (placeholder == nil || !metallb.Denied(placeholder)) {
			consumer = service
		}
		// An address that could not be taken back is not handed out.
		findings = append(findings, d.holdObstacles(address)...)
		findings = append(findings, d.conflicts(address, consumer, d.TenantOf(service))...)
		if stale := d.staleAllocationOf(address); stale != nil {
			findings = append(findings, d.staleObstruction(stale, address, d.TenantOf(service)))
		}
		if view.Unmanaged(address) {
			key := view.KeyOf(address)
			findings = append(findings, finding.New(finding.AddressUnavailable, key, "IPAddress %s is marked unmanaged.", address.Name).WithFix(finding.UnannotateFix(key, v1alpha1.UnmanagedAnnotation)))
		}
	}
	return findings
}
