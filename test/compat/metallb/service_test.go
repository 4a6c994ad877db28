package metallb

import (
	"strings"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	typedcorev1 "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/util/retry"
)

const (
	pinKey        = "metallb.io/loadBalancerIPs"
	poolKey       = "metallb.io/address-pool"
	sharingKey    = "metallb.io/allow-shared-ip"
	allocatedFrom = "metallb.io/ip-allocated-from-pool"
)

// service names a Service. Every method asks the API server afresh.
type service struct {
	f               *fixture
	namespace, name string
}

// create makes an IPv4 LoadBalancer Service on port 80, but for the edits.
func (f *fixture) create(name string, edits ...edit) *service {
	f.t.Helper()
	return f.createIn(f.home, name, edits...)
}

func (f *fixture) createIn(namespace, name string, edits ...edit) *service {
	f.t.Helper()
	s := &service{f, namespace, name}
	s.post(edits...)
	f.settle()
	return s
}

func (s *service) change(edits ...edit) {
	s.f.t.Helper()
	s.update(edits...)
	s.f.settle()
}

func (s *service) delete() {
	s.f.t.Helper()
	s.f.Expect(s.api().Delete(s.f.ctx, s.name, metav1.DeleteOptions{})).To(Succeed())
	s.f.settle()
}

func (s *service) has(addresses ...string) {
	s.f.t.Helper()
	s.f.Expect(s.addresses()).To(ConsistOf(addresses), "the addresses of %s", s.name)
}

func (s *service) waits() {
	s.f.t.Helper()
	s.f.Expect(s.addresses()).To(BeEmpty(), "the addresses of %s", s.name)
}

func (s *service) api() typedcorev1.ServiceInterface {
	return s.f.client.CoreV1().Services(s.namespace)
}

func (s *service) get() *corev1.Service {
	s.f.t.Helper()
	svc, err := s.api().Get(s.f.ctx, s.name, metav1.GetOptions{})
	s.f.Expect(err).NotTo(HaveOccurred())
	return svc
}

func (s *service) annotations() map[string]string { return s.get().Annotations }

func (s *service) addresses() []string {
	var addresses []string
	for _, ingress := range s.get().Status.LoadBalancer.Ingress {
		addresses = append(addresses, ingress.IP)
	}
	return addresses
}

// events returns type and reason, as in "Warning AllocationFailed".
func (s *service) events() []string {
	s.f.t.Helper()
	about := metav1.ListOptions{FieldSelector: "involvedObject.name=" + s.name}
	list, err := s.f.client.CoreV1().Events(s.namespace).List(s.f.ctx, about)
	s.f.Expect(err).NotTo(HaveOccurred())
	var events []string
	for _, event := range list.Items {
		events = append(events, event.Type+" "+event.Reason)
	}
	return events
}

// post is create without waiting for MetalLB.
func (s *service) post(edits ...edit) {
	s.f.t.Helper()
	svc := &corev1.Service{
		ObjectMeta: metav1.ObjectMeta{Name: s.name},
		Spec:       corev1.ServiceSpec{Type: corev1.ServiceTypeLoadBalancer, AllocateLoadBalancerNodePorts: new(false)},
	}
	all(port(80), class(s.f.class), all(edits...))(svc)
	s.f.Expect(s.api().Create(s.f.ctx, svc, metav1.CreateOptions{})).Error().NotTo(HaveOccurred())
}

// update is change without waiting for MetalLB.
func (s *service) update(edits ...edit) {
	s.f.t.Helper()
	s.f.Expect(retry.RetryOnConflict(retry.DefaultRetry, func() error {
		svc := s.get()
		all(edits...)(svc)
		_, err := s.api().Update(s.f.ctx, svc, metav1.UpdateOptions{})
		return err
	})).To(Succeed())
}

type edit func(*corev1.Service)

func all(edits ...edit) edit {
	return func(svc *corev1.Service) {
		for _, edit := range edits {
			edit(svc)
		}
	}
}

func annotate(key, value string) edit {
	return func(svc *corev1.Service) { metav1.SetMetaDataAnnotation(&svc.ObjectMeta, key, value) }
}

func without(annotation string) edit {
	return func(svc *corev1.Service) { delete(svc.Annotations, annotation) }
}

func pin(addresses ...string) edit { return annotate(pinKey, strings.Join(addresses, ",")) }
func fromPool(name string) edit    { return annotate(poolKey, name) }
func key(value string) edit        { return annotate(sharingKey, value) }
func park() edit                   { return pin("0.0.0.0") }

// touch is a change that means nothing to MetalLB, but makes it look.
func touch() edit { return annotate("example.com/touched", "true") }

// placeholder has a port that leaves the usual one free for a Service that shares with it.
func placeholder() edit { return port(65535) }

func port(number int32) edit {
	return func(svc *corev1.Service) { svc.Spec.Ports = []corev1.ServicePort{{Port: number}} }
}

func label(key, value string) edit {
	return func(svc *corev1.Service) { metav1.SetMetaDataLabel(&svc.ObjectMeta, key, value) }
}

func selects(app string) edit {
	return func(svc *corev1.Service) { svc.Spec.Selector = map[string]string{"app": app} }
}

func local() edit {
	return func(svc *corev1.Service) { svc.Spec.ExternalTrafficPolicy = corev1.ServiceExternalTrafficPolicyLocal }
}

func specPin(address string) edit {
	return func(svc *corev1.Service) { svc.Spec.LoadBalancerIP = address }
}

func finalizers(names ...string) edit {
	return func(svc *corev1.Service) { svc.Finalizers = names }
}

// class leaves the field unset for an empty name.
func class(name string) edit {
	return func(svc *corev1.Service) {
		svc.Spec.LoadBalancerClass = nil
		if name != "" {
			svc.Spec.LoadBalancerClass = &name
		}
	}
}

func families(policy corev1.IPFamilyPolicy, families ...corev1.IPFamily) edit {
	return func(svc *corev1.Service) { svc.Spec.IPFamilyPolicy, svc.Spec.IPFamilies = &policy, families }
}

func ipv6() edit { return families(corev1.IPFamilyPolicySingleStack, corev1.IPv6Protocol) }

func dual(policy corev1.IPFamilyPolicy) edit {
	return families(policy, corev1.IPv4Protocol, corev1.IPv6Protocol)
}
