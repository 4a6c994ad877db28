package rulestest

import (
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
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
func Cases() map[rules.Reason]Case {
	class, pool, address := ClassKey(Public), PoolKey(Public), AddressKey(First)
	claim, service := ClaimKey("web"), ServiceKey("web")
	isDefault, autoClaims := Marked(v1alpha1.DefaultClassAnnotation), Marked(v1alpha1.AutoClaimClassAnnotation)
	return map[rules.Reason]Case{
		rules.PoolRefused: {class, adding(Pool(Public, AutoAssign(true)), Class(Public)), editing(pool, AutoAssign(false))},
		rules.AutoClaimUnservable: {class,
			func(c *Cluster) { c.View.LBClass = "metallb"; c.WithPublic().Edit(class, autoClaims).Settle() },
			editing(class, Unannotated(v1alpha1.AutoClaimClassAnnotation))},
		rules.ClassInUse:           {class, func(c *Cluster) { c.WithPublic().Add(Address(First)).Settle().Delete(class).Settle() }, deleting(address)},
		rules.PoolNotClosed:        {class, public(Service("web", Annotated(metallb.PoolAnnotation, Public))), deleting(service)},
		rules.PoolOwnedByClass:     {class, adding(Pool(Public, OwnedBy(class)), Class(Public)), editing(pool, OwnedBy(ClassKey("other")))},
		rules.ClassSettingInvalid:  {class, adding(Pool(Public), Class(Public, ReleaseDelay("30d"))), editing(class, ReleaseDelay("720h"))},
		rules.MetalLBConfigInvalid: {class, adding(Pool(Public, Ranges(First)), Class(Public)), editing(pool, Ranges(First+"/32"))},
		rules.PoolSelectorMatchesNothing: {class,
			adding(Pool(Public, Allocation(metallb.ServiceAllocation{NamespaceSelectors: Matching("tier", "gold")})), Class(Public)),
			adding(Namespace("blog", Labelled("tier", "gold")))},

		rules.ClassNotFound:  {claim, adding(Pool(Public), Claim("web")), adding(Class(Public))},
		rules.NoDefaultClass: {claim, public(Claim("web", OfClass(""))), editing(class, isDefault)},
		rules.MultipleDefaultClasses: {claim,
			adding(Pool(Public), Class(Public, isDefault), Class("other", isDefault), Claim("web", OfClass(""))), deleting(ClassKey("other"))},
		rules.ClassTerminating: {claim,
			func(c *Cluster) { c.WithPublic().Add(Address(First)).Settle().Delete(class).Add(Claim("web")).Settle() },
			editing(claim, OfClass("other"))},
		rules.WaitingForProvisioning: {claim, func(c *Cluster) { c.MetalLB.Down = true; c.WithBound() }, startMetalLB},
		rules.PoolExhausted: {claim,
			adding(Pool(Public, Ranges(First+"/32")), Class(Public), Claim("blog/journal"), Claim("web")), editing(pool, Ranges(First+"-"+Second))},
		rules.NotAdmittedByPool: {claim,
			adding(Pool(Public, Admitting(PlaceholderNamespace)), Class(Public), Claim("web")), editing(pool, Admitting(PlaceholderNamespace, Tenant))},
		rules.NamespaceLimitReached: {claim,
			adding(Pool(Public), Class(Public, Annotated(v1alpha1.MaxPerNamespaceAnnotation, "1")), Claim("older"), Claim("web")),
			editing(class, Annotated(v1alpha1.MaxPerNamespaceAnnotation, "2"))},
		rules.FamilyUnavailable: {claim, adding(Pool(Public, Ranges(FirstV6+"/64")), Class(Public), Claim("web")), editing(claim, Family(v1alpha1.FamilyIPv6))},
		rules.HoldNotAdmitted: {claim,
			adding(Pool(Public, Admitting(Tenant)), Class(Public), Claim("web")), editing(pool, Admitting(PlaceholderNamespace, Tenant))},
		rules.HoldRejected: {claim,
			func(c *Cluster) {
				c.WithPublic().Add(Claim("web")).View.NoteRejection(claim, view.Rejection{Placeholder: true, Message: "exceeded quota"})
			}, accepting(claim)},
		rules.AddressUnavailable: {claim, public(Claim("web", Wanting(Second))), adding(Address(Second))},
		rules.PreBindingRefused:  {claim, public(Claim("web"), Address(FirstV6, ClaimRef("web", ""))), editing(AddressKey(FirstV6), NoClaimRef())},
		rules.LedgerMismatch: {claim,
			func(c *Cluster) {
				c.WithPublic().Add(Claim("web")).RunController().Add(Address("not an address", Named(address.Name))).Settle()
			}, deleting(address)},
		rules.AddressLost: {claim, func(c *Cluster) { c.WithBound().Delete(pool).Settle() }, adding(Pool(Public))},
		rules.RetainedForEarlierClaim: {claim,
			func(c *Cluster) { c.WithBound().Delete(claim).Settle().Add(Claim("web")).Settle() }, deleting(address)},
		rules.AwaitingRestore:    {claim, public(Claim("web", BoundAs("earlier", Third))), adding(Address(Third, ClaimRef("web", "earlier")))},
		rules.ClaimInUse:         {claim, func(c *Cluster) { c.WithAttached().Delete(claim).Settle() }, editing(service, Detached())},
		rules.AnnotationLost:     {claim, func(c *Cluster) { c.WithAttached().Edit(service, Replaced()).Settle() }, editing(service, Using("web"))},
		rules.HandoverInProgress: {claim, func(c *Cluster) { c.WithBound().Add(Service("web", Using("web"))).RunController() }, startMetalLB},
		rules.HandoverStalled: {claim,
			func(c *Cluster) {
				c.WithBound().MetalLB.Down = true
				c.Add(Service("web", Using("web"))).Settle().Wait(time.Minute).Settle()
			}, startMetalLB},
		rules.ReleaseTimedOut: {service,
			func(c *Cluster) { c.WithAttached().Delete(service).RunController().Wait(rules.DefaultReleaseTimeout) },
			func(c *Cluster) { c.Wait(-time.Second) }},
		rules.WriteRejected: {service,
			func(c *Cluster) {
				c.WithBound().Add(Service("web", Using("web"))).View.NoteRejection(service, view.Rejection{Object: service, Message: "denied by a policy"})
			}, accepting(service)},

		rules.Conflict:        {claim, Trespass, deleting(ServiceKey("blog/squatter"))},
		rules.AddressConflict: {ServiceKey("blog/squatter"), Trespass, editing(ServiceKey("blog/squatter"), Pinned(Second))},
		rules.InvalidAddress:  {view.Key{Kind: view.KindAddress, Name: "twin"}, public(Address(First), Address(First, Named("twin"))), deleting(address)},
		rules.DeletionBlocked: {address, func(c *Cluster) { c.WithBound().Delete(address).Settle() }, deleting(claim)},

		rules.ClaimNotFound: {service, public(Service("web", Using("web"))), adding(Claim("web"))},
		rules.ClaimNotBound: {service, adding(Class(Public), Claim("web"), Service("web", Using("web"))), adding(Pool(Public))},
		rules.ClaimTerminating: {ServiceKey("next"),
			func(c *Cluster) {
				c.WithAttached().Delete(claim).Add(Claim("other"), Service("next", Using("web"))).Settle()
			},
			editing(ServiceKey("next"), Using("other"))},
		rules.AssociationRejected:       {service, public(Claim("web"), Service("older", Using("web")), Service("web", Using("web"))), deleting(ServiceKey("older"))},
		rules.NotLoadBalancer:           {service, consumer(Type(corev1.ServiceTypeClusterIP)), editing(service, Type(corev1.ServiceTypeLoadBalancer))},
		rules.LoadBalancerClassMismatch: {service, consumer(LoadBalancerClass("other")), func(c *Cluster) { c.Delete(service).Add(Service("web", Using("web"))) }},
		rules.FamilyMismatch:            {service, consumer(Family(v1alpha1.FamilyDual)), editing(claim, Family(v1alpha1.FamilyDual))},
		rules.PinConflict:               {service, consumer(Pinned(Third)), editing(service, Unannotated(metallb.PinAnnotation))},
		rules.PinContested: {service,
			func(c *Cluster) {
				c.WithAttached()
				for range 5 {
					c.Edit(service, Replaced(), Using("web")).Settle()
				}
			}, func(c *Cluster) { c.Wait(time.Hour) }},
		rules.GatewayMismatch:    {service, consumer(ForGatewayIn("blog")), editing(service, ForGatewayIn(Tenant))},
		rules.AutoClaimNameTaken: {service, adding(Pool(Public), Class(Public, autoClaims), Claim("web"), Service("web")), editing(service, Using("web"))},
		rules.MultipleAutoClaimClasses: {service,
			adding(Pool(Public), Class(Public, autoClaims), Class("other", autoClaims), Service("web")), editing(service, Annotated(v1alpha1.ClassAnnotation, Public))},
	}
}

// Trespass settles with claim web bound to First, which Service blog/squatter took when the
// placeholder was removed by force.
func Trespass(c *Cluster) {
	c.WithBound().Add(Service("blog/squatter", Pinned(First))).Delete(view.KeyOf(c.Placeholder(First))).RunMetalLB()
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
