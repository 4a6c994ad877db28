package diagnose

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/explain"
)

// Concerns reports whether a Service is worth examining unasked: it wants an address from outside, and not plainly from another load balancer.
func Concerns(v *view.View, service *corev1.Service) bool {
	return !v.IsPlaceholder(service) && ((service.Spec.Type == corev1.ServiceTypeLoadBalancer && (metallb.Serves(service, v.LBClass) || !metallb.MeantForAnother(service))) || service.Annotations[v1alpha1.ClaimAnnotation] != "")
}

// service reports whether the Service has what it asks for.
func (e *exam) service(service *corev1.Service) (served bool) {
	e.result.Addresses = metallb.Shown(service)
	served = len(service.Status.LoadBalancer.Ingress) > 0
	if e.IsPlaceholder(service) {
		e.placeholder(service)
		return served
	}
	e.clusterFamilies(service, metallb.Families(service))
	if name := e.claimUsedBy(service); name != "" {
		served = e.consumer(service, name)
		e.stray(service)
	} else if !e.autoClaim(service) {
		e.plain(service)
		e.add(explain.ClaimNotNamed(e.View, service)...)
	}
	e.add(explain.Hanging(service, e.Now)...)
	e.check("annotations", explain.Misplaced(e.View, e.allocator, service), "No key is misspelt, shadowed or under labels.")
	if served {
		e.reach(service)
	}
	// Until a consumer is pinned, MetalLB's events are about some other address than the claim's.
	asksMetalLB := claimOf(service) == "" || metallb.HasPin(service) && !metallb.Parking(service)
	if (!served || e.has(finding.SeverityError)) && asksMetalLB && !e.applied(service) {
		e.result.Event = e.complaint(service)
	}
	return served
}

// claimOf names the claim that a Service asks for, or is still giving back.
func claimOf(service *corev1.Service) string {
	if name := service.Annotations[v1alpha1.ClaimAnnotation]; name != "" {
		return name
	}
	record, _ := v1alpha1.RecordOf(service)
	return record.Claim
}

// claimUsedBy also finds the claim of a Service that lost our fields. Whoever can read the addresses hears of that from the rules.
func (e *exam) claimUsedBy(service *corev1.Service) string {
	if claim := e.consumed[view.KeyOf(service)]; claim != nil && e.Unreadable(view.KindAddress) != "" && !metav1.HasAnnotation(service.ObjectMeta, v1alpha1.ClaimAnnotation) {
		return cmp.Or(claimOf(service), claim.Name)
	}
	return claimOf(service)
}

// autoClaim adds what the controller has to say of a Service that names no claim, and reports
// whether that settles it.
func (e *exam) autoClaim(service *corev1.Service) bool {
	waiting := len(service.Status.LoadBalancer.Ingress) == 0
	asked := service.Annotations[v1alpha1.ClassAnnotation] != ""
	if missing := explain.Uninstalled(e.View); len(missing) > 0 {
		if asked {
			e.add(missing...)
		}
		return false
	}
	findings, complete := e.fromRules(service)
	e.add(findings...)
	// The controller says nothing once another pool has served the Service.
	if class := (view.Key{Kind: view.KindClass, Name: service.Annotations[v1alpha1.ClassAnnotation]}); asked && !waiting && e.Knows(class) && e.Get(class) == nil {
		e.add(rules.Over(e.View).ClassNotFound(view.KeyOf(service), class.Name))
	}
	if !complete && asked && (waiting || e.applied(service)) {
		e.cannotDecide("auto-claim", e.firstUnreadable(ledgerKinds...))
	}
	if wait := explain.AutoClaiming(e.View, service); len(wait) > 0 && complete {
		e.add(wait...)
		e.controller(false)
		return true
	}
	return waiting && e.has(finding.SeverityError)
}

