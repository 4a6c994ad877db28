package migration

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/ourfields"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/explain"
)

// Renumbering moves a claim's consumers to a new claim. MetalLB gives a Service one address of a family, and DNS needs
// both to answer for a while, so the old address goes to a twin of each consumer.
type Renumbering struct {
	Claim view.Key
	// To names the new claim. Finish and Undo take it from the old one if it is empty.
	To string
	// Class is empty for that of the old claim.
	Class string
}

// claims gives the old claim and the new one. Either may be nil.
func (r Renumbering) claims(v *view.View) (old, next *v1alpha1.IPAddressClaim) {
	name := r.To
	if old = v.Claim(r.Claim.Namespace, r.Claim.Name); old != nil {
		name = cmp.Or(name, old.Annotations[v1alpha1.RenumberedToAnnotation])
	}
	return old, v.Claim(r.Claim.Namespace, name)
}

func (r Renumbering) newKey() view.Key {
	return view.Key{Kind: view.KindClaim, Namespace: r.Claim.Namespace, Name: r.To}
}

// Begin is a Planner that ends with both addresses answering.
func (r Renumbering) Begin(v *view.View) Plan {
	p := Plan{ofTenant: true, Result: r.bothAnswer}
	old, next := r.claims(v)
	if old == nil || view.Terminating(old) || len(old.Status.Addresses) == 0 {
		p.refuse(whyRefused(r.Claim), "Claim %s has no address, or is being deleted.", r.Claim.Name)
		return p
	}
	r.checkUnderWay(&p, v, old)
	consumers := r.consumersToMove(&p, v, old)
	p.add(Entry{Step: edit(old, "note the new claim", func(noted *v1alpha1.IPAddressClaim) { setAnnotation(noted, v1alpha1.RenumberedToAnnotation, r.To) }),
		Why: "So that the renumbering can be resumed, finished or undone."})
	r.reserve(&p, v, old, next)
	for _, consumer := range consumers {
		if r.twinFor(v, consumer.Name) == nil {
			twin := twinOf(v, consumer, old.Name)
			if pool := v.PoolWith(metallb.Shown(consumer)[0]); pool != nil && len(explain.Announcers(v, pool, labelledAs(consumer, twin))) < len(explain.Announcers(v, pool, consumer)) {
				p.refuse("Have an admin select Services by another label there.", "An advertisement selects Service %s by a label of Helm or Git, which its twin cannot have.", consumer.Name)
			}
			p.add(Entry{Step: create(twin), Detail: "as a twin of Service " + consumer.Name, Needs: r.reserved,
				Why: "It keeps the old address answering until DNS has changed."})
		}
	}
	for i, consumer := range consumers {
		step := leaving(v, consumer, old, r.To)
		if r.reserved(v) == "" {
			Attachment{}.check(&p, withClaimsAddresses(v, next), step.After)
		}
		p.add(Entry{Step: step, Pause: i > 0, Needs: r.twinIsReady(consumer.Name), Why: "Once its twin has endpoints. Put this annotation in its manifest too, and remove any pin there."})
	}
	return p
}

func whyRefused(claim view.Key) string {
	return command("why-refused", view.Key{Namespace: claim.Namespace, Name: "claim/" + claim.Name})
}

// checkUnderWay refuses a second renumbering of one claim.
func (r Renumbering) checkUnderWay(p *Plan, v *view.View, old *v1alpha1.IPAddressClaim) {
	if noted := old.Annotations[v1alpha1.RenumberedToAnnotation]; r.To != "" && noted != r.To && v.Claim(old.Namespace, noted) != nil {
		p.refuse("Give that name, or go back first: "+command("renumber", r.Claim, "--undo"), "Claim %s is being renumbered to claim %s.", old.Name, noted)
	}
}

