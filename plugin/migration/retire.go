package migration

import (
	"math/big"
	"slices"
	"strings"

	"al.essio.dev/pkg/shellescape"
	"go4.org/netipx"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/explain"
)

// Retirement gives up a range of a class's addresses.
type Retirement struct {
	Range netipx.IPRange
	Class string
}

func (r Retirement) set() *netipx.IPSet {
	return metallb.SetOf([]string{r.Range.String()})
}

func (r Retirement) String() string {
	return texts(r.set())[0]
}

// Command gives the command line of this retirement.
func (r Retirement) Command(flags ...string) string {
	return shellescape.QuoteCommand(append([]string{"kubectl", "ipclaim", "migrate", "range", r.String(), "--class", r.Class}, flags...))
}

func (r Retirement) addresses(v *view.View) []*v1alpha1.IPAddress {
	return lists.Keep(view.All[*v1alpha1.IPAddress](v, view.KindAddress), func(address *v1alpha1.IPAddress) bool { return r.Range.Contains(address.IP()) })
}

func (r Retirement) pools(v *view.View) []*metallb.Pool {
	return lists.Keep(v.Pools(), func(pool *metallb.Pool) bool { return metallb.SetOf(pool.Spec.Addresses).OverlapsRange(r.Range) })
}

// claims lists those that have an address of the range, each once.
func (r Retirement) claims(v *view.View) []*v1alpha1.IPAddressClaim {
	claims := lists.Keep(lists.Map(r.addresses(v), rules.Over(v).ClaimOf), func(claim *v1alpha1.IPAddressClaim) bool { return claim != nil })
	slices.SortFunc(claims, func(a, b *v1alpha1.IPAddressClaim) int { return view.KeyOf(a).Compare(view.KeyOf(b)) })
	return slices.Compact(claims)
}

func (r Retirement) markedOn(class *v1alpha1.IPAddressClass) bool {
	return metallb.SetOf(ledger.RetiringRanges(class)).ContainsRange(r.Range)
}

func withRetiring(class *v1alpha1.IPAddressClass, ranges []string) *v1alpha1.IPAddressClass {
	return changed(class, func(next *v1alpha1.IPAddressClass) {
		plan.Annotate(&next.ObjectMeta, v1alpha1.RetiringAnnotation, strings.Join(ranges, ","))
	})
}

// classOf refuses a class whose pools this instance does not know.
func (r Retirement) classOf(p *Plan, v *view.View) *v1alpha1.IPAddressClass {
	class := v.Class(r.Class)
	if class == nil || class.Spec.Provisioner != v.Provisioner || class.PoolName() == "" {
		p.refuse("kubectl ipclaim why-refused class/"+r.Class, "Class %s names no pool of this MetalLB.", r.Class)
		return nil
	}
	return class
}

// Mark is a Planner that stops new claims from getting an address of the range.
func (r Retirement) Mark(v *view.View) Plan {
	var p Plan
	class := r.classOf(&p, v)
	if class == nil || r.markedOn(class) {
		return p
	}
	addresses := r.addresses(v)
	own := lists.Keep(addresses, func(address *v1alpha1.IPAddress) bool { return address.Spec.ClassName == r.Class })
	if len(own) == 0 && !slices.Contains(r.pools(v), v.Pool(class.PoolName())) {
		p.refuse("See its ranges with: kubectl ipclaim describe class "+r.Class, "Neither class %s nor its pool has an address of %s.", r.Class, r)
		return p
	}
	if len(own) < len(addresses) {
		p.note("%d addresses of the range are of other classes. Mark it for those too, so that their tenants are told.", len(addresses)-len(own))
	}
	marked, after := withRetiring(class, append(ledger.RetiringRanges(class), r.String())), v.Clone()
	after.Put(marked)
	r.checkRoom(&p, after, marked)
	p.add(Entry{Step: update(class, marked, "mark "+r.String()+" as retiring"), Why: "No claim gets an address of it from then on. Those that have one keep it, and are told to renumber."})
	if claims := r.claims(v); len(claims) > 0 {
		p.note("These claims have to move: %s.", claimNames(claims))
	}
	return p
}

// checkRoom counts both addresses of a Dual claim, since renumbering replaces both, and the claims of ranges that were marked earlier.
func (r Retirement) checkRoom(p *Plan, v *view.View, class *v1alpha1.IPAddressClass) {
	d, needed, available := rules.Over(v), map[corev1.IPFamily]int64{}, map[corev1.IPFamily]int64{}
	for _, address := range v.AddressesOfClass(class.Name) {
		switch claim := d.ClaimOf(address); {
		case claim != nil && claim.Annotations[v1alpha1.RenumberedToAnnotation] == "" && slices.ContainsFunc(d.AddressesOf(claim), d.IsRetiring):
			needed[ledger.FamilyOf(address)]++
		case address.Spec.ClaimRef == nil && address.Status.Phase == v1alpha1.AddressAvailable && !d.IsRetiring(address):
			available[ledger.FamilyOf(address)]++
		}
	}
	if len(ledger.HoldsOnly(class)) > 0 {
		p.note("Class %s reserves nothing, so its tenants have to renumber with --class.", class.Name)
		return
	}
	for _, family := range v1alpha1.FamilyDual.IPFamilies() {
		room := big.NewInt(available[family])
		if pool := v.Pool(class.PoolName()); pool != nil {
			room.Add(room, d.Usage(pool, family).Free)
		}
		if room.Cmp(big.NewInt(needed[family])) < 0 {
			p.refuse("Add the new range to pool "+class.PoolName()+" first.", "The claims that have to move need %d %s addresses, and the rest of pool %s has %s.", needed[family], family, class.PoolName(), room)
		}
	}
}

