// Package placeholders writes the Services that hold addresses in MetalLB: it reserves an address with one,
// shapes it, asks MetalLB to answer, and removes it. Package handover says which shape one needs.
package placeholders

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"net/netip"
	"regexp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/binding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/ourfields"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Planner is the part of a binding.Driver that needs no consumer.
type Planner struct{ binding.Rules }

const (
	placeholderPortName = "placeholder"
	placeholderPort     = 65535
)

// The stages of a placeholder that is not at rest.
const (
	// StageShared: shaped to share with a Service that is to have the address.
	StageShared = "shared"
	// StageTaking, with the consumer's Leaving token: it will not let go, so the consumer may.
	StageTaking = "taking:"
	// StageSettling: its sharer left without being parked. MetalLB must answer one write before the
	// key changes, or it might see the new key first and evict the placeholder.
	StageSettling = "settling"
)

// StageOf is empty for a placeholder at rest.
func StageOf(placeholder *corev1.Service) string {
	return placeholder.Annotations[v1alpha1.HandoverAnnotation]
}

// Spec is what a placeholder should be.
type Spec struct {
	ip                       netip.Addr
	addressName, pool, class string
	claim                    *v1alpha1.ClaimReference
	// keyOwner is the claim whose tenant may get to see the key.
	keyOwner  types.UID
	Footprint metallb.Footprint
	Stage     string
}

func (s Spec) claimUID() types.UID {
	return cmp.Or(s.claim, &v1alpha1.ClaimReference{}).UID
}

// AtRest reports a placeholder in its plain shape, with a key that only its claim's tenant can have seen.
func (s Spec) AtRest() bool {
	return s.Stage == "" && s.keyOwner == s.claimUID() &&
		ourfields.IsOurKey(s.Footprint.Key) && len(s.Footprint.Selector) == 0 && slices.Equal(s.Footprint.Ports, restingFootprint("").Ports)
}

// Rest gives a placeholder its plain shape and a new key.
func (s *Spec) Rest(key string) {
	s.Footprint, s.Stage, s.keyOwner = restingFootprint(key), "", s.claimUID()
}

// Avoid moves a placeholder to another port if its own is busy.
func (s *Spec) Avoid(busy []metallb.Port) {
	if slices.Contains(busy, s.Footprint.Ports[0]) {
		port := restingFootprint("").Ports[0]
		for port.Number > 1 && slices.Contains(busy, port) {
			port.Number--
		}
		s.Footprint.Ports = []metallb.Port{port}
	}
}

func restingFootprint(key string) metallb.Footprint {
	return metallb.Footprint{Key: key, Ports: []metallb.Port{{Protocol: corev1.ProtocolTCP, Number: placeholderPort}}}
}

// CurrentSpec describes a placeholder with its present way of sharing, and all else as it should be.
func (r Planner) CurrentSpec(address *v1alpha1.IPAddress, placeholder *corev1.Service) Spec {
	want := Spec{ip: address.IP(), addressName: address.Name, class: address.Spec.ClassName}
	if ref := address.Spec.ClaimRef; ref != nil && !ledger.Released(address) {
		want.claim, want.keyOwner = ref, ref.UID
	}
	// Naming a pool that lacks the address would lose it, so then the pin alone holds it.
	if class := r.Class(address.Spec.ClassName); class != nil {
		if pool := r.Pool(class.PoolName()); pool != nil && r.Layout(pool).Has(want.ip) {
			want.pool = pool.Name
		}
	}
	if placeholder == nil {
		want.Footprint = restingFootprint(ourfields.NewKey(r.Random))
		return want
	}
	want.Footprint, want.Stage = metallb.FootprintOf(placeholder), StageOf(placeholder)
	if len(want.Footprint.Ports) == 0 {
		want.Footprint.Ports = restingFootprint("").Ports
	}
	want.Footprint.Ports = want.Footprint.Ports[:1]
	want.keyOwner = cmp.Or(ledger.KeyOwner(placeholder), want.keyOwner)
	return want
}

