package explain

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// takenByService looks at why the holder has the address, since that address is what the Service's owner wants.
func (p plain) takenByService(refusal metallb.Refusal) finding.Finding {
	ip, holder := refusal.IP, newPlain(p.View, p.allocator, refusal.Occupant)
	key, name := holder.key, holder.key.Namespace+"/"+holder.key.Name
	f := finding.New(finding.AddressTaken, key, "Service %s has %s, and cannot share it: %s.", name, ip, refusal.Detail)
	sharingFix := p.sharingFix(holder.service)
	switch address := p.AddressAt(ip); {
	case view.Terminating(holder.service):
		return finding.New(finding.AddressTaken, key, "Service %s was deleted, and has %s until its finalizer %s is removed.", name, ip, finding.Prose(holder.service.Finalizers)).
			WithFix(finalizerFix(holder.service))
	case address != nil:
		return p.offering(f.WithFix("Pin another address, since a claim keeps this one."), refusal.Pool)
	case sharingFix != "":
		return f.WithFix(sharingFix)
	case metallb.HasPin(holder.service):
		f.Message += " It is pinned to that address too."
		return f.WithFix("Decide which of the two is to have it, and pin the other elsewhere. To share it, give both the same " + metallb.SharingAnnotation + ", the same traffic policy and different ports.")
	}
	f.Message += " It did not ask for that address."
	if free := lists.Map(metallb.Shown(holder.service), func(has netip.Addr) netip.Addr {
		if has != ip {
			return has
		}
		return p.FirstFree(refusal.Pool, v1alpha1.FamilyOf(ip))
	}); !slices.Contains(free, netip.Addr{}) && p.ClosingClass(refusal.Pool) == nil && holder.wouldGet(holder.pinTo(free)) && len(p.ServicesShowing(ip)) == 1 {
		f.Message += " The fix moves it to " + metallb.FormatPin(free) + ", so tell its owner first."
		// MetalLB does not retry a waiting Service when another changes its address.
		return f.WithFix(holder.repinFix(free) + " && " + finding.AnnotateFix(p.key, metallb.AllocatedAnnotation, "retry"))
	}
	return f.WithFix("Add a range to pool " + refusal.Pool.Name + " if it is full, and pin Service " + name + " to another address.")
}

// sharingFix is empty unless the two Services have one key, and so are meant to share.
func (p plain) sharingFix(other *corev1.Service) string {
	ours, theirs := metallb.FootprintOf(p.service), metallb.FootprintOf(other)
	switch onlyPorts := (metallb.Footprint{Key: ours.Key, Ports: ours.Ports}); {
	case ours.Key == "" || ours.Key != theirs.Key:
		return ""
	case onlyPorts.Clash(metallb.Footprint{Key: theirs.Key, Ports: theirs.Ports}) != "":
		return "Give the two Services different ports."
	case len(theirs.Selector) == 0:
		return p.editor.Spec(`"externalTrafficPolicy":"Cluster"`)
	}
	return "Give both Services externalTrafficPolicy Cluster, which hides clients' addresses from the Pods, or both Local with the same selector."
}

// withMeantSharer blames a full pool on the Service that this one was meant to share with.
func (p plain) withMeantSharer(f finding.Finding, pool *metallb.Pool) finding.Finding {
	if metallb.SharingKey(p.service) == "" {
		return f
	}
	for _, other := range view.All[*corev1.Service](p.View, view.KindService) {
		if fix := p.sharingFix(other); fix != "" && other != p.service && slices.ContainsFunc(metallb.Shown(other), p.Layout(pool).Has) {
			f.Message += fmt.Sprintf(" It has the sharing key of Service %s/%s, and cannot share its address: %s.", other.Namespace, other.Name, metallb.FootprintOf(p.service).Clash(metallb.FootprintOf(other)))
			return f.WithFix(fix)
		}
	}
	return f
}

// NotShared reports a Service without a pin that has not ended on the address of another with its key. Others has those, oldest first.
func NotShared(v *view.View, allocator *metallb.Allocator, service *corev1.Service, others []*corev1.Service) []finding.Finding {
	p := newPlain(v, allocator, service)
	first := cmp.Or(lists.First(lists.Keep(others, metallb.HasPin)), lists.First(others))
	if first == nil || metallb.HasPin(service) || slices.ContainsFunc(others, func(other *corev1.Service) bool {
		return (other != service || first == service) && slices.ContainsFunc(metallb.Shown(other), func(ip netip.Addr) bool { return metallb.Shows(service, ip) })
	}) {
		return nil
	}
	wanted := metallb.Shown(first)
	f := finding.New(finding.NotShared, p.key, "Service %s has the sharing key of Service %s/%s, which is on %s. A key only allows sharing. To get the same address, the Service needs a pin.", service.Name, first.Namespace, first.Name, metallb.FormatPin(wanted))
	if clash := metallb.FootprintOf(service).Clash(metallb.FootprintOf(first)); clash != "" {
		f.Message += " Besides, " + clash + "."
		return f.WithFix(p.sharingFix(first)).List()
	}
	return f.WithFix(p.unlessItCosts(p.repinFix(wanted), p.pinTo(wanted))).List()
}

// Hanging reports a deleted Service that waits for another controller.
func Hanging(service *corev1.Service, now time.Time) []finding.Finding {
	others := lists.Keep(service.Finalizers, func(name string) bool { return name != v1alpha1.HandoffFinalizer })
	if !view.Terminating(service) || len(others) == 0 {
		return nil
	}
	f := finding.New(finding.DeletionBlocked, view.KeyOf(service), "Service %s was deleted, and stays until its finalizer %s is removed.", service.Name, finding.Prose(others))
	if f.Severity = finding.SeverityInfo; now.Sub(service.DeletionTimestamp.Time) > plan.LeastPatience {
		f.Severity, f.Fix = finding.SeverityError, finding.Printable(finalizerFix(service))
	}
	return f.List()
}

func finalizerFix(service *corev1.Service) string {
	at := slices.IndexFunc(service.Finalizers, func(name string) bool { return name != v1alpha1.HandoffFinalizer })
	if at < 0 {
		return "Check that the ipclaim controller runs."
	}
	patch := fmt.Sprintf(`[{"op":"test","path":"/metadata/finalizers/%d","value":%s},{"op":"remove","path":"/metadata/finalizers/%[1]d"}]`, at, finding.JSONString(service.Finalizers[at]))
	return "Start the controller that removes it. If that is gone for good: " + finding.Kubectl("patch", view.KeyOf(service), "--type=json", "-p", patch)
}

// HalfServed reports a Service that has two families, and an address of one.
func HalfServed(v *view.View, service *corev1.Service) []finding.Finding {
	shown := metallb.Shown(service)
	if len(shown) != 1 || len(metallb.Families(service)) < 2 || v.PoolWith(shown[0]) == nil {
		return nil
	}
	pool := v.PoolWith(shown[0])
	lacking := lists.First(lists.Keep(metallb.Families(service), func(family corev1.IPFamily) bool { return family != v1alpha1.FamilyOf(shown[0]) }))
	f := finding.New(finding.FamilyMismatch, view.KeyOf(pool), "Service %s prefers both families, and pool %s has no %s address for it.", service.Name, pool.Name, lacking).
		WithFix(fmt.Sprintf("Add an %s range to pool %s, or make the Service SingleStack.", lacking, pool.Name))
	f.Severity = finding.SeverityWarning
	return f.List()
}
