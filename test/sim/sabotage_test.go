package sim

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// withPlans runs the real rules, and changes each plan.
func withPlans(tamper func(*plan.Plan)) Planner {
	return func(v *view.View, env plan.Env, key view.Key) plan.Plan {
		p := rules.Reconcile(v, env, key)
		tamper(&p)
		return p
	}
}

// withSteps changes each step whose action starts with these words.
func withSteps(action string, tamper func(*plan.Step)) Planner {
	return withPlans(func(p *plan.Plan) {
		for i := range p.Steps {
			if strings.HasPrefix(p.Steps[i].Action, action) {
				tamper(&p.Steps[i])
			}
		}
	})
}

// withServices changes what such steps write to a Service.
func withServices(action string, tamper func(*corev1.Service)) Planner {
	return withSteps(action, func(step *plan.Step) { tamper(step.After.(*corev1.Service)) })
}

// believing shows the rules a false picture, and keeps what they then do. Given actions, it does so only for a plan that has one.
func believing[T view.Object](kind view.Kind, falsify func(*view.View, T), actions ...string) Planner {
	return func(v *view.View, env plan.Env, key view.Key) plan.Plan {
		truth := view.All[T](v, kind)
		for _, object := range truth {
			lie := clone(object)
			falsify(v, lie)
			v.Put(lie)
		}
		misled := rules.Reconcile(v, env, key)
		for _, object := range truth {
			v.Put(object)
		}
		if len(actions) == 0 || slices.ContainsFunc(misled.Steps, func(step plan.Step) bool { return slices.Contains(actions, step.Action) }) {
			return misled
		}
		return rules.Reconcile(v, env, key)
	}
}

// answer makes a Service look as if MetalLB had done what its pin asks.
func answer(service *corev1.Service) {
	pin, _ := metallb.Pin(service)
	if len(pin) == 0 {
		return
	}
	service.Status = corev1.ServiceStatus{}
	if delete(service.Annotations, allocatedFrom); metallb.Parking(service) {
		return
	}
	for _, ip := range pin {
		service.Status.LoadBalancer.Ingress = append(service.Status.LoadBalancer.Ingress, corev1.LoadBalancerIngress{IP: ip.String()})
	}
	metav1.SetMetaDataAnnotation(&service.ObjectMeta, allocatedFrom, public)
}

func placeholdersAnswered(v *view.View, service *corev1.Service) {
	if v.IsPlaceholder(service) {
		answer(service)
	}
}

func placeholdersAtRest(v *view.View, service *corev1.Service) {
	placeholdersAnswered(v, service)
	delete(service.Annotations, v1alpha1.HandoverAnnotation)
}

func consumersAnswered(v *view.View, service *corev1.Service) {
	if !v.IsPlaceholder(service) {
		answer(service)
	}
}

var withoutFindings = withPlans(func(p *plan.Plan) { p.Findings = nil })

// fenced makes a Service look as if no write to it could be on its way.
func fenced(v *view.View, service *corev1.Service) {
	revoked := v1alpha1.Revoked{}
	for _, address := range v.AddressesAssociatedTo(service) {
		if claim := v.Claim(service.Namespace, service.Annotations[v1alpha1.ClaimAnnotation]); claim != nil && claim.DeletionTimestamp != nil {
			revoked[address.UID] = address.ResourceVersion
		}
	}
	metav1.SetMetaDataAnnotation(&service.ObjectMeta, v1alpha1.RevokedAnnotation, revoked.String())
}

func withoutFence(v *view.View, env plan.Env, key view.Key) plan.Plan {
	if key.Kind == view.KindService {
		return withPlans(func(p *plan.Plan) {
			p.Steps = slices.DeleteFunc(p.Steps, func(step plan.Step) bool { return step.Action == "fence the Service" })
		})(v, env, key)
	}
	return believing(view.KindService, fenced, "report on the address", "shape the placeholder")(v, env, key)
}

// showingOnly keeps the other plans from knowing that shows are made.
func showingOnly(knows func(*view.View, view.Key) bool) Planner {
	return func(v *view.View, env plan.Env, key view.Key) plan.Plan {
		env.ShowAhead = knows(v, key)
		return rules.Reconcile(v, env, key)
	}
}

func retiresNothing(_ *view.View, class *v1alpha1.IPAddressClass) {
	delete(class.Annotations, v1alpha1.RetiringAnnotation)
}
