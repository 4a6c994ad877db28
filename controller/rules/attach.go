package rules

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// planStay keeps our fields right on a holder that is not leaving.
func (w world) planStay(plan *Plan, service *corev1.Service, held []*v1alpha1.IPAddress) {
	if slices.ContainsFunc(held, func(a *v1alpha1.IPAddress) bool { return Unmanaged(a) }) {
		if terminating(service) {
			w.stopWaiting(plan, service, held, "its address is unmanaged", nil)
		}
		return
	}
	name, claim := service.Annotations[v1alpha1.ClaimAnnotation], w.claimOf(held[0])
	if name != "" && (claim == nil || w.Claim(service.Namespace, name) != claim) {
		refusal := w.adoptionUnderWay(plan, held[0])
		if len(refusal) == 0 || name != service.Name {
			refusal, _ = w.refusal(service)
		}
		plan.report(refusal...)
	}
	if !entitled(service, held[0]) {
		w.protect(plan, service)
		return
	}
	claimName, addresses := held[0].Spec.ClaimRef.Name, held
	if claim != nil {
		addresses = w.addressesOf(claim)
	}
	switch faults := w.faults(service, addresses); {
	case name == "" && claim != nil && metav1.IsControlledBy(claim, service):
		nameClaim(plan, service)
	case name == "":
		key := view.KeyOf(service)
		plan.report(found(AnnotationLost, key, "Service %s was replaced by a version that does not name claim %s. It keeps %s; to detach it, set the annotation empty.",
			service.Name, claimName, metallb.FormatPin(ipsOf(held))).fix(annotateFix(key, v1alpha1.ClaimAnnotation, claimName)))
		w.protect(plan, service)
	case len(faults) > 0:
		if claim != nil {
			plan.report(faults...)
		}
		w.protect(plan, service)
	default:
		w.attach(plan, service, claimName, usedBy(service, addresses))
	}
}

// protect gives a holder our finalizer and label, and nothing that could move it.
func (w world) protect(plan *Plan, service *corev1.Service) {
	next := service.DeepCopy()
	addFinalizer(next, v1alpha1.HandoffFinalizer)
	// A take-back that was called off would still seem to be under way.
	if record := recordOf(service); record.Leaving != "" {
		record.Leaving = ""
		annotate(&next.ObjectMeta, v1alpha1.AttachedAnnotation, record.String())
	}
	if labels := withReservedLabel(service.Labels); !w.labelsCostAddress(service, labels) {
		next.Labels = labels
	}
	w.repair(plan, Step{Action: "protect the consumer", Before: service, After: next})
}

// attach pins a Service once every placeholder has shown that MetalLB would let it share. It is one
// patch, so the Service is never pinned without its key, or keyed without its finalizer.
func (w world) attach(plan *Plan, service *corev1.Service, claimName string, used []*v1alpha1.IPAddress) {
	next := w.withOurFields(service, claimName, used)
	lacking := keep(used, func(address *v1alpha1.IPAddress) bool { return !metallb.Shows(service, address.IP()) })
	if !w.awaitAll(plan, service, lacking, func(a *v1alpha1.IPAddress) bool { return w.shareable(a, service, next) }) {
		if len(w.heldBy(service)) > 0 {
			// Trouble with the family that it has keeps a holder from the other one too.
			plan.report(w.obstructions(service, used)...)
			w.protect(plan, service)
		}
		return
	}
	if !same(service, next) {
		w.ask(next)
	} else if blocked := keep(lacking, func(a *v1alpha1.IPAddress) bool { return w.lockedOut(service, a) }); len(blocked) > 0 {
		plan.report(w.conflicts(blocked[0], service, service.Namespace)...)
		lacking = nil
	} else if w.pursue(plan, service); len(lacking) > 0 && w.stalled(plan, service) {
		plan.report(w.stall(view.KeyOf(service), service, lacking[0].IP()))
		lacking = nil
	}
	w.repair(plan, Step{Action: "pin the consumer", Before: service, After: next})
	if len(lacking) > 0 {
		plan.report(inProgress(service, lacking[0]))
	}
}

func (w world) shareable(address *v1alpha1.IPAddress, service, next *corev1.Service) bool {
	placeholder := w.placeholderOf(address)
	return w.associated(address) == service && !revoked(service, address) && placeholder != nil && metallb.Confirmed(placeholder, address.IP()) &&
		(stageOf(placeholder) == "" || stageOf(placeholder) == stageShared) && metallb.CanShare(placeholder, next) && w.PoolWith(address.IP()) != nil
}

