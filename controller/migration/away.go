package migration

import (
	"maps"
	"net/netip"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Departure leaves ipclaim. Consumers keep their addresses as plain MetalLB pins.
type Departure struct {
	// Release also frees the addresses that no Service uses.
	Release bool
}

// Plan is a Planner.
func (d Departure) Plan(v *view.View) Plan {
	var plan Plan
	ours := slices.Concat(view.All[view.Object](v, view.KindClass), view.All[view.Object](v, view.KindClaim), view.All[view.Object](v, view.KindAddress))
	var consumers, placeholders []*corev1.Service
	for _, service := range view.All[*corev1.Service](v, view.KindService) {
		if v.IsPlaceholder(service) {
			placeholders = append(placeholders, service)
		} else if !equality.Semantic.DeepEqual(service, plain(v, service)) {
			consumers = append(consumers, service)
		}
	}
	for _, object := range ours {
		plan.mark(object)
	}
	for _, service := range slices.Concat(placeholders, consumers) {
		plan.mark(service)
	}
	marks := len(plan.Steps)

	for _, class := range v.Classes() {
		for _, object := range v.OwnedByClass(class.Name) {
			plan.add(disown(object, class.Name))
		}
	}
	for _, placeholder := range placeholders {
		d.leavePlaceholder(&plan, v, placeholder)
	}
	for _, service := range consumers {
		plan.leaveService(v, service)
	}
	for _, object := range ours {
		plan.add(Step{Before: marked(object), After: changed(marked(object), removeOurFinalizers), Action: "remove our finalizers", Repeatable: true,
			Why: "So that the CRDs can be deleted with no controller running."})
	}
	for i := marks; i < len(plan.Steps); i++ {
		plan.Steps[i].Direct = true
	}
	if marks > 0 && marks < len(plan.Steps) {
		plan.Steps[marks].Pause = true
	}
	return plan
}

func marked[T view.Object](object T) T {
	if rules.Unmanaged(object) {
		return object
	}
	return changed(object, func(next T) { setAnnotation(next, v1alpha1.UnmanagedAnnotation, "true") })
}

func (p *Plan) mark(object view.Object) {
	p.add(Step{Before: object, After: marked(object), Action: "mark it unmanaged", Repeatable: true, Why: "First, so that a running controller does not undo the rest."})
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
		address := rules.Record(v, ip)
		if address != nil && rules.Holder(v, address) == service && (metallb.Shows(service, ip) || len(v.ServicesShowing(ip)) == 0) && !slices.Contains(kept, ip) {
			kept = append(kept, ip)
		}
	}
	return kept
}

// plain gives a Service as it is to be left. One that never had to do with a claim is unchanged.
func plain(v *view.View, service *corev1.Service) *corev1.Service {
	involved := slices.ContainsFunc(service.Finalizers, isOurs)
	for key := range service.Annotations {
		involved = involved || (isOurs(key) && key != v1alpha1.AutoClaimAnnotation && key != v1alpha1.UnmanagedAnnotation)
	}
	if !involved {
		return service
	}
	next := rules.WithoutOurFields(v, service)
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
	step := Step{Before: marked(service), After: plain(v, service), Action: "remove our annotations, label, key and finalizer", Repeatable: true,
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

func (d Departure) leavePlaceholder(plan *Plan, v *view.View, placeholder *corev1.Service) {
	ip, key := view.PlaceholderIP(placeholder), view.KeyOf(placeholder)
	var holder *corev1.Service
	if address := rules.Record(v, ip); address != nil {
		holder = rules.Holder(v, address)
	}
	current, redundant := marked(placeholder), !ip.IsValid() || metallb.Parking(placeholder) || (holder != nil && slices.Contains(keptBy(v, holder), ip))
	switch {
	case placeholder.DeletionTimestamp != nil:
	case redundant:
		parked := changed(current, metallb.Park)
		if metallb.Parking(placeholder) {
			parked = current
		}
		plan.add(Step{Before: current, After: parked, Action: "park it", Repeatable: true, Why: "A handover was under way. The placeholder must let go before the Service loses its key."})
		plan.add(Step{Before: parked, Action: "delete it", Repeatable: true, Why: "Once MetalLB shows that it has let go.", Needs: func(v *view.View) string {
			if now := v.Service(key.Namespace, key.Name); now != nil && metallb.Serves(now, v.LBClass) && !metallb.Parked(now) {
				return "MetalLB has not yet taken the address from " + key.String()
			}
			return ""
		}})
	case d.Release:
		plan.Moving = append(plan.Moving, key)
		plan.add(Step{Before: current, Action: "delete it", Detail: "which frees " + ip.String(), Why: "--release was given. Any Service can then get the address."})
	default:
		plan.note("%s stays held by %s. Delete that Service to free it, or give --release.", ip, key)
		plan.add(Step{Before: current, After: changed(current, func(next *corev1.Service) { next.OwnerReferences = nil }), Action: "remove its owner reference",
			Why: "Deleting the CRDs would otherwise delete the hold."})
	}
}
