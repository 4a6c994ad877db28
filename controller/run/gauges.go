package run

import (
	"cmp"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

var (
	// These two keep address-controller's names, so that dashboards and alerts carry over.
	addressesGauge = prometheus.NewDesc("address_controller_ipaddresses", "Addresses by class and phase.", []string{"class", "phase"}, nil)
	claimsGauge    = prometheus.NewDesc("address_controller_ipaddressclaims", "Claims by namespace, class and phase.", []string{"namespace", "class", "phase"}, nil)

	poolGauge     = prometheus.NewDesc("ipclaim_pool_addresses", "Addresses of a class's pool, by who has them.", []string{"class", "family", "state"}, nil)
	findingsGauge = prometheus.NewDesc("ipclaim_findings", "Warnings that hold now, by the kind of object and reason code.", []string{"kind", "reason"}, nil)
	activeGauge   = prometheus.NewDesc("ipclaim_active", "1 for each role that this replica is playing.", []string{"role"}, nil)
)

// gauges counts the view when it is scraped, so that no gauge can drift from it.
type gauges struct {
	controller *controller
}

type series struct {
	gauge  *prometheus.Desc
	labels [3]string
	size   int
}

type tally map[series]float64

func (t tally) add(gauge *prometheus.Desc, value float64, labels ...string) {
	key := series{gauge: gauge, size: len(labels)}
	copy(key.labels[:], labels)
	t[key] += value
}

func (gauges) Describe(out chan<- *prometheus.Desc) {
	for _, gauge := range []*prometheus.Desc{addressesGauge, claimsGauge, poolGauge, findingsGauge, activeGauge} {
		out <- gauge
	}
}

func (c gauges) Collect(out chan<- prometheus.Metric) {
	counts := tally{}
	c.countObjects(counts)
	c.countWarnings(counts)
	for key, value := range counts {
		out <- prometheus.MustNewConstMetric(key.gauge, prometheus.GaugeValue, value, key.labels[:key.size]...)
	}
}

func (c gauges) countObjects(counts tally) {
	c.controller.mu.Lock()
	defer c.controller.mu.Unlock()
	v, roles := c.controller.view, c.controller.roles
	if roles.core {
		counts.add(activeGauge, 1, "core")
		for _, address := range view.All[*v1alpha1.IPAddress](v, view.KindAddress) {
			counts.add(addressesGauge, 1, address.Spec.ClassName, string(cmp.Or(address.Status.Phase, v1alpha1.AddressPending)))
		}
		for _, claim := range view.All[*v1alpha1.IPAddressClaim](v, view.KindClaim) {
			counts.add(claimsGauge, 1, claim.Namespace, cmp.Or(claim.Status.ClassName, claim.Spec.ClassName), string(cmp.Or(claim.Status.Phase, v1alpha1.ClaimPending)))
		}
	}
	if !roles.driver {
		return
	}
	counts.add(activeGauge, 1, "driver")
	for _, class := range v.Classes() {
		pool := v.Pool(class.PoolName())
		for _, family := range v1alpha1.FamilyDual.IPFamilies() {
			if class.Spec.Provisioner != v.Provisioner || pool == nil || len(pool.Ranges(family)) == 0 {
				continue
			}
			usage := rules.Over(v).Usage(pool, family)
			free, _ := usage.Free.Float64()
			for state, value := range map[string]float64{
				"attached": float64(usage.Attached), "held": float64(usage.Held), "released": float64(usage.Released), "others": float64(usage.Others), "free": free,
			} {
				counts.add(poolGauge, value, class.Name, string(family), state)
			}
		}
	}
}

func (c gauges) countWarnings(counts tally) {
	events := c.controller.events
	events.mu.Lock()
	defer events.mu.Unlock()
	for key, warnings := range events.warned {
		for _, warning := range warnings {
			counts.add(findingsGauge, 1, string(key.Kind), string(warning.reason))
		}
	}
}
