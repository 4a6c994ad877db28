package explain

import (
	"fmt"
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/ourfields"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Loss is a Service before and after a change.
type Loss struct {
	Before *corev1.Service
	// After is as the change leaves it, and Addresses is what MetalLB then gives it.
	After     *corev1.Service
	Addresses []netip.Addr
	// PoolOf names the pool that each address was in.
	PoolOf map[netip.Addr]string
	// OnTheWay says that this holds between two of several changes, or until the controller follows.
	OnTheWay bool
}

// WouldLose reports the addresses that a change takes from a Service, and blames what takes them.
// A move that the Service itself asks for, and gets, is only a warning.
func WouldLose(v *view.View, allocator *metallb.Allocator, loss Loss) []finding.Finding {
	lost := lists.Keep(metallb.Shown(loss.Before), func(ip netip.Addr) bool { return !slices.Contains(loss.Addresses, ip) })
	if len(lost) == 0 {
		return nil
	}
	key, text := view.KeyOf(loss.Before), metallb.FormatPin(lost)
	who, instead := "Service "+key.Namespace+"/"+key.Name+" would lose "+text, ""
	if len(loss.Addresses) > 0 {
		instead = " It would get " + metallb.FormatPin(loss.Addresses) + " instead."
	}
	if v.IsPlaceholder(loss.Before) {
		who, instead = "The reserved address "+text+" would no longer be held", ""
	}
	culprit, why, fix := lossCause(v, allocator, loss, lost)
	if loss.OnTheWay {
		return finding.New(finding.WouldLoseAddress, culprit, "%s for a while, and another Service could take it: MetalLB may see this change before the others, or before ipclaim does, and then %s.", who, why).
			WithFix(interimFix(loss, culprit)).List()
	}
	f := finding.New(finding.WouldLoseAddress, culprit, "%s: %s.%s", who, why, instead).WithFix(fix)
	if culprit == key && len(loss.Addresses) > 0 && asksAnew(loss.Before, loss.After) {
		f.Severity, f.Fix = finding.SeverityWarning, "If that is meant, change DNS and firewall rules with it."
	}
	return f.List()
}

func interimFix(loss Loss, culprit view.Key) string {
	switch claim := loss.Before.Annotations[v1alpha1.ClaimAnnotation]; {
	case culprit.Kind == view.KindPool:
		return "Apply the changes in steps, so that a pool has the address and admits the Service after each: first widen, then change the Service, then narrow."
	case claim != "" && len(loss.Before.Spec.IPFamilies) != len(loss.After.Spec.IPFamilies):
		return "Set " + v1alpha1.ClaimAnnotation + " empty, and wait until the Service has let go. Then change its families and name claim " + finding.Clip(claim) + " again. The address stays held meanwhile."
	}
	return "No order of these changes keeps the address. Leave them out, or plan for an outage in which another Service may take it."
}

func lossCause(v *view.View, allocator *metallb.Allocator, loss Loss, lost []netip.Addr) (culprit view.Key, why, fix string) {
	service, key := loss.After, view.KeyOf(loss.After)
	for _, refusal := range allocator.Against(service, lost) {
		switch pool := refusal.Pool; {
		case refusal.Fault == metallb.PinInNoPool && pool != nil:
			return view.KeyOf(pool), "avoidBuggyIPs of pool " + pool.Name + " skips it", "Leave avoidBuggyIPs off, or move the Service to another address first."
		case refusal.Fault == metallb.PinInNoPool && loss.PoolOf[refusal.IP] != "":
			former := view.Key{Kind: view.KindPool, Namespace: v.MetalLBNamespace, Name: loss.PoolOf[refusal.IP]}
			return former, "pool " + former.Name + " would no longer have it", "Keep what is in use in pool " + former.Name + ", or move its users to other addresses first."
		case refusal.Fault == metallb.PinInNoPool:
			return key, "no pool has it", "Add " + refusal.IP.String() + " to a pool."
		case refusal.Fault == metallb.NamespaceExcluded:
			return view.KeyOf(pool), fmt.Sprintf("pool %s would not admit namespace %s", pool.Name, key.Namespace),
				fmt.Sprintf("List %s under serviceAllocation.namespaces of pool %s.", key.Namespace, pool.Name)
		case refusal.Fault == metallb.LabelsExcluded:
			return view.KeyOf(pool), fmt.Sprintf("pool %s would admit only Services that match %s", pool.Name, finding.Clip(ledger.SelectorsText(pool.Spec.ServiceAllocation.ServiceSelectors))),
				"Make the Service's labels and the pool's serviceSelectors agree first."
		case refusal.Fault == metallb.PinTaken && !v.IsPlaceholder(refusal.Occupant) && !asksAnew(loss.Before, service):
			return key, fmt.Sprintf("it could not share it with Service %s/%s, since %s", refusal.Occupant.Namespace, refusal.Occupant.Name, refusal.Detail),
				"Keep key, traffic policy and selector the same on all Services of the address, and their ports apart."
		}
	}
	claim := loss.Before.Annotations[v1alpha1.ClaimAnnotation]
	switch {
	case !metallb.Serves(service, v.LBClass):
		return key, "it would no longer be a LoadBalancer that this MetalLB serves", "Keep its type and loadBalancerClass, if it should keep the address."
	case claim != "" && claim != service.Annotations[v1alpha1.ClaimAnnotation]:
		return key, "it would no longer name claim " + finding.Clip(claim), "Keep " + v1alpha1.ClaimAnnotation + ": " + finding.Clip(claim) + " in its manifest."
	case claim != "" && !slices.Equal(metallb.Families(loss.Before), metallb.Families(service)):
		return key, "its families would change", interimFix(loss, key)
	case !slices.Equal(metallb.Families(loss.Before), metallb.Families(service)):
		return key, "its families would change", "Keep its ipFamilyPolicy, or pin an address of each family in the same change."
	}
	return key, "it asks for another address or pool", "Keep its pin and pool as they are until the new ones can be had."
}

// asksAnew reports whether the owner has named another address, pool or claim.
func asksAnew(before, after *corev1.Service) bool {
	request := func(service *corev1.Service) [4]string {
		own := ourfields.AsOwnerWroteIt(service)
		return [...]string{metallb.Annotation(own, metallb.PinAnnotation), own.Spec.LoadBalancerIP, metallb.Annotation(own, metallb.PoolAnnotation), own.Annotations[v1alpha1.ClaimAnnotation]}
	}
	old, current := request(before), request(after)
	for i := range current {
		if current[i] != "" && current[i] != old[i] {
			return true
		}
	}
	return false
}
