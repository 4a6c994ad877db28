package rules

import (
	"cmp"
	"encoding/json"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// trespassers lists the Services that show an address without our leave. The consumer may invite
// others with a sharing key of its own, but copying our key invites nobody.
func (w world) trespassers(address *v1alpha1.IPAddress, consumer *corev1.Service) []*corev1.Service {
	return w.memo().trespassers.get(addressAndConsumer{address, consumer}, func() []*corev1.Service { return w.findTrespassers(address, consumer) })
}

func (w world) findTrespassers(address *v1alpha1.IPAddress, consumer *corev1.Service) []*corev1.Service {
	invitation := ""
	if consumer != nil {
		invitation = ownKey(consumer)
	}
	return keep(w.ServicesShowing(address.IP()), func(service *corev1.Service) bool {
		if w.IsPlaceholder(service) {
			return w.addressOfPlaceholder(service) != address
		}
		invited := invitation != "" && sharingKey(service) == invitation
		if invited && !metallb.Shows(consumer, address.IP()) {
			// A guest may neither stay behind when its host has left, nor keep its host from the address.
			record := recordOf(consumer)
			invited = (record.Leaving == "" || !slices.Contains(record.Addresses, address.IP())) && metallb.CanShare(service, consumer)
		}
		return service != consumer && !invited
	})
}

// lockedOut reports whether a trespasser keeps a consumer from an address, so that asking again is useless.
func (w world) lockedOut(consumer *corev1.Service, address *v1alpha1.IPAddress) bool {
	return slices.ContainsFunc(w.trespassers(address, consumer), func(other *corev1.Service) bool { return !metallb.CanShare(other, consumer) })
}

// offendersReported bounds the findings of an address that very many Services have. Each has its own too.
const offendersReported = 20

// conflicts says who has an address that should not.
func (w world) conflicts(address *v1alpha1.IPAddress, consumer *corev1.Service, reader string) []Finding {
	ip := address.IP()
	offenders := w.trespassers(address, consumer)
	offenders = slices.Clip(offenders[:min(len(offenders), offendersReported)])
	var findings []Finding
	if consumer != nil && metallb.Shows(consumer, ip) {
		if !entitled(consumer, address) && recordOf(consumer).Leaving == "" {
			offenders = append(offenders, consumer)
		} else if reader == "" || reader == consumer.Namespace {
			findings = clinging(consumer, address)
		}
	}
	for _, offender := range offenders {
		finding := found(Conflict, view.KeyOf(address), "A Service in another namespace has %s without the claim's leave.", ip).
			fix("Ask an admin, who can find that Service with: kubectl ipclaim describe " + ip.String())
		if reader == "" || reader == offender.Namespace {
			finding = found(Conflict, view.KeyOf(offender), "Service %s/%s has %s without the claim's leave.", offender.Namespace, offender.Name, ip).fix(w.evictAdvice(address, offender))
		}
		if !slices.Contains(findings, finding) {
			findings = append(findings, finding)
		}
	}
	return findings
}

func (w world) evictAdvice(address *v1alpha1.IPAddress, offender *corev1.Service) string {
	switch {
	case w.adoptee(address) == offender:
		return adoptFix(offender)
	case recorded(offender):
		// The guard policy refuses another pin.
		return "Set the annotation " + v1alpha1.ClaimAnnotation + " of Service " + offender.Name + " empty and remove any pin of its own, or delete it. That takes the address from it."
	}
	return "Pin Service " + offender.Name + " to another address, or delete it. That takes the address from it; only removing its pin would not."
}

// entitled reports whether an address's claimRef still speaks for the Service that holds it.
func entitled(service *corev1.Service, address *v1alpha1.IPAddress) bool {
	ref, recorded := address.Spec.ClaimRef, recordOf(service).Claim
	return ref != nil && ref.Namespace == service.Namespace &&
		(recorded == "" || recorded == ref.Name || service.Annotations[v1alpha1.ClaimAnnotation] == ref.Name)
}

// clinging reports a detached Service whose own pin, which is not ours to remove, keeps the address.
func clinging(service *corev1.Service, address *v1alpha1.IPAddress) []Finding {
	own := AsOwnerWroteIt(service)
	if recordOf(service).Leaving == "" || terminating(service) || !metallb.HasPin(own) || metallb.Parking(service) {
		return nil
	}
	if pin, err := metallb.Pin(service); err == nil && !slices.Contains(pin, address.IP()) {
		return nil // MetalLB is about to move it
	}
	return found(Conflict, view.KeyOf(service), "Service %s/%s no longer uses the claim, but its own pin keeps %s on it until that pin is removed.",
		service.Namespace, service.Name, address.IP()).fix(unpinFix(own)).list()
}

// trespasses tells a Service that it has a reserved address, without saying whose.
func (w world) trespasses(plan *Plan, service *corev1.Service) []Finding {
	var findings []Finding
	for _, ip := range metallb.Shown(service) {
		address := w.AddressAt(ip)
		if address == nil || !w.drives(address) || Unmanaged(address) || (terminating(address) && w.claimOf(address) == nil) {
			continue
		}
		if w.adoptee(address) == service && len(w.adoptionUnderWay(plan, address)) > 0 {
			continue
		}
		key, consumer, fix := view.KeyOf(service), w.HandoverOf(address).associatedTo(), ""
		if service == consumer {
			fix = first(keep(w.conflicts(address, consumer, ""), func(conflict Finding) bool { return conflict.Object == key })).Fix
		} else if _, listed := slices.BinarySearchFunc(w.trespassers(address, consumer), key, func(other *corev1.Service, key view.Key) int { return view.KeyOf(other).Compare(key) }); listed {
			fix = w.evictAdvice(address, service)
		}
		if fix != "" {
			findings = append(findings, found(AddressConflict, key, "The Service has %s, which is reserved as IPAddress %s and not for it.", ip, address.Name).fix(fix))
		}
	}
	return findings
}

// ghost is a consumer as MetalLB last saw it. Under --lb-class, a Service that stops being a
// LoadBalancer drops out of MetalLB's sight but stays in its books until it is deleted, and only a
// Service that could share with it can have the address.
type ghost struct {
	Namespace string    `json:"namespace"`
	Name      string    `json:"name"`
	UID       types.UID `json:"uid"`
	metallb.Footprint
}

func (w world) ghostOf(address *v1alpha1.IPAddress) *ghost {
	noted, unnoted := w.notedGhost(address), w.unnotedGhost(address)
	// Nothing can share with a Service that has no key, so one that it gained since is the better guess.
	if noted != nil && unnoted != nil && noted.UID == unnoted.UID {
		noted.Key = cmp.Or(noted.Key, unnoted.Key)
	}
	return cmp.Or(noted, unnoted)
}

// unnotedGhost is a consumer that left MetalLB's sight between our pin and our note of it. It may
// or may not be in the books, and a new key would cost the placeholder the address if it is.
func (w world) unnotedGhost(address *v1alpha1.IPAddress) *ghost {
	service := w.associated(address)
	if w.LBClass == "" || service == nil || metallb.Serves(service, w.LBClass) || metallb.Parked(service) ||
		!slices.Contains(recordOf(service).Addresses, address.IP()) {
		return nil
	}
	footprint := metallb.FootprintOf(service)
	if placeholder := w.placeholderOf(address); placeholder != nil {
		footprint.Selector = metallb.FootprintOf(placeholder).Selector // the Service lost its policy with its type
	}
	return &ghost{service.Namespace, service.Name, service.UID, footprint}
}

func (w world) notedGhost(address *v1alpha1.IPAddress) *ghost {
	var last ghost
	text := address.Annotations[v1alpha1.FootprintAnnotation]
	if text == "" || json.Unmarshal([]byte(text), &last) != nil {
		return nil
	}
	if service := w.Service(last.Namespace, last.Name); service == nil || service.UID != last.UID || w.inSight(service) {
		return nil
	}
	return &last
}

// inSight reports whether MetalLB serves a Service, and has looked at it since it last had no address.
func (w world) inSight(service *corev1.Service) bool {
	return metallb.Serves(service, w.LBClass) && (w.LBClass == "" || len(metallb.Shown(service)) > 0 || metallb.Denied(service))
}

// Stamp implements binding.Driver. It notes what a placeholder must be like, should the consumer's allocation go stale.
func (w world) Stamp(next, address *v1alpha1.IPAddress) {
	last := w.ghostOf(address)
	if holder := w.holder(address); last == nil && w.LBClass != "" && holder != nil && metallb.Shows(holder, address.IP()) {
		last = &ghost{holder.Namespace, holder.Name, holder.UID, metallb.FootprintOf(holder)}
	}
	var text []byte
	if last != nil {
		text, _ = json.Marshal(last) // plain data always encodes
	}
	annotate(&next.ObjectMeta, v1alpha1.FootprintAnnotation, string(text))
}

func (g *ghost) obstruction(address *v1alpha1.IPAddress, reader string) Finding {
	const why = "stopped being a LoadBalancer while it had %s, and MetalLB keeps it in its books until it is deleted."
	if reader != g.Namespace {
		return found(Conflict, view.KeyOf(address), "A Service in another namespace "+why, address.IP()).fix("Ask an admin to recreate that Service.")
	}
	return found(Conflict, view.Key{Kind: view.KindService, Namespace: g.Namespace, Name: g.Name}, "Service %s "+why, g.Name, address.IP()).
		fix("Delete Service " + g.Name + ". It may be created again a moment later, when MetalLB has seen it go.")
}
