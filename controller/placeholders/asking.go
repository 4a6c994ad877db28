package placeholders

import (
	"net/netip"
	"time"

	"al.essio.dev/pkg/shellescape"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

func writeAsked(service *corev1.Service, asked v1alpha1.Asked) {
	plan.Annotate(&service.ObjectMeta, v1alpha1.AskedAnnotation, asked.String())
}

func nextTry(a v1alpha1.Asked) time.Time {
	if a.Retries <= 0 {
		return a.At.Add(plan.FirstRetry)
	}
	return a.RetriedAt.Add(plan.Backoff(a.Retries, plan.LongestRetry))
}

func (r Planner) timestamp() time.Time {
	return r.Now.UTC().Truncate(time.Millisecond)
}

// NoteAsked records on a Service when MetalLB was last asked about it.
func (r Planner) NoteAsked(service *corev1.Service) {
	writeAsked(service, v1alpha1.Asked{At: r.timestamp()})
}

// Ask makes the write that a Service is about to get one that MetalLB has to answer.
func (r Planner) Ask(service *corev1.Service) {
	metallb.Ask(service)
	r.NoteAsked(service)
}

// Show gives the step that writes the next version of a Service with addresses in its status. It does not restart
// the wait for MetalLB.
func Show(action string, service, next *corev1.Service, ips []netip.Addr) plan.Step {
	asked := v1alpha1.AskedOf(next)
	asked.Shows++
	writeAsked(next, asked)
	metallb.Show(next, ips)
	return plan.Step{Action: action, Before: service, After: next, Show: true}
}

// AskAgain asks again for a Service that has been denied an address which it should get, or whose answer
// cannot be told. MetalLB does not always retry a waiting Service when what was in its way has gone.
func (r Planner) AskAgain(p *plan.Plan, service *corev1.Service) {
	last, next := v1alpha1.AskedOf(service), service.DeepCopy()
	switch {
	case (metallb.Denied(service) || metallb.ProofIsForeign(service)) && r.Due(p, nextTry(last)):
		if last.Retries <= 0 {
			last.At, last.Retries = r.timestamp(), 0
		}
		last.Retries, last.RetriedAt = last.Retries+1, r.timestamp()
		writeAsked(next, last)
		metallb.Ask(next)
		p.Add(plan.Step{Action: "ask MetalLB again", Before: service, After: next})
	case last.Retries != 0 && len(metallb.Shown(service)) > 0 && !metallb.Unanswered(service):
		writeAsked(next, v1alpha1.Asked{At: last.At})
		p.Add(plan.Step{Action: "stop counting retries", Before: service, After: next})
	}
}

// Stalled reports whether MetalLB has kept a Service waiting too long. A denial that has not been
// queried yet does not count: the last request may be weeks old.
func (r Planner) Stalled(p *plan.Plan, service *corev1.Service) bool {
	last := v1alpha1.AskedOf(service)
	if metallb.Denied(service) && last.Retries <= 0 && !view.Unmanaged(service) {
		return false
	}
	if r.misserved(service) {
		return r.Due(p, last.At.Add(plan.FirstRetry))
	}
	return r.Due(p, last.At.Add(r.Patience()))
}

// Stall blames an object that the reader may see, since a placeholder is in another namespace.
func (r Planner) Stall(culprit view.Key, service *corev1.Service, ip netip.Addr) finding.Finding {
	if fault := r.platformFault(culprit, service, ip); len(fault) > 0 {
		return fault[0]
	}
	who, inspect := "Service "+service.Name, finding.Kubectl("describe", view.KeyOf(service))
	if r.IsPlaceholder(service) {
		who = "the placeholder"
		inspect = shellescape.QuoteCommand([]string{"kubectl", "-n", service.Namespace, "describe", "service", "-l", v1alpha1.AddressLabel + "=" + service.Labels[v1alpha1.AddressLabel]})
	}
	if metallb.Denied(service) {
		return finding.New(finding.HandoverStalled, culprit, "MetalLB keeps refusing %s to %s, for a reason that no object shows.", ip, who).
			LackingMore(view.KindService).WithFix("Read MetalLB's reason in the events of: " + inspect)
	}
	return finding.New(finding.HandoverStalled, culprit, "MetalLB has not answered a change to %s of %s since %s.", who, ip, v1alpha1.AskedOf(service).At.UTC().Format(time.RFC3339)).
		LackingMore(view.KindService).WithFix("Check that MetalLB's controller in namespace " + r.MetalLBNamespace + " is running, in version " + metallb.OldestVersion + " or later, with the same --lb-class as ipclaim.")
}