// progress says what a handover to or from a Service is waiting for.
func (w world) progress(plan *Plan, service *corev1.Service, address *v1alpha1.IPAddress) []Finding {
	if trouble := keep(w.holdTrouble(plan, address, service.Namespace), Finding.Noteworthy); len(trouble) > 0 {
		return trouble
	}
	if placeholder := w.placeholderOf(address); placeholder != nil && !metallb.Confirmed(placeholder, address.IP()) && w.stalled(plan, placeholder) {
		return w.stall(view.KeyOf(address), placeholder, address.IP()).list()
	}
	return inProgress(service, address).list()
}

func inProgress(service *corev1.Service, address *v1alpha1.IPAddress) Finding {
	if recordOf(service).Leaving != "" || terminating(service) {
		return found(HandoverInProgress, view.KeyOf(service), "Service %s is handing %s back to a placeholder, and is parked on %s for the last step.",
			service.Name, address.IP(), metallb.ParkingPin)
	}
	return found(HandoverInProgress, view.KeyOf(service), "%s is being handed over, with Service %s.", address.IP(), service.Name)
}

// withOurFields gives a copy of a Service as a consumer should be. Its own pin and key are used as they are.
func (w world) withOurFields(service *corev1.Service, claimName string, used []*v1alpha1.IPAddress) *corev1.Service {
	next := service.DeepCopy()
	next.Annotations = withoutOurs(service).Annotations
	record := v1alpha1.Record{Claim: claimName, Addresses: ipsOf(used)}
	if claim := w.Claim(service.Namespace, claimName); claim != nil {
		record.Auto = metav1.IsControlledBy(claim, service) && claim.Annotations[v1alpha1.AutoClaimedAnnotation] != ""
	}
	annotate(&next.ObjectMeta, v1alpha1.PinnedAnnotation, "")
	if !metallb.HasPin(next) {
		annotate(&next.ObjectMeta, metallb.PinAnnotation, metallb.FormatPin(record.Addresses))
		annotate(&next.ObjectMeta, v1alpha1.PinnedAnnotation, "true")
		record.Wrote = append(record.Wrote, v1alpha1.FieldPin)
	}
	if key := w.consumerKey(service, used); key != "" && key != sharingKey(next) {
		annotate(&next.ObjectMeta, metallb.SharingAnnotation, key)
		record.Wrote = append(record.Wrote, v1alpha1.FieldKey)
	}
	if labelIsOurs(service) {
		record.Wrote = append(record.Wrote, v1alpha1.FieldLabel)
	}
	next.Labels = withReservedLabel(service.Labels)
	annotate(&next.ObjectMeta, v1alpha1.AttachedAnnotation, record.String())
	addFinalizer(next, v1alpha1.HandoffFinalizer)
	return next
}

// consumerKey is the key that a staying consumer should have. It keeps one after the handover,
// because gaining a key later would make MetalLB rewrite every Service, unless a key would silence it.
func (w world) consumerKey(service *corev1.Service, used []*v1alpha1.IPAddress) string {
	alone, undisturbed := true, true
	for _, address := range used {
		placeholder := w.placeholderOf(address)
		alone = alone && slices.Equal(w.ServicesShowing(address.IP()), []*corev1.Service{service})
		undisturbed = undisturbed && (placeholder == nil || metallb.Parked(placeholder) || sharingKey(service) == "")
	}
	pool := w.PoolWith(used[0].IP())
	switch {
	case alone && undisturbed && ownKey(service) != "":
		return ownKey(service)
	case alone && undisturbed && pool != nil && metallb.KeySilences(w.Advertisements(view.KindL2Advertisement), pool, withLabels(service, withReservedLabel(service.Labels))):
		return ""
	}
	return cmp.Or(w.handoverKey(service, used), w.newKey())
}

func withLabels(service *corev1.Service, labels map[string]string) *corev1.Service {
	labelled := *service
	labelled.Labels = labels
	return &labelled
}

// handoverKey is the one key that a consumer and all its placeholders must agree on. Whoever has
// an address now sets it, since the other can change its key at no cost. It is empty if none has one.
func (w world) handoverKey(service *corev1.Service, used []*v1alpha1.IPAddress) string {
	key := sharingKey(service)
	if key != "" && slices.ContainsFunc(used, func(a *v1alpha1.IPAddress) bool { return metallb.Shows(service, a.IP()) }) {
		return key
	}
	if own := ownKey(service); own != "" {
		return own
	}
	for _, address := range used {
		if placeholder := w.placeholderOf(address); placeholder != nil && IsOurKey(sharingKey(placeholder)) {
			return sharingKey(placeholder)
		}
	}
	return key
}
