package diagnose_test

import (
	"slices"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/diagnose"
)

// fault raises a code on a target, whose healthy counterpart does not have it.
type fault struct {
	reason finding.Reason
	target string
	says   string
	cause  func(w *world)
}

// A target that a fault creates is compared with the world's own of that kind.
var counterparts = map[view.Kind]string{
	view.KindService: "svc/plain", view.KindClaim: "claim/spare", view.KindClass: "class/public", view.KindAddress: firstAddress, view.KindPool: "pool/lan",
}

func TestEveryCodeIsRaisedByAFaultAndNotWithoutIt(t *testing.T) {
	faults := slices.Concat(claimFaults, consumerFaults, plainFaults, platformFaults, pathFaults)
	for _, entry := range finding.Catalogue() {
		NewWithT(t).Expect(slices.ContainsFunc(faults, func(f fault) bool { return f.reason == entry.Reason })).To(BeTrue(), "no fault raises %s", entry.Reason)
	}
	for _, f := range faults {
		t.Run(string(f.reason)+" "+f.says, func(t *testing.T) {
			w, healthy := newWorld(t), f.target
			if key := keyOf(healthy); w.Get(key) == nil {
				healthy = counterparts[key.Kind]
			}
			w.Expect(w.diagnose(healthy)).To(And(HaveField("Verdict", diagnose.OK), HaveField("Findings", BeEmpty())))

			f.cause(w)
			var raised []finding.Finding
			w.Expect(w.diagnose(f.target).Findings).To(ContainElement(And(HaveField("Reason", f.reason), HaveField("Text()", ContainSubstring(f.says))), &raised))
			w.Expect(raised[0].Fix != "" || raised[0].Severity == finding.SeverityInfo).To(BeTrue(), "it has no fix")
		})
	}
}

func settling(pairs ...string) func(*world)  { return func(w *world) { w.settle(pairs...) } }
func proposing(pairs ...string) func(*world) { return func(w *world) { w.propose(pairs...) } }

func patching(pairs ...string) func(*world) {
	return func(w *world) {
		for i := 0; i < len(pairs); i += 2 {
			w.patch(pairs[i], pairs[i+1])
		}
	}
}

func inTurn(causes ...func(*world)) func(*world) {
	return func(w *world) {
		for _, cause := range causes {
			cause(w)
		}
	}
}

func deleting(name string) func(*world) { return func(w *world) { w.startDeleting(name) } }
func removing(name string) func(*world) { return func(w *world) { w.Delete(keyOf(name)) } }

func reported(conditionType string, reason finding.Reason) func(*world) {
	return patching("claim/web", "status: {conditions: [{type: "+conditionType+", reason: "+string(reason)+", message: 'Flux did it. Fix: Stop it.'}]}")
}

func showing(ip string) string { return "status: {loadBalancer: {ingress: [{ip: " + ip + "}]}}\n" }

var (
	isDefault    = annotated(v1alpha1.DefaultClassAnnotation + ": 'true'")
	isAutoClaim  = annotated(v1alpha1.AutoClaimClassAnnotation + ": 'true'")
	newClaim     = settling("claim/new", ofPublic)
	unauthorized = patching("svc/plain", showing("203.0.113.2"))
	admitsOnly   = func(namespace string) func(*world) {
		return patching("pool/public", "spec: {serviceAllocation: {namespaces: ["+namespace+"]}}")
	}
	handWritten = "spec: {className: public, source: {fromClass: {}}, address: "
)

