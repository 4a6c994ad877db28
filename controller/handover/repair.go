package handover

import (
	"slices"
	"strconv"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/ourfields"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

const (
	// freeRepairs is how often our fields are written without delay, the first time included.
	freeRepairs   = 4
	longestRepair = 10 * time.Minute
	// repairsRemembered is how long after a repair was due that the count is forgotten.
	repairsRemembered = time.Minute
)

// ContestFix is about the tool that keeps removing our fields.
const ContestFix = "Make it ignore the annotations " + metallb.PinAnnotation + " and " + metallb.SharingAnnotation + ", and all under " + v1alpha1.Provisioner + "/."

// repair adds a write to a consumer. If it puts back fields that another writer keeps removing, it
// waits longer each time, so that two controllers do not fight at full speed.
func (d Driver) repair(p *plan.Plan, step plan.Step) {
	key := step.Key()
	past := d.Repairs(key)
	delay := time.Duration(0)
	if past.Count >= freeRepairs {
		delay = plan.Backoff(past.Count-freeRepairs, longestRepair)
	}
	forgotten := past.Last.Add(delay + repairsRemembered)
	if !d.Now.Before(forgotten) {
		past, delay = view.Repairs{}, 0
	}
	if delay > 0 {
		p.WakeAt(forgotten)
		p.Report(finding.New(finding.PinContested, key, "%s keeps removing ipclaim's fields from Service %s, so they are put back less and less often.", lastWriter(step.Before), key.Name).WithFix(ContestFix))
	}
	if plan.Same(step.Before, step.After) {
		return
	}
	if restores(step.Before.(*corev1.Service), step.After.(*corev1.Service)) {
		if !d.Due(p, past.Last.Add(delay)) {
			return
		}
		step.Repairs = &view.Repairs{Count: past.Count + 1, Last: d.Now}
	}
	p.Add(step)
}

// restores reports whether a write gives a Service a field of ours that it has lost. With a record,
// only what that lists can have been lost. Without one, a first attach looks the same, and counts once.
func restores(service, next *corev1.Service) bool {
	record := ourfields.RecordOf(service)
	lost := func(field v1alpha1.Field, had, gets bool) bool {
		return !had && gets && (!ourfields.Recorded(service) || slices.Contains(record.Wrote, field))
	}
	return (!view.HasFinalizer(service, v1alpha1.HandoffFinalizer) && view.HasFinalizer(next, v1alpha1.HandoffFinalizer)) || (!ourfields.Recorded(service) && ourfields.Recorded(next)) ||
		lost(v1alpha1.FieldLabel, service.Labels[v1alpha1.ReservedLabel] != "", next.Labels[v1alpha1.ReservedLabel] != "") ||
		(record.Leaving == "" && lost(v1alpha1.FieldPin, metallb.HasPin(service), metallb.HasPin(next))) ||
		lost(v1alpha1.FieldKey, metallb.SharingKey(service) != "", metallb.SharingKey(next) != "")
}

// lastWriter names the other field manager that wrote last. Removing a field leaves no trace of its own.
func lastWriter(object view.Object) string {
	var latest metav1.ManagedFieldsEntry
	for _, entry := range object.GetManagedFields() {
		if entry.Manager != v1alpha1.FieldManager && entry.Subresource == "" && (latest.Time == nil || !entry.Time.Before(latest.Time)) {
			latest = entry
		}
	}
	if latest.Manager == "" {
		return "Another writer"
	}
	return "Another writer, last seen as " + strconv.Quote(latest.Manager) + ","
}
