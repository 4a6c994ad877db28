package migration

import (
	"cmp"
	"net/netip"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/handover"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/ourfields"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/forecast"
)

// The unmanaged marks stop the controller wherever it is, and it may not be running at all. So leaving
// finishes the handovers itself, by the controller's rules, on a view without the marks.

// mustGoOn reports a handover that cannot be left in its present state.
func (a Away) mustGoOn(h handover.Handover) bool {
	wanted := h.Waiting != nil || h.Address.Status.AssociatedTo != nil
	switch h.State {
	case handover.Unheld, handover.Holding, handover.Settling:
		return wanted || !a.Release
	case handover.Held:
		return wanted
	case handover.Shared:
		// A consumer with a key of its own can get the address before we have pinned it.
		return !metallb.Confirmed(h.Current, h.Address.IP()) || !view.HasFinalizer(h.Current, v1alpha1.HandoffFinalizer)
	case handover.PlaceholderParking, handover.Attached:
		return !metallb.Confirmed(h.Current, h.Address.IP())
	case handover.Revoking, handover.Promised, handover.Offered, handover.Pinned,
		handover.Detaching, handover.Leaving, handover.TakenOver, handover.ConsumerParking, handover.ConsumerParked, handover.Rekeyed:
	}
	return true
}

// keptBy gives the consumer that has an address after leaving, once its handover has gone as far as it can.
// It is nil if a placeholder keeps the address, or nothing does.
func keptBy(d *handover.Driver, ip netip.Addr) *corev1.Service {
	address := d.AddressAt(ip)
	if address == nil {
		return nil
	}
	switch h := d.HandoverOf(address); h.State {
	case handover.Promised, handover.Pinned, handover.Shared, handover.PlaceholderParking, handover.Attached, handover.Detaching, handover.Leaving, handover.TakenOver:
		if h.Current == nil || !staying(h.Current) {
			return nil
		}
		// A consumer may wait for an address that no Service has, as when the pool is missing.
		if pin, _ := metallb.Pin(h.Current); metallb.Shows(h.Current, ip) || (slices.Contains(pin, ip) && len(d.ServicesShowing(ip)) == 0) {
			return h.Current
		}
	case handover.Unheld, handover.Holding, handover.Held, handover.Settling, handover.Revoking, handover.Offered,
		handover.ConsumerParking, handover.ConsumerParked, handover.Rekeyed:
	}
	return nil
}

// cannotBeTakenBack reports a live consumer that has an address by a pin of its own, or without any field
// of ours, or with no way for a placeholder to get it. An attach that is under way is finished first.
func cannotBeTakenBack(h handover.Handover) bool {
	return h.Current != nil && h.State != handover.Shared && staying(h.Current) && metallb.Shows(h.Current, h.Address.IP()) &&
		(metallb.HasPin(ourfields.AsOwnerWroteIt(h.Current)) || !hasOurFields(h.Current) || h.Obstacle == handover.NoPool)
}

// toBeKept reports an address of the view's provisioner that MetalLB can give out, and that is not on its way back to the pool.
func toBeKept(d *handover.Driver, address *v1alpha1.IPAddress) bool {
	ref := address.Spec.ClaimRef
	discarded := view.Terminating(address) && (ref == nil || d.Claim(ref.Namespace, ref.Name) == nil)
	return !discarded && d.AddressAt(address.IP()) == address && d.OwnerOf(address) == d.Provisioner && d.PoolWith(address.IP()) != nil
}

func hasLeft(address *v1alpha1.IPAddress) bool {
	return view.Unmanaged(address) && !slices.ContainsFunc(address.Finalizers, isOurs) && (address.Status.Phase != "" || len(address.Status.Conditions) > 0)
}

// finishHandovers adds a step for each handover that is under way, and gives the view that they lead to.
func (a Away) finishHandovers(p *Plan, v *view.View) *view.View {
	// These steps are not written, so their keys and tokens need not be random.
	addresses, _, _ := a.underWay(v, plan.Env{Now: a.Now, Random: func() string { return strings.Repeat("A", 26) }})
	if len(addresses) == 0 {
		return v
	}
	finish := Handovers(func(v *view.View, env plan.Env) ([]plan.Step, string) {
		_, steps, waiting := a.underWay(v, env)
		return steps, waiting
	})
	run := forecast.Begin(v, a.Now)
	for _, mark := range p.Steps {
		run.Put(marked(run.Get(mark.Key())))
	}
	for _, address := range addresses {
		p.Steps = append(p.Steps, Entry{Step: update(marked(address), marked(address), "finish its handover"), Finish: finish, Repeatable: true,
			Why: "The address is being handed over. It gets to its Service, or to a placeholder, before anything lets go."})
	}
	run.SettleWith(finish.steps)
	for _, service := range view.All[*corev1.Service](v, view.KindService) {
		after := run.Service(service.Namespace, service.Name)
		if had := metallb.Shown(service); !v.IsPlaceholder(service) && len(had) > 0 && (after == nil || !slices.Equal(had, metallb.Shown(after))) {
			p.Moving = append(p.Moving, view.KeyOf(service))
		}
	}
	return run.View
}

