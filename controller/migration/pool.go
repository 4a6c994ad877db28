package migration

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"

	"al.essio.dev/pkg/shellescape"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// MaxSize is the most addresses that Split.Size may ask for.
const MaxSize = 1 << 20

// splitAnnotation is on the old pool while it is being split, so that a rerun knows what was
// taken from it and whether it auto-assigned.
const splitAnnotation = v1alpha1.Group + "/splitting"

type splitState struct {
	Class      string `json:"class"`
	AutoAssign bool   `json:"autoAssign"`
	// Ranges is set by the write that shrinks the pool.
	Ranges []string `json:"ranges,omitempty"`
}

func (s splitState) writeTo(pool *metallb.Pool) {
	text, _ := json.Marshal(s) // plain data always encodes
	setAnnotation(pool, splitAnnotation, string(text))
}

// Split sets part of a pool aside, as a new pool and class of one name.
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
	state := splitState{Class: s.Class, AutoAssign: old.AutoAssigns()}
	text, resumed := old.Annotations[splitAnnotation]
	if resumed && (json.Unmarshal([]byte(text), &state) != nil || state.Class != s.Class) {
		plan.refuse("Finish that first, by running its command again.", "Pool %s is in the middle of a split for class %q.", old.Name, state.Class)
		return plan
	}
	shrink := state.Ranges == nil
	if shrink && s.taken(&plan, v, old) {
		return plan
	}
	if shrink {
		if state.Ranges = s.choose(&plan, v, old); len(plan.Refusals) > 0 {
			if resumed {
				plan.refuse(abandonFix(old, state), "An earlier run stopped pool %s from auto-assigning, and it stays so until the split is finished or given up.", old.Name)
			}
			return plan
		}
	}
	fresh := s.newPool(v, old, state.Ranges)
	smaller := changed(old, func(next *metallb.Pool) {
		next.Spec.Addresses = shrunk(next.Spec.Addresses, setOf(state.Ranges))
		if state.AutoAssign != next.AutoAssigns() {
			next.Spec.AutoAssign = new(state.AutoAssign)
		}
		state.writeTo(next)
	})
	plan.extendAdvertisements(v, smaller, fresh)
	if shrink {
		plan.shrink(old, smaller, state, resumed)
	}
	if v.Pool(s.Class) == nil {
		plan.add(Step{After: fresh, Action: "create it", Detail: "with " + strings.Join(state.Ranges, ", ") + ", autoAssign: false, and the old pool's scope and labels",
			Why: "Only now, because MetalLB rejects pools that overlap.", Dependent: shrink})
	}
	if v.Class(s.Class) == nil {
		plan.add(Step{After: newClass(v, s.Class, s.Class), Action: "create it", Detail: "naming pool " + s.Class, Why: "After its pool, so that it is never refused."})
	}
	plan.add(Step{Before: smaller, After: changed(smaller, func(next *metallb.Pool) { delete(next.Annotations, splitAnnotation) }),
		Action: "remove the note of this split", Why: "It lets a run that was cut short be finished."})
	for _, finding := range rules.HoldRefusal(v, fresh, "") {
		plan.note("Warning: %s Claims wait until you run: %s", finding.Message, finding.Fix)
	}
	return plan
}

// taken reports whether the new names are in use. If they are by this very split, there is nothing to do.
func (s Split) taken(plan *Plan, v *view.View, old *metallb.Pool) bool {
	pool, class := v.Pool(s.Class), v.Class(s.Class)
	switch {
	case class != nil && (class.Spec.Provisioner != v.Provisioner || class.PoolName() != s.Class):
		plan.refuse("Give another --class.", "Class %s exists, and does not name a pool %s.", s.Class, s.Class)
	case pool == nil:
		return false
	case pool == old || class == nil || !s.cameTo(pool, old):
		plan.refuse("Give another --class.", "Pool %s exists, and is not the result of this split.", s.Class)
	}
	return true
}

func (s Split) cameTo(pool, old *metallb.Pool) bool {
	if len(s.Reserve) == 0 {
		return pool.Size(s.family(old)).Cmp(big.NewInt(int64(s.Size))) == 0
	}
	// What is not in the new pool was in use at the time, and stayed in the old one.
	has, wanted := setOf(pool.Spec.Addresses), setOf(s.Reserve)
	return len(without(has, wanted).Ranges()) == 0 && len(without(without(wanted, has), setOf(old.Spec.Addresses)).Ranges()) == 0
}

func (s Split) family(old *metallb.Pool) corev1.IPFamily {
	if s.Family == "" && len(old.Ranges(corev1.IPv4Protocol)) == 0 {
		return corev1.IPv6Protocol
	}
	return cmp.Or(s.Family, corev1.IPv4Protocol)
}

