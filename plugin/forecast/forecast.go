// Package forecast shows what a cluster would come to if manifests were applied. It stands in for
// the API server, lets the model of MetalLB and the controller's own rules run on a view until they
// have nothing left to write, and decides nothing itself.
package forecast

import (
	"cmp"
	"encoding/base32"
	"fmt"
	"net/netip"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/explain"
)

// maxRounds is several times what the longest chain of steps needs: reserve, take back, attach.
const maxRounds = 100

// Changes is what a view looked like before Apply. Its zero value stands for no change.
type Changes struct {
	// Applied lists the manifests, in their order.
	Applied []view.Key
	// Replaced has the earlier version of each, which is nil for a new object.
	Replaced map[view.Key]view.Object
	// Written has each Service of the manifests as the API server would store it, before any controller acts.
	Written map[view.Key]*corev1.Service
	// Holders are the Services that showed an address, placeholders included, as they were.
	Holders map[view.Key]*corev1.Service
	// PoolOf names the pool that each of those addresses was in.
	PoolOf map[netip.Addr]string
	// Interim has the holders that some order of the manifests costs an address on the way.
	Interim map[view.Key]Interim
}

// simulation is one run of Apply.
type simulation struct {
	*view.View

	now      time.Time
	families []corev1.IPFamily
	// order is the rank of each object that was applied or created, which stands for its age.
	order  map[view.Key]int
	serial int
	// foreign has the Services whose address is none of MetalLB's business.
	foreign map[view.Key]bool
}

// Apply changes the view.
func Apply(v *view.View, manifests []view.Object, now time.Time) Changes {
	changes := Changes{Replaced: map[view.Key]view.Object{}, Written: map[view.Key]*corev1.Service{}, Holders: map[view.Key]*corev1.Service{}, PoolOf: map[netip.Addr]string{}}
	s, before := newSimulation(v, now), v.Clone()
	for _, service := range view.All[*corev1.Service](v, view.KindService) {
		for _, ip := range metallb.Shown(service) {
			changes.Holders[view.KeyOf(service)] = service
			if pool := v.PoolWith(ip); pool != nil {
				changes.PoolOf[ip] = pool.Name
			}
		}
	}
	for _, manifest := range manifests {
		key := view.KeyOf(manifest)
		if _, seen := changes.Replaced[key]; !seen {
			changes.Applied, changes.Replaced[key] = append(changes.Applied, key), v.Get(key)
		}
		s.apply(manifest)
		if service, ok := v.Get(key).(*corev1.Service); ok {
			changes.Written[key] = service
		}
	}
	s.createNamespaces(changes.Applied)
	changes.Interim = interimLosses(before, v, changes)
	s.settle()
	return changes
}

func newSimulation(v *view.View, now time.Time) *simulation {
	s := &simulation{View: v, now: now, order: map[view.Key]int{}, foreign: map[view.Key]bool{}}
	s.families, _ = Families(v)
	allocator := Allocator(v)
	for _, service := range view.All[*corev1.Service](v, view.KindService) {
		s.foreign[view.KeyOf(service)] = allocator.Foreign(service)
	}
	return s
}

func (s *simulation) settle() {
	for round := 0; round < maxRounds && s.round(); round++ {
	}
}

// Allocator gives the model of the view's MetalLB.
func Allocator(v *view.View) *metallb.Allocator {
	return metallb.NewAllocator(v.PoolIndex(), view.All[*corev1.Service](v, view.KindService), v, v.LBClass)
}

// round reports whether anything was written.
func (s *simulation) round() bool {
	// The controller goes first, so that a Service which auto-claims is not given any address.
	wrote := s.runController()
	return s.runMetalLB() || wrote
}

// runMetalLB leaves everything as it is where the pools are unknown, or where MetalLB would reject
// them and go on with older ones.
func (s *simulation) runMetalLB() (wrote bool) {
	if s.Unreadable(view.KindPool) != "" || len(explain.InvalidPools(s.View)) > 0 {
		return false
	}
	allocator := Allocator(s.View)
	services := view.All[*corev1.Service](s.View, view.KindService)
	slices.SortStableFunc(services, func(a, b *corev1.Service) int {
		return cmp.Or(s.turn(a)-s.turn(b), s.order[view.KeyOf(a)]-s.order[view.KeyOf(b)])
	})
	for _, service := range services {
		if s.foreign[view.KeyOf(service)] {
			continue
		}
		if answered := allocator.Answer(service); answered != nil {
			allocator.Replace(service, answered)
			s.Put(answered)
			wrote = true
		}
	}
	return wrote
}

// turn puts a changed holder before its unchanged partners, since it is the one that MetalLB evicts,
// and all holders before those that wait. Of those, one that takes any address goes before one with
// a pin, since files may be applied in that order. Last come those that only wait for their claim's
// address: MetalLB gives them any for the time being, which must not seem to starve the others.
func (s *simulation) turn(service *corev1.Service) int {
	switch _, changed := s.order[view.KeyOf(service)]; {
	case len(service.Status.LoadBalancer.Ingress) > 0 && changed:
		return 0
	case len(service.Status.LoadBalancer.Ingress) > 0:
		return 1
	case service.Annotations[v1alpha1.ClaimAnnotation] != "":
		return 4
	case metallb.HasPin(service) && !s.IsPlaceholder(service):
		return 3
	}
	return 2
}

func (s *simulation) runController() (wrote bool) {
	env, planner := s.env(), &rules.Planner{}
	if !s.controllerCanRun() {
		return false
	}
	for _, kind := range []view.Kind{view.KindClass, view.KindAddress, view.KindClaim, view.KindService} {
		for _, key := range slices.SortedFunc(s.Keys(kind), s.olderFirst) {
			for _, step := range planner.Reconcile(s.View, env, key).Steps {
				wrote = s.write(step) || wrote
			}
		}
	}
	return wrote
}

func (s *simulation) env() plan.Env {
	return plan.Env{Now: s.now, Random: s.random, Core: true, Driver: true, ReleaseTimeout: plan.DefaultReleaseTimeout, WatchingSince: s.now}
}

// controllerCanRun is false where the rules would take what they cannot see for absent, and act on it.
func (s *simulation) controllerCanRun() bool {
	return s.Unreadable(view.KindClass) == "" && s.Unreadable(view.KindPool) == ""
}

func (s *simulation) olderFirst(a, b view.Key) int {
	return cmp.Or(s.order[a]-s.order[b], a.Compare(b))
}

// random need only be unique here.
func (s *simulation) random() string {
	s.serial++
	return base32.StdEncoding.EncodeToString(fmt.Appendf(nil, "%016d", s.serial))[:26]
}