// underWay passes over a handover that has nothing to write and nothing to wait for. Only a tenant or an admin
// could end what blocks it.
func (a Away) underWay(v *view.View, env plan.Env) (addresses []*v1alpha1.IPAddress, steps []plan.Step, waiting string) {
	d := rules.Over(withoutMarks(v))
	env = plan.Env{Now: env.Now, Random: env.Random, Driver: true, ReleaseTimeout: plan.DefaultReleaseTimeout, WatchingSince: env.Now}
	for _, address := range view.All[*v1alpha1.IPAddress](d.View, view.KindAddress) {
		if view.Unmanaged(address) || !toBeKept(d, address) || !a.mustGoOn(d.HandoverOf(address)) {
			continue
		}
		own, awaited := planHandover(d, env, d.HandoverOf(address))
		if len(own) > 0 || awaited != "" {
			addresses, waiting = append(addresses, address), cmp.Or(waiting, awaited)
		}
		// Both addresses of a dual-stack Service plan its next write.
		for _, step := range slices.DeleteFunc(own, func(step plan.Step) bool {
			return slices.ContainsFunc(steps, func(earlier plan.Step) bool { return earlier.Key() == step.Key() })
		}) {
			steps = append(steps, withMarks(v, step))
		}
	}
	return addresses, steps, waiting
}

// planHandover asks the rules about an address and its consumer.
func planHandover(d *handover.Driver, env plan.Env, h handover.Handover) (steps []plan.Step, waiting string) {
	p, consumer := rules.Reconcile(d.View, env, view.KeyOf(h.Address)), cmp.Or(h.Current, d.AssociatedService(h.Address))
	if consumer != nil {
		p.Include(rules.Reconcile(d.View, env, view.KeyOf(consumer)))
	}
	// A Service that was to join the consumer is fenced by its own rule.
	if h.Revoked != nil && h.Revoked != consumer {
		p.Include(rules.Reconcile(d.View, env, view.KeyOf(h.Revoked)))
	}
	// With no time set for a retry, only another writer could move it on.
	inProgress := func(f finding.Finding) bool {
		return f.Reason == finding.HandoverInProgress || f.Reason == finding.HandoverStalled
	}
	if !p.RetryAt.IsZero() && slices.ContainsFunc(p.Findings, inProgress) {
		waiting = "the handover of " + h.Address.IP().String() + " has not finished"
	}
	for _, service := range []*corev1.Service{consumer, h.Placeholder} {
		if service != nil && metallb.Serves(service, d.LBClass) && metallb.Awaits(service) {
			waiting = "MetalLB has not answered a change to " + view.KeyOf(service).String()
			// The rules ask again only where they need the answer themselves.
			if metallb.ProofIsForeign(service) && !slices.ContainsFunc(p.Steps, func(step plan.Step) bool { return step.Key() == view.KeyOf(service) }) {
				p.Add(edit(service, "ask MetalLB again", metallb.Ask))
			}
		}
	}
	return slices.DeleteFunc(p.Steps, func(step plan.Step) bool { return step.Key().Kind == view.KindClaim }), waiting
}

func marked[T view.Object](object T) T {
	if view.Unmanaged(object) {
		return object
	}
	return changed(object, func(next T) { setAnnotation(next, v1alpha1.UnmanagedAnnotation, "true") })
}

func withMarks(v *view.View, step plan.Step) plan.Step {
	if step.Before != nil {
		step.Before = v.Get(step.Key())
	}
	// A Service that is let go of has nothing left for a later step to remove along with the mark.
	if service, isService := step.After.(*corev1.Service); step.After != nil && (!isService || hasOurFields(service)) {
		step.After = marked(step.After)
	}
	return step
}

// withoutMarks gives a view in which the rules go on. Only the addresses that must stay where they are
// have the mark, so that no other Service begins to move to one of them.
func withoutMarks(v *view.View) *view.View {
	unmarked := v.Clone()
	for _, kind := range []view.Kind{view.KindClass, view.KindClaim, view.KindAddress, view.KindService} {
		for key := range v.Keys(kind) {
			if object := v.Get(key); view.Unmanaged(object) {
				copied := object.(runtime.Object).DeepCopyObject().(view.Object)
				delete(copied.GetAnnotations(), v1alpha1.UnmanagedAnnotation)
				unmarked.Put(copied)
			}
		}
	}
	d := rules.Over(unmarked)
	for _, address := range lists.Keep(view.All[*v1alpha1.IPAddress](unmarked, view.KindAddress), func(address *v1alpha1.IPAddress) bool {
		return hasLeft(v.Address(address.Name)) || (toBeKept(d, address) && cannotBeTakenBack(d.HandoverOf(address)))
	}) {
		unmarked.Put(marked(v.Address(address.Name)))
	}
	return unmarked
}
