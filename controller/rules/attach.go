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
		addresses = w.AddressesOf(claim)
	}
	switch faults := w.Faults(service, addresses); {
	case name == "" && claim != nil && metav1.IsControlledBy(claim, service):
		nameClaim(plan, service)
	case name == "":
		key := view.KeyOf(service)
		plan.report(found(AnnotationLost, key, "Service %s was replaced by a version that does not name claim %s. It keeps %s; to detach it, set the annotation empty.",
			service.Name, claimName, addressText(held)).fix(annotateFix(key, v1alpha1.ClaimAnnotation, claimName)))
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

// attach is the consumer's half of giving it addresses: await the placeholders, pin, and watch for MetalLB's answer.
// The pin is one patch, so the Service is never pinned without its key, or keyed without its finalizer.
func (w world) attach(plan *Plan, service *corev1.Service, claimName string, used []*v1alpha1.IPAddress) {
	next := w.withOurFields(service, claimName, used)
	lacking := keep(used, func(address *v1alpha1.IPAddress) bool { return !metallb.Shows(service, address.IP()) })
	offered := func(h Handover) bool { return h.consumer() == service && (h.State == Offered || h.State == Pinned) }
	if !w.awaitAll(plan, service, lacking, offered) {
		if len(w.heldBy(service)) > 0 {
			// Trouble with the family that it has keeps a consumer from the other one too.
			plan.report(w.obstructions(service, used)...)
			w.protect(plan, service)
		}
		return
	}
	if same(service, next) {
		w.watchPin(plan, service, lacking)
	} else if w.ask(next); len(lacking) > 0 {
		plan.report(inProgress(service, lacking[0]))
	}
	w.repair(plan, Step{Action: "pin the consumer", Before: service, After: next})
}

// watchPin follows a consumer that has all our fields.
func (w world) watchPin(plan *Plan, service *corev1.Service, lacking []*v1alpha1.IPAddress) {
	if blocked := first(keep(lacking, func(address *v1alpha1.IPAddress) bool { return w.lockedOut(service, address) })); blocked != nil {
		plan.report(w.conflicts(blocked, service, service.Namespace)...)
		return
	}
	if w.pursue(plan, service); len(lacking) > 0 {
		plan.report(w.awaitAnswer(plan, service, lacking[0]))
	}
}

// withOurFields gives a copy of a Service as a consumer should be. Its own pin and key are used as they are.
func (w world) withOurFields(service *corev1.Service, claimName string, used []*v1alpha1.IPAddress) *corev1.Service {
	next := service.DeepCopy()
	next.Annotations = AsOwnerWroteIt(service).Annotations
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
	if key != "" && showsAny(service, used) {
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