var claimFaults = []fault{
	{finding.PoolRefused, "class/public", "auto-assigns", patching("pool/public", "spec: {autoAssign: true}")},
	{finding.AutoClaimUnservable, "class/public", "example.com/lb", inTurn(patching("class/public", isAutoClaim), func(w *world) { w.LBClass = "example.com/lb" })},
	{finding.ClassInUse, "class/public", "ip-203-0-113-1", deleting("class/public")},
	{finding.PoolNotClosed, "class/public", "shop/new", patching("svc/new", loadBalancer+pinned("203.0.113.2"))},
	{finding.PoolNotClosed, "class/public", "shop/later", patching("svc/later", annotated("metallb.io/loadBalancerIPs: 203.0.113.2, "+v1alpha1.ClaimAnnotation+": another"))},
	{finding.PoolNotClosed, "class/public", "shop/half", patching("pool/public", "spec: {addresses: [203.0.113.1-203.0.113.3, '2001:db8::/128']}",
		"svc/half", "spec: {type: LoadBalancer, ipFamilyPolicy: PreferDualStack, ipFamilies: [IPv4, IPv6]}\n"+showing("203.0.113.3"))},
	{finding.PoolOwnedByClass, "svc/web", "would delete IPAddressPool", patching("pool/public", "metadata: {ownerReferences: [{apiVersion: local.sdn.cozystack.io/v1alpha1, kind: IPAddressClass, name: public}]}")},
	{finding.ClassSettingInvalid, "class/public", "30d", patching("class/public", "spec: {releaseDelay: 30d}")},

	{finding.NotAdvertised, "class/public", "covers pool public", removing("l2/all")},
	{finding.ClassNotFound, "svc/plain", `Did you mean "public"?`, patching("svc/plain", annotated(v1alpha1.ClassAnnotation+": pubilc"))},
	{finding.ClaimNotFound, "svc/new", `Did you mean "spare"?`, settling("svc/new", loadBalancer+naming("sapre"))},
	{finding.ClassNotFound, "claim/new", "pubilc", settling("claim/new", "spec: {className: pubilc}")},
	{finding.NoDefaultClass, "claim/new", "no class is the default", settling("claim/new", "")},
	{finding.MultipleDefaultClasses, "claim/new", "other and public", settling("class/public", classOver("public")+isDefault, "class/other", classOver("x")+isDefault, "claim/new", "")},
	{finding.ClassTerminating, "claim/new", "being deleted", inTurn(deleting("class/public"), newClaim)},
	{finding.WaitingForProvisioning, "claim/new", "Waiting for MetalLB", patching("claim/new", ofPublic+"metadata: {uid: new}")},
	{finding.PoolExhausted, "claim/new", "1 attached, 2 held", settling("claim/third", ofPublic, "claim/new", ofPublic)},
	{finding.NotAdmittedByPool, "claim/new", "not shop", inTurn(admitsOnly("holds"), newClaim)},
	{finding.NamespaceLimitReached, "claim/new", "allows namespace shop 2", inTurn(patching("class/public", annotated(v1alpha1.MaxPerNamespaceAnnotation+": '2'")), newClaim)},
	{finding.FamilyUnavailable, "claim/new", "pool public has none", settling("claim/new", "spec: {className: public, family: IPv6}")},
	{finding.HoldNotAdmitted, "claim/spare", "not holds", inTurn(admitsOnly("shop"), settling())},
	{finding.HoldRejected, "claim/new", "quota", patching("claim/new", ofPublic+"metadata: {uid: new}\nstatus: {conditions: [{type: Provisioned, reason: HoldRejected, message: 'No quota. Fix: Raise it.'}]}")},
	{finding.AddressUnavailable, "claim/new", "another claim", settling("claim/new", "spec: {className: public, addressName: ip-203-0-113-1}")},
	{finding.PreBindingRefused, "claim/web", "already", settling("address/extra", handWritten+"203.0.113.3, claimRef: {namespace: shop, name: web}}")},
	{finding.LedgerMismatch, "claim/new", "records", patching(
		"claim/new", ofPublic+"metadata: {uid: new}", "address/ip-203-0-113-3", handWritten+"198.51.100.1}",
		"hold/iad-new-v4", loadBalancer+showing("203.0.113.3")+"metadata: {labels: {"+v1alpha1.PlaceholderLabel+": 'true'}, annotations: {metallb.io/ip-allocated-from-pool: public, "+
			v1alpha1.ClaimNamespaceAnnotation+": shop, "+v1alpha1.ClaimNameAnnotation+": new}}")},
	{finding.AddressLost, "svc/web", "No pool has 203.0.113.1", inTurn(removing("pool/public"), settling())},
	{finding.RetainedForEarlierClaim, "claim/spare", "203.0.113.2", inTurn(deleting("claim/spare"), settling(), settling("claim/spare", ofPublic))},
	{finding.AwaitingRestore, "claim/new", "203.0.113.3", settling("claim/new", ofPublic+annotated(v1alpha1.BoundAsAnnotation+`: '{"uid":"old","addresses":[{"name":"x","address":"203.0.113.3"}]}'`))},
	{finding.ClaimInUse, "svc/web", "keeps serving", deleting("claim/web")},
	{finding.AnnotationLost, "svc/web", "keeps 203.0.113.1", patching("svc/web", "metadata: {annotations: null}")},
	{finding.SpecIgnored, "claim/web", "spec.className", patching("claim/web", "spec: {className: other}")},
	{finding.SpecIgnored, "svc/web", "spec.addressName", patching("claim/web", "spec: {addressName: ip-203-0-113-3}")},
	{finding.SpecIgnored, "claim/web", "spec.address ", patching("claim/web", "spec: {address: 203.0.113.3}")},
	{finding.AddressRetiring, "svc/web", "renumber web -n shop --to web-new", patching("class/public", annotated(v1alpha1.RetiringAnnotation+": 203.0.113.0/31"))},
	{finding.HandoverInProgress, "svc/new", "being handed over", patching("svc/new", loadBalancer+naming("spare"))},
	{finding.HandoverStalled, "claim/spare", "has not answered", func(w *world) { w.patch(w.placeholderOfSpare(), "status: null") }},
	{finding.ReleaseTimedOut, "svc/web", "let go", inTurn(deleting("svc/web"), removing("pool/public"))},
	{finding.WriteRejected, "claim/web", "Flux", reported(v1alpha1.ConditionNeedsAttention, finding.WriteRejected)},

	{finding.Conflict, "claim/spare", "shop/plain", unauthorized},
	{finding.AddressConflict, "svc/plain", "reserves", unauthorized},
	{finding.InvalidAddress, "address/odd", "not an IP address", patching("address/odd", handWritten+"nonsense}")},
	{finding.DeletionBlocked, firstAddress, "shop/web", deleting(firstAddress)},
}

