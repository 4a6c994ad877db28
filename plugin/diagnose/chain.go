package diagnose

import (
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/explain"
)

// consumer follows a Service to its claim, and reports whether it has the claim's address.
func (e *exam) consumer(service *corev1.Service, name string) (served bool) {
	if !e.installed() {
		return false
	}
	own, complete := e.fromRules(service)
	claim := e.Claim(e.TenantOf(service), name)
	if claim == nil {
		e.add(own...)
		if key := (view.Key{Kind: view.KindClaim, Namespace: e.TenantOf(service), Name: name}); !e.Knows(key) {
			e.cannotDecide("claim", e.Unreadable(view.KindClaim))
		}
		return false
	}
	served = slices.ContainsFunc(ClaimAddresses(claim), func(ip netip.Addr) bool { return metallb.Shows(service, ip) })
	inherited := slices.DeleteFunc(e.claimFindings(claim, served), func(f finding.Finding) bool { return e.aboutAnother(f, service, served) })
	if !complete && !served && len(inherited) == 0 {
		inherited = e.lastWarning(service)
	}
	if findings := slices.Concat(inherited, own); served && len(findings) == 0 {
		e.check("claim", nil, "Claim %s is bound, and the Service has its address.", name)
	} else {
		e.add(findings...)
	}
	if _, recorded := v1alpha1.RecordOf(service); !served && len(e.findings) == 0 && !recorded && view.Unmanaged(service) {
		e.cannotDecide("claim", "the Service is marked "+v1alpha1.UnmanagedAnnotation+", so the controller leaves it alone")
	}
	return served
}

// stray judges a new Service as it is written, since the forecast has given it the claim's address.
func (e *exam) stray(service *corev1.Service) {
	stored, applied := e.Changes.Replaced[view.KeyOf(service)]
	isNew := applied && stored == nil
	if isNew {
		service = e.Changes.Written[view.KeyOf(service)]
	}
	if service.Annotations[v1alpha1.ClaimAnnotation] != "" {
		e.add(explain.Stray(e.View, e.allocator, service, isNew)...)
	}
}

// aboutAnother recognises what a claim reports for another of the Services that name it. A condition
// does not say which, so among several its reason must be one that concerns them all, or the one that is served.
func (e *exam) aboutAnother(f finding.Finding, service *corev1.Service, served bool) bool {
	switch f.Reason {
	case finding.ClaimInUse, finding.HandoverStalled, finding.Conflict:
		return false
	case finding.PinContested, finding.AnnotationLost:
		return !served
	}
	if f.Via != (view.Key{}) {
		return f.Via != view.KeyOf(service) && f.Severity != finding.SeverityInfo
	}
	return finding.OfConsumer(f.Reason) && f.Severity != finding.SeverityInfo && e.CountServicesNaming(e.TenantOf(service), claimOf(service)) > 1
}

// claim reports whether the claim is bound.
func (e *exam) claim(claim *v1alpha1.IPAddressClaim) bool {
	e.result.Addresses = ClaimAddresses(claim)
	bound := claim.Status.Phase == v1alpha1.ClaimBound
	if !e.installed() {
		return false
	}
	e.clusterFamilies(claim, claim.Spec.Family.IPFamilies())
	findings := e.claimFindings(claim, bound)
	// Conditions also tell of the Services that queue, whose trouble is not that of a claim in use.
	for _, user := range e.ServicesNaming(claim.Namespace, claim.Name) {
		if slices.ContainsFunc(e.result.Addresses, func(ip netip.Addr) bool { return metallb.Shows(user, ip) }) {
			findings = slices.DeleteFunc(findings, func(f finding.Finding) bool { return e.aboutAnother(f, user, true) })
		}
	}
	if bound {
		e.check("claim", findings, "It is bound to %s.", list(e.result.Addresses))
	} else {
		e.add(findings...)
	}
	return bound
}

// claimFindings gives what stands between a claim and its use, and checks the links above it.
func (e *exam) claimFindings(claim *v1alpha1.IPAddressClaim, served bool) []finding.Finding {
	findings, complete := e.fromRules(claim)
	recorded := e.fromConditions(claim, claim.Status.Conditions)
	class := rules.Over(e.View).BindingOf(claim).Class
	switch {
	case view.Unmanaged(claim):
		e.skip("claim", "it is marked "+v1alpha1.UnmanagedAnnotation+", so the controller leaves it alone")
	case !complete:
		findings = append(findings, recorded...)
		e.skipLedger()
		e.undecided = e.undecided || !served && len(recorded) == 0 && claim.Status.Phase != v1alpha1.ClaimBound
	case class != nil && class.Spec.Provisioner != e.Provisioner:
		findings = append(recorded, findings...)
		e.skip("pool", "class "+class.Name+" belongs to provisioner "+class.Spec.Provisioner+"; pass --provisioner if that is another ipclaim")
	default:
		// Only the running controller can see these happen. The rules pass on a HoldRejected only while the placeholder is absent.
		passedOn := slices.ContainsFunc(findings, func(f finding.Finding) bool { return f.Reason == finding.HoldRejected })
		findings = append(findings, slices.DeleteFunc(recorded, func(f finding.Finding) bool {
			return f.Reason != finding.PinContested && f.Reason != finding.WriteRejected && (f.Reason != finding.HoldRejected || passedOn)
		})...)
		if class != nil {
			e.inheritFromClass(class, claim)
		}
	}
	if complete && !served && len(findings) == 0 && claim.Status.Phase != v1alpha1.ClaimBound && !view.Unmanaged(claim) {
		findings = explain.Unreported(claim)
	}
	aboutHold := func(f finding.Finding) bool {
		return f.Reason == finding.HoldNotAdmitted || f.Reason == finding.HoldRejected
	}
	if e.PlaceholdersAssumed && slices.ContainsFunc(findings, aboutHold) {
		e.skip("placeholder namespace", "nothing shows it, so it is taken to be "+e.PlaceholderNamespace+"; pass --placeholder-namespace if it is not")
	}
	e.controller(served)
	e.configValid(served)
	if !slices.ContainsFunc(findings, func(f finding.Finding) bool { return f.Reason == finding.MetalLBUnsupported }) {
		e.add(e.metalLB.TooOldForClaims()...)
	}
	return findings
}

