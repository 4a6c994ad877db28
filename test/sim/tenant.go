package sim

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

const foreignFinalizer = "example.com/cleanup"

func (w *world) tenantMove(verb, target string, options []string) bool {
	claim, service := keyOf(view.KindClaim, target), keyOf(view.KindService, target)
	switch verb {
	case "claim":
		w.add(newClaim(claim, options))
	case "widen-claim":
		change(w, claim, func(c *v1alpha1.IPAddressClaim) {
			if c.Spec.Address == "" {
				c.Spec.Family = v1alpha1.FamilyDual
			}
		})
	case "share", "unshare":
		change(w, claim, func(c *v1alpha1.IPAddressClaim) { c.Spec.Shared = verb == "share" })
	case "delete-claim":
		w.remove(claim)
	case "delete-new-claim":
		// A deletion that began before our finalizer was added goes through in spite of it.
		if stored, ok := w.store.objects[claim].(*v1alpha1.IPAddressClaim); ok && !metav1.HasAnnotation(stored.ObjectMeta, v1alpha1.BoundAsAnnotation) {
			w.store.drop(claim)
		}
	case "force-delete-claim":
		w.removeByForce(claim)
	case "service":
		w.add(newService(service, w.settings.LBClass, options))
	case "edit":
		change(w, service, func(s *corev1.Service) { editService(s, w.settings.LBClass, options) })
	case "replace":
		change(w, service, func(s *corev1.Service) { replaceService(s, slices.Contains(options, "unannotated")) })
	case "copy":
		w.copyService(service, keyOf(view.KindService, options[0]))
	case "delete":
		w.remove(service)
	case "delete-in-foreground":
		change(w, service, func(s *corev1.Service) { s.Finalizers = append(s.Finalizers, metav1.FinalizerDeleteDependents) })
		w.remove(service)
	case "force-delete":
		w.removeByForce(service)
	case "delete-namespace":
		for keys := w.store.keys(); len(keys) > 0; {
			if key := takeAny(w.random, &keys); key.Namespace == target {
				w.remove(key)
			}
		}
	default:
		return false
	}
	return true
}

func newClaim(key view.Key, options []string) *v1alpha1.IPAddressClaim {
	claim := &v1alpha1.IPAddressClaim{ObjectMeta: metav1.ObjectMeta{Namespace: key.Namespace, Name: key.Name}}
	for _, option := range options {
		switch name, value, _ := strings.Cut(option, "="); name {
		case "address":
			claim.Spec.AddressName = addressKey(value).Name
		case "ip":
			if claim.Spec.Address = value; strings.Contains(value, ",") {
				claim.Spec.Family = v1alpha1.FamilyDual
			}
		case "rebind":
			claim.Spec.Rebind = true
		case "shared":
			claim.Spec.Shared = true
		default:
			claim.Spec.Family = v1alpha1.Family(option)
		}
	}
	return claim
}

func newService(key view.Key, lbClass string, options []string) *corev1.Service {
	service := &corev1.Service{ObjectMeta: metav1.ObjectMeta{Namespace: key.Namespace, Name: key.Name}}
	editService(service, lbClass, append([]string{"type=LoadBalancer", "port=80", "selector=" + key.Name}, options...))
	if slices.Contains(options, "ipv6") {
		service.Spec.IPFamilies = []corev1.IPFamily{corev1.IPv6Protocol}
	}
	return service
}

var annotationOptions = map[string]string{
	"claim": v1alpha1.ClaimAnnotation, "class": v1alpha1.ClassAnnotation,
	"pin": metallb.PinAnnotation, "pool": metallb.PoolAnnotation, "key": metallb.SharingAnnotation,
}

func editService(service *corev1.Service, lbClass string, options []string) {
	spec := &service.Spec
	for _, option := range options {
		switch name, value, _ := strings.Cut(option, "="); name {
		case "claim", "class", "pin", "pool", "key":
			metav1.SetMetaDataAnnotation(&service.ObjectMeta, annotationOptions[name], value)
		case "no":
			delete(service.Annotations, annotationOptions[value])
		case "spec-pin":
			spec.LoadBalancerIP = value
		case "type":
			if spec.Type = corev1.ServiceType(value); lbClass != "" {
				spec.LoadBalancerClass = &lbClass
			}
		case "port":
			spec.Ports = []corev1.ServicePort{{Port: int32(number(value))}}
		case "selector":
			spec.Selector = map[string]string{"app": value}
		case "traffic":
			spec.ExternalTrafficPolicy = corev1.ServiceExternalTrafficPolicy(value)
		case "stack":
			spec.IPFamilyPolicy = new(corev1.IPFamilyPolicy(value))
			if *spec.IPFamilyPolicy == corev1.IPFamilyPolicySingleStack && len(spec.IPFamilies) > 1 {
				spec.IPFamilies, spec.ClusterIPs = spec.IPFamilies[:1], spec.ClusterIPs[:1]
			}
		case "ipv6": // only a new Service can choose its first family
		case "proof": // a manifest that was saved with it is applied after a show
			if slices.Contains(service.ManagedFields, ourStatusWrite) && len(service.Status.LoadBalancer.Ingress) > 0 {
				metav1.SetMetaDataAnnotation(&service.ObjectMeta, allocatedFrom, public)
			}
		case "finalizer":
			service.Finalizers = append(service.Finalizers, foreignFinalizer)
		case "finalized":
			service.Finalizers = slices.DeleteFunc(service.Finalizers, func(name string) bool { return name == foreignFinalizer })
		default:
			panic(fmt.Sprintf("unknown option %q", option))
		}
	}
}

// replaceService does what kubectl replace does with the owner's manifest, which has none of our fields.
func replaceService(service *corev1.Service, unannotated bool) {
	record, _ := v1alpha1.RecordOf(service)
	maps.DeleteFunc(service.Annotations, func(key, value string) bool {
		return strings.HasPrefix(key, v1alpha1.Provisioner) || key == allocatedFrom || strings.HasPrefix(value, "ipclaim-") ||
			(key == metallb.PinAnnotation && (value == metallb.ParkingPin || slices.Contains(record.Wrote, v1alpha1.FieldPin))) ||
			(key == v1alpha1.ClaimAnnotation && unannotated)
	})
	service.Labels, service.Finalizers = nil, nil
}

// copyService does what applying the output of kubectl get under another name does.
func (w *world) copyService(from, to view.Key) {
	if original, ok := w.store.objects[from].(*corev1.Service); ok && original.DeletionTimestamp == nil {
		copied := original.DeepCopy()
		copied.Namespace, copied.Name = to.Namespace, to.Name
		w.add(copied)
	}
}
