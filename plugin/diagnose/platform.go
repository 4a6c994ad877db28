package diagnose

import (
	"maps"
	"slices"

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
	switch {
	case e.Offline:
		e.skip("controller", "files cannot show whether it runs")
	case len(leases) > 0:
		// An installation that was moved leaves its old Lease behind.
		findings := explain.Leaderless(leases[0], e.Now)
		if slices.ContainsFunc(leases, func(lease *coordinationv1.Lease) bool { return len(explain.Leaderless(lease, e.Now)) == 0 }) {
			findings = nil
		}
		if served {
			findings = asWarnings(findings)
		}
		e.check("controller", findings, "The ipclaim controller holds its Lease.")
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
	faults := e.badConfig
	if served {
		faults = asWarnings(faults)
	}
	return e.Unreadable(view.KindPool) != "" || e.Unserved(view.KindPool) || e.check("configuration", faults, "MetalLB's pools are valid, and do not overlap.")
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
		return hazards
	}
	return nil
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

// reach checks what stands between a Service's address and its clients, as far as objects show it.
func (e *exam) reach(service *corev1.Service) {
	shown := metallb.Shown(service)
	if len(shown) == 0 || !metallb.Serves(service, e.LBClass) && e.Unreadable(view.KindPool) == "" {
		return
	}
	var announcers []*metallb.Advertisement
	if pool := e.allocator.PoolWith(shown[0]); e.readable("advertisement", view.KindL2Advertisement, view.KindBGPAdvertisement, view.KindPool) {
		if pool == nil {
			return
		}
		announcers = explain.Announcers(e.View, pool, service)
		e.check("advertisement", explain.Unadvertised(e.View, pool, service), "An advertisement covers pool %s and the Service.", pool.Name)
		e.add(asWarnings(e.badSpeakers)...)
	}
	switch stored, applied := e.Changes.Replaced[view.KeyOf(service)]; {
	case applied && stored == nil:
		e.skip("endpoints", "a Service has none before it is applied")
	case e.Knows(view.Key{Kind: view.KindEndpointSlice, Namespace: service.Namespace}) || e.readable("endpoints", view.KindEndpointSlice):
		e.check("endpoints", explain.Unbacked(e.View, service), "It has an endpoint that serves.")
	}
	switch {
	case !e.readable("nodes", view.KindNode) || len(announcers) == 0:
	case len(view.All[*corev1.Node](e.View, view.KindNode)) == 0:
		e.skip("nodes", "the cluster has no nodes")
	default:
		e.check("nodes", explain.Nodeless(e.View, service, announcers), "A node may announce it.")
	}
}
