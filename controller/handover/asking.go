package handover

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
	return a.RetriedAt.Add(backoff(a.Retries, plan.LongestRetry))
}

func backoff(doublings int, longest time.Duration) time.Duration {
	return min(plan.FirstRetry<<min(doublings, plan.MostDoublings), longest)
}

func (d Driver) timestamp() time.Time {
	return d.Now.UTC().Truncate(time.Millisecond)
}

func (d Driver) noteAsked(service *corev1.Service) {
	writeAsked(service, v1alpha1.Asked{At: d.timestamp()})
}

// ask makes the write that a Service is about to get one that MetalLB has to answer.
func (d Driver) ask(service *corev1.Service) {
	metallb.Ask(service)
	d.noteAsked(service)
}

// askAgain asks again for a Service that has been denied an address which it should get. MetalLB
// does not always retry a waiting Service when what was in its way has gone.
func (d Driver) askAgain(p *plan.Plan, service *corev1.Service) {
	last, next := v1alpha1.AskedOf(service), service.DeepCopy()
	switch {
	case metallb.Denied(service) && d.Due(p, nextTry(last)):
		if last.Retries <= 0 {
			last = v1alpha1.Asked{At: d.timestamp()}
		}
		last.Retries, last.RetriedAt = last.Retries+1, d.timestamp()
		writeAsked(next, last)
		metallb.Ask(next)
		p.Add(plan.Step{Action: "ask MetalLB again", Before: service, After: next})
	case last.Retries != 0 && len(metallb.Shown(service)) > 0:
		writeAsked(next, v1alpha1.Asked{At: last.At})
		p.Add(plan.Step{Action: "stop counting retries", Before: service, After: next})
	}
}

// stalled reports whether MetalLB has kept a Service waiting too long. A denial that has not been
// queried yet does not count: the last request may be weeks old.
func (d Driver) stalled(p *plan.Plan, service *corev1.Service) bool {
	last := v1alpha1.AskedOf(service)
	if metallb.Denied(service) && last.Retries <= 0 && !view.Unmanaged(service) {
		return false
	}
	return d.Due(p, last.At.Add(d.Patience()))
}

// stall blames an object that the reader may see, since a placeholder is in another namespace.
func (d Driver) stall(culprit view.Key, service *corev1.Service, ip netip.Addr) finding.Finding {
	who, inspect := "Service "+service.Name, finding.Kubectl("describe", view.KeyOf(service))
	if d.IsPlaceholder(service) {
		who = "the placeholder"
		inspect = shellescape.QuoteCommand([]string{"kubectl", "-n", service.Namespace, "describe", "service", "-l", v1alpha1.AddressLabel + "=" + service.Labels[v1alpha1.AddressLabel]})
	}
	if metallb.Denied(service) {
		return finding.New(finding.HandoverStalled, culprit, "MetalLB keeps refusing %s to %s, for a reason that no object shows.", ip, who).
			WithFix("Read MetalLB's reason in the events of: " + inspect)
	}
	return finding.New(finding.HandoverStalled, culprit, "MetalLB has not answered a change to %s of %s since %s.", who, ip, v1alpha1.AskedOf(service).At.UTC().Format(time.RFC3339)).
		WithFix("Check that MetalLB's controller in namespace " + d.MetalLBNamespace + " is running, with the same --lb-class as ipclaim.")
}
