package describe

import (
	"cmp"
	"fmt"
	"maps"
	"net/netip"
	"slices"

	"go4.org/netipx"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/diagnose"
)

// kindRange is the kind of an item that is no object.
const kindRange view.Kind = "Range"

func (b builder) rangeItem(text string) item {
	set := metallb.SetOf([]string{text})
	it := item{Key: view.Key{Kind: kindRange, Name: text}, Verdict: diagnose.OK, Findings: []finding.Finding{}, Unchecked: []diagnose.Unchecked{}}
	c := chain{pool: lists.First(lists.Keep(b.Pools(), func(pool *metallb.Pool) bool { return metallb.SetOf(pool.Spec.Addresses).Overlaps(set) }))}
	if c.pool != nil {
		c.class = lists.First(b.ClassesOfPool(c.pool.Name))
	}
	b.fill(&it, c)
	b.fillOccupants(&it, set)
	claimed, retiring := 0, 0
	for _, one := range it.Addresses {
		if one.Phase == v1alpha1.AddressBound {
			claimed++
		}
		if one.Retiring {
			retiring++
		}
	}
	it.Summary = fmt.Sprintf("In %s, addresses in use: %d. Claims have %d of them, and %d are retiring.", text, len(it.Addresses), claimed, retiring)
	return it
}

// fillOccupants lists the addresses of a set that are reserved, or that a Service has. For a tenant, its claims stand in for the ledger.
func (b builder) fillOccupants(it *item, set *netipx.IPSet) {
	found := map[netip.Addr]address{}
	for _, service := range view.All[*corev1.Service](b.View, view.KindService) {
		for _, ip := range lists.Keep(metallb.Shown(service), set.Contains) {
			found[ip] = b.bareAddress(ip)
		}
	}
	for _, claim := range view.All[*v1alpha1.IPAddressClaim](b.View, view.KindClaim) {
		for _, ip := range lists.Keep(diagnose.ClaimAddresses(claim), set.Contains) {
			a := b.bareAddress(ip)
			a.Claim, a.Phase, a.Retiring = new(view.KeyOf(claim)), v1alpha1.AddressPhase(claim.Status.Phase), b.driver.Retiring(claim.Status.ClassName, ip)
			found[ip] = a
		}
	}
	for _, object := range view.All[*v1alpha1.IPAddress](b.View, view.KindAddress) {
		if set.Contains(object.IP()) && b.driver.Valid(object) {
			found[object.IP()] = b.addressOf(object)
		}
	}
	it.Addresses = append([]address{}, lists.Map(slices.SortedFunc(maps.Keys(found), netip.Addr.Compare), func(ip netip.Addr) address { return found[ip] })...)
	if why := cmp.Or(b.Unreadable(view.KindAddress), b.Unreadable(view.KindService)); why != "" {
		it.Unchecked = append(it.Unchecked, diagnose.Unchecked{Check: "other namespaces", Why: why})
	}
}