var consumerFaults = []fault{
	{finding.ClaimNotFound, "svc/new", "nothing", settling("svc/new", loadBalancer+naming("nothing"))},
	{finding.ClaimNotBound, "svc/new", "no address yet", patching("claim/new", ofPublic+"metadata: {uid: new}", "svc/new", loadBalancer+naming("new"))},
	{finding.ClaimTerminating, "svc/new", "being deleted", inTurn(deleting("claim/spare"), patching("svc/new", loadBalancer+naming("spare")))},
	{finding.AssociationRejected, "svc/new", "goes to Service web", settling("svc/new", loadBalancer+naming("web"))},
	{finding.SharingRefused, "svc/new", "both use port 80/TCP", inTurn(patching("claim/web", "spec: {shared: true}"), settling("svc/new", loadBalancer+naming("web")))},
	{finding.NotLoadBalancer, "svc/new", "ClusterIP", settling("svc/new", naming("spare"))},
	{finding.LoadBalancerClassMismatch, "svc/new", "Recreate", settling("svc/new", "spec: {type: LoadBalancer, loadBalancerClass: other}\n"+naming("spare"))},
	{finding.FamilyMismatch, "svc/new", "IPv6", settling("svc/new", "spec: {type: LoadBalancer, ipFamilies: [IPv6]}\n"+naming("spare"))},
	{finding.PinConflict, "svc/new", "192.0.2.2", settling("svc/new", "spec: {type: LoadBalancer, loadBalancerIP: 192.0.2.2}\n"+naming("spare"))},
	{finding.PinContested, "svc/web", "Flux", reported(v1alpha1.ConditionNeedsAttention, finding.PinContested)},
	{finding.GatewayMismatch, "svc/new", "another namespace", settling("svc/new", loadBalancer+
		"metadata: {labels: {gateway.envoyproxy.io/owning-gateway-namespace: blog}, annotations: {"+v1alpha1.ClaimAnnotation+": spare}}")},
	{finding.AutoClaimNameTaken, "svc/spare", "does not adopt", patching("svc/spare", loadBalancer+annotated(v1alpha1.ClassAnnotation+": public"))},
	{finding.MultipleAutoClaimClasses, "svc/new", "other and public", patching("class/public", isAutoClaim, "class/other", classOver("x")+isAutoClaim, "svc/new", loadBalancer)},
}

// Every code has a fault above, so a new one that does not say what it takes to be absent fails here.
func TestNoCodeComesOfWhatCannotBeSeen(t *testing.T) {
	for _, f := range slices.Concat(claimFaults, consumerFaults, platformFaults) {
		for _, kind := range []view.Kind{view.KindClass, view.KindPool, view.KindAddress, view.KindClaim, view.KindService, view.KindNamespace} {
			w := newWorld(t)
			if f.cause(w); len(w.Changes.Applied) > 0 {
				break // it was forecast with everything in sight
			}
			// No MetalLB answers a patched Service.
			expected := append(reasonsOf(w.diagnose(f.target)), finding.MetalLBNotResponding)
			w.hide(kind)
			// Files may lack addresses and Services because there are none yet.
			for _, w.Offline = range []bool{false, kind != view.KindAddress && kind != view.KindService} {
				for _, raised := range w.diagnose(f.target).Findings {
					if raised.Severity != finding.SeverityInfo && !slices.Contains(expected, raised.Reason) {
						t.Errorf("%s of %s, with no %s in sight (offline: %t), becomes %s: %s", f.reason, f.target, kind, w.Offline, raised.Reason, raised.Message)
					}
				}
			}
		}
	}
}
