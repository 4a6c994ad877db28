package rules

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
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

const (
	placeholderPortName = "placeholder"
	placeholderPort     = 65535
)

// hold is what a placeholder should be.
type hold struct {
	ip                       netip.Addr
	addressName, pool, class string
	claim                    *v1alpha1.ClaimReference
	// keyOwner is the claim whose tenant may get to see the key.
	keyOwner  types.UID
	footprint metallb.Footprint
	stage     string
}

func (h hold) claimUID() types.UID {
	return cmp.Or(h.claim, &v1alpha1.ClaimReference{}).UID
}

// atRest reports a placeholder in its plain shape, with a key that only its claim's tenant can have seen.
func (h hold) atRest() bool {
	return h.stage == "" && h.keyOwner == h.claimUID() &&
		IsOurKey(h.footprint.Key) && len(h.footprint.Selector) == 0 && slices.Equal(h.footprint.Ports, plainFootprint("").Ports)
}

func plainFootprint(key string) metallb.Footprint {
	return metallb.Footprint{Key: key, Ports: []metallb.Port{{Protocol: corev1.ProtocolTCP, Number: placeholderPort}}}
}

func placeholderLabels(addressName string) map[string]string {
	labels := map[string]string{v1alpha1.PlaceholderLabel: "true", v1alpha1.ReservedLabel: "true"}
	if len(validation.IsValidLabelValue(addressName)) == 0 {
		labels[v1alpha1.AddressLabel] = addressName
	}
	return labels
}

func keyOwner(placeholder *corev1.Service) types.UID {
	return types.UID(placeholder.Annotations[v1alpha1.ClaimUIDAnnotation])
}

// addressOfPlaceholder goes by the label first, so that an edited pin is put right, not believed.
func (w world) addressOfPlaceholder(placeholder *corev1.Service) *v1alpha1.IPAddress {
	if address := w.Address(placeholder.Labels[v1alpha1.AddressLabel]); address != nil && w.valid(address) {
		return address
	}
	return w.AddressAt(view.PlaceholderIP(placeholder))
}

// placeholdersOf lists an address's placeholders, the best first. There is one, except after a fault.
func (w world) placeholdersOf(address *v1alpha1.IPAddress) []*corev1.Service {
	all := bestFirst(append(w.PlaceholdersLabelled(address.Name), w.PlaceholdersAt(address.IP())...))
	return keep(slices.Compact(all), func(placeholder *corev1.Service) bool { return w.addressOfPlaceholder(placeholder) == address })
}

func (w world) placeholderOf(address *v1alpha1.IPAddress) *corev1.Service {
	return first(w.placeholdersOf(address))
}

func bestFirst(placeholders []*corev1.Service) []*corev1.Service {
	assigned := func(p *corev1.Service) bool { return len(p.Status.LoadBalancer.Ingress) > 0 }
	slices.SortFunc(placeholders, func(a, b *corev1.Service) int {
		return cmp.Or(trueFirst(assigned(a), assigned(b)), trueFirst(!terminating(a), !terminating(b)), trueFirst(!metallb.Parking(a), !metallb.Parking(b)), byAge(a, b))
	})
	return placeholders
}

func (w world) newPlaceholder(name string, want hold) *corev1.Service {
	placeholder := &corev1.Service{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: string(view.KindService)},
		ObjectMeta: metav1.ObjectMeta{Namespace: w.PlaceholderNamespace, Name: w.unusedName(name)},
	}
	w.dress(placeholder, want)
	w.ask(placeholder)
	return placeholder
}

var unfitForName = regexp.MustCompile(`[^a-z0-9-]`)

// unusedName keeps a name if it is free and fit for a Service, and otherwise shortens it and adds a digest.
func (w world) unusedName(wanted string) string {
	name := wanted
	for try := 0; len(validation.IsDNS1035Label(name)) > 0 || w.Service(w.PlaceholderNamespace, name) != nil; try++ {
		name = fmt.Sprintf("%.54s-%.4x", unfitForName.ReplaceAllString(wanted, "-"), sha256.Sum256(fmt.Append(nil, wanted, try)))
	}
	return name
}

// dress sets every field of a placeholder that matters to us or to MetalLB, and leaves the rest.
func (w world) dress(placeholder *corev1.Service, want hold) {
	// With an owner, the garbage collector would drop the hold on a foreground deletion or a restore.
	placeholder.OwnerReferences = nil
	delete(placeholder.Labels, v1alpha1.AddressLabel)
	for key, value := range placeholderLabels(want.addressName) {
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
		v1alpha1.ProvisionerAnnotation:            w.Provisioner,
		v1alpha1.ReservedFromAnnotation:           want.class,
		v1alpha1.ClaimNamespaceAnnotation:         claim.Namespace,
		v1alpha1.ClaimNameAnnotation:              claim.Name,
		v1alpha1.ClaimUIDAnnotation:               string(want.keyOwner),
		v1alpha1.HandoverAnnotation:               want.stage,
		v1alpha1.OrphanedAnnotation:               "",
	} {
		annotate(&placeholder.ObjectMeta, key, value)
	}

	spec := &placeholder.Spec
	if spec.Type != corev1.ServiceTypeLoadBalancer && w.LBClass != "" {
		spec.LoadBalancerClass = new(w.LBClass)
	}
	spec.Type = corev1.ServiceTypeLoadBalancer
	spec.AllocateLoadBalancerNodePorts = new(false)
	spec.IPFamilyPolicy = new(corev1.IPFamilyPolicySingleStack)
	spec.IPFamilies = []corev1.IPFamily{metallb.FamilyOf(want.ip)}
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
func (w world) reshape(plan *Plan, placeholder *corev1.Service, want hold, action string, expectAddress bool) {
	if Unmanaged(placeholder) {
		return
	}
	next := placeholder.DeepCopy()
	if w.dress(next, want); !same(placeholder, next) {
		w.ask(next)
		plan.add(Step{Action: action, Before: placeholder, After: next})
	} else if expectAddress {
		w.pursue(plan, placeholder)
	}
}

// retire removes a placeholder. It is parked first, because MetalLB can miss a deletion and keep
// the Service in its books, and because only a park can be seen to have happened.
func (w world) retire(plan *Plan, placeholder *corev1.Service, guards []Guard) {
	switch served := metallb.Serves(placeholder, w.LBClass); {
	case Unmanaged(placeholder):
	case served && !metallb.Parking(placeholder):
		next := placeholder.DeepCopy()
		metallb.Park(next)
		w.stampAsked(next)
		plan.add(Step{Action: "park the placeholder", Before: placeholder, After: next, Guards: guards})
	case terminating(placeholder):
	case !served || metallb.Parked(placeholder) || w.timedOut(plan, time.Time{}, placeholder):
		plan.add(Step{Action: "delete the placeholder", Before: placeholder, Guards: guards})
	}
}
