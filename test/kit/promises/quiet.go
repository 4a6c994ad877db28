package promises

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// The longest handover writes one object about half as often as mostRewrites. After that, only asking
// MetalLB again is left, every five minutes.
const (
	mostRewrites   = 60
	rewriteEarning = 2 * time.Minute
)

// rewrites counts our writes to each object since anyone but us and MetalLB changed anything.
type rewrites struct {
	counts map[view.Key]int
	since  time.Time
}

func (r *rewrites) check(change Change) *Violation {
	switch change.Writer {
	case User, Unknown:
		clear(r.counts)
	case MetalLB:
	case Controller:
		if len(r.counts) == 0 {
			r.since = change.At
		}
		key, elapsed := view.KeyOf(change.Object()), change.At.Sub(r.since)
		if r.counts[key]++; r.counts[key] > mostRewrites+int(elapsed/rewriteEarning) {
			return Broken(Quiet, "it wrote %s %d times in %s, while nobody asked for anything", key, r.counts[key], elapsed.Round(time.Millisecond))
		}
	}
	return nil
}

// noteStripping remembers the Services from which another writer has removed a field of ours.
func (c *Checker) noteStripping(before, after *corev1.Service) {
	fields := func(service *corev1.Service) []bool {
		return []bool{
			protected(service), service.Labels[v1alpha1.ReservedLabel] != "", service.Annotations[v1alpha1.AttachedAnnotation] != "",
			metallb.HasPin(service), sharingKey(service) != "",
		}
	}
	had, has := fields(before), fields(after)
	for i := range had {
		c.stripped[view.KeyOf(after)] = c.stripped[view.KeyOf(after)] || (had[i] && !has[i])
	}
}

// StrippedByLeaving says that migrate away, whose writes are held to the controller's rules, removes our fields from a Service.
func (c *Checker) StrippedByLeaving(service view.Key) {
	c.stripped[service] = true
}

// Warned checks the reasons of the Warnings that an object is given.
func (c *Checker) Warned(key view.Key, reasons []string) *Violation {
	if key.Kind == view.KindService && slices.Contains(reasons, "PinContested") && !c.stripped[key] {
		return Broken(TrueFindings, "%s is told that another writer removes our fields, and none has", key)
	}
	return nil
}
