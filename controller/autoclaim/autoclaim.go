// Package autoclaim makes a claim for a Service that asks for any address. Nobody edits that claim, so it has
// to follow its Service: through a change of families or class, a deletion by hand, and a restore.
package autoclaim

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/binding"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Planner plans the auto-claims of one provisioner.
type Planner struct{ binding.Rules }

// Plan makes a claim for a LoadBalancer that asks for nothing in particular.
func (r Planner) Plan(p *plan.Plan, service *corev1.Service) {
	if metav1.HasAnnotation(service.ObjectMeta, v1alpha1.ClaimAnnotation) || !wantsAnyAddress(service) {
		return
	}
	claim := r.Claim(service.Namespace, service.Name)
	if claim != nil && service.UID != "" && metav1.IsControlledBy(claim, service) {
		// MetalLB may have assigned an address between our two writes. The second still follows, if it is still wanted.
		if b := r.BindingOf(claim); !view.Terminating(claim) && !view.Unmanaged(claim) && b.Provisioner == r.Provisioner && !r.unwanted(p, service, b) {
			NameClaim(p, service)
		}
		return
	}
	if len(service.Status.LoadBalancer.Ingress) > 0 {
		return
	}
	class, refusal := r.classFor(service)
	if p.Report(refusal...); class == nil {
		return
	}
	if claim != nil {
		p.Report(r.nameTaken(service, claim))
		return
	}
	r.create(p, service, class)
}

func (r Planner) create(p *plan.Plan, service *corev1.Service, class *v1alpha1.IPAddressClass) {
	if namespace := r.Namespace(service.Namespace); namespace != nil && view.Terminating(namespace) {
		return
	}
	p.Add(plan.Step{Action: "auto-claim", After: newClaim(service, class), Guards: r.ownerGuard(service),
		Events: []plan.Event{plan.NewEvent(service, "AutoClaimed", "Created claim %s of class %s, which goes when this Service does.", service.Name, class.Name)}})
	NameClaim(p, service)
}

// ownerGuard keeps a stale view from making a claim again each time the garbage collector deletes it.
// A new Service goes without, since any write of MetalLB's would fail the guard.
func (r Planner) ownerGuard(service *corev1.Service) []plan.Guard {
	const fresh = 5 * time.Second
	if r.Now.Sub(service.CreationTimestamp.Time) < fresh {
		return nil
	}
	return r.Guard(view.KeyOf(service))
}

func wantsAnyAddress(service *corev1.Service) bool {
	steered := slices.ContainsFunc([]string{metallb.PinAnnotation, metallb.PoolAnnotation, metallb.SharingAnnotation}, func(key string) bool {
		return metav1.HasAnnotation(service.ObjectMeta, key) || metav1.HasAnnotation(service.ObjectMeta, metallb.Legacy(key))
	})
	return metallb.Serves(service, "") && !steered && service.Spec.LoadBalancerIP == "" && service.Annotations[v1alpha1.AutoClaimAnnotation] != "false"
}

// classFor gives the class to draw from, if there is exactly one and it is ours.
func (r Planner) classFor(service *corev1.Service) (*v1alpha1.IPAddressClass, []finding.Finding) {
	key, name := view.KeyOf(service), service.Annotations[v1alpha1.ClassAnnotation]
	classes := r.LiveMarkedClasses(v1alpha1.AutoClaimClassAnnotation)
	if name != "" {
		if classes = []*v1alpha1.IPAddressClass{r.Class(name)}; classes[0] == nil {
			return nil, r.ClassNotFound(key, name).List()
		}
		if class := classes[0]; view.Unmanaged(class) || (class.Spec.Provisioner != r.Provisioner && len(class.Status.Conditions) == 0) {
			return nil, finding.New(finding.AutoClaimUnservable, view.KeyOf(class), "Service %s asks for a claim of class %s, which is unmanaged or has not been accepted by provisioner %q.",
				service.Name, class.Name, finding.Clip(class.Spec.Provisioner)).WithFix("Name another class in " + v1alpha1.ClassAnnotation + ", or write a claim.").List()
		}
	}
	switch {
	case !slices.ContainsFunc(classes, func(class *v1alpha1.IPAddressClass) bool {
		return class.Spec.Provisioner == r.Provisioner && !view.Unmanaged(class)
	}):
		return nil, nil
	case len(r.GatewayMismatch(service)) > 0:
		return nil, r.GatewayMismatch(service)
	case len(classes) > 1:
		return nil, finding.New(finding.MultipleAutoClaimClasses, key, "Classes %s are each marked for auto-claim, so none is used.", finding.Prose(view.Names(classes))).
			WithFix("Name one in " + v1alpha1.ClassAnnotation + " on the Service, or leave one class marked.").List()
	case r.LBClass != "":
		return nil, r.Unservable(view.KeyOf(classes[0])).WithFix("Write a claim, and give the Service that loadBalancerClass.").List()
	}
	return classes[0], nil
}

// Unservable says why no class can auto-claim under an --lb-class.
func (r Planner) Unservable(class view.Key) finding.Finding {
	return finding.New(finding.AutoClaimUnservable, class, "Class %s cannot auto-claim: MetalLB serves only loadBalancerClass %q. Auto-claim works only for Services without one.", class.Name, r.LBClass)
}

func (r Planner) nameTaken(service *corev1.Service, claim *v1alpha1.IPAddressClaim) finding.Finding {
	f := finding.New(finding.AutoClaimNameTaken, view.KeyOf(claim), "Claim %s exists and was not made for this Service, so auto-claim does not adopt it.", claim.Name)
	if owner := metav1.GetControllerOfNoCopy(claim); view.Terminating(claim) || (owner != nil && owner.Kind == string(view.KindService) && owner.Name == service.Name) {
		return f.WithFix("Wait: that claim is on its way out, and a new one follows.")
	}
	return f.WithFix(finding.EditorOf(r.Settings, service).Annotate(v1alpha1.ClaimAnnotation, claim.Name))
}

// NameClaim points a Service at its auto-claim.
func NameClaim(p *plan.Plan, service *corev1.Service) {
	next := service.DeepCopy()
	plan.Annotate(&next.ObjectMeta, v1alpha1.ClaimAnnotation, service.Name)
	plan.Annotate(&next.ObjectMeta, v1alpha1.AutoClaimedAnnotation, string(service.UID))
	p.Add(plan.Step{Action: "name the Service's own claim", Before: service, After: next})
}

func newClaim(service *corev1.Service, class *v1alpha1.IPAddressClass) *v1alpha1.IPAddressClaim {
	return &v1alpha1.IPAddressClaim{
		TypeMeta:   metav1.TypeMeta{APIVersion: v1alpha1.GroupVersion.String(), Kind: string(view.KindClaim)},
		ObjectMeta: metav1.ObjectMeta{Namespace: service.Namespace, Name: service.Name, OwnerReferences: []metav1.OwnerReference{binding.OwnerReference(service)}},
		Spec:       v1alpha1.IPAddressClaimSpec{ClassName: class.Name, Family: FamilyFor(service)},
	}
}

// FamilyFor gives the family of a claim that suits a Service.
func FamilyFor(service *corev1.Service) v1alpha1.Family {
	if families := metallb.Families(service); len(families) == 1 {
		return v1alpha1.Family(families[0])
	}
	return v1alpha1.FamilyDual
}
