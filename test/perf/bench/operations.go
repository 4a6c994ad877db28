package main

import (
	"fmt"
	"net/netip"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

const (
	tenants = 20
	class   = "public"

	platform = `
{apiVersion: metallb.io/v1beta1, kind: IPAddressPool, metadata: {name: public, namespace: metallb-system},
 spec: {addresses: [198.18.0.0/16, "2001:db8::/64"], autoAssign: false}}
---
{apiVersion: metallb.io/v1beta1, kind: IPAddressPool, metadata: {name: plain, namespace: metallb-system},
 spec: {addresses: [%s], autoAssign: false}}
---
{apiVersion: metallb.io/v1beta1, kind: L2Advertisement, metadata: {name: all, namespace: metallb-system}}
---
{apiVersion: local.sdn.cozystack.io/v1alpha1, kind: IPAddressClass, metadata: {name: public},
 spec: {provisioner: metallb.drivers.local.sdn.cozystack.io, reclaimPolicy: Delete, parameters: {pool: public}}}
`
)

// plainRange is what the baselines are pinned to.
var plainRange = netip.MustParsePrefix("198.19.0.0/16")

func (r *rig) install() {
	manifest := "---" + fmt.Sprintf(platform, plainRange)
	for i := range tenants {
		manifest += fmt.Sprintf("---\n{apiVersion: v1, kind: Namespace, metadata: {name: tenant-%d}}\n", i)
	}
	apply := r.Command(r.ctx, "kubectl", "create", "--filename=-")
	apply.Stdin = strings.NewReader(manifest)
	if output, err := apply.CombinedOutput(); err != nil {
		r.fail(fmt.Errorf("creating the pools: %w: %s", err, output))
	}
}

// newKey spreads objects over the tenants.
func (r *rig) newKey(kind view.Kind) view.Key {
	r.named++
	return view.Key{Kind: kind, Namespace: fmt.Sprint("tenant-", r.named%tenants), Name: fmt.Sprint("web-", r.named)}
}

func (r *rig) newPin() func(*corev1.Service) {
	r.lastPin = r.lastPin.Next()
	return harness.Annotated(metallb.PinAnnotation, r.lastPin.String())
}

func newClaim(key view.Key, class string, family v1alpha1.Family) *v1alpha1.IPAddressClaim {
	return &v1alpha1.IPAddressClaim{
		TypeMeta:   metav1.TypeMeta{APIVersion: cluster.ResourceOf(key.Kind).GroupVersion().String(), Kind: string(key.Kind)},
		ObjectMeta: metav1.ObjectMeta{Namespace: key.Namespace, Name: key.Name},
		Spec:       v1alpha1.IPAddressClaimSpec{ClassName: class, Family: family},
	}
}

func (r *rig) claim(family v1alpha1.Family) operation {
	key := r.newKey(view.KindClaim)
	r.reserved += len(family.IPFamilies())
	return operation{func() { r.create(newClaim(key, class, family)) }, key, func(object view.Object) bool {
		return object.(*v1alpha1.IPAddressClaim).Status.Phase == v1alpha1.ClaimBound
	}}
}

// spareClaim is a claim that a later scene may attach.
func (r *rig) spareClaim() operation {
	claim := r.claim(v1alpha1.FamilyIPv4)
	r.unused = append(r.unused, claim.subject)
	return claim
}

// service creates a LoadBalancer, and is done when that shows an address.
func (r *rig) service(key view.Key, edits ...func(*corev1.Service)) operation {
	service := &corev1.Service{
		TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: string(key.Kind)}, ObjectMeta: metav1.ObjectMeta{Namespace: key.Namespace, Name: key.Name},
		Spec: corev1.ServiceSpec{Type: corev1.ServiceTypeLoadBalancer, Selector: map[string]string{"app": key.Name}, Ports: []corev1.ServicePort{{Name: "web", Port: 80}}},
	}
	for _, edit := range edits {
		edit(service)
	}
	return operation{func() { r.create(service) }, key, func(object view.Object) bool { return len(metallb.Shown(object.(*corev1.Service))) > 0 }}
}

func (r *rig) pinned() operation { return r.service(r.newKey(view.KindService), r.newPin()) }

// keyed is pinned with a sharing key, as any Service that takes an address over without a gap must be.
func (r *rig) keyed() operation {
	key := r.newKey(view.KindService)
	return r.service(key, r.newPin(), harness.Annotated(metallb.SharingAnnotation, key.Name))
}

func (r *rig) consumer(claim view.Key, edits ...func(*corev1.Service)) operation {
	key := r.newKey(view.KindService)
	key.Namespace = claim.Namespace
	return r.service(key, append(edits, harness.Naming(claim.Name))...)
}

// attach takes the oldest claim that no Service names.
func (r *rig) attach(edits ...func(*corev1.Service)) operation {
	return r.consumer(r.takeUnused(), edits...)
}

func (r *rig) takeUnused() view.Key {
	if len(r.unused) == 0 {
		r.measure(repeat(r.batch, r.spareClaim)...)
	}
	claim := r.unused[0]
	r.unused = r.unused[1:]
	return claim
}

// deletions undoes creations.
func (r *rig) deletions(created []operation) (deletions []operation) {
	for _, creation := range created {
		deletions = append(deletions, operation{func() { r.delete(creation.subject) }, creation.subject, func(object view.Object) bool { return object == nil }})
	}
	return deletions
}

func (r *rig) create(object view.Object) {
	_, err := r.Client.Create(r.ctx, object)
	r.check(err)
}

func (r *rig) delete(key view.Key) {
	r.check(r.Client.Delete(r.ctx, key, metav1.Preconditions{}))
}

func (r *rig) annotate(key view.Key, name, value string) {
	_, err := r.Kubernetes.CoreV1().Services(key.Namespace).Patch(r.ctx, key.Name, types.MergePatchType,
		fmt.Appendf(nil, `{"metadata":{"annotations":{%q:%q}}}`, name, value), metav1.PatchOptions{})
	r.check(err)
}

// after makes an operation begin with something else.
func (o operation) after(first func()) operation {
	then := o.start
	o.start = func() {
		first()
		then()
	}
	return o
}

func repeat(count int, next func() operation) (operations []operation) {
	for range count {
		operations = append(operations, next())
	}
	return operations
}
