package migration

import (
	"cmp"
	"maps"
	"math/big"
	"slices"
	"strings"

	"al.essio.dev/pkg/shellescape"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/explain"
)

// MaxSize is the most addresses that Split.Size may ask for.
const MaxSize = 1 << 20

// Split sets part of a pool aside for a class: as a new pool, or as more addresses for the one that the class has.
type Split struct {
	Pool, Class string
	// Reserve lists the ranges. Without it, Size free addresses of Family are picked.
	Reserve []string
	Size    int
	Family  corev1.IPFamily
}

// Plan is a Planner. MetalLB's webhook rejects overlapping pools, so the old one has to shrink first.
// That renumbers any unpinned Service in the range at once, so nothing may be in it, or get into it.
func (s Split) Plan(v *view.View) Plan {
	var plan Plan
	old := v.Pool(s.Pool)
	if plan.needsCRDs(v) || old == nil {
		return plan
	}
	plan.affectPool(v, old)
	state, resumed := v1alpha1.SplitOf(old)
	if !resumed {
		state = v1alpha1.Split{Class: s.Class, AutoAssign: old.AutoAssigns()}
	}
	if state.Class != s.Class {
		plan.refuseFor(explain.UnfinishedSplit(old)...)
		return plan
	}
	shrink := state.Ranges == nil
	if done := s.checkNames(&plan, v, old, state, resumed); done || len(plan.Refusals) > 0 {
		return plan
	}
	if shrink {
		state.Reserve, state.Size, state.Family, state.Addresses = s.Reserve, s.Size, s.Family, old.Spec.Addresses
		if state.Ranges = s.choose(&plan, v, old); len(plan.Refusals) > 0 {
			return plan
		}
	}
	fresh := s.newPool(v, old, state.Ranges)
	if len(state.Reserve) > 0 {
		setAnnotation(fresh, v1alpha1.SplitReserveAnnotation, strings.Join(state.Reserve, ","))
	}
	// A note that does not say what was asked for fits any command.
	if !shrink && len(state.Reserve)+state.Size > 0 && !s.asksFor(fresh, state.Reserve, &metallb.Pool{Spec: metallb.PoolSpec{Addresses: state.Addresses}}) {
		plan.refuseFor(explain.UnfinishedSplit(old)...)
		return plan
	}
	smaller := changed(old, func(next *metallb.Pool) {
		next.Spec.Addresses = shrunk(next.Spec.Addresses, metallb.SetOf(state.Ranges))
		if state.AutoAssign != next.AutoAssigns() {
			next.Spec.AutoAssign = new(state.AutoAssign)
		}
		setAnnotation(next, v1alpha1.SplitAnnotation, state.String())
	})
	if shrink {
		plan.shrink(old, smaller, state, resumed)
	}
	if existing := s.poolToGrow(v); existing != nil && !madeBy(state, existing) {
		fresh = plan.grow(v, smaller, existing, state, shrink)
	} else {
		s.found(&plan, v, smaller, fresh, shrink)
	}
	plan.add(Entry{Step: edit(smaller, "remove the note of this split", func(next *metallb.Pool) { delete(next.Annotations, v1alpha1.SplitAnnotation) }),
		Why: "It lets a run that was cut short be finished."})
	for _, finding := range rules.Over(v).HoldRefusal(fresh, "") {
		plan.note("Warning: %s Claims wait until you run: %s", finding.Message, finding.Fix)
	}
	return plan
}

// target names the pool that gets the addresses. A class that names the old pool is given a new one.
func (s Split) target(v *view.View) string {
	switch class := v.Class(s.Class); {
	case class != nil && class.PoolName() != "" && class.PoolName() != s.Pool:
		return class.PoolName()
	case class != nil && s.Class == s.Pool:
		return s.Class + "-reserved"
	}
	return s.Class
}

// poolToGrow finds the pool that the class has already, other than the old one.
func (s Split) poolToGrow(v *view.View) *metallb.Pool {
	if class := v.Class(s.Class); class != nil && class.PoolName() != s.Pool {
		return v.Pool(class.PoolName())
	}
	return nil
}

