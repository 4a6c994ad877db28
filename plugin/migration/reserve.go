package migration

import (
	"cmp"
	"crypto/rand"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Reservation makes a claim.
type Reservation struct {
	Claim view.Key
	Spec  v1alpha1.IPAddressClaimSpec
}

// Plan is a Planner.
func (r Reservation) Plan(v *view.View) Plan {
	p := Plan{ofTenant: true, Result: r.result}
	switch stored := v.Claim(r.Claim.Namespace, r.Claim.Name); {
	case p.needsCRDs(v):
	case stored == nil:
		claim := &v1alpha1.IPAddressClaim{
			TypeMeta: typeOf(v1alpha1.GroupVersion, view.KindClaim), ObjectMeta: metav1.ObjectMeta{Namespace: r.Claim.Namespace, Name: r.Claim.Name}, Spec: r.Spec,
		}
		p.refuseFor(refusalOfNew(v, claim)...)
		p.add(Entry{Step: create(claim), Why: "It keeps its address until it is deleted."})
	case view.Terminating(stored):
		p.refuse("Give another name. To take over its address, give --address too.", "Claim %s is being deleted.", stored.Name)
	case !r.matches(stored):
		p.refuse("Give another name.", "Claim %s exists, and asks for something else.", stored.Name)
	}
	return p
}

func (r Reservation) matches(claim *v1alpha1.IPAddressClaim) bool {
	otherAddress := slices.ContainsFunc(r.Spec.Family.IPFamilies(), func(family corev1.IPFamily) bool {
		ip := r.Spec.ChosenIP(family)
		return ip.IsValid() && ip != cmp.Or(ledger.Listed(claim, family), claim.Spec.ChosenIP(family))
	})
	return !otherAddress && claim.Spec.Family == r.Spec.Family && (claim.Spec.Shared || !r.Spec.Shared) && (claim.Spec.Rebind || !r.Spec.Rebind) &&
		(r.Spec.ClassName == "" || r.Spec.ClassName == cmp.Or(claim.Status.ClassName, claim.Spec.ClassName))
}

func (r Reservation) result(v *view.View) string {
	if claim := v.Claim(r.Claim.Namespace, r.Claim.Name); claim == nil || claim.Status.Phase != v1alpha1.ClaimBound {
		return "claim " + r.Claim.Name + " has no address yet"
	}
	return ""
}

// refusalOfNew asks the rules about a claim that does not exist yet.
func refusalOfNew(v *view.View, claim *v1alpha1.IPAddressClaim) []finding.Finding {
	now := time.Now()
	claim, v = changed(claim, func(next *v1alpha1.IPAddressClaim) { next.UID, next.CreationTimestamp = "new", metav1.NewTime(now) }), v.Clone()
	v.Put(claim)
	findings := certain(v, rules.Reconcile(v, plan.Env{Now: now, Random: rand.Text, Core: true, Driver: true}, view.KeyOf(claim)).Findings)
	if !slices.ContainsFunc(WholeKinds(), func(kind view.Kind) bool { return v.Unreadable(kind) != "" }) {
		return lists.Keep(findings, func(f finding.Finding) bool { return f.Via == view.Key{} })
	}
	b := rules.Over(v).BindingOf(claim)
	if b.Class == nil {
		return certain(v, b.ClassProblem)
	}
	if refusal := ledger.Withdrawn(b.Class); len(refusal) > 0 || claim.Spec.Address != "" || claim.Spec.Rebind {
		return refusal
	}
	if use := ReportedUse(v, b.Class.Name, claim.Namespace); use != nil && use.Used+len(b.Missing) > use.Limit {
		return ledger.LimitReached(b.Class, claim.Namespace, *use, use.Used+len(b.Missing)).List()
	}
	return nil
}

// ReportedUse gives what the controller says of a namespace's use of a class, and is nil if no claim there has it.
func ReportedUse(v *view.View, class, namespace string) *v1alpha1.NamespaceUse {
	for key := range v.Keys(view.KindClaim) {
		if status := v.Claim(key.Namespace, key.Name).Status; key.Namespace == namespace && status.ClassName == class && status.NamespaceUse != nil {
			return status.NamespaceUse
		}
	}
	return nil
}
