package diagnose

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/explain"
)

// applied reports whether an object comes from a manifest, or was made because of one.
func (d *Doctor) applied(object view.Object) bool {
	_, applied := d.Changes.Replaced[view.KeyOf(object)]
	return applied
}

// findLosses compares each holder before and after a forecast, and failing a loss there, on the way.
// A placeholder's loss is that of its claim, or of its address if it has none.
func (d *Doctor) findLosses() map[view.Key][]finding.Finding {
	losses := map[view.Key][]finding.Finding{}
	for _, key := range slices.SortedFunc(maps.Keys(d.Changes.Holders), view.Key.Compare) {
		before, after, victim := d.Changes.Holders[key], d.Service(key.Namespace, key.Name), key
		if ip := view.PlaceholderIP(before); d.IsPlaceholder(before) {
			if len(d.AddressesAt(ip)) == 0 {
				continue
			}
			address := d.AddressesAt(ip)[0]
			if victim, after = view.KeyOf(address), before.DeepCopy(); len(d.ServicesShowing(ip)) == 0 {
				after.Status.LoadBalancer.Ingress = nil
			}
			if ref := address.Spec.ClaimRef; ref != nil && d.Claim(ref.Namespace, ref.Name) != nil {
				victim = view.KeyOf(d.Claim(ref.Namespace, ref.Name))
			}
		}
		if after == nil || before.DeletionTimestamp != nil {
			continue
		}
		findings := explain.WouldLose(d.View, d.allocator, explain.Loss{Before: before, After: after, Addresses: metallb.Shown(after), PoolOf: d.Changes.PoolOf})
		if interim, exposed := d.Changes.Interim[key]; exposed && len(findings) == 0 {
			findings = explain.WouldLose(d.View, interim.Allocator, explain.Loss{Before: before, After: interim.Service, Addresses: interim.Addresses, PoolOf: d.Changes.PoolOf, OnTheWay: true})
		}
		if len(findings) > 0 {
			losses[victim] = append(losses[victim], findings...)
		}
	}
	return losses
}

func (d *Doctor) findRefused() map[view.Key][]finding.Finding {
	refused := map[view.Key][]finding.Finding{}
	for key, written := range d.Changes.Written {
		stored, _ := d.Changes.Replaced[key].(*corev1.Service)
		if findings := d.policies.Refusals(stored, written); len(findings) > 0 && !d.IsPlaceholder(written) {
			refused[key] = findings
		}
	}
	return refused
}

// addForeseen adds what the manifests would run into, or cost the target.
func (e *exam) addForeseen() {
	refused := e.refused[e.result.Key]
	if e.add(slices.Concat(refused, e.losses[e.result.Key])...); len(refused) > 0 && e.policies.Assumed {
		e.skip("policies", "nothing shows them, so they are taken to be in force, as the chart installs them")
	}
}

// victims lists what the manifests would cost an address, or be refused for, whether or not it is a target.
func (d *Doctor) victims() []view.Key {
	keys := slices.AppendSeq(slices.Collect(maps.Keys(d.losses)), maps.Keys(d.refused))
	slices.SortFunc(keys, view.Key.Compare)
	return slices.Compact(keys)
}

// examineVictim gives what was foreseen alone, since all else that is then wrong with it follows from that.
func (d *Doctor) examineVictim(key view.Key) *exam {
	e := &exam{Doctor: d, result: Result{Key: key}}
	if service := d.Service(key.Namespace, key.Name); key.Kind == view.KindService {
		e.result.Addresses = metallb.Shown(service)
	}
	e.addForeseen()
	e.conclude(true)
	return e
}
