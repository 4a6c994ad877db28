package handover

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
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

const (
	placeholderPortName = "placeholder"
	placeholderPort     = 65535
)

// placeholderSpec is what a placeholder should be.
type placeholderSpec struct {
	ip                       netip.Addr
	addressName, pool, class string
	claim                    *v1alpha1.ClaimReference
	// keyOwner is the claim whose tenant may get to see the key.
	keyOwner  types.UID
	footprint metallb.Footprint
	stage     string
}

func (h placeholderSpec) claimUID() types.UID {
	return cmp.Or(h.claim, &v1alpha1.ClaimReference{}).UID
}

// atRest reports a placeholder in its plain shape, with a key that only its claim's tenant can have seen.
func (h placeholderSpec) atRest() bool {
	return h.stage == "" && h.keyOwner == h.claimUID() &&
		IsOurKey(h.footprint.Key) && len(h.footprint.Selector) == 0 && slices.Equal(h.footprint.Ports, restingFootprint("").Ports)
}

func restingFootprint(key string) metallb.Footprint {
	return metallb.Footprint{Key: key, Ports: []metallb.Port{{Protocol: corev1.ProtocolTCP, Number: placeholderPort}}}
}

func (d Driver) newPlaceholder(name string, want placeholderSpec) *corev1.Service {
	placeholder := &corev1.Service{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: string(view.KindService)},
		ObjectMeta: metav1.ObjectMeta{Namespace: d.PlaceholderNamespace, Name: d.unusedName(name)},
	}
	d.setWantedFields(placeholder, want)
	d.ask(placeholder)
	return placeholder
}

var unfitForName = regexp.MustCompile(`[^a-z0-9-]`)

// unusedName keeps a name if it is free and fit for a Service, and otherwise shortens it and adds a digest.
func (d Driver) unusedName(wanted string) string {
	name := wanted
	for try := 0; len(validation.IsDNS1035Label(name)) > 0 || d.Service(d.PlaceholderNamespace, name) != nil; try++ {
		name = fmt.Sprintf("%.54s-%.4x", unfitForName.ReplaceAllString(wanted, "-"), sha256.Sum256(fmt.Append(nil, wanted, try)))
	}
	return name
}

// setWantedFields sets every field of a placeholder that matters to us or to MetalLB, and leaves the rest.
func (d Driver) setWantedFields(placeholder *corev1.Service, want placeholderSpec) {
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
		metallb.SharingAnnotation:                 want.footprint.Key,
		metallb.Legacy(metallb.PinAnnotation):     "",
		metallb.Legacy(metallb.PoolAnnotation):    "",
		metallb.Legacy(metallb.SharingAnnotation): "",
		v1alpha1.AutoClaimAnnotation:              "false",
		v1alpha1.ProvisionerAnnotation:            d.Provisioner,
		v1alpha1.ReservedFromAnnotation:           want.class,
		v1alpha1.ClaimNamespaceAnnotation:         claim.Namespace,
		v1alpha1.ClaimNameAnnotation:              claim.Name,
		v1alpha1.ClaimUIDAnnotation:               string(want.keyOwner),
		v1alpha1.HandoverAnnotation:               want.stage,
		v1alpha1.OrphanedAnnotation:               "",
	} {
		plan.Annotate(&placeholder.ObjectMeta, key, value)
	}

	spec := &placeholder.Spec
	if spec.Type != corev1.ServiceTypeLoadBalancer && d.LBClass != "" {
		spec.LoadBalancerClass = new(d.LBClass)
	}
	spec.Type = corev1.ServiceTypeLoadBalancer
	spec.AllocateLoadBalancerNodePorts = new(false)
	spec.IPFamilyPolicy = new(corev1.IPFamilyPolicySingleStack)
	spec.IPFamilies = []corev1.IPFamily{v1alpha1.FamilyOf(want.ip)}
	spec.ClusterIPs = spec.ClusterIPs[:min(len(spec.ClusterIPs), 1)]
	spec.LoadBalancerIP, spec.ExternalIPs = "", nil
	spec.Selector = maps.Clone(want.footprint.Selector)
	spec.ExternalTrafficPolicy = corev1.ServiceExternalTrafficPolicyCluster
	if len(spec.Selector) > 0 {
		spec.ExternalTrafficPolicy = corev1.ServiceExternalTrafficPolicyLocal
	}
	if !slices.Equal(metallb.FootprintOf(placeholder).Ports, want.footprint.Ports) || spec.Ports[0].Name != placeholderPortName {
		port := want.footprint.Ports[0]
		spec.Ports = []corev1.ServicePort{{Name: placeholderPortName, Protocol: port.Protocol, Port: port.Number, TargetPort: intstr.FromInt32(port.Number)}}
	}
}

// reshape makes a placeholder what it should be. If it is that already and has been denied with
// no cause in sight, MetalLB is asked again.
func (d Driver) reshape(p *plan.Plan, placeholder *corev1.Service, want placeholderSpec, action string, expectAddress bool) {
	if view.Unmanaged(placeholder) {
		return
	}
	next := placeholder.DeepCopy()
	if d.setWantedFields(next, want); !plan.Same(placeholder, next) {
		d.ask(next)
		p.Add(plan.Step{Action: action, Before: placeholder, After: next})
	} else if expectAddress {
		d.askAgain(p, placeholder)
	}
}

// retire removes a placeholder. It is parked first, because MetalLB can miss a deletion and keep
// the Service in its books, and because only a park can be seen to have happened.
func (d Driver) retire(p *plan.Plan, placeholder *corev1.Service, guards []plan.Guard) {
	switch served := metallb.Serves(placeholder, d.LBClass); {
	case view.Unmanaged(placeholder):
	case served && !metallb.Parking(placeholder):
		next := placeholder.DeepCopy()
		metallb.Park(next)
		d.noteAsked(next)
		p.Add(plan.Step{Action: "park the placeholder", Before: placeholder, After: next, Guards: guards})
	case view.Terminating(placeholder):
	case !served || metallb.Parked(placeholder) || d.TimedOut(p, time.Time{}, placeholder):
		p.Add(plan.Step{Action: "delete the placeholder", Before: placeholder, Guards: guards})
	}
}
