package migration

import (
	"cmp"
	"maps"
	"net/netip"
	"slices"
	"strings"
	"time"

	"al.essio.dev/pkg/shellescape"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/handover"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/ourfields"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Away leaves ipclaim. Consumers keep their addresses as plain MetalLB pins.
type Away struct {
	// Release also frees the addresses that no Service uses.
	Release bool
	// OneInstance leaves alone the objects of other provisioners than the view's.
	OneInstance bool
	Now         time.Time
}

// Plan is a Planner.
func (a Away) Plan(v *view.View) Plan {
	plan := Plan{stopsController: true}
	ours, placeholders, consumers := a.objects(rules.Over(v))
	// Services go first: the controller lets a deleted consumer go at once if only its address is unmanaged.
	for _, service := range slices.Concat(consumers, placeholders) {
		plan.mark(service)
	}
	for _, object := range ours {
		plan.mark(object)
	}
	marks := len(plan.Steps)

	d := rules.Over(a.finishHandovers(&plan, v))
	a.checkHolds(&plan, rules.Over(v), d.View)
	ours, placeholders, consumers = a.objects(d)
	for _, object := range ours {
		if class, ok := object.(*v1alpha1.IPAddressClass); ok {
			plan.removeOwnerReferences(d.View, class.Name)
		}
	}
	a.leavePlaceholders(&plan, d, placeholders)
	for _, service := range consumers {
		plan.leaveService(d, service)
	}
	for _, object := range ours {
		plan.add(Entry{Step: edit(marked(object), "remove our finalizers", removeOurFinalizers), Repeatable: true, Why: "So that it can be deleted with no controller running."})
	}
	for i := marks; i < len(plan.Steps); i++ {
		entry := &plan.Steps[i]
		entry.Direct, entry.Foreseen, entry.Pause = true, v.Get(entry.Key()) == nil, i == marks && marks > 0
	}
	plan.Affected = slices.DeleteFunc(plan.Affected, func(key view.Key) bool { return slices.Contains(plan.Moving, key) })
	return plan
}

// objects lists what leaves: our own kinds, the placeholders, and the Services that have fields of ours.
func (a Away) objects(d *handover.Driver) (ours []view.Object, placeholders, consumers []*corev1.Service) {
	leaves := func(object view.Object) bool { return !a.OneInstance || d.OwnerOf(object) == d.Provisioner }
	for _, kind := range []view.Kind{view.KindClass, view.KindClaim, view.KindAddress} {
		ours = append(ours, lists.Keep(view.All[view.Object](d.View, kind), leaves)...)
	}
	for _, service := range view.All[*corev1.Service](d.View, view.KindService) {
		switch {
		case d.IsPlaceholder(service) && d.OwnerOf(service) == d.Provisioner:
			placeholders = append(placeholders, service)
		case hasOurFields(service) && (!a.OneInstance || slices.ContainsFunc(usedObjects(d, service), leaves)):
			consumers = append(consumers, service)
		}
	}
	return ours, placeholders, consumers
}

// usedObjects tells which instance a Service belongs to. It lists the addresses that the Service has,
// or failing those the claim or the class that it names.
func usedObjects(d *handover.Driver, service *corev1.Service) (objects []view.Object) {
	for _, ip := range metallb.Shown(service) {
		if address := d.AddressAt(ip); address != nil {
			objects = append(objects, address)
		}
	}
	for _, key := range []view.Key{
		{Kind: view.KindClaim, Namespace: d.TenantOf(service), Name: cmp.Or(service.Annotations[v1alpha1.ClaimAnnotation], ourfields.RecordOf(service).Claim)},
		{Kind: view.KindClass, Name: service.Annotations[v1alpha1.ClassAnnotation]},
	} {
		if len(objects) == 0 && d.Get(key) != nil {
			objects = append(objects, d.Get(key))
		}
	}
	return objects
}

// hasOurFields reports whether a Service has to do with a claim. One that only opts out has not.
func hasOurFields(service *corev1.Service) bool {
	for key := range service.Annotations {
		if isOurs(key) && key != v1alpha1.AutoClaimAnnotation && key != v1alpha1.UnmanagedAnnotation {
			return true
		}
	}
	return slices.ContainsFunc(service.Finalizers, isOurs)
}

func isOurs(name string) bool {
	domain, _, _ := strings.Cut(name, "/")
	return domain == v1alpha1.Group || strings.HasSuffix(domain, "."+v1alpha1.Group)
}

func removeOurFinalizers(object view.Object) {
	object.SetFinalizers(slices.DeleteFunc(object.GetFinalizers(), isOurs))
}

func (p *Plan) mark(object view.Object) {
	p.add(Entry{Step: update(object, marked(object), "mark it unmanaged"), Repeatable: true, Why: "First, so that a running controller does not undo the rest."})
}

// checkHolds refuses a plan that would leave an address free, and has the end wait until none is.
func (a Away) checkHolds(plan *Plan, d *handover.Driver, finished *view.View) {
	var kept []netip.Addr
	for _, address := range view.All[*v1alpha1.IPAddress](d.View, view.KindAddress) {
		ip, provisioner := address.IP(), d.OwnerOf(address)
		atRest := isHeld(d.View, ip) && len(lists.Keep(d.ServicesShowing(ip), hasOurFields)) <= 1
		switch {
		case provisioner != d.Provisioner && !a.OneInstance && view.HasFinalizer(address, v1alpha1.TeardownFinalizer) && (a.Release || !atRest):
			plan.refuse("First run this command with "+shellescape.Quote("--provisioner="+provisioner)+".",
				"Only a run for the provisioner of %s, which is %q, can free it or finish its handover.", ip, provisioner)
		case a.Release || hasLeft(address) || !toBeKept(d, address):
		default:
			if kept = append(kept, ip); isHeld(finished, ip) {
				continue
			}
			if refusal := d.HoldRefusal(d.PoolWith(ip), address.Name); len(refusal) > 0 {
				plan.refuseFor(refusal...)
			} else if len(d.ServicesShowing(ip)) > 0 && !view.Terminating(address) {
				plan.refuse("kubectl ipclaim why-refused "+ip.String(), "%s: The handover of %s cannot finish, and leaving would free the address.", finding.WouldLoseAddress, ip)
			}
		}
	}
	plan.Result = func(v *view.View) string {
		// An address whose claim was deleted may have gone back to the pool meanwhile.
		if free := slices.IndexFunc(kept, func(ip netip.Addr) bool { return !isHeld(v, ip) && len(v.AddressesAt(ip)) > 0 }); free >= 0 {
			return "no Service and no placeholder has " + kept[free].String()
		}
		return ""
	}
}

func isHeld(v *view.View, ip netip.Addr) bool {
	return slices.ContainsFunc(v.ServicesShowing(ip), staying)
}

func staying(service *corev1.Service) bool {
	return !view.Terminating(service) && !metallb.Parking(service)
}

func isStayingUser(d *handover.Driver) func(*corev1.Service) bool {
	return func(service *corev1.Service) bool { return staying(service) && !d.IsPlaceholder(service) }
}

// leavePlaceholders parks all that must let go before it deletes any, so that there is one wait for MetalLB.
func (a Away) leavePlaceholders(plan *Plan, d *handover.Driver, placeholders []*corev1.Service) {
	var deletions []Entry
	for _, placeholder := range placeholders {
		ip, key, current := view.PlaceholderIP(placeholder), view.KeyOf(placeholder), marked(placeholder)
		switch {
		case view.Terminating(placeholder):
		case !ip.IsValid() || metallb.Parking(placeholder) || keptBy(d, ip) != nil:
			parked := current
			if !metallb.Parking(placeholder) {
				parked = changed(current, metallb.Park)
			}
			plan.add(Entry{Step: update(current, parked, "park it"), Repeatable: true, Why: "A handover was under way. The placeholder must let go before the Service loses its key."})
			deletions = append(deletions, Entry{Step: remove(parked), Repeatable: true, Why: "Once MetalLB shows that it has let go.", Needs: untilParked(key)})
		case a.Release:
			plan.Moving = append(plan.Moving, key)
			plan.add(Entry{Step: remove(current), Detail: "which frees " + ip.String(), Why: "--release was given. Any Service can then get the address."})
		default:
			plan.note("%s stays held by %s. Delete that Service to free it, or give --release.", ip, key)
			plan.add(Entry{Step: edit(current, "remove its owner reference", func(next *corev1.Service) { next.OwnerReferences = nil }),
				Why: "Deleting the CRDs would otherwise delete the hold."})
		}
	}
	plan.Steps = append(plan.Steps, deletions...)
}

func untilParked(key view.Key) Awaited {
	return func(v *view.View) string {
		if now := v.Service(key.Namespace, key.Name); now != nil && metallb.Serves(now, v.LBClass) && !metallb.Parked(now) {
			return "MetalLB has not yet taken the address from " + key.String()
		}
		return ""
	}
}

// hasFromNamedClaim also holds for a Service that MetalLB gave the address while it only waited for the claim.
func hasFromNamedClaim(d *handover.Driver, service *corev1.Service, ip netip.Addr) bool {
	claim := d.ClaimNamedBy(service)
	return claim != nil && staying(service) && metallb.Shows(service, ip) && slices.Contains(ledger.IPsOf(d.AddressesOf(claim)), ip)
}

func (p *Plan) leaveService(d *handover.Driver, service *corev1.Service) {
	key, next := view.KeyOf(service), ourfields.Without(d.View, service)
	maps.DeleteFunc(next.Annotations, func(key, _ string) bool { return isOurs(key) })
	delete(next.Labels, v1alpha1.ReservedLabel)
	entry := Entry{Step: update(marked(service), next, "remove our annotations, label, key and finalizer"), Repeatable: true,
		Why: "It becomes a plain MetalLB Service. Remove the claim annotation from its manifest, and add its pin."}

	pin, _ := metallb.Pin(service)
	kept := lists.Keep(slices.Concat(metallb.Shown(service), pin), func(ip netip.Addr) bool { return keptBy(d, ip) == service || hasFromNamedClaim(d, service, ip) })
	if kept = slices.Compact(slices.SortedFunc(slices.Values(kept), netip.Addr.Compare)); len(kept) == 0 && !metallb.Parking(service) && slices.Equal(pin, metallb.Shown(service)) {
		kept = pin // its IPAddress may be gone already
	}
	if slices.ContainsFunc(kept, func(ip netip.Addr) bool { return len(lists.Keep(d.ServicesShowing(ip), isStayingUser(d))) > 1 }) && metallb.SharingKey(next) != metallb.SharingKey(service) {
		setAnnotation(next, metallb.SharingAnnotation, metallb.SharingKey(service))
		p.note("%s keeps its sharing key, since it shares its address. Put that into its manifest too.", key)
	}
	// MetalLB refuses a pin for one of two families.
	if len(kept) == len(metallb.Families(service)) {
		if entry.Detail = "and keep " + metallb.FormatPin(kept) + " as its pin"; !metallb.HasPin(next) {
			setAnnotation(next, metallb.PinAnnotation, metallb.FormatPin(kept))
		}
	}

	if owner, trusted := d.GatewayOf(service); trusted {
		p.note("%s generates %s. In the Gateway's spec.infrastructure.annotations, put the Service's pin in place of the claim annotation.", owner, key)
	}
	if staying(service) {
		p.Affected = append(p.Affected, key)
	} else if p.Moving = append(p.Moving, key); !view.Terminating(service) {
		// Until it has let go, removing its key could leave it with the address and the placeholder without.
		entry.Needs = untilParked(key)
	}
	p.add(entry)
}
