package diagnose

import (
	"maps"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/explain"
	"github.com/ipclaim/kubectl-ipclaim/plugin/forecast"
)

func (e *exam) installed() bool {
	missing := explain.Uninstalled(e.View)
	e.add(missing...)
	return len(missing) == 0
}

// controller checks that something acts on claims.
func (e *exam) controller(served bool) {
	leases := slices.DeleteFunc(view.All[*coordinationv1.Lease](e.View, view.KindLease), func(lease *coordinationv1.Lease) bool {
		return lease.Name != v1alpha1.LeaseName(e.Provisioner)
	})
	var stopped []finding.Finding
	if deployment, found := e.Get(e.Deployment).(*appsv1.Deployment); found {
		stopped = e.metalLB.NotStarted(deployment)
	}
	switch {
	case e.Offline:
		e.skip("controller", "files cannot show whether it runs")
	case len(leases) > 0:
		// An installation that was moved leaves its old Lease behind.
		findings := explain.Leaderless(leases[0], e.Now)
		if slices.ContainsFunc(leases, func(lease *coordinationv1.Lease) bool { return len(explain.Leaderless(lease, e.Now)) == 0 }) {
			findings = nil
		}
		e.check("controller", unlessServed(served, findings), "The ipclaim controller holds its Lease.")
	case len(stopped) > 0:
		e.add(unlessServed(served, stopped)...)
	case e.readable("controller", view.KindLease):
		e.skip("controller", "there is no Lease, so it runs without --leader-elect or has never run")
	}
}

// configFaults prefers our own reading of the pools to MetalLB's, since it names the one at fault.
// MetalLB's is out of date once files change its configuration.
func (d *Doctor) configFaults() (controller, speakers []finding.Finding) {
	controller = explain.InvalidPools(d.View)
	changed := slices.ContainsFunc(d.Changes.Applied, func(key view.Key) bool {
		return key.Kind == view.KindPool || key.Kind == view.KindL2Advertisement || key.Kind == view.KindBGPAdvertisement
	})
	if len(controller) > 0 || changed {
		return controller, nil
	}
	for _, state := range view.All[*metallb.ConfigurationState](d.View, view.KindConfigurationState) {
		switch {
		case state.Namespace != d.MetalLBNamespace:
		case state.OfController():
			controller = explain.InvalidState(state)
		case len(speakers) == 0:
			speakers = explain.InvalidState(state) // all read the same objects
		}
	}
	return controller, speakers
}

// configValid reports whether MetalLB runs on the pools that the view shows.
func (e *exam) configValid(served bool) bool {
	if e.metalLB.Controller != nil && !e.applied(e.metalLB.Controller) {
		e.check("MetalLB", unlessServed(served, e.metalLB.Stopped()), "Its controller runs.")
	}
	return e.Unreadable(view.KindPool) != "" || e.Unserved(view.KindPool) || e.check("configuration", unlessServed(served, e.badConfig), "MetalLB's pools are valid, and do not overlap.")
}

func (e *exam) pool(pool *metallb.Pool) {
	if slices.Contains(slices.Collect(maps.Values(e.Others)), pool.Namespace) {
		e.skip("pool", "namespace "+pool.Namespace+" belongs to another MetalLB; pass --metallb-namespace="+pool.Namespace)
		return
	}
	if stray := explain.StrayPool(e.View, pool); len(stray) > 0 {
		e.add(stray...)
		return
	}
	e.configValid(false)
	e.add(slices.Concat(explain.UnfinishedSplit(pool), e.poolHazards(pool))...)
}

func (e *exam) poolHazards(pool *metallb.Pool) []finding.Finding {
	if hazards := rules.Over(e.View).SelectsNothing(pool); len(hazards) > 0 && e.readable("namespace", view.KindNamespace) {
		return append(hazards, e.overlaps[pool.Name]...)
	}
	return e.overlaps[pool.Name]
}

// clusterFamilies does the API server's check of a manifest's families.
func (e *exam) clusterFamilies(object view.Object, wanted []corev1.IPFamily) {
	if !e.applied(object) {
		return
	}
	if configured, known := forecast.Families(e.View); known {
		e.add(explain.FamilyNotInCluster(object, wanted, configured)...)
	} else if slices.Contains(wanted, corev1.IPv6Protocol) {
		e.skip("cluster families", "no ServiceCIDR shows them, so the cluster is taken to be dual-stack")
	}
}
