package rules

import (
	"net/netip"
	"time"

	"al.essio.dev/pkg/shellescape"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

const (
	leastPatience = 30 * time.Second
	// waitPerAddress allows for a few of MetalLB's full passes, which take about 7 ms an address.
	waitPerAddress = 30 * time.Millisecond
	// waitPerRequest allows for the placeholders that are ahead in a burst, and for the passes that they cause.
	waitPerRequest = 100 * time.Millisecond
	firstRetry     = time.Second
	longestRetry   = 5 * time.Minute
	mostDoublings  = 20
)

func writeAsked(service *corev1.Service, asked v1alpha1.Asked) {
	annotate(&service.ObjectMeta, v1alpha1.AskedAnnotation, asked.String())
}

func nextTry(a v1alpha1.Asked) time.Time {
	if a.Retries <= 0 {
		return a.At.Add(firstRetry)
	}
	return a.RetriedAt.Add(backoff(a.Retries, longestRetry))
}

func backoff(doublings int, longest time.Duration) time.Duration {
	return min(firstRetry<<min(doublings, mostDoublings), longest)
}

func (w world) timestamp() time.Time {
	return w.Now.UTC().Truncate(time.Millisecond)
}

func (w world) stampAsked(service *corev1.Service) {
	writeAsked(service, v1alpha1.Asked{At: w.timestamp()})
}

// ask makes the write that a Service is about to get one that MetalLB has to answer.
func (w world) ask(service *corev1.Service) {
	metallb.Ask(service)
	w.stampAsked(service)
}

// pursue asks again for a Service that has been denied an address which it should get. MetalLB
// does not always retry a waiting Service when what was in its way has gone.
func (w world) pursue(plan *Plan, service *corev1.Service) {
	last, next := v1alpha1.AskedOf(service), service.DeepCopy()
	switch {
	case metallb.Denied(service) && w.due(plan, nextTry(last)):
		if last.Retries <= 0 {
			last = v1alpha1.Asked{At: w.timestamp()}
		}
		last.Retries, last.RetriedAt = last.Retries+1, w.timestamp()
		writeAsked(next, last)
		metallb.Ask(next)
		plan.add(Step{Action: "ask MetalLB again", Before: service, After: next})
	case last.Retries != 0 && len(metallb.Shown(service)) > 0:
		writeAsked(next, v1alpha1.Asked{At: last.At})
		plan.add(Step{Action: "stop counting retries", Before: service, After: next})
	}
}

// usualWait is how long a healthy MetalLB can be busy, with as many addresses as it has been asked for.
func (w world) usualWait() time.Duration {
	return waitPerAddress*time.Duration(w.CountAddresses()) + waitPerRequest*time.Duration(w.CountWaitingPlaceholders())
}

// patience is how long MetalLB may take over a step before that is a finding.
func (w world) patience() time.Duration {
	return max(leastPatience, w.usualWait())
}

// stalled reports whether MetalLB has kept a Service waiting too long. A denial that has not been
// queried yet does not count: the last request may be weeks old.
func (w world) stalled(plan *Plan, service *corev1.Service) bool {
	last := v1alpha1.AskedOf(service)
	if metallb.Denied(service) && last.Retries <= 0 && !Unmanaged(service) {
		return false
	}
	return w.due(plan, last.At.Add(w.patience()))
}

// stall blames an object that the reader may see, since a placeholder is in another namespace.
func (w world) stall(culprit view.Key, service *corev1.Service, ip netip.Addr) Finding {
	who, inspect := "Service "+service.Name, kubectl("describe", view.KeyOf(service))
	if w.IsPlaceholder(service) {
		who = "the placeholder"
		inspect = shellescape.QuoteCommand([]string{"kubectl", "-n", service.Namespace, "describe", "service", "-l", v1alpha1.AddressLabel + "=" + service.Labels[v1alpha1.AddressLabel]})
	}
	if metallb.Denied(service) {
		return found(HandoverStalled, culprit, "MetalLB keeps refusing %s to %s, for a reason that no object shows.", ip, who).
			fix("Read MetalLB's reason in the events of: " + inspect)
	}
	return found(HandoverStalled, culprit, "MetalLB has not answered a change to %s of %s since %s.", who, ip, v1alpha1.AskedOf(service).At.UTC().Format(time.RFC3339)).
		fix("Check that MetalLB's controller in namespace " + w.MetalLBNamespace + " is running, with the same --lb-class as ipclaim.")
}
