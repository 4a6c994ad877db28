package explain

import (
	"net/netip"
	"strconv"
	"strings"
	"time"

	"al.essio.dev/pkg/shellescape"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Uninstalled reports a cluster that lacks our kinds.
func Uninstalled(v *view.View) []finding.Finding {
	if !v.Unserved(view.KindClaim) {
		return nil
	}
	definition := view.Key{Kind: "CustomResourceDefinition", Name: "ipaddressclaims." + v1alpha1.Group}
	return finding.New(finding.NotInstalled, definition, "The cluster has no IPAddressClaim kind, so ipclaim is not installed and nothing acts on claims or their annotations.").
		WithFix("Install ipclaim's controller with its Helm chart.").List()
}

// NoMetalLB is for a cluster that lacks MetalLB's kinds.
func NoMetalLB(v *view.View) finding.Finding {
	return finding.New(finding.NoPoolAvailable, view.Key{Kind: view.KindNamespace, Name: v.MetalLBNamespace}, "The cluster has no IPAddressPool kind, so MetalLB is not installed.").
		WithFix("Install MetalLB, and give it a pool.")
}

// Leaderless reports a Lease that no controller holds.
func Leaderless(lease *coordinationv1.Lease, now time.Time) []finding.Finding {
	// The slack is for a clock that is a little off, and for a standby to take over.
	const slack = 10 * time.Second
	renewed := lease.CreationTimestamp.Time
	if lease.Spec.RenewTime != nil {
		renewed = lease.Spec.RenewTime.Time
	}
	expires := renewed.Add(time.Duration(ptr.Deref(lease.Spec.LeaseDurationSeconds, 0))*time.Second + slack)
	if ptr.Deref(lease.Spec.HolderIdentity, "") != "" && now.Before(expires) {
		return nil
	}
	return finding.New(finding.ControllerNotRunning, view.KeyOf(lease), "No ipclaim controller has held its Lease since %s. Addresses stay where they are, and nothing is reserved, attached or taken back.",
		renewed.UTC().Format(time.RFC3339)).WithFix("See why its Pod is not running with: kubectl -n " + lease.Namespace + " get deployments,pods").List()
}

// InvalidPools lists the faults for which MetalLB rejects all pools together.
func InvalidPools(v *view.View) []finding.Finding {
	var findings []finding.Finding
	pools := v.Pools()
	for _, pool := range pools {
		findings = append(findings, rules.Over(v).InvalidPool(pool)...)
	}
	for _, overlap := range metallb.Overlaps(pools) {
		// The newer pool is the one that broke a working configuration.
		older, newer := overlap.Pools[0], overlap.Pools[1]
		if view.ByAge(older, newer) > 0 {
			older, newer = newer, older
		}
		findings = append(findings, finding.New(finding.MetalLBConfigInvalid, view.KeyOf(newer), "Pools %s and %s both have %s, so MetalLB rejects the change and keeps its last valid configuration.",
			older.Name, newer.Name, overlap.Range).WithFix("Remove "+overlap.Range.String()+" from one of them."))
	}
	return findings
}

// InvalidState quotes a part of MetalLB that has rejected its configuration.
func InvalidState(state *metallb.ConfigurationState) []finding.Finding {
	if !state.Invalid() {
		return nil
	}
	return finding.New(finding.MetalLBConfigInvalid, view.KeyOf(state), "MetalLB's %s rejects its configuration and keeps the last valid one: %s.",
		state.Name, strings.TrimRight(finding.Clip(state.Status.ErrorSummary), ".\n")).WithFix("Correct the object that it names.").List()
}

// Unanswered explains a Service to which MetalLB should give these addresses, and has not.
func Unanswered(v *view.View, service *corev1.Service, ips []netip.Addr, now time.Time) finding.Finding {
	changed, patience := lastEdit(service), rules.Over(v).Patience()
	for _, ip := range ips {
		if edited := lastEdit(v.PoolWith(ip)); edited.After(changed) {
			changed = edited
		}
	}
	if now.Sub(changed) < patience {
		return finding.New(finding.WaitingForProvisioning, view.KeyOf(service), "No fault was found. MetalLB has not answered yet.")
	}
	return finding.New(finding.MetalLBNotResponding, view.Key{Kind: view.KindNamespace, Name: v.MetalLBNamespace},
		"Nothing is in the way, yet MetalLB has not assigned the address in over %s.", patience.Round(time.Second)).
		WithFix("If its controller runs, with the right --lb-class, any edit of the Service makes it try again. See with: kubectl -n " + v.MetalLBNamespace + " describe pods")
}

// UnfinishedSplit reports a pool that migrate pool has begun to split.
func UnfinishedSplit(pool *metallb.Pool) []finding.Finding {
	split, begun := v1alpha1.SplitOf(pool)
	key := view.KeyOf(pool)
	switch {
	case !begun:
		return nil
	case split.Class == "":
		return finding.New(finding.SplitUnfinished, key, "Pool %s was being split, and the annotation that records the split cannot be read. Check its addresses and autoAssign.", pool.Name).
			WithFix(finding.UnannotateFix(key, v1alpha1.SplitAnnotation)).List()
	}
	state := "it does not auto-assign"
	if len(split.Ranges) > 0 {
		state = finding.Clip(strings.Join(split.Ranges, ", ")) + " has been taken out of it"
	}
	return finding.New(finding.SplitUnfinished, key, "A split of pool %s for class %s is under way or was cut short, and %s.", pool.Name, finding.Clip(split.Class), state).WithFix(splitFix(pool, split)).List()
}

// splitFix gives the command that finishes a split or, if that cannot be done, undoes it.
func splitFix(pool *metallb.Pool, split v1alpha1.Split) string {
	words := []string{"kubectl", "ipclaim", "migrate", "pool", pool.Name, "--class=" + split.Class}
	switch {
	case len(split.Reserve) > 0:
		words = append(words, "--reserve="+strings.Join(split.Reserve, ","))
	case len(split.Ranges) > 0:
		words = append(words, "--reserve="+strings.Join(split.Ranges, ","))
	case split.Size == 0:
		return "Run its migrate pool command again."
	case split.Family != "":
		words = append(words, "--size="+strconv.Itoa(split.Size), "--family="+string(split.Family))
	default:
		words = append(words, "--size="+strconv.Itoa(split.Size))
	}
	return shellescape.QuoteCommand(words)
}