func (e *exam) plain(service *corev1.Service) {
	if e.contested(service) || !e.servedHere(service) || e.tooOld(service) {
		return
	}
	shown := metallb.Shown(service)
	outcome := e.allocator.Decide(service)
	findings := explain.Refusals(e.View, e.allocator, service, outcome)
	settled := len(shown) > 0 && !e.applied(service)
	if len(outcome.Addresses) == 0 && (e.Offline || e.Unreadable(view.KindPool) == "") {
		e.add(e.unconverted...)
	}
	if !e.configValid(settled) || e.Unreadable(view.KindPool) != "" {
		// What a Service gets wrong by itself needs no pool to tell.
		outcome.Refusals = slices.DeleteFunc(outcome.Refusals, func(refusal metallb.Refusal) bool { return refusal.Fault > metallb.PinOfOtherFamilies })
		if len(outcome.Refusals) > 0 {
			e.add(explain.Refusals(e.View, e.allocator, service, outcome)...)
		}
		e.undecided = !e.readable("pool", view.KindPool) && !settled || e.undecided
		return
	}
	if pool := e.unknownScope(service, outcome); pool != nil {
		findings = slices.DeleteFunc(findings, func(f finding.Finding) bool { return f.Reason == finding.NoPoolAvailable || e.doubts(f) })
		e.add(findings...)
		e.skip("namespace", e.Unreadable(view.KindNamespace))
		e.undecided = e.undecided || !settled
		return
	}
	if len(outcome.Addresses) == 0 {
		e.add(e.splitsInTheWay(service, outcome)...)
		e.add(findings...)
	} else {
		pool := e.allocator.PoolWith(outcome.Addresses[0])
		if unread := e.metalLB.PriorityOnly(pool); len(unread) > 0 && !settled && !metallb.HasPin(service) && metallb.Annotation(service, metallb.PoolAnnotation) == "" {
			e.add(unread...)
			return
		}
		e.add(slices.Concat(explain.HalfServed(e.View, service), e.notShared(service))...)
		e.check("pool", findings, "Pool %s admits the Service, and has %s for it.", pool.Name, list(outcome.Addresses))
		e.add(e.poolHazards(pool)...)
	}
	e.pending(service, outcome)
}

// contested reports whether another load balancer keeps MetalLB's address from the Service.
func (e *exam) contested(service *corev1.Service) bool {
	if !metallb.Serves(service, e.LBClass) || e.applied(service) {
		return false
	}
	findings := explain.Contested(e.View, service, e.serviceLB[view.KeyOf(service)])
	e.add(findings...)
	return len(findings) > 0 && findings[0].Severity == finding.SeverityError
}

// tooOld reports whether this MetalLB decides by other inputs than we do.
func (e *exam) tooOld(service *corev1.Service) bool {
	ignored := e.metalLB.IgnoredRequests(service)
	if e.add(ignored...); e.metalLB.ReadsLegacyPools() {
		e.cannotDecide("pool", "MetalLB "+e.metalLB.Version.String()+" has its ranges in a form that ipclaim does not read")
	}
	return len(ignored) > 0 || e.metalLB.ReadsLegacyPools()
}

func (e *exam) notShared(service *corev1.Service) []finding.Finding {
	if len(metallb.Shown(service)) == 0 {
		return nil
	}
	return explain.NotShared(e.View, e.allocator, service, e.sharers[metallb.SharingKey(service)])
}

// splitsInTheWay finds the splits that have paused a pool which the Service could use, or taken its pin out of one.
func (e *exam) splitsInTheWay(service *corev1.Service, outcome metallb.Outcome) []finding.Finding {
	var findings []finding.Finding
	for _, refusal := range outcome.Refusals {
		switch {
		case refusal.Fault == metallb.ByRequestOnly:
			findings = append(findings, explain.UnfinishedSplit(refusal.Pool)...)
		case refusal.Fault == metallb.PinInNoPool && metallb.HasPin(service):
			for _, pool := range e.Pools() {
				if split, _ := v1alpha1.SplitOf(pool); (&metallb.Pool{Spec: metallb.PoolSpec{Addresses: split.Ranges}}).Has(refusal.IP) {
					findings = append(findings, explain.UnfinishedSplit(pool)...)
				}
			}
		}
	}
	return findings
}

