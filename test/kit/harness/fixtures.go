package harness

import (
	"encoding/json"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

// Each fixture is created with the edits applied in order.

func create[T view.Object](c *Case, object T, edits []func(T)) T {
	c.T.Helper()
	for _, edit := range edits {
		edit(object)
	}
	return c.Create(object).(T)
}

func asUnstructured(object view.Object) (*unstructured.Unstructured, error) {
	text, err := json.Marshal(object)
	if err != nil {
		return nil, err
	}
	body := &unstructured.Unstructured{}
	return body, body.UnmarshalJSON(text)
}

// Pool creates the case's pool, which does not auto-assign.
func (c *Case) Pool(ranges []string, edits ...func(*metallb.Pool)) *metallb.Pool {
	c.T.Helper()
	return create(c, &metallb.Pool{
		TypeMeta: typeOf(view.KindPool), ObjectMeta: metav1.ObjectMeta{Namespace: sandbox.MetalLBNamespace, Name: c.Name},
		Spec: metallb.PoolSpec{Addresses: ranges, AutoAssign: new(false)},
	}, edits)
}

// EverydayPool creates a second pool, which auto-assigns to the case's namespace only.
func (c *Case) EverydayPool(ranges ...string) *metallb.Pool {
	c.T.Helper()
	return c.Pool(ranges, func(pool *metallb.Pool) {
		pool.Name, pool.Spec.AutoAssign = c.Name+"-everyday", nil
		pool.Spec.ServiceAllocation = &metallb.ServiceAllocation{Namespaces: []string{c.Name}}
	})
}

// Class creates the case's class, which names the case's pool.
func (c *Case) Class(edits ...func(*v1alpha1.IPAddressClass)) *v1alpha1.IPAddressClass {
	c.T.Helper()
	return create(c, &v1alpha1.IPAddressClass{
		TypeMeta: typeOf(view.KindClass), ObjectMeta: metav1.ObjectMeta{Name: c.Name},
		Spec: v1alpha1.IPAddressClassSpec{Provisioner: v1alpha1.Provisioner, Parameters: &runtime.RawExtension{Raw: fmt.Appendf(nil, `{"pool":%q}`, c.Name)}},
	}, edits)
}

// PoolAndClass creates both, with nothing special about them.
func (c *Case) PoolAndClass(ranges ...string) {
	c.T.Helper()
	c.Pool(ranges)
	c.Class()
}

// Claim creates a claim of the case's class.
func (c *Case) Claim(name string, edits ...func(*v1alpha1.IPAddressClaim)) *v1alpha1.IPAddressClaim {
	c.T.Helper()
	return create(c, &v1alpha1.IPAddressClaim{
		TypeMeta: typeOf(view.KindClaim), ObjectMeta: metav1.ObjectMeta{Namespace: c.Name, Name: name},
		Spec: v1alpha1.IPAddressClaimSpec{ClassName: c.Name},
	}, edits)
}

// Address creates an address of the case's class, as an admin would by hand.
func (c *Case) Address(ip string, edits ...func(*v1alpha1.IPAddress)) *v1alpha1.IPAddress {
	c.T.Helper()
	return create(c, &v1alpha1.IPAddress{
		TypeMeta: typeOf(view.KindAddress), ObjectMeta: metav1.ObjectMeta{Name: AddressKey(ip).Name},
		Spec: v1alpha1.IPAddressSpec{Address: ip, ClassName: c.Name, Source: v1alpha1.AddressSource{FromClass: &v1alpha1.FromClass{}}},
	}, edits)
}

// Service creates a LoadBalancer on port 80 that the stack's MetalLB serves.
func (c *Case) Service(name string, edits ...func(*corev1.Service)) *corev1.Service {
	c.T.Helper()
	service := &corev1.Service{
		TypeMeta: typeOf(view.KindService), ObjectMeta: metav1.ObjectMeta{Namespace: c.Name, Name: name},
		Spec: corev1.ServiceSpec{Type: corev1.ServiceTypeLoadBalancer, Selector: map[string]string{"app": name}, Ports: []corev1.ServicePort{{Name: "web", Port: 80}}},
	}
	if c.LBClass != "" {
		service.Spec.LoadBalancerClass = new(c.LBClass)
	}
	return create(c, service, edits)
}

// Annotated is an edit that sets an annotation on a Service.
func Annotated(key, value string) func(*corev1.Service) {
	return func(service *corev1.Service) { metav1.SetMetaDataAnnotation(&service.ObjectMeta, key, value) }
}

// Naming is an edit that makes a Service name a claim.
func Naming(claim string) func(*corev1.Service) {
	return Annotated(v1alpha1.ClaimAnnotation, claim)
}

// OnPort is an edit that moves a Service to another port.
func OnPort(port int32) func(*corev1.Service) {
	return func(service *corev1.Service) { service.Spec.Ports[0].Port = port }
}

// Local is an edit that sets externalTrafficPolicy to Local.
func Local(service *corev1.Service) {
	service.Spec.ExternalTrafficPolicy = corev1.ServiceExternalTrafficPolicyLocal
}

// DualStack is an edit that gives a Service both families.
func DualStack(service *corev1.Service) {
	service.Spec.IPFamilyPolicy = new(corev1.IPFamilyPolicyRequireDualStack)
}

// IPv6Only is an edit that gives a Service only IPv6.
func IPv6Only(service *corev1.Service) {
	service.Spec.IPFamilies = []corev1.IPFamily{corev1.IPv6Protocol}
}

// OfFamily is an edit that sets a claim's family.
func OfFamily(family v1alpha1.Family) func(*v1alpha1.IPAddressClaim) {
	return func(claim *v1alpha1.IPAddressClaim) { claim.Spec.Family = family }
}
