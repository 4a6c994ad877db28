package migration

import (
	"cmp"
	"maps"
	"net/netip"
	"reflect"
	"slices"

	"al.essio.dev/pkg/shellescape"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/handover"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/ourfields"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/forecast"
)

// The unmanaged marks stop the controller wherever it is, and it may not be running at all. So a departure
// finishes the handovers itself, by the controller's rules, on a view without the marks.

// comeToRest adds a step for each unfinished handover, and gives the view that they lead to.
func (d Departure) comeToRest(p *Plan, v *view.View) *view.View {
	finish, env := Handovers(d.handovers), plan.Env{Now: d.Now, Random: func() string { return "" }, ReleaseTimeout: plan.DefaultReleaseTimeout, WatchingSince: d.Now}
	bare, marksOnly := unmarkedView(v), v.Clone()
	for _, step := range p.Steps {
		marksOnly.Put(step.After)
	}
	marks := len(p.Steps)
	for _, address := range d.unsettled(v, bare) {
		if steps, waiting := driveHandover(v, bare, env, address); len(steps) > 0 || waiting != "" {
			stored := marked(v.Address(address.Name))
			p.Steps = append(p.Steps, Entry{Step: update(stored, stored, "finish its handover"), Finish: finish, Repeatable: true,
				Why: "The address is between two holders. It gets to its Service, or to a placeholder, before anything lets go."})
		}
	}
	if len(p.Steps) == marks {
		return v
	}
	run := forecast.Begin(marksOnly, d.Now)
	run.SettleWith(finish.steps)
	for _, service := range view.All[*corev1.Service](v, view.KindService) {
		after := run.Service(service.Namespace, service.Name)
		if had := metallb.Shown(service); !v.IsPlaceholder(service) && len(had) > 0 && (after == nil || !slices.Equal(had, metallb.Shown(after))) {
			p.Moving = append(p.Moving, view.KeyOf(service))
		}
	}
	return run.View
}

func (d Departure) handovers(v *view.View, env plan.Env) (steps []plan.Step, waiting string) {
	bare := unmarkedView(v)
	for _, address := range d.unsettled(v, bare) {
		own, awaited := driveHandover(v, bare, env, address)
		waiting = cmp.Or(waiting, awaited)
		// Both addresses of a dual-stack Service plan its next write.
		steps = append(steps, slices.DeleteFunc(own, func(step plan.Step) bool {
			return slices.ContainsFunc(steps, func(earlier plan.Step) bool { return earlier.Key() == step.Key() })
		})...)
	}
	return steps, waiting
}

// unsettled lists the addresses, without their marks, that are on their way or that nothing holds.
func (d Departure) unsettled(v, bare *view.View) []*v1alpha1.IPAddress {
	return slices.DeleteFunc(view.All[*v1alpha1.IPAddress](bare, view.KindAddress), func(address *v1alpha1.IPAddress) bool {
		return !toBeKept(v, v.Address(address.Name)) || !d.mustGoOn(rules.Over(bare).HandoverOf(address))
	})
}

// mustGoOn reports a handover that cannot be left as it is.
func (d Departure) mustGoOn(h handover.Handover) bool {
	wanted := h.Waiting != nil || h.Address.Status.AssociatedTo != nil
	switch h.State {
	case handover.Unheld, handover.Holding, handover.Settling:
		return wanted || !d.Release
	case handover.Held:
		return wanted
	case handover.Shared, handover.PlaceholderParking, handover.Attached:
		return !metallb.Confirmed(h.Current, h.Address.IP()) && !keptByItsOwner(h)
	case handover.Detaching, handover.Leaving, handover.TakenOver:
		return !keptByItsOwner(h)
	case handover.Revoking, handover.Promised, handover.Offered, handover.Pinned, handover.ConsumerParking, handover.ConsumerParked, handover.Rekeyed:
	}
	return true
}

// keptByItsOwner reports an address that a live Service has by a pin of its own, or without any field of ours.
func keptByItsOwner(h handover.Handover) bool {
	return h.Current.DeletionTimestamp == nil && metallb.Shows(h.Current, h.Address.IP()) && (metallb.HasPin(ourfields.AsOwnerWroteIt(h.Current)) || !involved(h.Current))
}

// toBeKept reports an address of the view's provisioner that has not left yet, and that MetalLB can give out.
func toBeKept(v *view.View, address *v1alpha1.IPAddress) bool {
	ref := address.Spec.ClaimRef
	discarded := address.DeletionTimestamp != nil && (ref == nil || v.Claim(ref.Namespace, ref.Name) == nil)
	return !hasLeft(address) && !discarded && rules.Over(v).AddressAt(address.IP()) == address && rules.Over(v).OwnerOf(address) == v.Provisioner && v.PoolWith(address.IP()) != nil
}