func (r Planner) newPlaceholder(name string, want Spec) *corev1.Service {
	placeholder := &corev1.Service{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: string(view.KindService)},
		ObjectMeta: metav1.ObjectMeta{Namespace: r.PlaceholderNamespace, Name: r.unusedName(name)},
	}
	r.setWantedFields(placeholder, want)
	r.Ask(placeholder)
	return placeholder
}

var unfitForName = regexp.MustCompile(`[^a-z0-9-]`)

// unusedName keeps a name if it is free and fit for a Service, and otherwise shortens it and adds a digest.
func (r Planner) unusedName(wanted string) string {
	name := wanted
	for try := 0; len(validation.IsDNS1035Label(name)) > 0 || r.Service(r.PlaceholderNamespace, name) != nil; try++ {
		name = fmt.Sprintf("%.54s-%.4x", unfitForName.ReplaceAllString(wanted, "-"), sha256.Sum256(fmt.Append(nil, wanted, try)))
	}
	return name
}

// setWantedFields sets every field of a placeholder that matters to us or to MetalLB, and leaves the rest.
func (r Planner) setWantedFields(placeholder *corev1.Service, want Spec) {
	// With an owner, the garbage collector would drop the hold on a foreground deletion or a restore.
	placeholder.OwnerReferences = nil
	delete(placeholder.Labels, v1alpha1.AddressLabel)
	for key, value := range ledger.PlaceholderLabels(want.addressName) {
		metav1.SetMetaDataLabel(&placeholder.ObjectMeta, key, value)
	}
	claim := cmp.Or(want.claim, &v1alpha1.ClaimReference{})
	for key, value := range map[string]string{
		metallb.PinAnnotation:                     want.ip.String(),
		metallb.PoolAnnotation:                    want.pool,
		metallb.SharingAnnotation:                 want.Footprint.Key,
		metallb.Legacy(metallb.PinAnnotation):     "",
		metallb.Legacy(metallb.PoolAnnotation):    "",
		metallb.Legacy(metallb.SharingAnnotation): "",
		v1alpha1.AutoClaimAnnotation:              "false",
		v1alpha1.ProvisionerAnnotation:            r.Provisioner,
		v1alpha1.ReservedFromAnnotation:           want.class,
		v1alpha1.ClaimNamespaceAnnotation:         claim.Namespace,
		v1alpha1.ClaimNameAnnotation:              claim.Name,
		v1alpha1.ClaimUIDAnnotation:               string(want.keyOwner),
		v1alpha1.HandoverAnnotation:               want.Stage,
		v1alpha1.OrphanedAnnotation:               "",
	} {
		plan.Annotate(&placeholder.ObjectMeta, key, value)
	}

	spec := &placeholder.Spec
	if spec.Type != corev1.ServiceTypeLoadBalancer && r.LBClass != "" {
		spec.LoadBalancerClass = new(r.LBClass)
	}
	spec.Type = corev1.ServiceTypeLoadBalancer
	spec.AllocateLoadBalancerNodePorts = new(false)
	spec.IPFamilyPolicy = new(corev1.IPFamilyPolicySingleStack)
	spec.IPFamilies = []corev1.IPFamily{v1alpha1.FamilyOf(want.ip)}
	spec.ClusterIPs = spec.ClusterIPs[:min(len(spec.ClusterIPs), 1)]
	spec.LoadBalancerIP, spec.ExternalIPs = "", nil
	spec.Selector = maps.Clone(want.Footprint.Selector)
	spec.ExternalTrafficPolicy = corev1.ServiceExternalTrafficPolicyCluster
	if len(spec.Selector) > 0 {
		spec.ExternalTrafficPolicy = corev1.ServiceExternalTrafficPolicyLocal
	}
	if !slices.Equal(metallb.FootprintOf(placeholder).Ports, want.Footprint.Ports) || spec.Ports[0].Name != placeholderPortName {
		port := want.Footprint.Ports[0]
		spec.Ports = []corev1.ServicePort{{Name: placeholderPortName, Protocol: port.Protocol, Port: port.Number, TargetPort: intstr.FromInt32(port.Number)}}
	}
}

