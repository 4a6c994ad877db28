package rules

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// planTakeBack is the consumer's half of taking addresses back; planHold is the placeholders'.
//
//  1. The consumer gets a key and a Leaving token.
//  2. Each placeholder shares its address, and carries that token.
//  3. The consumer is parked. Deleting or unpinning it instead would leave races that lose the address.
//  4. Each placeholder gets its plain shape and a new key.
//  5. Our fields and finalizer go. Only now, because with the old key the Service could come back.
func (w world) planTakeBack(plan *Plan, service *corev1.Service, held []*v1alpha1.IPAddress) {
	if terminating(service) && hasFinalizer(service, v1alpha1.HandoffFinalizer) {
		if why := w.reasonToStopWaiting(plan, service, held); why != "" {
			w.stopWaiting(plan, service, held, why)
			return
		}
	}
	showing := slices.ContainsFunc(held, func(a *v1alpha1.IPAddress) bool { return metallb.Shows(service, a.IP()) })
	if recordOf(service).Leaving == "" || (showing && sharingKey(service) == "") {
		w.beginLeaving(plan, service, held, showing)
		return
	}
	if metallb.Parked(service) {
		w.releaseWhen(plan, service, held, w.rested)
		return
	}
	ownPin := metallb.HasPin(withoutOurs(service))
	switch {
	case !metallb.Serves(service, w.LBClass):
		// MetalLB gives it nothing, and would not answer a park. Our fields say how it stands in
		// MetalLB's books, so they stay until the address has a note of that.
		w.releaseWhen(plan, service, held, func(a *v1alpha1.IPAddress) bool {
			return (w.placeholderOf(a) != nil || len(w.holdObstacles(a)) > 0) && (w.notedGhost(a) != nil || w.unnotedGhost(a) == nil)
		})
	case metallb.Parking(service):
		if w.stalled(plan, service) {
			plan.report(w.stall(view.KeyOf(service), service, held[0].IP()))
		} else {
			plan.report(inProgress(service, held[0]))
		}
	case ownPin && !showing && !terminating(service):
		w.releaseWhen(plan, service, held, func(a *v1alpha1.IPAddress) bool { return w.takenOver(a, service) })
	case ownPin && !terminating(service):
		plan.report(clinging(service, held[0])...)
		w.awaitAll(plan, service, held, func(a *v1alpha1.IPAddress) bool { return len(clinging(service, a)) > 0 })
	case w.awaitAll(plan, service, held, func(a *v1alpha1.IPAddress) bool { return w.takenOver(a, service) }):
		w.park(plan, service, ownPin)
		plan.report(inProgress(service, held[0]))
	}
}

func (w world) beginLeaving(plan *Plan, service *corev1.Service, held []*v1alpha1.IPAddress, showing bool) {
	next, record := service.DeepCopy(), recordOf(service)
	record.Leaving = cmp.Or(record.Leaving, w.Random())
	if ref := held[0].Spec.ClaimRef; ref != nil && record.Claim == "" && ref.Namespace == service.Namespace {
		record.Claim = ref.Name
	}
	if _, ok := v1alpha1.RecordOf(service); !ok && labelIsOurs(service) {
		record.Wrote = append(record.Wrote, v1alpha1.FieldLabel)
	}
	if ips := ipsOf(held); !slices.Equal(record.Addresses, ips) {
		// The record must list what is held, and then no longer vouches for a pin that says otherwise.
		if record.Addresses = ips; pinIsOurs(service) && !metallb.Parking(service) {
			delete(next.Annotations, metallb.PinAnnotation)
		}
	}
	if showing && sharingKey(service) == "" {
		annotate(&next.ObjectMeta, metallb.SharingAnnotation, cmp.Or(w.handoverKey(service, held), w.newKey()))
		if !slices.Contains(record.Wrote, v1alpha1.FieldKey) {
			record.Wrote = append(record.Wrote, v1alpha1.FieldKey)
		}
	}
	annotate(&next.ObjectMeta, v1alpha1.AttachedAnnotation, record.String())
	addFinalizer(next, v1alpha1.HandoffFinalizer)
	plan.add(Step{Action: "begin to take the address back", Before: service, After: next})
	plan.report(inProgress(next, held[0]))
}

// takenOver reports whether a consumer can let go of an address: its placeholder has it and has
// promised to keep it, or the consumer does not have it and no placeholder can get it.
func (w world) takenOver(address *v1alpha1.IPAddress, service *corev1.Service) bool {
	ip, placeholder := address.IP(), w.placeholderOf(address)
	if placeholder != nil && metallb.Confirmed(placeholder, ip) && stageOf(placeholder) == stageTaking+recordOf(service).Leaving {
		return !metallb.Shows(service, ip) || metallb.CanShare(placeholder, service)
	}
	return !metallb.Shows(service, ip) && w.beyondReach(address, service)
}

