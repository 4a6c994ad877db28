package handover

import (
	"cmp"
	"encoding/json"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/ourfields"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// staleAllocation is a consumer as MetalLB last saw it. Under --lb-class, a Service that stops being a
// LoadBalancer drops out of MetalLB's sight but keeps its allocation until it is deleted, and only a
// Service that could share with it can have the address.
type staleAllocation struct {
	Namespace string    `json:"namespace"`
	Name      string    `json:"name"`
	UID       types.UID `json:"uid"`
	metallb.Footprint
}

func (d Driver) staleAllocationOf(address *v1alpha1.IPAddress) *staleAllocation {
	noted, unnoted := d.notedAllocation(address), d.unnotedAllocation(address)
	// Nothing can share with a Service that has no key, so one that it gained since is the better guess.
	if noted != nil && unnoted != nil && noted.UID == unnoted.UID {
		noted.Key = cmp.Or(noted.Key, unnoted.Key)
	}
	return cmp.Or(noted, unnoted)
}

// unnotedAllocation is a consumer that left MetalLB's sight between our pin and our note of it. It may
// or may not be allocated, and a new key would cost the placeholder the address if it is.
func (d Driver) unnotedAllocation(address *v1alpha1.IPAddress) *staleAllocation {
	service := d.AssociatedService(address)
	if d.LBClass == "" || service == nil || metallb.Serves(service, d.LBClass) || d.showsUnderOtherClass(service, address) || metallb.Parked(service) ||
		!slices.Contains(ourfields.RecordOf(service).Addresses, address.IP()) {
		return nil
	}
	footprint := metallb.FootprintOf(service)
	if placeholder := d.PlaceholderOf(address); placeholder != nil {
		footprint.Selector = metallb.FootprintOf(placeholder).Selector // the Service lost its policy with its type
	}
	return &staleAllocation{service.Namespace, service.Name, service.UID, footprint}
}

// noteOn is zero for an address that has no note which can be read.
func noteOn(address *v1alpha1.IPAddress) (last staleAllocation) {
	if text := address.Annotations[v1alpha1.FootprintAnnotation]; text == "" || json.Unmarshal([]byte(text), &last) != nil {
		return staleAllocation{}
	}
	return last
}

func (d Driver) notedAllocation(address *v1alpha1.IPAddress) *staleAllocation {
	last := noteOn(address)
	if service := d.Service(last.Namespace, last.Name); service == nil || service.UID != last.UID || d.SeenByMetalLB(service) || d.showsUnderOtherClass(service, address) {
		return nil
	}
	return &last
}

// SeenByMetalLB reports whether MetalLB serves a Service, and has looked at it since it last had no address.
func (d Driver) SeenByMetalLB(service *corev1.Service) bool {
	return metallb.Serves(service, d.LBClass) && (d.LBClass == "" || len(metallb.Shown(service)) > 0 || metallb.Denied(service))
}

// Annotate implements binding.Driver. It notes what a placeholder must be like, should the consumer's allocation go stale.
func (d Driver) Annotate(next, address *v1alpha1.IPAddress) {
	last := d.staleAllocationOf(address)
	if current := d.currentConsumer(address); last == nil && d.LBClass != "" && current != nil && metallb.Shows(current, address.IP()) {
		last = &staleAllocation{current.Namespace, current.Name, current.UID, metallb.FootprintOf(current)}
		// MetalLB may not have seen the key go, and with no key there would be nothing to try.
		if earlier := noteOn(address); earlier.UID == last.UID {
			last.Key = cmp.Or(last.Key, earlier.Key)
		}
	}
	var text []byte
	if last != nil {
		text, _ = json.Marshal(last) // plain data always encodes
	}
	plan.Annotate(&next.ObjectMeta, v1alpha1.FootprintAnnotation, string(text))
}

func (d Driver) staleObstruction(stale *staleAllocation, address *v1alpha1.IPAddress, reader string) finding.Finding {
	const why = "stopped being a LoadBalancer while it had %s, and MetalLB keeps that allocated to it until it is deleted."
	if reader != d.TenantOf(d.Service(stale.Namespace, stale.Name)) {
		return finding.New(finding.Conflict, view.KeyOf(address), "A Service in another namespace "+why, address.IP()).WithFix("Ask an admin to recreate that Service.")
	}
	return finding.New(finding.Conflict, view.Key{Kind: view.KindService, Namespace: stale.Namespace, Name: stale.Name}, "Service %s "+why, stale.Name, address.IP()).
		WithFix("Delete Service " + stale.Name + ". It may be created again a moment later, when MetalLB has seen it go.")
}
