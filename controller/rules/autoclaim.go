package rules

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// planAutoClaim makes a claim for a LoadBalancer that asks for nothing in particular.
func (w world) planAutoClaim(plan *Plan, service *corev1.Service) {
	if metav1.HasAnnotation(service.ObjectMeta, v1alpha1.ClaimAnnotation) || !wantsAnyAddress(service) {
		return
	}
	claim := w.Claim(service.Namespace, service.Name)
	if claim != nil && service.UID != "" && metav1.IsControlledBy(claim, service) {
		// MetalLB may have assigned an address between our two writes. The second still follows.
		if !terminating(claim) && !Unmanaged(claim) && w.BindingOf(claim).provisioner == w.Provisioner {
			nameClaim(plan, service)
		}
		return
	}
	if len(service.Status.LoadBalancer.Ingress) > 0 {
		return
	}
	class, refusal := w.autoClaimClass(service)
	if plan.report(refusal...); class == nil {
		return
	}
	if claim != nil {
		plan.report(nameTaken(service, claim))
		return
	}
	w.autoClaim(plan, service, class)
}

func (w world) autoClaim(plan *Plan, service *corev1.Service, class *v1alpha1.IPAddressClass) {
	if namespace := w.Namespace(service.Namespace); namespace != nil && terminating(namespace) {
		return
	}
	plan.add(Step{Action: "auto-claim", After: newAutoClaim(service, class), Guards: w.ownerGuard(service),
		Events: []Event{event(service, "AutoClaimed", "Created claim %s of class %s, which goes when this Service does.", service.Name, class.Name)}})
	nameClaim(plan, service)
}

// ownerGuard keeps a stale view from making a claim again each time the garbage collector deletes it.
// A new Service goes without, since any write of MetalLB's would fail the guard.
func (w world) ownerGuard(service *corev1.Service) []Guard {
	const fresh = 5 * time.Second
	if w.Now.Sub(service.CreationTimestamp.Time) < fresh {
		return nil
	}
	return w.guard(view.KeyOf(service))
}

func wantsAnyAddress(service *corev1.Service) bool {
	steered := slices.ContainsFunc([]string{metallb.PinAnnotation, metallb.PoolAnnotation, metallb.SharingAnnotation}, func(key string) bool {
		return metav1.HasAnnotation(service.ObjectMeta, key) || metav1.HasAnnotation(service.ObjectMeta, metallb.Legacy(key))
	})
	return metallb.Serves(service, "") && !steered && service.Spec.LoadBalancerIP == "" && service.Annotations[v1alpha1.AutoClaimAnnotation] != "false"
}

// autoClaimClass gives the class to draw from, if there is exactly one and it is ours.
func (w world) autoClaimClass(service *corev1.Service) (*v1alpha1.IPAddressClass, []Finding) {
	key, name := view.KeyOf(service), service.Annotations[v1alpha1.ClassAnnotation]
	classes := w.markedClasses(v1alpha1.AutoClaimClassAnnotation)
	if name != "" {
		if classes = []*v1alpha1.IPAddressClass{w.Class(name)}; classes[0] == nil {
			return nil, w.classNotFound(key, name).list()
		}
		if class := classes[0]; Unmanaged(class) || (class.Spec.Provisioner != w.Provisioner && len(class.Status.Conditions) == 0) {
			return nil, found(AutoClaimUnservable, view.KeyOf(class), "Service %s asks for a claim of class %s, which is unmanaged or has not been accepted by provisioner %q.",
				service.Name, class.Name, clip(class.Spec.Provisioner)).fix("Name another class in " + v1alpha1.ClassAnnotation + ", or write a claim.").list()
		}
	}
	switch {
	case !slices.ContainsFunc(classes, func(class *v1alpha1.IPAddressClass) bool {
		return class.Spec.Provisioner == w.Provisioner && !Unmanaged(class)
	}):
		return nil, nil
	case len(gatewayMismatch(service)) > 0:
		return nil, gatewayMismatch(service)
	case len(classes) > 1:
		return nil, found(MultipleAutoClaimClasses, key, "Classes %s are each marked for auto-claim, so none is used.", prose(names(classes))).
			fix("Name one in " + v1alpha1.ClassAnnotation + " on the Service, or leave one class marked.").list()
	case w.LBClass != "":
		return nil, w.autoClaimUnservable(view.KeyOf(classes[0])).fix("Write a claim, and give the Service that loadBalancerClass.").list()
	}
	return classes[0], nil
}

func (w world) autoClaimUnservable(class view.Key) Finding {
	return found(AutoClaimUnservable, class, "Class %s cannot auto-claim: its MetalLB serves only loadBalancerClass %q, and auto-claim only Services with none.", class.Name, w.LBClass)
}

func nameTaken(service *corev1.Service, claim *v1alpha1.IPAddressClaim) Finding {
	finding := found(AutoClaimNameTaken, view.KeyOf(claim), "Claim %s exists and was not made for this Service, so auto-claim does not adopt it.", claim.Name)
	if owner := metav1.GetControllerOfNoCopy(claim); terminating(claim) || (owner != nil && owner.Kind == string(view.KindService) && owner.Name == service.Name) {
		return finding.fix("Wait: that claim is on its way out, and a new one follows.")
	}
	return finding.fix(annotateFix(view.KeyOf(service), v1alpha1.ClaimAnnotation, claim.Name))
}

func nameClaim(plan *Plan, service *corev1.Service) {
	next := service.DeepCopy()
	annotate(&next.ObjectMeta, v1alpha1.ClaimAnnotation, service.Name)
	annotate(&next.ObjectMeta, v1alpha1.AutoClaimedAnnotation, string(service.UID))
	plan.add(Step{Action: "name the Service's own claim", Before: service, After: next})
}

func newAutoClaim(service *corev1.Service, class *v1alpha1.IPAddressClass) *v1alpha1.IPAddressClaim {
	return &v1alpha1.IPAddressClaim{
		TypeMeta:   metav1.TypeMeta{APIVersion: v1alpha1.GroupVersion.String(), Kind: string(view.KindClaim)},
		ObjectMeta: metav1.ObjectMeta{Namespace: service.Namespace, Name: service.Name, OwnerReferences: []metav1.OwnerReference{ownerReference(service)}},
		Spec:       v1alpha1.IPAddressClaimSpec{ClassName: class.Name, Family: FamilyFor(service)},
	}
}

// ownerReference leaves blockOwnerDeletion off: it needs a further permission, and our finalizer sets the order anyway.
func ownerReference(service *corev1.Service) metav1.OwnerReference {
	return metav1.OwnerReference{APIVersion: "v1", Kind: string(view.KindService), Name: service.Name, UID: service.UID, Controller: new(true)}
}

// FamilyFor gives the family of a claim that suits a Service.
func FamilyFor(service *corev1.Service) v1alpha1.Family {
	if families := metallb.Families(service); len(families) == 1 {
		return v1alpha1.Family(families[0])
	}
	return v1alpha1.FamilyDual
}