// reserve uses rebind, so that a renumbering which is undone and begun again gets the same new address.
func (r Renumbering) reserve(p *Plan, v *view.View, old, next *v1alpha1.IPAddressClaim) {
	family := v1alpha1.FamilyDual
	if len(old.Status.Addresses) == 1 {
		family = v1alpha1.Family(v1alpha1.FamilyOf(v1alpha1.ParseIP(old.Status.Addresses[0].Address)))
	}
	spec := v1alpha1.IPAddressClaimSpec{ClassName: r.Class, Family: family, Shared: old.Spec.Shared}
	if next == nil {
		spec.ClassName, spec.Rebind = cmp.Or(r.Class, old.Status.ClassName), true
	}
	reservation := Reservation{Claim: r.newKey(), Spec: spec}.Plan(v)
	p.Refusals = append(p.Refusals, reservation.Refusals...)
	for _, entry := range reservation.Steps {
		setAnnotation(entry.After, v1alpha1.RenumberedFromAnnotation, old.Name)
		p.add(entry)
	}
	if next == nil {
		if class := v.Class(spec.ClassName); class != nil && len(ledger.HoldsOnly(class)) > 0 {
			p.refuse("Name another with --class.", "Class %s only keeps adopted addresses, and reserves no new ones.", class.Name)
		}
		return
	}
	if isRetiring(v, next) {
		p.refuse("Go back, and give another name: "+command("renumber", r.Claim, "--undo"), "Claim %s has %s, whose range is being given up too.", next.Name, AddressesOf(next))
	}
	if others := lists.Keep(usersOf(v, next), func(user view.Object) bool { return r.twinFor(v, user.GetName()) == nil }); len(others) > 0 && !next.Spec.Shared {
		p.refuse("Give another name.", "Claim %s is in use by %s.", next.Name, namesOf(others))
	}
}

// isRetiring takes the controller's word too, since a tenant cannot read pools.
func isRetiring(v *view.View, claim *v1alpha1.IPAddressClaim) bool {
	attention := meta.FindStatusCondition(claim.Status.Conditions, v1alpha1.ConditionNeedsAttention)
	return (attention != nil && attention.Reason == string(finding.AddressRetiring)) || slices.ContainsFunc(claim.Status.Addresses, func(entry v1alpha1.BoundAddress) bool {
		return rules.Over(v).Retiring(claim.Status.ClassName, v1alpha1.ParseIP(entry.Address))
	})
}

// consumersToMove lists the Services that still name the old claim, and refuses those that a twin cannot stand in for.
func (r Renumbering) consumersToMove(p *Plan, v *view.View, old *v1alpha1.IPAddressClaim) (consumers []*corev1.Service) {
	users := usersOf(v, old)
	for _, user := range users {
		switch service, isService := user.(*corev1.Service); {
		case !isService || metav1.GetControllerOfNoCopy(service) != nil || isGenerated(v, service):
			r.refuseByHand(p, old, namesOf([]view.Object{user})+" is a Gateway, or is made by a controller")
		case service.Annotations[v1alpha1.TwinOfAnnotation] != "":
		case !hasAddressOf(service, old):
			r.refuseWaiting(p, v, old, service)
		case len(service.Spec.Selector) == 0:
			r.refuseByHand(p, old, "Service "+service.Name+" has no selector, so a copy would have no endpoints")
		default:
			consumers = append(consumers, service)
		}
	}
	if len(users) == 0 && slices.ContainsFunc(old.Status.Consumers, func(consumer v1alpha1.Association) bool { return consumer.Namespace != old.Namespace }) {
		r.refuseByHand(p, old, "a Gateway's Service has the address")
	}
	for _, entry := range old.Status.Addresses {
		for _, sharer := range v.ServicesShowing(v1alpha1.ParseIP(entry.Address)) {
			if !v.IsPlaceholder(sharer) && !ourfields.Recorded(sharer) && !view.Terminating(sharer) && !slices.Contains(users, view.Object(sharer)) {
				p.refuse("Have an admin run: "+finding.AdoptFix(sharer), "%s has %s too, and does not name the claim.", view.KeyOf(sharer), entry.Address)
			}
		}
	}
	return consumers
}

func isGenerated(v *view.View, service *corev1.Service) bool {
	owner, _ := v.GatewayOf(service)
	return owner.Name != ""
}