// found makes the new pool, and gives it to the class.
func (s Split) found(plan *Plan, v *view.View, smaller, fresh *metallb.Pool, shrinks bool) {
	if v.Pool(fresh.Name) == nil {
		plan.add(Entry{Step: create(fresh), Detail: "with " + strings.Join(fresh.Spec.Addresses, ", ") + ", autoAssign: false, and the old pool's scope and labels",
			Why: "Only now, because MetalLB rejects pools that overlap.", Dependent: shrinks})
	}
	plan.extendAdvertisements(v, smaller, fresh)
	step := create(newClass(v, s.Class, fresh.Name))
	if class := v.Class(s.Class); class != nil {
		if class.PoolName() != fresh.Name && len(v.AddressesOfClass(class.Name)) > 0 {
			plan.note("Warning: the addresses that class %s has now stay in pool %s, and so are retiring. Their tenants are told to renumber.", class.Name, smaller.Name)
		}
		step = edit(class, "point it at its own pool", func(next *v1alpha1.IPAddressClass) {
			if next.PoolName() != fresh.Name {
				next.Spec.Parameters = poolParameters(fresh.Name)
			}
		})
	}
	plan.add(Entry{Step: step, Detail: "naming pool " + fresh.Name, Why: "After its pool, so that it is never refused."})
}

// grow adds a split's ranges to a class's pool, and gives that as it then is. The pool notes them, so that a second run adds no more.
func (p *Plan) grow(v *view.View, smaller, pool *metallb.Pool, state v1alpha1.Split, shrinks bool) *metallb.Pool {
	asked := state.Reserve
	if len(asked) == 0 {
		asked = state.Ranges
	}
	added := texts(metallb.Without(metallb.SetOf(state.Ranges), metallb.SetOf(pool.Spec.Addresses)))
	grown := changed(pool, func(next *metallb.Pool) {
		next.Spec.Addresses = append(next.Spec.Addresses, added...)
		setAnnotation(next, v1alpha1.SplitFromAnnotation, smaller.Name)
		setAnnotation(next, v1alpha1.SplitReserveAnnotation, strings.Join(asked, ","))
	})
	for _, one := range []*metallb.Pool{smaller, grown} {
		for _, advertisement := range explain.AdvertisementsOf(v, one) {
			p.checkAggregation(advertisement, one)
		}
	}
	p.affectPool(v, pool)
	p.add(Entry{Step: update(pool, grown, "grow it"), Detail: "by " + strings.Join(added, ", "), Why: "Only now, because MetalLB rejects pools that overlap.", Dependent: shrinks, Pause: shrinks})
	return grown
}

func (p *Plan) checkAggregation(advertisement *metallb.Advertisement, pool *metallb.Pool) {
	if err := advertisement.CheckAggregation(pool); err != nil {
		p.refuse("Reserve whole blocks of that length, or raise it.", "MetalLB would reject %s for pool %s: %v.", view.KeyOf(advertisement), pool.Name, err)
	}
}

