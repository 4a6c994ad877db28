package harness

import (
	"context"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Shown lists the addresses in a Service's status, IPv4 first.
func Shown(service *corev1.Service) []string {
	ips := []string{}
	for _, ip := range metallb.Shown(service) {
		ips = append(ips, ip.String())
	}
	return ips
}

// AwaitBound waits until a claim is Bound to exactly these addresses.
func (c *Case) AwaitBound(claim string, ips ...string) {
	c.T.Helper()
	c.Eventually(func(g Gomega) {
		status := c.GetClaim(claim).Status
		g.Expect(status.Phase).To(Equal(v1alpha1.ClaimBound), "claim %s: %v", claim, status.Conditions)
		var bound []string
		for _, entry := range status.Addresses {
			bound = append(bound, entry.Address)
		}
		g.Expect(bound).To(ConsistOf(ips))
	}).Should(Succeed())
}

// AwaitShown waits until a Service shows exactly these addresses, IPv4 first.
func (c *Case) AwaitShown(service string, ips ...string) {
	c.T.Helper()
	c.Eventually(func() []string { return Shown(c.GetService(service)) }).Should(HaveExactElements(ips), "addresses of Service %s", service)
}

// AwaitAttached waits until a Service has these addresses and their placeholders are gone.
func (c *Case) AwaitAttached(service string, ips ...string) {
	c.T.Helper()
	c.AwaitShown(service, ips...)
	for _, ip := range ips {
		c.Eventually(func(g Gomega) {
			g.Expect(c.GetAddress(ip).Status.AssociatedTo).To(Equal(&v1alpha1.Association{Kind: "Service", Namespace: c.Name, Name: service}))
			g.Expect(c.GetService(service).Finalizers).To(ContainElement(v1alpha1.HandoffFinalizer))
			g.Expect(c.Placeholders(ip)).To(BeEmpty())
		}).Should(Succeed())
	}
}

// AwaitHeld waits until an address has no consumer and one placeholder at rest, which it returns.
func (c *Case) AwaitHeld(ip string) *corev1.Service {
	c.T.Helper()
	var placeholder *corev1.Service
	c.Eventually(func(g Gomega) {
		g.Expect(c.GetAddress(ip).Status.AssociatedTo).To(BeNil())
		placeholders := c.Placeholders(ip)
		g.Expect(placeholders).To(HaveLen(1))
		placeholder = &placeholders[0]
		g.Expect(metallb.Confirmed(placeholder, v1alpha1.ParseIP(ip))).To(BeTrue(), "%v", placeholder)
		g.Expect(placeholder.Annotations).NotTo(HaveKey(v1alpha1.HandoverAnnotation))
	}).Should(Succeed())
	return placeholder
}

// AwaitPhase waits for the phase of an address.
func (c *Case) AwaitPhase(ip string, phase v1alpha1.AddressPhase) {
	c.T.Helper()
	c.Eventually(func() v1alpha1.AddressPhase { return c.GetAddress(ip).Status.Phase }).Should(Equal(phase), "phase of %s", ip)
}

// AwaitGone waits until an object is absent.
func (c *Case) AwaitGone(key view.Key) {
	c.T.Helper()
	c.Eventually(func() view.Object { return c.Get(key) }).Should(BeNil(), "%s should be gone", key)
}

// AwaitDenied waits until MetalLB has told a Service that it gets no address.
func (c *Case) AwaitDenied(service string) {
	c.T.Helper()
	c.AwaitEvent(c.ServiceKey(service), "AllocationFailed")
}

// Conditions reads the conditions of a class, a claim or an address.
func (c *Case) Conditions(key view.Key) []metav1.Condition {
	c.T.Helper()
	switch object := c.Get(key).(type) {
	case *v1alpha1.IPAddressClass:
		return object.Status.Conditions
	case *v1alpha1.IPAddressClaim:
		return object.Status.Conditions
	case *v1alpha1.IPAddress:
		return object.Status.Conditions
	}
	return nil
}

// AwaitCondition waits until a condition has a reason, and returns it.
func (c *Case) AwaitCondition(key view.Key, kind, reason string) metav1.Condition {
	c.T.Helper()
	var condition *metav1.Condition
	c.Eventually(func() *metav1.Condition {
		condition = meta.FindStatusCondition(c.Conditions(key), kind)
		return condition
	}).Should(And(Not(BeNil()), HaveField("Reason", reason)), "condition %s of %s", kind, key)
	return *condition
}

// Events lists an object's events that have a reason.
func (c *Case) Events(key view.Key, reason string) []corev1.Event {
	c.T.Helper()
	selector := fields.Set{"involvedObject.kind": string(key.Kind), "involvedObject.name": key.Name, "reason": reason}
	list, err := c.Kubernetes.CoreV1().Events(key.Namespace).List(context.Background(), metav1.ListOptions{FieldSelector: selector.String()})
	c.Expect(err).NotTo(HaveOccurred())
	return list.Items
}

// AwaitEvent waits until an object has an event with a reason, and returns the first.
func (c *Case) AwaitEvent(key view.Key, reason string) corev1.Event {
	c.T.Helper()
	c.Eventually(func() []corev1.Event { return c.Events(key, reason) }).ShouldNot(BeEmpty(), "event %s on %s", reason, key)
	return c.Events(key, reason)[0]
}
