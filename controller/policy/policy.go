// Package policy knows the admission policies that keep addresses from being taken or freed: it writes
// the one that depends on the pools, and foresees what each would refuse. The others are in the chart.
package policy

import (
	"slices"

	admissionv1 "k8s.io/api/admissionregistration/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Name is the value of v1alpha1.PolicyLabel on a policy's binding.
type Name string

// The policies on Services.
const (
	// Close keeps Services from asking MetalLB for what is kept for claims.
	Close Name = "close"
	// Guard keeps an edit from freeing a reserved address.
	Guard Name = "guard"
	// wait parks a new Service that names a claim.
	wait Name = "wait"
)

// Effect is what a policy does to a request that breaks it.
type Effect int

// The effects.
const (
	Denies Effect = iota
	Warns
	// Unbound is a policy without a binding, and Unwritten a binding without its policy.
	Unbound
	Unwritten
)

// EffectOf finds the binding of one of the view's provisioner's policies, and says what comes of it.
func EffectOf(v *view.View, name Name) (Effect, *admissionv1.ValidatingAdmissionPolicyBinding) {
	for _, binding := range view.All[*admissionv1.ValidatingAdmissionPolicyBinding](v, view.KindPolicyBinding) {
		policy := view.Key{Kind: view.KindPolicy, Name: binding.Spec.PolicyName}
		switch {
		case binding.Labels[v1alpha1.PolicyLabel] != string(name) || binding.Annotations[v1alpha1.ProvisionerAnnotation] != v.Provisioner:
		case v.Get(policy) == nil && v.Knows(policy):
			return Unwritten, binding
		case slices.Contains(binding.Spec.ValidationActions, admissionv1.Deny):
			return Denies, binding
		default:
			return Warns, binding
		}
	}
	return Unbound, nil
}

// Waits reports whether the view shows the wait policy of its provisioner.
func Waits(v *view.View) bool {
	return slices.ContainsFunc(view.All[view.Object](v, view.KindMutatingBinding), func(binding view.Object) bool {
		return binding.GetLabels()[v1alpha1.PolicyLabel] == string(wait) && binding.GetAnnotations()[v1alpha1.ProvisionerAnnotation] == v.Provisioner
	})
}
