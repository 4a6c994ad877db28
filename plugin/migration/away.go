package migration

import (
	"cmp"
	"maps"
	"net/netip"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/ourfields"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Departure leaves ipclaim. Consumers keep their addresses as plain MetalLB pins.
type Departure struct {
	// Release also frees the addresses that no Service uses.
	Release bool
	// OneInstance leaves alone the objects of other provisioners than the view's.
	OneInstance bool
	Now         time.Time
}

// Plan is a Planner.
func (d Departure) Plan(v *view.View) Plan {
	var plan Plan
	ours, placeholders, consumers := d.objects(v)
	for _, object := range ours {
		plan.mark(object)
	}
	for _, service := range slices.Concat(placeholders, consumers) {
		plan.mark(service)
	}
	marks := len(plan.Steps)

	rest := d.comeToRest(&plan, v)
	d.checkHolds(&plan, v, rest)
	if rest != v {
		ours, placeholders, consumers = d.objects(rest)
	}
	for _, object := range ours {
		if class, ok := object.(*v1alpha1.IPAddressClass); ok {
			for _, owned := range rest.OwnedByClass(class.Name) {
				plan.add(disown(owned, class.Name))
			}
		}
	}
	d.leavePlaceholders(&plan, rest, placeholders)
	for _, service := range consumers {
		plan.leaveService(rest, service)
	}
	for _, object := range ours {
		plan.add(Entry{Step: edit(marked(object), "remove our finalizers", removeOurFinalizers), Repeatable: true,
			Why: "So that it can be deleted with no controller running."})
	}
	for i := marks; i < len(plan.Steps); i++ {
		plan.Steps[i].Direct, plan.Steps[i].Foreseen = true, v.Get(plan.Steps[i].Key()) == nil
	}
	if marks > 0 && marks < len(plan.Steps) {
		plan.Steps[marks].Pause = true
	}
	plan.Affected = slices.DeleteFunc(plan.Affected, func(key view.Key) bool { return slices.Contains(plan.Moving, key) })
	return plan
}

// objects lists what leaves: our own kinds, the placeholders, and the Services that have fields of ours.
func (d Departure) objects(v *view.View) (ours []view.Object, placeholders, consumers []*corev1.Service) {
	for _, kind := range []view.Kind{view.KindClass, view.KindClaim, view.KindAddress} {
		ours = append(ours, slices.DeleteFunc(view.All[view.Object](v, kind), func(object view.Object) bool { return !d.takes(v, object) })...)
	}
	for _, service := range view.All[*corev1.Service](v, view.KindService) {
		switch {
		case v.IsPlaceholder(service) && rules.Over(v).OwnerOf(service) == v.Provisioner:
			placeholders = append(placeholders, service)
		case involved(service) && (!d.OneInstance || slices.ContainsFunc(relatives(v, service), func(object view.Object) bool { return d.takes(v, object) })):
			consumers = append(consumers, service)
		}
	}
	return ours, placeholders, consumers
}

func (d Departure) takes(v *view.View, object view.Object) bool {
	return !d.OneInstance || rules.Over(v).OwnerOf(object) == v.Provisioner
}

// relatives lists the objects that say whose a Service is: the addresses that it has, or failing those
// the claim or the class that it names.
func relatives(v *view.View, service *corev1.Service) []view.Object {
	var objects []view.Object
	for _, ip := range metallb.Shown(service) {
		if address := rules.Over(v).AddressAt(ip); address != nil {
			objects = append(objects, address)
		}
	}
	record, _ := v1alpha1.RecordOf(service)
	for _, key := range []view.Key{
		{Kind: view.KindClaim, Namespace: service.Namespace, Name: cmp.Or(service.Annotations[v1alpha1.ClaimAnnotation], record.Claim)},
		{Kind: view.KindClass, Name: service.Annotations[v1alpha1.ClassAnnotation]},
	} {
		if len(objects) == 0 && v.Get(key) != nil {
			objects = append(objects, v.Get(key))
		}
	}
	return objects
}

func marked[T view.Object](object T) T {
	if view.Unmanaged(object) {
		return object
	}
	return changed(object, func(next T) { setAnnotation(next, v1alpha1.UnmanagedAnnotation, "true") })
}

func (p *Plan) mark(object view.Object) {
	p.add(Entry{Step: update(object, marked(object), "mark it unmanaged"), Repeatable: true, Why: "First, so that a running controller does not undo the rest."})
}

func removeOurFinalizers(object view.Object) {
	object.SetFinalizers(slices.DeleteFunc(object.GetFinalizers(), isOurs))
}

func isOurs(name string) bool {
	domain, _, _ := strings.Cut(name, "/")
	return domain == v1alpha1.Group || strings.HasSuffix(domain, "."+v1alpha1.Group)
}

// keptBy lists the reserved addresses that a Service goes on with: those it shows, and those it
// waits for that no placeholder has, as when their pool is missing.
func keptBy(v *view.View, service *corev1.Service) []netip.Addr {
	var kept []netip.Addr
	if service.DeletionTimestamp != nil || metallb.Parking(service) {
		return nil
	}
	pin, _ := metallb.Pin(service)
	for _, ip := range slices.Concat(metallb.Shown(service), pin) {
		address := rules.Over(v).AddressAt(ip)
		if address != nil && rules.Over(v).HandoverOf(address).Current == service && (metallb.Shows(service, ip) || len(v.ServicesShowing(ip)) == 0) && !slices.Contains(kept, ip) {
			kept = append(kept, ip)
		}
	}
	return kept
}

// involved reports whether a Service has to do with a claim. One that only opts out has not.
func involved(service *corev1.Service) bool {
	for key := range service.Annotations {
		if isOurs(key) && key != v1alpha1.AutoClaimAnnotation && key != v1alpha1.UnmanagedAnnotation {
			return true
		}
	}
	return slices.ContainsFunc(service.Finalizers, isOurs)
}

// plain gives a Service as it is to be left.
func plain(v *view.View, service *corev1.Service) *corev1.Service {
	next := ourfields.Without(v, service)
	maps.DeleteFunc(next.Annotations, func(key, _ string) bool { return isOurs(key) })
	delete(next.Labels, v1alpha1.ReservedLabel)
	pin := keptBy(v, service)
	if old, _ := metallb.Pin(service); len(pin) == 0 && !metallb.Parking(service) && slices.Equal(old, metallb.Shown(service)) {
		pin = old // the ledger may be gone already
	}
	if len(pin) == len(metallb.Families(service)) && !metallb.HasPin(next) {
		setAnnotation(next, metallb.PinAnnotation, metallb.FormatPin(pin))
	}
	return next
}

func (p *Plan) leaveService(v *view.View, service *corev1.Service) {
	step := Entry{Step: update(marked(service), plain(v, service), "remove our annotations, label, key and finalizer"), Repeatable: true,
		Why: "It becomes a plain MetalLB Service. Remove the claim annotation from its manifest, and add its pin."}
	if kept := keptBy(v, service); len(kept) > 0 {
		step.Detail = "and keep " + metallb.FormatPin(kept) + " as its pin"
	}
	key := view.KeyOf(service)
	if service.DeletionTimestamp == nil && !metallb.Parking(service) {
		p.Affected = append(p.Affected, key)
	} else {
		p.Moving = append(p.Moving, key)
		// It was letting go. Until it has, removing its key could leave it with the address and the placeholder without.
		step.Needs = func(v *view.View) string {
			if now := v.Service(key.Namespace, key.Name); now != nil && now.DeletionTimestamp == nil && metallb.Parking(now) && !metallb.Parked(now) {
				return "MetalLB has not yet taken the address from " + key.String()
			}
			return ""
		}
	}
	p.add(step)
}

// leavePlaceholders parks all that must let go before it deletes any, so that there is one wait for MetalLB.
func (d Departure) leavePlaceholders(plan *Plan, v *view.View, placeholders []*corev1.Service) {
	start := len(plan.Steps)
	for _, placeholder := range placeholders {
		d.leavePlaceholder(plan, v, placeholder)
	}
	waits := func(step Entry) int {
		if step.Needs != nil {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(plan.Steps[start:], func(a, b Entry) int { return waits(a) - waits(b) })
}

func (d Departure) leavePlaceholder(plan *Plan, v *view.View, placeholder *corev1.Service) {
	ip, key := view.PlaceholderIP(placeholder), view.KeyOf(placeholder)
	var holder *corev1.Service
	if address := rules.Over(v).AddressAt(ip); address != nil {
		holder = rules.Over(v).HandoverOf(address).Current
	}
	current, redundant := marked(placeholder), !ip.IsValid() || metallb.Parking(placeholder) || (holder != nil && slices.Contains(keptBy(v, holder), ip))
	switch {
	case placeholder.DeletionTimestamp != nil:
	case redundant:
		parked := changed(current, metallb.Park)
		if metallb.Parking(placeholder) {
			parked = current
		}
		plan.add(Entry{Step: update(current, parked, "park it"), Repeatable: true, Why: "A handover was under way. The placeholder must let go before the Service loses its key."})
		plan.add(Entry{Step: remove(parked), Repeatable: true, Why: "Once MetalLB shows that it has let go.", Needs: func(v *view.View) string {
			if now := v.Service(key.Namespace, key.Name); now != nil && metallb.Serves(now, v.LBClass) && !metallb.Parked(now) {
				return "MetalLB has not yet taken the address from " + key.String()
			}
			return ""
		}})
	case d.Release:
		plan.Moving = append(plan.Moving, key)
		plan.add(Entry{Step: remove(current), Detail: "which frees " + ip.String(), Why: "--release was given. Any Service can then get the address."})
	default:
		plan.note("%s stays held by %s. Delete that Service to free it, or give --release.", ip, key)
		plan.add(Entry{Step: edit(current, "remove its owner reference", func(next *corev1.Service) { next.OwnerReferences = nil }),
			Why: "Deleting the CRDs would otherwise delete the hold."})
	}
}