func claimNames(claims []*v1alpha1.IPAddressClaim) string {
	return finding.Prose(lists.Map(claims, func(claim *v1alpha1.IPAddressClaim) string { return claim.Namespace + "/" + claim.Name }))
}

// Finish is a Planner. The mark goes last, since only it keeps new claims off what is freed.
func (r Retirement) Finish(v *view.View) Plan {
	p := Plan{Result: r.emptied}
	class := r.classOf(&p, v)
	if class == nil {
		return p
	}
	if r.checkFinish(&p, v, class); len(p.Refusals) > 0 {
		return p
	}
	for _, address := range r.addresses(v) {
		p.free(v, address, "("+address.Spec.Address+")", "No claim has it, and none can get it.")
		r.noteSibling(&p, v, address)
	}
	stillOffered := false
	for _, pool := range r.pools(v) {
		smaller := changed(pool, func(next *metallb.Pool) { next.Spec.Addresses = shrunk(next.Spec.Addresses, r.set()) })
		if len(smaller.Spec.Addresses) == 0 {
			stillOffered = stillOffered || pool.Name == class.PoolName()
			p.note("Nothing would be left of pool %s, and MetalLB allows no empty pool. Afterwards, delete it: %s", pool.Name, finding.Kubectl("delete", view.KeyOf(pool)))
			r.checkUnused(&p, v, pool)
			continue
		}
		for _, advertisement := range explain.AdvertisementsOf(v, smaller) {
			p.checkAggregation(advertisement, smaller)
		}
		p.affectPool(v, pool)
		p.add(Entry{Step: update(pool, smaller, "shrink it"), Detail: "to " + strings.Join(smaller.Spec.Addresses, ", "), Needs: r.emptied, Why: "Once nothing is held on the range."})
	}
	if stillOffered {
		p.note("Class %s names that pool, so the mark stays. Once the pool has gone, run this command again.", class.Name)
		return p
	}
	p.add(Entry{Step: update(class, withRetiring(class, shrunk(ledger.RetiringRanges(class), r.set())), "remove the mark"), Needs: r.emptied, Why: "Last, so that no claim gets an address of the range in between."})
	return p
}

func (r Retirement) checkFinish(p *Plan, v *view.View, class *v1alpha1.IPAddressClass) {
	if claims := r.claims(v); len(claims) > 0 {
		p.refuse("Have each tenant run kubectl ipclaim renumber, and then its --finish. To see who is left: kubectl ipclaim list --range "+r.String(), "These claims are still on the range: %s.", claimNames(claims))
	}
	for _, address := range r.addresses(v) {
		switch {
		case view.Marked(address, v1alpha1.HeldAnnotation) || view.Unmanaged(address):
			p.refuse("Remove that mark from IPAddress "+address.Name+".", "%s is marked held or unmanaged.", address.Spec.Address)
		case !rules.Over(v).IsRetiring(address):
			p.refuse(Retirement{r.Range, address.Spec.ClassName}.Command(), "Class %s has addresses of the range, and is not giving them up.", address.Spec.ClassName)
		}
	}
	for _, pool := range r.pools(v) {
		for _, owner := range v.ClassesOfPool(pool.Name) {
			if len(ledger.HoldsOnly(owner)) == 0 && owner.Spec.Provisioner == v.Provisioner && !r.markedOn(owner) {
				p.refuse(Retirement{r.Range, owner.Name}.Command(), "Class %s still gives out addresses of the range, from pool %s.", owner.Name, pool.Name)
			}
		}
		if pool.ServesAnyService() && !r.markedOn(class) {
			p.refuse(r.Command(), "The range is not marked, and is in pool %s, which serves any Service.", pool.Name)
		}
	}
}

// checkUnused stands in for the check of a write, where the admin is to delete a pool.
func (r Retirement) checkUnused(p *Plan, v *view.View, pool *metallb.Pool) {
	var users Plan
	if users.affectPool(v, pool); len(users.Affected) > 0 {
		p.refuse("Give them addresses of another pool first.", "These still have an address of pool %s: %s.", pool.Name, finding.Prose(lists.Map(users.Affected, view.Key.String)))
	}
}

func (r Retirement) emptied(v *view.View) string {
	if left := r.addresses(v); len(left) > 0 {
		return "the controller has not yet freed " + left[0].Spec.Address
	}
	return ""
}

// noteSibling names the other address of a released Dual claim, which is not this command's to delete.
func (r Retirement) noteSibling(p *Plan, v *view.View, address *v1alpha1.IPAddress) {
	ref := ptr.Deref(address.Spec.ClaimRef, v1alpha1.ClaimReference{})
	for _, other := range v.AddressesOfClaim(ref.Namespace, ref.Name) {
		if *other.Spec.ClaimRef == ref && !r.Range.Contains(other.IP()) && !rules.Over(v).IsRetiring(other) {
			p.note("%s stays Released, and counts against the limit of namespace %s again. To free it: %s", other.Spec.Address, ref.Namespace, finding.Kubectl("delete", view.KeyOf(other)))
		}
	}
}