// pending covers a Service whose status is not what MetalLB should make of it.
func (e *exam) pending(service *corev1.Service, outcome metallb.Outcome) {
	shown := metallb.Shown(service)
	switch why := e.firstUnreadable(view.KindService); {
	case len(shown) > 0 && !e.applied(service):
		e.add(explain.WouldLose(e.View, e.allocator, explain.Loss{Before: service, After: service, Addresses: outcome.Addresses})...)
	case len(outcome.Addresses) == 0:
	case why != "":
		e.cannotDecide("other Services", why)
	case len(shown) == 0:
		e.add(explain.Unanswered(e.View, service, outcome.Addresses, e.Now))
	case e.Offline:
		e.skip("other Services", "Services that are not in the files may have taken addresses")
	}
}

// servedHere reports whether the Service is for the MetalLB that the view describes.
func (e *exam) servedHere(service *corev1.Service) bool {
	class := ptr.Deref(service.Spec.LoadBalancerClass, "")
	assigned := len(service.Status.LoadBalancer.Ingress) > 0
	unserved := rules.Over(e.View).NotServed(service)
	switch other, elsewhere := e.Others[class]; {
	case service.Spec.Type != corev1.ServiceTypeLoadBalancer:
		e.add(unserved...)
	case elsewhere:
		e.skip("pool", fmt.Sprintf("loadBalancerClass %q belongs to another MetalLB; pass --metallb-namespace=%s", class, other))
	case len(unserved) > 0 && !e.LBClassAssumed && e.allocator.PoolWith(lists.First(metallb.Shown(service))) != nil:
		unserved[0].Message += " It shows an address of one of MetalLB's pools, which MetalLB does not announce, and may give to another."
		e.add(unserved...)
	case assigned && (len(unserved) > 0 || e.allocator.Foreign(service)):
		e.skip("pool", "another load balancer than this MetalLB gave the address")
	case len(unserved) > 0 && metallb.MeantForAnother(service):
		e.skip("pool", fmt.Sprintf("loadBalancerClass %q is that of another load balancer", class))
	case len(unserved) > 0 && e.LBClassAssumed:
		e.skip("loadBalancerClass", "nothing shows MetalLB's --lb-class, so it is taken to have none; pass --lb-class if it has")
		if e.Unreadable(view.KindPool) == "" {
			e.add(unserved...)
		}
	default:
		return e.check("loadBalancerClass", unserved, "It is a LoadBalancer of the class that MetalLB serves.")
	}
	return false
}

// unknownScope finds a pool that bears on the outcome, and selects namespaces by labels which the view lacks.
func (e *exam) unknownScope(service *corev1.Service, outcome metallb.Outcome) *metallb.Pool {
	var pools []*metallb.Pool
	for _, refusal := range outcome.Refusals {
		pools = append(pools, refusal.Pool)
	}
	for _, ip := range outcome.Addresses {
		pools = append(pools, e.allocator.PoolWith(ip))
	}
	if at := slices.IndexFunc(pools, func(pool *metallb.Pool) bool { return e.scopeUnknown(pool, service.Namespace) }); at >= 0 {
		return pools[at]
	}
	return nil
}

func (e *exam) complaint(service *corev1.Service) *Event {
	for _, event := range slices.Backward(e.Events(service)) {
		if metallb.Complaint(event) {
			return &Event{Reason: event.Reason, Message: event.Message, Time: view.LastSeen(event).UTC()}
		}
	}
	return nil
}

func list(ips []netip.Addr) string {
	return strings.ReplaceAll(metallb.FormatPin(ips), ",", " and ")
}