// checkNames refuses names that something else has. It reports whether they are those of this very split, finished.
func (s Split) checkNames(plan *Plan, v *view.View, old *metallb.Pool, state v1alpha1.Split, resumed bool) (done bool) {
	switch pool, class := v.Pool(s.target(v)), v.Class(s.Class); {
	case class != nil && (class.Spec.Provisioner != v.Provisioner || class.PoolName() == "" || view.Terminating(class) || view.Marked(class, v1alpha1.HoldOnlyAnnotation)):
		plan.refuse("Give another --class.", "Class %s exists, and is being deleted, is hold-only or names no pool of this MetalLB.", s.Class)
	case class != nil && class.PoolName() == old.Name && !old.ServesAnyService() && len(v.AddressesOfClass(class.Name)) > 0:
		plan.refuse("To grow the class, name the pool to take addresses from.", "Pool %s is that of class %s already, and the class would give up all addresses that stay in it.", old.Name, class.Name)
	case pool == nil || madeBy(state, pool):
	case s.poolToGrow(v) == nil:
		plan.refuse("Give another --class.", "Pool %s exists, and is not the result of this split.", pool.Name)
	case pool.AutoAssigns():
		plan.refuse("Give another --class.", "Class %s names pool %s, which auto-assigns.", s.Class, pool.Name)
	case resumed:
	case len(s.Reserve) > 0 && len(metallb.Without(metallb.SetOf(s.Reserve), metallb.SetOf(pool.Spec.Addresses)).Ranges()) == 0:
		return true
	case s.alreadyMade(pool, old):
		if span, fits := highestFree(v, old, s.family(old), max(s.Size, 1)); s.Size > 0 && fits {
			plan.note("The last split of pool %s was this very one. To move as many addresses again: %s", old.Name,
				shellescape.QuoteCommand([]string{"kubectl", "ipclaim", "migrate", "pool", old.Name, "--reserve", span.String(), "--class", s.Class}))
		}
		return true
	}
	return false
}

// madeBy reports whether a pool has what a split that is under way has taken out. No two pools can.
func madeBy(state v1alpha1.Split, pool *metallb.Pool) bool {
	return pool != nil && state.Ranges != nil && metallb.SetOf(pool.Spec.Addresses).Equal(metallb.SetOf(state.Ranges))
}

// alreadyMade reports whether a pool is what this very command made of the old one.
func (s Split) alreadyMade(pool, old *metallb.Pool) bool {
	return pool.Annotations[v1alpha1.SplitFromAnnotation] == old.Name && s.asksFor(pool, strings.Split(pool.Annotations[v1alpha1.SplitReserveAnnotation], ","), old)
}

// asksFor reports whether the command asks for a pool, or for the ranges that led to it.
func (s Split) asksFor(pool *metallb.Pool, reserved []string, old *metallb.Pool) bool {
	if len(s.Reserve) == 0 {
		if len(metallb.SetOf(reserved).Ranges()) > 0 {
			pool = changed(pool, func(part *metallb.Pool) { part.Spec.Addresses = reserved })
		}
		return pool.Size(s.family(old)).Cmp(big.NewInt(int64(s.Size))) == 0
	}
	return metallb.SetOf(s.Reserve).Equal(metallb.SetOf(pool.Spec.Addresses)) || metallb.SetOf(s.Reserve).Equal(metallb.SetOf(reserved))
}

func (s Split) family(old *metallb.Pool) corev1.IPFamily {
	if s.Family == "" && len(old.Ranges(corev1.IPv4Protocol)) == 0 {
		return corev1.IPv6Protocol
	}
	return cmp.Or(s.Family, corev1.IPv4Protocol)
}

// choose gives the ranges of the new pool.
func (s Split) choose(plan *Plan, v *view.View, old *metallb.Pool) []string {
	wanted, all := metallb.SetOf(s.Reserve), metallb.SetOf(old.Spec.Addresses)
	if len(s.Reserve) == 0 {
		span, ok := highestFree(v, old, s.family(old), s.Size)
		if !ok {
			plan.refuse("Give a smaller --size, or name ranges with --reserve.", "Pool %s has no %d free %s addresses in a row.", old.Name, s.Size, s.family(old))
			return nil
		}
		wanted = metallb.SetOf([]string{span.String()})
	}
	for _, class := range v.Classes() {
		if (class.Name == s.Class || class.PoolName() == old.Name) && metallb.SetOf(ledger.RetiringRanges(class)).Overlaps(wanted) {
			plan.refuse("Name another range with --reserve.", "Class %s is giving up addresses of %s.", class.Name, strings.Join(texts(wanted), ", "))
		}
	}
	used := takenIn(v, wanted)
	moved := metallb.Without(wanted, used)
	switch outside := texts(metallb.Without(wanted, all)); {
	case len(outside) > 0:
		plan.refuse("Name a range within "+strings.Join(old.Spec.Addresses, ", ")+".", "Pool %s does not have %s.", old.Name, strings.Join(outside, ", "))
	case len(moved.Ranges()) == 0:
		plan.refuse("Name another range. To keep a running Service's address, see kubectl ipclaim migrate service.", "Every address of that range is in use.")
	case len(metallb.Without(all, moved).Ranges()) == 0:
		plan.refuse("Set autoAssign: false on it instead, and write a class that names it.", "Nothing would be left of pool %s, and MetalLB rejects an empty pool.", old.Name)
	}
	for _, span := range used.Ranges() {
		for ip := range v.TakenIn(span) {
			user := "a node, an IPAddress, or a Service's pin or externalIPs"
			if services := v.ServicesShowing(ip); len(services) > 0 {
				user = view.KeyOf(services[0]).String()
			}
			plan.note("%s stays in pool %s, because %s has it.", ip, old.Name, user)
		}
	}
	return texts(moved)
}

