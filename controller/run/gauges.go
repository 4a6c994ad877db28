package run

import (
	"cmp"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// gauges are counted anew for each scrape, so that none can drift from the view.
type gauges struct{ *prometheus.Registry }

// newGauges gives none while no controller is serving.
func newGauges(c *controller) gauges {
	g := gauges{prometheus.NewRegistry()}
	if c == nil {
		return g
	}
	g.countWarnings(c.events)
	active := g.add("ipclaim_active", "1 for each role that this replica is playing.", "role")
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.roles.core {
		active.WithLabelValues("core").Set(1)
		g.countPhases(c.view)
	}
	if c.roles.driver {
		active.WithLabelValues("driver").Set(1)
		g.countPools(c.view)
		g.countRetiring(c.view)
	}
	return g
}

func (g gauges) add(name, help string, labels ...string) *prometheus.GaugeVec {
	return promauto.With(g).NewGaugeVec(prometheus.GaugeOpts{Name: name, Help: help}, labels)
}

// countPhases keeps address-controller's names, so that dashboards and alerts carry over.
func (g gauges) countPhases(v *view.View) {
	addresses := g.add("address_controller_ipaddresses", "Addresses by class and phase.", "class", "phase")
	info := g.add("ipclaim_address_info", "1 for each address, with who has it.", "address", "class", "namespace", "claim", "consumers")
	for _, address := range view.All[*v1alpha1.IPAddress](v, view.KindAddress) {
		has := custodyOf(address)
		info.WithLabelValues(address.Spec.Address, address.Spec.ClassName, has.namespace, has.claim, has.consumers).Set(1)
		addresses.WithLabelValues(address.Spec.ClassName, string(cmp.Or(address.Status.Phase, v1alpha1.AddressPending))).Inc()
	}
	claims := g.add("address_controller_ipaddressclaims", "Claims by namespace, class and phase.", "namespace", "class", "phase")
	for _, claim := range view.All[*v1alpha1.IPAddressClaim](v, view.KindClaim) {
		claims.WithLabelValues(claim.Namespace, cmp.Or(claim.Status.ClassName, claim.Spec.ClassName), string(cmp.Or(claim.Status.Phase, v1alpha1.ClaimPending))).Inc()
	}
}

func (g gauges) countPools(v *view.View) {
	addresses := g.add("ipclaim_pool_addresses", "Addresses of a class's pool, and its retiring ones in other pools, by who has them.", "class", "family", "state")
	d := rules.Over(v)
	for _, class := range v.Classes() {
		pool := v.Pool(class.PoolName())
		if class.Spec.Provisioner != v.Provisioner || pool == nil {
			continue
		}
		for _, family := range v1alpha1.FamilyDual.IPFamilies() {
			usage := d.Usage(pool, family)
			for _, address := range v.AddressesOfClass(class.Name) {
				if ledger.FamilyOf(address) == family && d.Valid(address) && !v.Layout(pool).Has(address.IP()) {
					usage.Count(address)
				}
			}
			if len(pool.Ranges(family))+usage.Attached+usage.Held+usage.Released == 0 {
				continue
			}
			free, _ := usage.Free.Float64()
			for state, value := range map[string]float64{
				"free": free, "attached": float64(usage.Attached), "held": float64(usage.Held), "released": float64(usage.Released), "others": float64(usage.Others),
			} {
				addresses.WithLabelValues(class.Name, string(family), state).Set(value)
			}
		}
	}
}

// countRetiring gives zeros for a class that is still marked, so that the end of the work shows.
func (g gauges) countRetiring(v *view.View) {
	addresses := g.add("ipclaim_retiring_addresses", "Reserved addresses that their class is giving up, by whether a claim has them.", "class", "state")
	d := rules.Over(v)
	for _, class := range v.Classes() {
		if progress := d.RetirementOf(class); class.Spec.Provisioner == v.Provisioner && progress.UnderWay() {
			addresses.WithLabelValues(class.Name, "claimed").Set(float64(progress.Claimed))
			addresses.WithLabelValues(class.Name, "unclaimed").Set(float64(progress.Unclaimed))
		}
	}
}

func (g gauges) countWarnings(events *recorder) {
	findings := g.add("ipclaim_findings", "Warnings that hold now, by the kind of object and reason code.", "kind", "reason")
	events.mu.Lock()
	defer events.mu.Unlock()
	for key, warnings := range events.warned {
		for _, warning := range warnings {
			findings.WithLabelValues(string(key.Kind), string(warning.reason)).Inc()
		}
	}
}