// choose gives the ranges of the new pool.
func (s Split) choose(plan *Plan, v *view.View, old *metallb.Pool) []string {
	wanted, all := setOf(s.Reserve), setOf(old.Spec.Addresses)
	if len(s.Reserve) == 0 {
		span, ok := highestFree(v, old, s.family(old), s.Size)
		if !ok {
			plan.refuse("Give a smaller --size, or name ranges with --reserve.", "Pool %s has no %d free %s addresses in a row.", old.Name, s.Size, s.family(old))
			return nil
		}
		wanted = setOf([]string{span.String()})
	}
	used := takenIn(v, wanted)
	moved := without(wanted, used)
	switch outside := texts(without(wanted, all)); {
	case len(outside) > 0:
		plan.refuse("Name a range within "+strings.Join(old.Spec.Addresses, ", ")+".", "Pool %s does not have %s.", old.Name, strings.Join(outside, ", "))
	case len(moved.Ranges()) == 0:
		plan.refuse("Name another range. To keep a running Service's address, see kubectl ipclaim migrate service.", "Every address of that range is in use.")
	case len(without(all, moved).Ranges()) == 0:
		plan.refuse("Set autoAssign: false on it instead, and write a class that names it.", "Nothing would be left of pool %s, and MetalLB rejects an empty pool.", old.Name)
	}
	for _, span := range used.Ranges() {
		for ip := range v.TakenIn(span) {
			user := "a node, an IPAddress or a Service's externalIPs"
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
		TypeMeta: typeOf(metallb.GroupVersion, view.KindPool), ObjectMeta: metav1.ObjectMeta{Namespace: old.Namespace, Name: s.Class, Labels: maps.Clone(old.Labels)},
		Spec: metallb.PoolSpec{Addresses: ranges, AutoAssign: new(false), AvoidBuggyIPs: old.Spec.AvoidBuggyIPs, ServiceAllocation: old.Spec.ServiceAllocation},
	}
	untracked := changed(pool, func(next *metallb.Pool) {
		maps.DeleteFunc(next.Labels, func(label, _ string) bool { return tracksOwnership(label) })
	})
	if slices.Equal(rules.AdvertisementsOf(v, untracked), rules.AdvertisementsOf(v, pool)) {
		return untracked
	}
	return pool
}

// extendAdvertisements adds a name only where the old pool's is. One that lists no pools covers
// all, and a name would end that.
func (p *Plan) extendAdvertisements(v *view.View, smaller, fresh *metallb.Pool) {
	for _, advertisement := range rules.AdvertisementsOf(v, smaller) {
		for _, pool := range []*metallb.Pool{smaller, fresh} {
			if err := advertisement.CheckAggregation(pool); err != nil {
				p.refuse("Reserve whole blocks of that length, or raise it.", "MetalLB would reject %s for pool %s: %v.", view.KeyOf(advertisement), pool.Name, err)
			}
		}
		if names := advertisement.Spec.IPAddressPools; slices.Contains(names, smaller.Name) && !slices.Contains(names, fresh.Name) {
			p.add(Step{Before: advertisement, After: changed(advertisement, func(next *metallb.Advertisement) {
				next.Spec.IPAddressPools = append(next.Spec.IPAddressPools, fresh.Name)
			}),
				Action: "add " + fresh.Name + " to ipAddressPools", Why: "Before the pool exists, so that none of its addresses ever goes unannounced."})
		}
	}
}

func (p *Plan) shrink(old, smaller *metallb.Pool, state splitState, resumed bool) {
	detail := "to " + strings.Join(smaller.Spec.Addresses, ", ")
	if state.AutoAssign {
		frozen := changed(old, func(next *metallb.Pool) {
			next.Spec.AutoAssign = new(false)
			splitState{Class: state.Class, AutoAssign: true}.writeTo(next)
		})
		p.add(Step{Before: old, After: frozen, Action: "pause auto-assignment", Why: "So that no new Service gets an address in the range before the pool shrinks."})
		old, smaller.Spec.AutoAssign, detail = frozen, new(true), detail+", and let it auto-assign again"
	}
	p.add(Step{Before: old, After: smaller, Action: "shrink it", Detail: detail, Pause: state.AutoAssign || resumed,
		Why: "Only addresses that nobody has are taken out, since MetalLB would renumber their Services at once."})
}

func abandonFix(pool *metallb.Pool, state splitState) string {
	return "To give it up: " + shellescape.QuoteCommand([]string{"kubectl", "-n", pool.Namespace, "patch", "ipaddresspool", pool.Name, "--type=merge", "-p",
		fmt.Sprintf(`{"metadata":{"annotations":{%q:null}},"spec":{"autoAssign":%t}}`, splitAnnotation, state.AutoAssign)})
}