func (s Split) newPool(v *view.View, old *metallb.Pool, ranges []string) *metallb.Pool {
	pool := &metallb.Pool{
		TypeMeta: typeOf(metallb.GroupVersion, view.KindPool), ObjectMeta: metav1.ObjectMeta{Namespace: old.Namespace, Name: s.target(v), Labels: maps.Clone(old.Labels),
			Annotations: map[string]string{v1alpha1.SplitFromAnnotation: old.Name}},
		Spec: metallb.PoolSpec{Addresses: ranges, AutoAssign: new(false), AvoidBuggyIPs: old.Spec.AvoidBuggyIPs, ServiceAllocation: old.Spec.ServiceAllocation},
	}
	untracked := changed(pool, func(next *metallb.Pool) {
		maps.DeleteFunc(next.Labels, func(label, _ string) bool { return tracksOwnership(label) })
	})
	if slices.Equal(explain.AdvertisementsOf(v, untracked), explain.AdvertisementsOf(v, pool)) {
		return untracked
	}
	return pool
}

// extendAdvertisements adds a name only where the old pool's is. One that lists no pools covers
// all, and a name would end that.
func (p *Plan) extendAdvertisements(v *view.View, smaller, fresh *metallb.Pool) {
	for _, advertisement := range explain.AdvertisementsOf(v, smaller) {
		p.checkAggregation(advertisement, smaller)
		p.checkAggregation(advertisement, fresh)
		if names := advertisement.Spec.IPAddressPools; slices.Contains(names, smaller.Name) && !slices.Contains(names, fresh.Name) {
			p.add(Entry{Step: edit(advertisement, "add "+fresh.Name+" to ipAddressPools", func(next *metallb.Advertisement) {
				next.Spec.IPAddressPools = append(next.Spec.IPAddressPools, fresh.Name)
			}),
				Why: "Once the name is this split's, and before any claim can have an address of the pool."})
		}
	}
}

func (p *Plan) shrink(old, smaller *metallb.Pool, state v1alpha1.Split, resumed bool) {
	detail := "to " + strings.Join(smaller.Spec.Addresses, ", ")
	if state.AutoAssign {
		notAssigning := changed(old, func(next *metallb.Pool) {
			next.Spec.AutoAssign = new(false)
			paused := state
			paused.Ranges, paused.Addresses = nil, nil
			setAnnotation(next, v1alpha1.SplitAnnotation, paused.String())
		})
		p.add(Entry{Step: update(old, notAssigning, "pause auto-assignment"), Why: "So that no new Service gets an address in the range before the pool shrinks."})
		old, smaller.Spec.AutoAssign, detail = notAssigning, new(true), detail+", and let it auto-assign again"
	}
	p.add(Entry{Step: update(old, smaller, "shrink it"), Detail: detail, Pause: state.AutoAssign || resumed,
		Why: "Only addresses that nobody has are taken out, since MetalLB would renumber their Services at once."})
}
