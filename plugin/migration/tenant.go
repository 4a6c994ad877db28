package migration

import (
	"net/netip"
	"slices"

	"al.essio.dev/pkg/shellescape"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/gateway"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/ourfields"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// A tenant sees its own namespace and the classes. Its claims' statuses stand in for the rest.

// withClaimsAddresses gives a view in which the rules can judge a claim's consumers. It has the addresses that the claim's status tells of.
func withClaimsAddresses(v *view.View, claim *v1alpha1.IPAddressClaim) *view.View {
	v = v.Clone()
	if v.Unreadable(view.KindAddress) == "" {
		return v
	}
	for _, entry := range claim.Status.Addresses {
		address := &v1alpha1.IPAddress{
			ObjectMeta: metav1.ObjectMeta{Name: entry.Name, Finalizers: []string{v1alpha1.TeardownFinalizer}},
			Spec:       v1alpha1.IPAddressSpec{Address: entry.Address, ClassName: claim.Status.ClassName, ClaimRef: ledger.ReferenceTo(claim)},
		}
		setAnnotation(address, v1alpha1.ProvisionerAnnotation, claim.Annotations[v1alpha1.ProvisionerAnnotation])
		v.Put(address)
	}
	return v
}

// certain keeps the errors that do not rest on something unseen.
func certain(v *view.View, findings []finding.Finding) []finding.Finding {
	return lists.Keep(findings, func(f finding.Finding) bool { return f.Severity == finding.SeverityError && v.Knows(f.Absent) })
}

// usersOf lists the Services that name or have a claim, and in place of a generated one its Gateway.
func usersOf(v *view.View, claim *v1alpha1.IPAddressClaim) []view.Object {
	var users []view.Object
	for _, owner := range view.All[*gateway.Gateway](v, view.KindGateway) {
		if owner.Namespace == claim.Namespace && owner.ClaimName() == claim.Name {
			users = append(users, owner)
		}
	}
	services := v.ServicesNaming(claim.Namespace, claim.Name)
	for _, consumer := range claim.Status.Consumers {
		if service := v.Service(consumer.Namespace, consumer.Name); service != nil && !metav1.HasAnnotation(service.ObjectMeta, v1alpha1.ClaimAnnotation) && !ourfields.Recorded(service) {
			services = append(services, service) // a tool replaced it
		}
	}
	for _, service := range services {
		if !view.Terminating(service) && generator(v, service) == nil {
			users = append(users, service)
		}
	}
	return users
}

// hasAddressOf reports whether a Service or a Gateway shows one of a claim's addresses.
func hasAddressOf(user view.Object, claim *v1alpha1.IPAddressClaim) bool {
	var shown []netip.Addr
	switch typed := user.(type) {
	case *corev1.Service:
		shown = metallb.Shown(typed)
	case *gateway.Gateway:
		shown = typed.Shown()
	}
	return slices.ContainsFunc(shown, func(ip netip.Addr) bool { return has(claim.Status.Addresses, ip) })
}

// pointing makes a Service or a Gateway name a claim, or with no name detaches it.
func pointing(v *view.View, user view.Object, claim string) plan.Step {
	if owner, isGateway := user.(*gateway.Gateway); isGateway {
		return gatewayNaming(owner, claim)
	}
	return naming(v, user.(*corev1.Service), claim)
}

// leaving is pointing for a user of a claim. It also removes the Service's own request for the address, which would keep that on it.
func leaving(v *view.View, user view.Object, from *v1alpha1.IPAddressClaim, to string) plan.Step {
	step := pointing(v, user, to)
	if next, isService := step.After.(*corev1.Service); isService && hasAddressOf(user, from) {
		own := ourfields.AsOwnerWroteIt(next)
		for _, key := range []string{metallb.PinAnnotation, metallb.Legacy(metallb.PinAnnotation), metallb.PoolAnnotation, metallb.Legacy(metallb.PoolAnnotation)} {
			if metav1.HasAnnotation(own.ObjectMeta, key) {
				delete(next.Annotations, key)
			}
		}
		next.Spec.LoadBalancerIP = ""
	}
	return step
}

func namesOf(users []view.Object) string {
	return finding.Prose(lists.Map(users, func(user view.Object) string { return string(view.KeyOf(user).Kind) + " " + user.GetName() }))
}

func command(verb string, claim view.Key, args ...string) string {
	return shellescape.QuoteCommand(slices.Concat([]string{"kubectl", "ipclaim", verb, claim.Name}, args, []string{"-n", claim.Namespace}))
}

// AddressesOf spells the addresses in a claim's status, IPv4 first.
func AddressesOf(claim *v1alpha1.IPAddressClaim) string {
	return metallb.FormatPin(lists.Keep(lists.Map(claim.Status.Addresses, func(entry v1alpha1.BoundAddress) netip.Addr { return v1alpha1.ParseIP(entry.Address) }), netip.Addr.IsValid))
}
