package handover

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/autoclaim"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/ourfields"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// planStay keeps our fields right on a consumer that is not leaving.
func (d Driver) planStay(p *plan.Plan, service *corev1.Service, attached []*v1alpha1.IPAddress) {
	if slices.ContainsFunc(attached, func(a *v1alpha1.IPAddress) bool { return view.Unmanaged(a) }) {
		if view.Terminating(service) {
			d.stopWaiting(p, service, attached, "its address is unmanaged", nil)
		}
		return
	}
	name, claim := service.Annotations[v1alpha1.ClaimAnnotation], d.ClaimOf(attached[0])
	if name != "" && (claim == nil || d.ClaimNamedBy(service) != claim) {
		refusal := d.AdoptionUnderWay(p, attached[0])
		if len(refusal) == 0 || name != attached[0].Spec.ClaimRef.Name {
			refusal, _ = d.Refusal(service)
		}
		p.Report(refusal...)
	}
	if !d.entitled(service, attached[0]) {
		d.protect(p, service)
		return
	}
	claimName, addresses := attached[0].Spec.ClaimRef.Name, attached
	if claim != nil {
		addresses = d.AddressesOf(claim)
	}
	switch faults := d.Faults(service, addresses); {
	case name == "" && claim != nil && metav1.IsControlledBy(claim, service):
		autoclaim.NameClaim(p, service)
	case name == "":
		key := view.KeyOf(service)
		p.Report(finding.New(finding.AnnotationLost, key, "Service %s was replaced by a version that does not name claim %s. It keeps %s; to detach it, set the annotation empty.",
			service.Name, claimName, ledger.AddressText(attached)).WithFix(d.editorOf(service).Annotate(v1alpha1.ClaimAnnotation, claimName)))
		d.protect(p, service)
	case len(faults) > 0:
		if claim != nil {
			p.Report(faults...)
		}
		d.protect(p, service)
	case len(dueTo(service, addresses)) < len(usedBy(service, addresses)):
		d.protect(p, service)
	default:
		d.attach(p, service, claimName, usedBy(service, addresses))
	}
}

// protect gives a consumer our finalizer and label, and nothing that could move it.
func (d Driver) protect(p *plan.Plan, service *corev1.Service) {
	next := service.DeepCopy()
	plan.AddFinalizer(next, v1alpha1.HandoffFinalizer)
	// A take-back that was called off would still seem to be under way.
	if record := ourfields.RecordOf(service); record.Leaving != "" {
		record.Leaving = ""
		plan.Annotate(&next.ObjectMeta, v1alpha1.AttachedAnnotation, record.String())
	}
	if labels := ourfields.WithReservedLabel(service.Labels); !ourfields.LabelsCostAddress(d.View, service, labels) {
		next.Labels = labels
	}
	// Without its key, it would keep a Service that we have pinned beside it from the address.
	if attached := d.attachedTo(service); metallb.SharingKey(service) == "" && showsAny(service, attached) && d.sharedKey(service, attached) != "" {
		plan.Annotate(&next.ObjectMeta, metallb.SharingAnnotation, d.sharedKey(service, attached))
	}
	d.repair(p, plan.Step{Action: "protect the consumer", Before: service, After: next})
}

// attach is the consumer's half of giving it addresses: await the placeholders, pin, and watch for MetalLB's answer.
// A show skips the first wait. The pin is one patch, so the Service is never pinned without its key, or keyed without its finalizer.
func (d Driver) attach(p *plan.Plan, service *corev1.Service, claimName string, used []*v1alpha1.IPAddress) {
	next := d.withOurFields(service, claimName, used)
	if d.mayShow(service, used) && d.show(p, service, next, used) {
		return
	}
	lacking := lists.Keep(used, func(address *v1alpha1.IPAddress) bool { return !metallb.Shows(service, address.IP()) })
	offered := func(h Handover) bool {
		return (h.consumer() == service && (h.State == Offered || h.State == Pinned)) || d.mayJoin(service, h, used)
	}
	if !d.awaitAll(p, service, lacking, offered) {
		if len(d.attachedTo(service)) > 0 {
			// Trouble with the family that it has keeps a consumer from the other one too.
			p.Report(append(d.obstructions(service, used), d.sharingRefusal(service, lacking)...)...)
			d.protect(p, service)
		}
		return
	}
	if plan.Same(service, next) {
		d.watchPin(p, service, used, lacking)
	} else {
		d.Ask(next)
		if len(lacking) > 0 {
			p.Report(inProgress(service, lacking[0]))
		}
	}
	step := plan.Step{Action: "pin the consumer", Before: service, After: next}
	if sharer := d.currentConsumer(used[0]); sharer != nil && !d.isConsumer(service, used[0]) {
		step.Events = []plan.Event{plan.NewEvent(service, "Associated", "Joins Service %s on the reserved address %s.", sharer.Name, ledger.AddressText(used))}
	}
	d.repair(p, step)
}