// refuseWaiting is for a Service that would get the old address in place of a twin.
func (r Renumbering) refuseWaiting(p *Plan, v *view.View, old *v1alpha1.IPAddressClaim, service *corev1.Service) {
	next := cmp.Or(r.To, old.Annotations[v1alpha1.RenumberedToAnnotation])
	p.refuse("Name claim "+next+" in its manifest, or Git may change it back. Then: "+finding.EditorOf(v.Settings, service).Annotate(v1alpha1.ClaimAnnotation, next),
		"Service %s names claim %s, and waits for its address.", service.Name, old.Name)
}

func (r Renumbering) refuseByHand(p *Plan, old *v1alpha1.IPAddressClaim, why string) {
	flags := []string{"--class=" + cmp.Or(r.Class, old.Status.ClassName), "--family=" + string(cmp.Or(old.Spec.Family, v1alpha1.FamilyIPv4))}
	p.refuse("", "renumber cannot make a twin here: %s. Take these steps yourself.", why)
	p.refuse(command("reserve", r.newKey(), flags...), "1. Reserve the new address.")
	p.refuse("", "2. Copy the Gateway, or whatever makes the Service, with its routes. In the copy, set the annotation %s to %s.", v1alpha1.ClaimAnnotation, r.To)
	p.refuse("", "3. When the copy answers, change DNS from %s to its address, and wait for the TTL.", AddressesOf(old))
	p.refuse(command("release", r.Claim), "4. Delete the original, and give up the old address.")
}

func (r Renumbering) twinFor(v *view.View, consumer string) *corev1.Service {
	return lists.First(lists.Keep(twinsOf(v, r.Claim), func(twin *corev1.Service) bool {
		return twin.Annotations[v1alpha1.TwinOfAnnotation] == consumer && !view.Terminating(twin)
	}))
}

func (r Renumbering) reserved(v *view.View) string {
	return Reservation{Claim: r.newKey()}.result(v)
}

// twinIsReady has the consumers of a shared claim move one at a time, since no twin joins while one of them leaves.
func (r Renumbering) twinIsReady(consumer string) Awaited {
	return func(v *view.View) string {
		twin := r.twinFor(v, consumer)
		if twin == nil || originalOf(v, twin) == nil || lacksEndpoints(v, twin, originalOf(v, twin)) {
			return "the twin of Service " + consumer + " has no endpoints yet"
		}
		return cmp.Or(r.bothAnswer(v), Attachment{Claim: r.Claim, To: view.KeyOf(twin)}.readyToFollow(v))
	}
}

// bothAnswer holds once each consumer that names the new claim has its address, and the twin has the old one.
func (r Renumbering) bothAnswer(v *view.View) string {
	missing := r.reserved(v)
	for _, twin := range twinsOf(v, r.Claim) {
		if original := originalOf(v, twin); original != nil && v.NamedBy(original) == r.newKey() {
			missing = cmp.Or(missing, Attachment{Claim: r.newKey(), To: view.KeyOf(original)}.result(v), Attachment{Claim: r.Claim, To: view.KeyOf(twin)}.result(v))
		}
	}
	return missing
}

// DNSChange says what is left for the tenant to do, once both addresses answer.
func (r Renumbering) DNSChange(v *view.View) string {
	old, next := r.claims(v)
	if old == nil || next == nil {
		return "A claim has been deleted meanwhile."
	}
	lines := []string{"Change these records in DNS:"}
	for i, family := range v1alpha1.FamilyDual.IPFamilies() {
		if ip := ledger.Listed(old, family); ip.IsValid() {
			lines = append(lines, fmt.Sprintf("  %-4s  %s -> %s", []string{"A", "AAAA"}[i], ip, ledger.Listed(next, family)))
		}
	}
	if twins := twinsOf(v, r.Claim); len(twins) > 0 {
		lines = append(lines, "Both answer now. The old one is on Service "+finding.Prose(view.Names(twins))+". In your manifests, name claim "+next.Name+".")
	}
	return strings.Join(append(lines, "When the records' TTL has passed, run: "+command("renumber", r.Claim, "--finish")), "\n")
}
