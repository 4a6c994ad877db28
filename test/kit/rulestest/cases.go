package rulestest

import (
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Case is a pair of states for one code.
type Case struct {
	// Target is the object that gets the finding.
	Target view.Key
	// Raise takes a new cluster to a state that raises the code.
	Raise func(*Cluster)
	// Remedy goes on to a state that, once settled, does not.
	Remedy func(*Cluster)
}

// Cases has a Case for each code that rules.Reconcile raises.
func Cases() map[finding.Reason]Case {
	class, pool, address := ClassKey(Public), PoolKey(Public), AddressKey(First)
	claim, service := ClaimKey("web"), ServiceKey("web")
	isDefault, autoClaims := Marked(v1alpha1.DefaultClassAnnotation), Marked(v1alpha1.AutoClaimClassAnnotation)
	return map[finding.Reason]Case{
		finding.PoolRefused: {class, adding(Pool(Public, AutoAssign(true)), Class(Public)), editing(pool, AutoAssign(false))},
		finding.AutoClaimUnservable: {class,
			func(c *Cluster) { c.View.LBClass = "metallb"; c.WithPublic().Edit(class, autoClaims).Settle() },
			editing(class, Unannotated(v1alpha1.AutoClaimClassAnnotation))},
		finding.ClassInUse:           {class, func(c *Cluster) { c.WithPublic().Add(Address(First)).Settle().Delete(class).Settle() }, deleting(address)},
		finding.PoolNotClosed:        {class, public(Service("web", Annotated(metallb.PoolAnnotation, Public))), deleting(service)},
		finding.PoolOwnedByClass:     {class, adding(Pool(Public, OwnedBy(class)), Class(Public)), editing(pool, OwnedBy(ClassKey("other")))},
		finding.ClassSettingInvalid:  {class, adding(Pool(Public), Class(Public, ReleaseDelay("30d"))), editing(class, ReleaseDelay("720h"))},
		finding.MetalLBConfigInvalid: {class, adding(Pool(Public, Ranges(First)), Class(Public)), editing(pool, Ranges(First+"/32"))},
		finding.PoolSelectorMatchesNothing: {class,
			adding(Pool(Public, Allocation(metallb.ServiceAllocation{NamespaceSelectors: Matching("tier", "gold")})), Class(Public)),
			adding(Namespace("blog", Labelled("tier", "gold")))},

		finding.ClassNotFound:  {claim, adding(Pool(Public), Claim("web")), adding(Class(Public))},
		finding.NoDefaultClass: {claim, public(Claim("web", OfClass(""))), editing(class, isDefault)},
		finding.MultipleDefaultClasses: {claim,
			adding(Pool(Public), Class(Public, isDefault), Class("other", isDefault), Claim("web", OfClass(""))), deleting(ClassKey("other"))},
		finding.ClassTerminating: {claim,
			func(c *Cluster) { c.WithPublic().Add(Address(First)).Settle().Delete(class).Add(Claim("web")).Settle() },
			editing(claim, OfClass("other"))},
		finding.WaitingForProvisioning: {claim, func(c *Cluster) { c.MetalLB.Down = true; c.WithBound() }, startMetalLB},
		finding.PoolExhausted: {claim,
			adding(Pool(Public, Ranges(First+"/32")), Class(Public), Claim("blog/journal"), Claim("web")), editing(pool, Ranges(First+"-"+Second))},
		finding.NotAdmittedByPool: {claim,
			adding(Pool(Public, Admitting(PlaceholderNamespace)), Class(Public), Claim("web")), editing(pool, Admitting(PlaceholderNamespace, Tenant))},
		finding.NamespaceLimitReached: {claim,
			adding(Pool(Public), Class(Public, Annotated(v1alpha1.MaxPerNamespaceAnnotation, "1")), Claim("older"), Claim("web")),
			editing(class, Annotated(v1alpha1.MaxPerNamespaceAnnotation, "2"))},
		finding.FamilyUnavailable: {claim, adding(Pool(Public, Ranges(FirstV6+"/64")), Class(Public), Claim("web")), editing(claim, Family(v1alpha1.FamilyIPv6))},
		finding.HoldNotAdmitted: {claim,
			adding(Pool(Public, Admitting(Tenant)), Class(Public), Claim("web")), editing(pool, Admitting(PlaceholderNamespace, Tenant))},
		finding.HoldRejected: {claim,
			func(c *Cluster) {
				c.WithPublic().Add(Claim("web")).View.NoteRejection(claim, view.Rejection{Placeholder: true, Message: "exceeded quota"})
			}, accepting(claim)},
		finding.AddressUnavailable: {claim, public(Claim("web", Wanting(Second))), adding(Address(Second))},
		finding.PreBindingRefused:  {claim, public(Claim("web"), Address(FirstV6, ClaimRef("web", ""))), editing(AddressKey(FirstV6), NoClaimRef())},
		finding.LedgerMismatch: {claim,
			func(c *Cluster) {
				c.WithPublic().Add(Claim("web")).RunController().Add(Address("not an address", Named(address.Name))).Settle()
			}, deleting(address)},
		finding.AddressLost: {claim, func(c *Cluster) { c.WithBound().Delete(pool).Settle() }, adding(Pool(Public))},
		finding.RetainedForEarlierClaim: {claim,
			func(c *Cluster) { c.WithBound().Delete(claim).Settle().Add(Claim("web")).Settle() }, deleting(address)},
		finding.AwaitingRestore: {claim, public(Claim("web", BoundAs("earlier", Third))), adding(Address(Third, ClaimRef("web", "earlier")))},
		finding.ClaimInUse:      {claim, func(c *Cluster) { c.WithAttached().Delete(claim).Settle() }, editing(service, Detached())},
		finding.AnnotationLost:  {claim, func(c *Cluster) { c.WithAttached().Edit(service, Replaced()).Settle() }, editing(service, Using("web"))},
		finding.SpecIgnored:     {claim, func(c *Cluster) { c.WithBound().Edit(claim, OfClass("other")).Settle() }, editing(claim, OfClass(Public))},
		finding.AddressRetiring: {claim,
			func(c *Cluster) {
				c.WithBound().Edit(class, Annotated(v1alpha1.RetiringAnnotation, First+"/32")).Settle()
			}, editing(class, Unannotated(v1alpha1.RetiringAnnotation))},
		finding.HandoverInProgress: {claim, func(c *Cluster) { c.WithBound().Add(Service("web", Using("web"))).RunController() }, startMetalLB},
		finding.HandoverStalled: {claim,
			func(c *Cluster) {
				c.WithBound().MetalLB.Down = true
				c.Add(Service("web", Using("web"))).Settle().Wait(time.Minute).Settle()
			}, startMetalLB},
		finding.ReleaseTimedOut: {service,
			func(c *Cluster) { c.WithAttached().Delete(service).RunController().Wait(plan.DefaultReleaseTimeout) },
			func(c *Cluster) { c.Wait(-time.Second) }},
		finding.WriteRejected: {service,
			func(c *Cluster) {
				c.WithBound().Add(Service("web", Using("web"))).View.NoteRejection(service, view.Rejection{Object: service, Message: "denied by a policy"})
			}, accepting(service)},

		finding.Conflict:        {claim, TakenByAnother, deleting(ServiceKey("blog/unauthorized"))},
		finding.AddressConflict: {ServiceKey("blog/unauthorized"), TakenByAnother, editing(ServiceKey("blog/unauthorized"), Pinned(Second))},
		finding.InvalidAddress:  {view.Key{Kind: view.KindAddress, Name: "twin"}, public(Address(First), Address(First, Named("twin"))), deleting(address)},
		finding.DeletionBlocked: {address, func(c *Cluster) { c.WithBound().Delete(address).Settle() }, deleting(claim)},

		finding.ClaimNotFound: {service, public(Service("web", Using("web"))), adding(Claim("web"))},
		finding.ClaimNotBound: {service, adding(Class(Public), Claim("web"), Service("web", Using("web"))), adding(Pool(Public))},
		finding.ClaimTerminating: {ServiceKey("next"),
			func(c *Cluster) {
				c.WithAttached().Delete(claim).Add(Claim("other"), Service("next", Using("web"))).Settle()
			},
			editing(ServiceKey("next"), Using("other"))},
		finding.AssociationRejected:       {service, public(Claim("web"), Service("older", Using("web")), Service("web", Using("web"))), deleting(ServiceKey("older"))},
		finding.SharingRefused:            {service, public(Claim("web", Shared(true)), Service("older", Using("web")), Service("web", Using("web"))), editing(service, Port(443))},
		finding.NotLoadBalancer:           {service, consumer(Type(corev1.ServiceTypeClusterIP)), editing(service, Type(corev1.ServiceTypeLoadBalancer))},
		finding.LoadBalancerClassMismatch: {service, consumer(LoadBalancerClass("other")), func(c *Cluster) { c.Delete(service).Add(Service("web", Using("web"))) }},
		finding.FamilyMismatch:            {service, consumer(Family(v1alpha1.FamilyDual)), editing(claim, Family(v1alpha1.FamilyDual))},
		finding.PinConflict:               {service, consumer(Pinned(Third)), editing(service, Unannotated(metallb.PinAnnotation))},
		finding.PinContested: {service,
			func(c *Cluster) {
				c.WithAttached()
				for range 5 {
					c.Edit(service, Replaced(), Using("web")).Settle()
				}
			}, func(c *Cluster) { c.Wait(time.Hour) }},
		finding.GatewayMismatch:    {service, consumer(ForGatewayIn("blog")), editing(service, ForGatewayIn(Tenant))},
		finding.AutoClaimNameTaken: {service, adding(Pool(Public), Class(Public, autoClaims), Claim("web"), Service("web")), editing(service, Using("web"))},
		finding.MultipleAutoClaimClasses: {service,
			adding(Pool(Public), Class(Public, autoClaims), Class("other", autoClaims), Service("web")), editing(service, Annotated(v1alpha1.ClassAnnotation, Public))},
	}
}

// TakenByAnother settles with claim web bound to First, which Service blog/unauthorized took when the
// placeholder was removed by force.
func TakenByAnother(c *Cluster) {
	c.WithBound().Add(Service("blog/unauthorized", Pinned(First))).Delete(view.KeyOf(c.Placeholder(First))).RunMetalLB()
	c.Settle()
}

func adding(objects ...view.Object) func(*Cluster) {
	return func(c *Cluster) { c.Add(objects...).Settle() }
}

func public(objects ...view.Object) func(*Cluster) {
	return func(c *Cluster) { c.WithPublic().Add(objects...).Settle() }
}

func consumer(edit Edit) func(*Cluster) {
	return func(c *Cluster) { c.WithAttached(edit) }
}

func editing(key view.Key, edit Edit) func(*Cluster) {
	return func(c *Cluster) { c.Edit(key, edit) }
}

func deleting(key view.Key) func(*Cluster) {
	return func(c *Cluster) { c.Delete(key) }
}

func accepting(subject view.Key) func(*Cluster) {
	return func(c *Cluster) { c.View.NoteRejection(subject, view.Rejection{}) }
}

func startMetalLB(c *Cluster) {
	c.MetalLB.Down = false
}
