package explain

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// noPoolAvailable gives a verdict per pool, and blames the pool that is nearest to serving. It does
// not name the Service, so that one cause reads the same for all its victims.
func (p plain) noPoolAvailable(refusals []metallb.Refusal) finding.Finding {
	namespace := view.Key{Kind: view.KindNamespace, Name: p.MetalLBNamespace}
	if p.Unserved(view.KindPool) {
		return NoMetalLB(p.View)
	}
	if len(refusals) == 0 {
		if stray := lists.First(view.All[*metallb.Pool](p.View, view.KindPool)); stray != nil {
			return finding.New(finding.NoPoolAvailable, view.KeyOf(stray), "MetalLB has no pool: it reads only namespace %s.", p.MetalLBNamespace).WithFix(StrayPool(p.View, stray)[0].Fix)
		}
		return finding.New(finding.NoPoolAvailable, namespace, "MetalLB has no pool in namespace %s.", p.MetalLBNamespace).WithFix(p.firstPoolFix())
	}
	var verdicts []string
	var sole []metallb.Refusal
	byPool := map[*metallb.Pool][]metallb.Refusal{}
	for _, refusal := range refusals {
		byPool[refusal.Pool] = append(byPool[refusal.Pool], refusal)
	}
	for _, pool := range p.Pools() {
		own := byPool[pool]
		var reasons []string
		for _, refusal := range own {
			reasons = append(reasons, p.poolVerdict(refusal))
		}
		verdicts = append(verdicts, pool.Name+" "+finding.Prose(reasons))
		// The advice for a closed pool covers all its obstacles.
		if p.ClosingClass(pool) != nil || !slices.ContainsFunc(own, func(refusal metallb.Refusal) bool { return refusal.Fault != own[0].Fault }) {
			sole = append(sole, own[0])
		}
	}
	const shown = 20
	if len(verdicts) > shown {
		verdicts = append(verdicts[:shown], fmt.Sprintf("%d more are no better", len(verdicts)-shown))
	}
	f := finding.New(finding.NoPoolAvailable, namespace, "No pool has an address for it: %s.", strings.Join(verdicts, "; "))
	if len(sole) == 0 {
		return f.WithFix("Add a pool that auto-assigns and has the Service's families.")
	}
	nearest := slices.MinFunc(sole, func(a, b metallb.Refusal) int { return p.distance(a) - p.distance(b) })
	f.Object = view.KeyOf(nearest.Pool)
	if f = f.WithFix(p.poolFix(nearest)); nearest.Fault == metallb.Full {
		return p.withMeantSharer(f, nearest.Pool)
	}
	return f
}

// distance ranks obstacles by how likely it is that the pool was meant for the Service.
func (p plain) distance(refusal metallb.Refusal) int {
	order := []metallb.Fault{metallb.Full, metallb.OfferedToNobody, metallb.ByRequestOnly, metallb.FamilyMissing, metallb.LabelsExcluded, metallb.NamespaceExcluded}
	if p.ClosingClass(refusal.Pool) != nil {
		return len(order)
	}
	return slices.Index(order, refusal.Fault)
}

func (p plain) poolVerdict(refusal metallb.Refusal) string {
	switch refusal.Fault {
	case metallb.ByRequestOnly:
		if class := p.ClosingClass(refusal.Pool); class != nil {
			return "is by request only (it serves class " + class.Name + ")"
		}
		return "is by request only (autoAssign is false)"
	case metallb.OfferedToNobody:
		return "is by request only (its namespaceSelectors match no namespace)"
	case metallb.NamespaceExcluded:
		return "is out of scope (it does not admit namespace " + p.service.Namespace + ")"
	case metallb.LabelsExcluded:
		return "is out of scope (it admits Services that match " + finding.Clip(ledger.SelectorsText(refusal.Pool.Spec.ServiceAllocation.ServiceSelectors)) + ")"
	case metallb.FamilyMissing:
		return fmt.Sprintf("is of the wrong family (it has no %s range)", refusal.Family)
	}
	size := p.Layout(refusal.Pool).Size(refusal.Family)
	return fmt.Sprintf("is full (%s of %[1]s %s addresses in use)", size, refusal.Family)
}

func (p plain) poolFix(refusal metallb.Refusal) string {
	if class := p.ClosingClass(refusal.Pool); class != nil {
		return p.claimAdvice(class)
	}
	switch refusal.Fault {
	case metallb.ByRequestOnly, metallb.OfferedToNobody:
		if split := UnfinishedSplit(refusal.Pool); len(split) > 0 {
			return split[0].Fix
		}
		return p.editor.Annotate(metallb.PoolAnnotation, refusal.Pool.Name)
	case metallb.Full:
		return roomFix(refusal)
	}
	return p.explain(refusal).Fix
}

func roomFix(refusal metallb.Refusal) string {
	return fmt.Sprintf("Add an %s range to pool %s, or delete a LoadBalancer Service that is no longer needed.", refusal.Family, refusal.Pool.Name)
}

func (p plain) firstPoolFix() string {
	return "Create an IPAddressPool in namespace " + p.MetalLBNamespace + " with addresses that your network routes to the nodes."
}

// StrayPool reports a pool in a namespace that MetalLB does not read.
func StrayPool(v *view.View, pool *metallb.Pool) []finding.Finding {
	if pool.Namespace == v.MetalLBNamespace {
		return nil
	}
	return finding.New(finding.PoolNotFound, view.KeyOf(pool), "Pool %s is in namespace %s, and MetalLB reads only namespace %s.", pool.Name, pool.Namespace, v.MetalLBNamespace).
		WithFix("Create it in namespace " + v.MetalLBNamespace + " instead.").List()
}

// FamilyNotInCluster reports a manifest that the API server would refuse for its families.
func FamilyNotInCluster(object view.Object, wanted, configured []corev1.IPFamily) []finding.Finding {
	lacking := lists.First(lists.Keep(wanted, func(family corev1.IPFamily) bool { return !slices.Contains(configured, family) }))
	if lacking == "" {
		return nil
	}
	return finding.New(finding.FamilyUnavailable, view.KeyOf(object), "%s needs %s, and the cluster has no Service range of that family.", view.KeyOf(object), lacking).
		WithFix("Ask for " + string(configured[0]) + " only, or give the API server a dual-stack --service-cluster-ip-range.").List()
}
