package sim

import (
	"fmt"
	"net/netip"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// The class and its pool have this one name.
const public = "public"

var (
	classKey   = view.Key{Kind: view.KindClass, Name: public}
	namespaces = []string{"shop", "blog", "rival"}
)

func publicRanges(size int) []string {
	return []string{fmt.Sprintf("203.0.113.1-203.0.113.%d", size), fmt.Sprintf("2001:db8::1-2001:db8::%d", size)}
}

func addressKey(ip string) view.Key {
	return view.Key{Kind: view.KindAddress, Name: v1alpha1.AddressName(netip.MustParseAddr(ip))}
}

func platformPools(namespace string) []*metallb.Pool {
	pool := func(name string, spec metallb.PoolSpec) *metallb.Pool {
		return &metallb.Pool{
			TypeMeta:   metav1.TypeMeta{APIVersion: metallb.GroupVersion.String(), Kind: string(view.KindPool)},
			ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name}, Spec: spec,
		}
	}
	return []*metallb.Pool{
		pool(public, metallb.PoolSpec{Addresses: publicRanges(3), AutoAssign: new(false)}),
		pool("ordinary", metallb.PoolSpec{Addresses: []string{"192.0.2.1-192.0.2.9", "2001:db8:1::1-2001:db8:1::9"}}),
	}
}

func (w *world) installPlatform() {
	for _, name := range append([]string{w.settings.PlaceholderNamespace}, namespaces...) {
		w.add(&corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}})
	}
	for _, pool := range platformPools(w.settings.MetalLBNamespace) {
		w.add(pool)
	}
}

func (w *world) installClass() {
	w.add(&v1alpha1.IPAddressClass{
		ObjectMeta: metav1.ObjectMeta{Name: public, Annotations: map[string]string{v1alpha1.DefaultClassAnnotation: "true"}},
		Spec:       v1alpha1.IPAddressClassSpec{Provisioner: v1alpha1.Provisioner, Parameters: &runtime.RawExtension{Raw: []byte(`{"pool":"public"}`)}},
	})
}

func (w *world) reinstall() {
	w.emptyCluster()
	w.installClass()
	w.startAll()
}

func (w *world) adminMove(verb, target string, options []string) bool {
	pool := view.Key{Kind: view.KindPool, Namespace: w.settings.MetalLBNamespace, Name: public}
	switch verb {
	case "reinstall-with-lb-class":
		w.settings.LBClass = "example.com/metallb"
		w.reinstall()
	case "leave":
		w.newLeaver(target == "release").leave()
	case "class":
		w.installClass()
		change(w, classKey, func(class *v1alpha1.IPAddressClass) { editClass(class, target) })
	case "delete-class":
		w.remove(classKey)
	case "pool-size":
		change(w, pool, func(p *metallb.Pool) { p.Spec.Addresses = publicRanges(number(target)) })
	case "pool-admits":
		change(w, pool, func(p *metallb.Pool) { p.Spec.ServiceAllocation = allocation(target) })
	case "advertise-by-label":
		w.add(&metallb.Advertisement{
			TypeMeta:   metav1.TypeMeta{Kind: string(view.KindL2Advertisement)},
			ObjectMeta: metav1.ObjectMeta{Namespace: pool.Namespace, Name: public},
			Spec:       metallb.AdvertisementSpec{ServiceSelectors: allocation("label").ServiceSelectors},
		})
	case "address":
		w.add(&v1alpha1.IPAddress{
			ObjectMeta: metav1.ObjectMeta{Name: addressKey(target).Name},
			Spec:       v1alpha1.IPAddressSpec{Address: target, ClassName: public, ClaimRef: reference(options)},
		})
	case "assign":
		change(w, addressKey(target), func(address *v1alpha1.IPAddress) { address.Spec.ClaimRef = reference(options) })
	case "recycle":
		change(w, addressKey(target), func(address *v1alpha1.IPAddress) {
			if address.Status.Phase == v1alpha1.AddressReleased {
				address.Spec.ClaimRef = reference(options)
			}
		})
	case "delete-address":
		w.remove(addressKey(target))
	case "force-delete-address":
		w.removeByForce(addressKey(target))
	case "delete-placeholder":
		for _, service := range list[*corev1.Service](w.store) {
			if service.Labels[v1alpha1.AddressLabel] == addressKey(target).Name {
				w.remove(view.KeyOf(service))
			}
		}
	case "restore":
		w.restore(strings.Split(target, ","))
	case "reapply":
		w.reapply(strings.Split(target, ","))
	default:
		return false
	}
	return true
}

func editClass(class *v1alpha1.IPAddressClass, setting string) {
	switch name, value, _ := strings.Cut(setting, "="); name {
	case "policy":
		class.Spec.ReclaimPolicy = v1alpha1.ReclaimPolicy(value)
	case "delay":
		class.Spec.ReleaseDelay = value
	case "limit":
		metav1.SetMetaDataAnnotation(&class.ObjectMeta, v1alpha1.MaxPerNamespaceAnnotation, value)
	case "retiring":
		metav1.SetMetaDataAnnotation(&class.ObjectMeta, v1alpha1.RetiringAnnotation, value)
	default:
		panic(fmt.Sprintf("unknown setting %q", setting))
	}
}

func allocation(admitted string) *metallb.ServiceAllocation {
	switch admitted {
	case "all":
		return nil
	case "label":
		return &metallb.ServiceAllocation{ServiceSelectors: []metav1.LabelSelector{{MatchLabels: map[string]string{v1alpha1.ReservedLabel: "true"}}}}
	}
	return &metallb.ServiceAllocation{Namespaces: strings.Split(admitted, ",")}
}

func reference(options []string) *v1alpha1.ClaimReference {
	if len(options) == 0 {
		return nil
	}
	claim := keyOf(view.KindClaim, options[0])
	return &v1alpha1.ClaimReference{Namespace: claim.Namespace, Name: claim.Name}
}