// rested reports whether a placeholder has a key that the parked consumer has not seen, or cannot get one.
func (w world) rested(address *v1alpha1.IPAddress) bool {
	placeholder := w.placeholderOf(address)
	return (placeholder != nil && stageOf(placeholder) == "" && metallb.Confirmed(placeholder, address.IP())) ||
		w.frozen(placeholder, address) || w.beyondReach(address, nil) || w.ghostOf(address) != nil
}

func (w world) beyondReach(address *v1alpha1.IPAddress, consumer *corev1.Service) bool {
	placeholder := w.placeholderOf(address)
	return len(w.holdObstacles(address)) > 0 ||
		(len(w.trespassers(address, consumer)) > 0 && placeholder != nil && !metallb.Shows(placeholder, address.IP()))
}

// awaitAll reports whether every address is ready, and otherwise says what is awaited.
func (w world) awaitAll(plan *Plan, service *corev1.Service, held []*v1alpha1.IPAddress, ready func(*v1alpha1.IPAddress) bool) bool {
	all := true
	for _, address := range held {
		if !ready(address) {
			all = false
			plan.report(w.progress(plan, service, address)...)
		}
	}
	return all
}

func (w world) park(plan *Plan, service *corev1.Service, ownPin bool) {
	next := service.DeepCopy()
	if ownPin {
		metallb.ParkByPool(next)
	} else {
		metallb.Park(next)
		annotate(&next.ObjectMeta, v1alpha1.PinnedAnnotation, "true")
	}
	w.stampAsked(next)
	plan.add(Step{Action: "park the consumer", Before: service, After: next})
}

func (w world) releaseWhen(plan *Plan, service *corev1.Service, held []*v1alpha1.IPAddress, ready func(*v1alpha1.IPAddress) bool) {
	if !w.awaitAll(plan, service, held, ready) {
		return
	}
	events := []Event{event(service, "Disassociated", "No longer has the reserved address %s.", metallb.FormatPin(ipsOf(held)))}
	for _, address := range held {
		if placeholder := w.placeholderOf(address); placeholder != nil && metallb.Shows(placeholder, address.IP()) {
			events = append(events, event(address, "Held", "A placeholder took %s back from Service %s/%s.", address.IP(), service.Namespace, service.Name))
		}
	}
	plan.add(Step{Action: "let the consumer go", Before: service, After: w.withoutOurFields(service), Events: events, Repairs: &view.Repairs{}})
	plan.report(inProgress(service, held[0]))
}

// reasonToStopWaiting is empty for as long as a deleted Service should wait for its placeholders.
func (w world) reasonToStopWaiting(plan *Plan, service *corev1.Service, held []*v1alpha1.IPAddress) string {
	if w.due(plan, service.DeletionTimestamp.Add(w.ReleaseTimeout)) {
		return "the handover did not finish within " + w.ReleaseTimeout.String()
	}
	// While one address can still be saved, the wait is worth it.
	var why string
	for _, address := range held {
		obstacle := first(w.holdObstacles(address))
		if rejection, _ := w.Rejection(view.KeyOf(address)); obstacle.Reason == "" || (obstacle.Reason == HoldRejected && !rejection.Final) {
			return ""
		}
		why = "no placeholder can hold it (" + string(obstacle.Reason) + ")"
	}
	return why
}

// stopWaiting removes only the finalizer: if another keeps the Service, the handover goes on.
func (w world) stopWaiting(plan *Plan, service *corev1.Service, held []*v1alpha1.IPAddress, why string) {
	next := service.DeepCopy()
	removeFinalizer(next, v1alpha1.HandoffFinalizer)
	finding := found(ReleaseTimedOut, view.KeyOf(service), "Service %s is let go although %s may be free for a moment: %s.", service.Name, metallb.FormatPin(ipsOf(held)), why).
		fix("Check that the address is held again: kubectl ipclaim describe " + held[0].IP().String())
	step := Step{Action: "stop waiting for the handover", Before: service, After: next}
	if claim := w.claimOf(held[0]); claim != nil {
		step.Events = append(step.Events, warning(claim, finding))
	}
	if hasFinalizer(service, v1alpha1.HandoffFinalizer) {
		plan.report(finding)
		plan.add(step)
	}
}