func hasLeft(address *v1alpha1.IPAddress) bool {
	return view.Unmanaged(address) && !slices.ContainsFunc(address.Finalizers, isOurs) && (address.Status.Phase != "" || len(address.Status.Conditions) > 0)
}

// driveHandover plans as the driver would for an address and its Service, and puts the marks back into the writes.
func driveHandover(v, bare *view.View, env plan.Env, address *v1alpha1.IPAddress) (steps []plan.Step, waiting string) {
	env.Core, env.Driver = false, true
	keys, user := []view.Key{view.KeyOf(address)}, rules.Over(bare).HandoverOf(address).Current
	if promised := address.Status.AssociatedTo; user == nil && promised != nil {
		user = bare.Service(promised.Namespace, promised.Name)
	}
	if user != nil {
		keys = append(keys, view.KeyOf(user))
	}
	for _, service := range []*corev1.Service{user, rules.Over(bare).HandoverOf(address).Placeholder} {
		if service != nil && metallb.Serves(service, v.LBClass) && metallb.Awaits(service) {
			waiting = "MetalLB has not answered a change to " + view.KeyOf(service).String()
		}
	}
	for _, key := range keys {
		p := rules.Reconcile(bare, env, key)
		for _, f := range p.Findings {
			if f.Reason == finding.HandoverInProgress || f.Reason == finding.HandoverStalled {
				waiting = cmp.Or(waiting, "the handover of "+address.IP().String()+" has not finished")
			}
		}
		for _, step := range p.Steps {
			if step.Key().Kind != view.KindClaim {
				steps = append(steps, withMarks(v, step))
			}
		}
	}
	return steps, waiting
}

func withMarks(v *view.View, step plan.Step) plan.Step {
	if step.Before != nil {
		step.Before = v.Get(step.Key())
	}
	// A Service that is let go of has nothing left for a later step to remove along with the mark.
	if service, isService := step.After.(*corev1.Service); step.After != nil && (!isService || involved(service)) {
		step.After = marked(step.After)
	}
	return step
}

func unmarkedView(v *view.View) *view.View {
	bare := v.Clone()
	for _, kind := range []view.Kind{view.KindClass, view.KindClaim, view.KindAddress, view.KindService} {
		for key := range v.Keys(kind) {
			if object := v.Get(key); view.Unmanaged(object) {
				// A shallow copy, since this runs for every object at every look.
				shallow := reflect.New(reflect.TypeOf(object).Elem())
				shallow.Elem().Set(reflect.ValueOf(object).Elem())
				unmarked, annotations := shallow.Interface().(view.Object), maps.Clone(object.GetAnnotations())
				delete(annotations, v1alpha1.UnmanagedAnnotation)
				unmarked.SetAnnotations(annotations)
				bare.Put(unmarked)
			}
		}
	}
	return bare
}

// checkHolds refuses a departure that would leave an address free, and has the end wait until none is.
func (d Departure) checkHolds(plan *Plan, v, rest *view.View) {
	var kept []netip.Addr
	for _, address := range view.All[*v1alpha1.IPAddress](v, view.KindAddress) {
		ip, provisioner := address.IP(), rules.Over(v).OwnerOf(address)
		switch {
		case provisioner != v.Provisioner && !d.OneInstance && !hasLeft(address) && slices.Contains(address.Finalizers, v1alpha1.TeardownFinalizer) && (d.Release || !oneHolder(v, ip)):
			plan.refuse("First run this command with "+shellescape.Quote("--provisioner="+provisioner)+".",
				"Only a run for the provisioner of %s, which is %q, can free it or finish its handover.", ip, provisioner)
		case !toBeKept(v, address) || d.Release:
		case !isHeld(rest, ip) && len(rules.Over(v).HoldRefusal(v.PoolWith(ip), address.Name)) > 0:
			plan.refuseFor(rules.Over(v).HoldRefusal(v.PoolWith(ip), address.Name)...)
		default:
			kept = append(kept, ip)
		}
	}
	plan.Result = func(v *view.View) string {
		if free := slices.IndexFunc(kept, func(ip netip.Addr) bool { return !isHeld(v, ip) }); free >= 0 {
			return "no Service and no placeholder has " + kept[free].String()
		}
		return ""
	}
}

func isHeld(v *view.View, ip netip.Addr) bool {
	return slices.ContainsFunc(v.ServicesShowing(ip), func(service *corev1.Service) bool {
		return service.DeletionTimestamp == nil && !metallb.Parking(service)
	})
}

// oneHolder reports an address that one staying Service has, beside any that share it by a key of their own.
func oneHolder(v *view.View, ip netip.Addr) bool {
	return isHeld(v, ip) && len(slices.DeleteFunc(v.ServicesShowing(ip), func(service *corev1.Service) bool { return !involved(service) })) <= 1
}