// inheritFromClass passes on a class's warnings. Its refusals reach a claim through the claim's own
// rule, and only if they hold it up.
func (e *exam) inheritFromClass(class *v1alpha1.IPAddressClass, claim *v1alpha1.IPAddressClaim) {
	findings, _ := e.fromRules(class)
	if !slices.ContainsFunc(slices.Concat(findings, ledger.Withdrawn(class)), func(f finding.Finding) bool { return f.Severity == finding.SeverityError }) {
		e.check("class", nil, "Class %s is accepted, and reserves from pool %s.", class.Name, class.PoolName())
	}
	e.add(slices.DeleteFunc(findings, func(f finding.Finding) bool {
		return f.Reason != finding.PoolOwnedByClass && f.Reason != finding.PoolSelectorMatchesNothing
	})...)
	pool := e.Pool(class.PoolName())
	if e.applied(claim) && (e.scopeUnknown(pool, claim.Namespace) || e.scopeUnknown(pool, e.PlaceholderNamespace)) {
		e.cannotDecide("namespace", e.Unreadable(view.KindNamespace))
	}
	if e.Offline && e.applied(claim) {
		e.skip("other Services", "Services that are not in the files may have taken addresses")
	}
}

func (e *exam) class(class *v1alpha1.IPAddressClass) {
	if !e.installed() {
		return
	}
	findings, complete := e.fromRules(class)
	if class.DeletionTimestamp != nil {
		e.add(ledger.Withdrawn(class)...)
	}
	switch {
	case class.Spec.Provisioner != e.Provisioner:
		e.add(append(findings, e.fromConditions(class, class.Status.Conditions)...)...)
		e.skip("pool", "class "+class.Name+" belongs to provisioner "+class.Spec.Provisioner+"; pass --provisioner if that is another ipclaim")
		return
	case !complete:
		e.add(append(findings, e.fromConditions(class, class.Status.Conditions)...)...)
		e.skip("pool", e.firstUnreadable(view.KindPool, view.KindNamespace, view.KindClass))
		e.undecided = len(class.Status.Conditions) == 0 || e.applied(class)
	default:
		e.check("class", findings, "It names pool %s, which exists, does not auto-assign and serves no other class.", class.PoolName())
		if pool := e.Pool(class.PoolName()); pool != nil && e.readable("advertisement", view.KindL2Advertisement, view.KindBGPAdvertisement) {
			e.check("advertisement", explain.Uncovered(e.View, pool), "An advertisement covers its pool.")
			e.add(e.overlaps[pool.Name]...)
		}
	}
	switch {
	case view.Unmanaged(class):
		e.skip("class", "it is marked "+v1alpha1.UnmanagedAnnotation+", so the controller leaves it alone")
	case e.policies.Assumed && e.Offline:
		e.skip("policies", "the files do not show whether they are in force")
	case e.readable("policies", view.KindPolicyBinding):
		e.check("policies", e.policies.NotInForce(), "The close and guard policies are in force.")
	}
	e.configValid(false)
}

func (e *exam) address(address *v1alpha1.IPAddress) {
	if ip := address.IP(); ip.IsValid() {
		e.result.Addresses = []netip.Addr{ip}
	}
	if !e.installed() {
		return
	}
	findings, complete := e.fromRules(address)
	if !complete {
		findings = append(findings, e.fromConditions(address, address.Status.Conditions)...)
		e.skipLedger()
		e.undecided = address.Status.Phase == ""
	}
	held := e.check("address", findings, "It is %s, and no other Service has it.", address.Status.Phase)
	e.controller(held)
	e.configValid(held)
}

// placeholder explains one of our own Services by the address that it holds.
func (e *exam) placeholder(service *corev1.Service) {
	if address := e.Address(service.Labels[v1alpha1.AddressLabel]); address != nil {
		e.address(address)
	} else if key := view.PlaceholderClaim(service); e.Claim(key.Namespace, key.Name) != nil {
		e.add(e.claimFindings(e.Claim(key.Namespace, key.Name), false)...)
	}
	findings, _ := e.fromRules(service)
	if e.add(findings...); metallb.Parking(service) {
		e.add(explain.Parked(service))
	}
}

// ClaimAddresses lists the addresses in a claim's status, IPv4 first.
func ClaimAddresses(claim *v1alpha1.IPAddressClaim) []netip.Addr {
	var ips []netip.Addr
	for _, entry := range claim.Status.Addresses {
		if ip := v1alpha1.ParseIP(entry.Address); ip.IsValid() {
			ips = append(ips, ip)
		}
	}
	slices.SortFunc(ips, netip.Addr.Compare)
	return ips
}
