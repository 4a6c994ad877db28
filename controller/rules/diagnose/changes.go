package diagnose

import (
	"maps"
	"slices"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// applied reports whether an object comes from a manifest, or was made because of one.
func (d *Doctor) applied(object view.Object) bool {
	_, applied := d.Changes.Replaced[view.KeyOf(object)]
	return applied
}

// findLosses compares each holder before and after a forecast. A placeholder's loss is that of its
// claim, or of its address if it has none.
func (d *Doctor) findLosses() map[view.Key][]rules.Finding {
	losses := map[view.Key][]rules.Finding{}
	for _, key := range slices.SortedFunc(maps.Keys(d.Changes.Holders), view.Key.Compare) {
		before, after := d.Changes.Holders[key], d.Service(key.Namespace, key.Name)
		if d.IsPlaceholder(before) {
			ip := view.PlaceholderIP(before)
			if len(d.ServicesShowing(ip)) > 0 || len(d.AddressesAt(ip)) == 0 {
				continue
			}
			address := d.AddressesAt(ip)[0]
			key, after = view.KeyOf(address), before.DeepCopy()
			after.Status.LoadBalancer.Ingress = nil
			if ref := address.Spec.ClaimRef; ref != nil && d.Claim(ref.Namespace, ref.Name) != nil {
				key = view.KeyOf(d.Claim(ref.Namespace, ref.Name))
			}
		}
		if after == nil || before.DeletionTimestamp != nil {
			continue
		}
		loss := rules.Loss{Before: before, After: after, Addresses: metallb.Shown(after), PoolOf: d.Changes.PoolOf}
		if findings := rules.WouldLose(d.View, d.allocator, loss); len(findings) > 0 {
			losses[key] = append(losses[key], findings...)
		}
	}
	return losses
}

func (d *Doctor) victims() []view.Key {
	return slices.SortedFunc(maps.Keys(d.losses), view.Key.Compare)
}

// examineVictim gives the loss alone, since all else that is then wrong with it follows from that.
func (d *Doctor) examineVictim(key view.Key) *exam {
	e := &exam{Doctor: d, result: Result{Key: key}}
	if service := d.Service(key.Namespace, key.Name); key.Kind == view.KindService {
		e.result.Addresses = metallb.Shown(service)
	}
	e.add(d.losses[key]...)
	e.conclude(true)
	return e
}