// Write creates, replaces or reshapes an address's placeholder, which is nil if there is none. With
// expectAddress, nothing is known to be in its way.
func (r Planner) Write(p *plan.Plan, placeholder *corev1.Service, want Spec, expectAddress bool) {
	switch {
	case placeholder == nil:
		p.Add(plan.Step{Action: "hold the address", After: r.newPlaceholder("iad-"+want.addressName, want)})
	case metallb.Shows(placeholder, want.ip) || !beyondRepair(placeholder, want):
		r.reshape(p, placeholder, want, "shape the placeholder", expectAddress)
	case !view.Terminating(placeholder) && !view.Unmanaged(placeholder):
		p.Add(plan.Step{Action: "replace the placeholder", Before: placeholder})
	}
}

// beyondRepair reports whether a field that cannot be changed is wrong.
func beyondRepair(placeholder *corev1.Service, want Spec) bool {
	spec := placeholder.Spec
	return spec.Type == corev1.ServiceTypeExternalName || spec.ClusterIP == corev1.ClusterIPNone ||
		(len(spec.IPFamilies) > 0 && spec.IPFamilies[0] != v1alpha1.FamilyOf(want.ip))
}

// reshape makes a placeholder what it should be. If it is that already and has been denied with
// no cause in sight, MetalLB is asked again.
func (r Planner) reshape(p *plan.Plan, placeholder *corev1.Service, want Spec, action string, expectAddress bool) {
	if view.Unmanaged(placeholder) {
		return
	}
	next := placeholder.DeepCopy()
	if r.setWantedFields(next, want); !plan.Same(placeholder, next) {
		r.Ask(next)
		p.Add(plan.Step{Action: action, Before: placeholder, After: next})
	} else if expectAddress {
		r.AskAgain(p, placeholder)
	}
}

// Retire removes a placeholder whose address another Service keeps. It waits for MetalLB however long, since
// that Service may change its key next. MetalLB would evict it, if it saw the key before the deletion.
func (r Planner) Retire(p *plan.Plan, address *v1alpha1.IPAddress, placeholder *corev1.Service) {
	r.parkAndDelete(p, placeholder, nil)
	r.reportUnparked(p, address, placeholder)
}

// discard removes a placeholder whose address goes back to the pool, at the latest at the release timeout.
func (r Planner) discard(p *plan.Plan, placeholder *corev1.Service, guards []plan.Guard) {
	if waits := r.parkAndDelete(p, placeholder, guards); waits && r.TimedOut(p, time.Time{}, placeholder) {
		p.Add(plan.Step{Action: "delete the placeholder", Before: placeholder, Guards: guards})
	}
}

// parkAndDelete reports whether it waits for MetalLB. The park comes first, because MetalLB can miss a deletion
// and keep the Service's allocation, and because only a park can be seen to have happened.
func (r Planner) parkAndDelete(p *plan.Plan, placeholder *corev1.Service, guards []plan.Guard) bool {
	switch served := metallb.Serves(placeholder, r.LBClass); {
	case view.Unmanaged(placeholder):
	case served && !metallb.Parking(placeholder):
		next := placeholder.DeepCopy()
		metallb.Park(next)
		r.NoteAsked(next)
		p.Add(plan.Step{Action: "park the placeholder", Before: placeholder, After: next, Guards: guards})
	case view.Terminating(placeholder):
	case !served || metallb.Parked(placeholder):
		p.Add(plan.Step{Action: "delete the placeholder", Before: placeholder, Guards: guards})
	default:
		return true
	}
	return false
}

func (r Planner) reportUnparked(p *plan.Plan, address *v1alpha1.IPAddress, placeholder *corev1.Service) {
	if metallb.Parking(placeholder) && !metallb.Parked(placeholder) && r.Stalled(p, placeholder) {
		p.Report(r.Stall(view.KeyOf(address), placeholder, address.IP()))
	}
}

// TearDown implements binding.Driver.
func (r Planner) TearDown(p *plan.Plan, address *v1alpha1.IPAddress, guards []plan.Guard) bool {
	standing := lists.Keep(r.PlaceholdersOf(address), func(placeholder *corev1.Service) bool {
		return !view.Terminating(placeholder) && !view.Unmanaged(placeholder)
	})
	for _, placeholder := range standing {
		r.discard(p, placeholder, guards)
		r.reportUnparked(p, address, placeholder)
	}
	return len(standing) == 0
}