// watchPin follows a consumer that has all our fields.
func (d Driver) watchPin(p *plan.Plan, service *corev1.Service, used, lacking []*v1alpha1.IPAddress) {
	if blocked := lists.First(lists.Keep(lacking, func(address *v1alpha1.IPAddress) bool { return d.lockedOut(service, address) })); blocked != nil {
		p.Report(d.conflicts(blocked, service, d.TenantOf(service))...)
		return
	}
	switch d.AskAgain(p, service); {
	case len(lacking) > 0:
		p.Report(d.awaitAnswer(p, service, lacking[0]))
	default:
		for _, h := range lists.Map(used, d.HandoverOf) {
			p.Report(d.unconfirmedShow(p, h)...)
		}
	}
}

// withOurFields gives a copy of a Service as a consumer should be. Its own pin and key are used as they are.
func (d Driver) withOurFields(service *corev1.Service, claimName string, used []*v1alpha1.IPAddress) *corev1.Service {
	next := service.DeepCopy()
	next.Annotations = ourfields.AsOwnerWroteIt(service).Annotations
	record := v1alpha1.Record{Claim: claimName, Namespace: d.recordedNamespace(service), Addresses: ledger.IPsOf(used)}
	if claim := d.Claim(d.TenantOf(service), claimName); claim != nil {
		record.Auto = metav1.IsControlledBy(claim, service) && claim.Annotations[v1alpha1.AutoClaimedAnnotation] != ""
	}
	plan.Annotate(&next.ObjectMeta, v1alpha1.PinnedAnnotation, "")
	if !metallb.HasPin(next) {
		plan.Annotate(&next.ObjectMeta, metallb.PinAnnotation, metallb.FormatPin(record.Addresses))
		plan.Annotate(&next.ObjectMeta, v1alpha1.PinnedAnnotation, "true")
		record.Wrote = append(record.Wrote, v1alpha1.FieldPin)
	}
	if key := d.consumerKey(service, used); key != "" && key != metallb.SharingKey(next) {
		plan.Annotate(&next.ObjectMeta, metallb.SharingAnnotation, key)
		record.Wrote = append(record.Wrote, v1alpha1.FieldKey)
	}
	if ourfields.LabelIsOurs(service) {
		record.Wrote = append(record.Wrote, v1alpha1.FieldLabel)
	}
	next.Labels = ourfields.WithReservedLabel(service.Labels)
	plan.Annotate(&next.ObjectMeta, v1alpha1.AttachedAnnotation, record.String())
	plan.AddFinalizer(next, v1alpha1.HandoffFinalizer)
	return next
}

// recordedNamespace is empty for a Service whose claim is beside it.
func (d Driver) recordedNamespace(service *corev1.Service) string {
	if tenant := d.TenantOf(service); tenant != service.Namespace {
		return tenant
	}
	return ""
}

// consumerKey is the key that a staying consumer should have. It keeps one after the handover,
// because gaining a key later would make MetalLB rewrite every Service, unless a key would silence it.
func (d Driver) consumerKey(service *corev1.Service, used []*v1alpha1.IPAddress) string {
	alone, undisturbed := true, true
	for _, address := range used {
		placeholder := d.PlaceholderOf(address)
		alone = alone && slices.Equal(d.ServicesShowing(address.IP()), []*corev1.Service{service}) && len(address.Status.SharedWith) == 0
		// Until a parked placeholder is deleted, a write that pins it again may be on its way.
		gone := placeholder == nil || (metallb.Parked(placeholder) && view.Terminating(placeholder))
		undisturbed = undisturbed && (gone || metallb.SharingKey(service) == "")
	}
	switch {
	case alone && undisturbed && ourfields.OwnKey(service) != "":
		return ourfields.OwnKey(service)
	case alone && undisturbed && d.keySilences(service, used[0]):
		return ""
	}
	return cmp.Or(d.handoverKey(service, used), ourfields.NewKey(d.Random))
}

func (d Driver) keySilences(service *corev1.Service, address *v1alpha1.IPAddress) bool {
	pool, labelled := d.PoolWith(address.IP()), *service
	labelled.Labels = ourfields.WithReservedLabel(service.Labels)
	return pool != nil && metallb.KeySilences(d.Advertisements(view.KindL2Advertisement), pool, &labelled)
}

// handoverKey is the one key that a consumer and all its placeholders must agree on. Whoever has
// an address now sets it, since the other can change its key at no cost. It is empty if none has one.
func (d Driver) handoverKey(service *corev1.Service, used []*v1alpha1.IPAddress) string {
	key := metallb.SharingKey(service)
	if key != "" && showsAny(service, used) {
		return key
	}
	if own := ourfields.OwnKey(service); own != "" {
		return own
	}
	if shared := d.sharedKey(service, used); shared != "" {
		return shared
	}
	for _, address := range used {
		if placeholder := d.PlaceholderOf(address); placeholder != nil && ourfields.IsOurKey(metallb.SharingKey(placeholder)) {
			return metallb.SharingKey(placeholder)
		}
		// A key that was removed comes back as it was, so that the note is right whichever version MetalLB saw last.
		if note := noteOn(address); key == "" && showsAny(service, used) && note.UID == service.UID && ourfields.IsOurKey(note.Key) {
			return note.Key
		}
	}
	return key
}
