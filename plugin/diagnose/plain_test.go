package diagnose_test

import (
	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

func newService(fields string) func(*world) { return settling("svc/new", loadBalancer+fields) }

// sharing has Service plain offer its address under key a, and a new Service ask for it.
func sharing(key, spec string) func(*world) {
	return inTurn(patching("svc/plain", annotated("metallb.io/allow-shared-ip: a")),
		settling("svc/new", "spec: {type: LoadBalancer, "+spec+"}\n"+annotated("metallb.io/loadBalancerIPs: 192.0.2.1, metallb.io/allow-shared-ip: "+key)))
}

var hanging = patching("svc/plain", "metadata: {finalizers: [example.com/wait], deletionTimestamp: '2026-01-01T00:10:00Z'}")

const edgeOnly = "serviceAllocation: {serviceSelectors: [{matchLabels: {tier: edge}}]}"

var plainFaults = []fault{
	{finding.NoPoolAvailable, "svc/new", "lan is full (1 of 1 IPv4 addresses in use); public is by request only", inTurn(patching("pool/lan", "spec: {addresses: [192.0.2.1/32]}"), newService(""))},
	{finding.NoPoolAvailable, "svc/new", "lan is of the wrong family", settling("svc/new", "spec: {type: LoadBalancer, ipFamilies: [IPv6]}")},
	{finding.NoPoolAvailable, "svc/new", "lan is out of scope", inTurn(patching("pool/lan", "spec: {"+edgeOnly+"}"), newService(""))},
	{finding.NoPoolAvailable, "svc/new", "Create an IPAddressClaim of class public", inTurn(removing("pool/lan"), newService(""))},
	{finding.NoPoolAvailable, "svc/new", "MetalLB has no pool", inTurn(removing("pool/lan"), removing("pool/public"), newService(""))},
	{finding.NoPoolAvailable, "svc/new", "not installed", inTurn(removing("pool/lan"), removing("pool/public"), newService(""), func(w *world) { w.MarkUnserved(view.KindPool) })},
	{finding.PoolNotFound, "svc/new", "address-pool=lan", newService(fromPool("lna"))},
	{finding.PoolNotFound, "svc/new", "is in namespace default", inTurn(patching("stray/edge", "spec: {addresses: [10.0.0.0/8]}"), newService(fromPool("edge")))},
	{finding.PoolNotFound, "stray/edge", "reads only namespace metallb-system", proposing("stray/edge", "spec: {addresses: [10.0.0.0/8]}")},
	{finding.PinInvalid, "svc/new", "loadBalancerIPs=192.0.2.2", newService(pinned("192.0.2.2/32"))},
	{finding.PinInvalid, "svc/plain", "more than one IPv4", patching("svc/plain", pinned("192.0.2.1,192.0.2.2"))},
	{finding.PinOutsidePools, "svc/new", "lan (192.0.2.0/30)", newService(pinned("10.0.0.1"))},
	{finding.PinOutsidePools, "svc/new", "avoidBuggyIPs", newService(pinned("192.0.2.0"))},
	{finding.PinOutsidePools, "svc/new", "0.0.0.0", newService(pinned("0.0.0.0"))},
	{finding.PinConflict, "svc/new", "is in pool lan", newService(annotated("metallb.io/loadBalancerIPs: 192.0.2.2, metallb.universe.tf/address-pool: public"))},
	{finding.PinConflict, "svc/plain", "this takes 192.0.2.1 from the Service", patching("svc/plain", pinned("10.0.0.1")+"spec: {loadBalancerIP: 192.0.2.1}")},
	{finding.FamilyMismatch, "svc/new", "PreferDualStack too", settling("svc/new", "spec: {type: LoadBalancer, ipFamilyPolicy: PreferDualStack}\n"+pinned("192.0.2.2"))},
	{finding.FamilyUnavailable, "svc/new", "no Service range", proposing("cidr/kubernetes", "spec: {cidrs: [10.96.0.0/16]}", "svc/new", "spec: {type: LoadBalancer, ipFamilies: [IPv6]}")},
	{finding.NotAdmittedByPool, "svc/new", "label service new --overwrite tier=edge", inTurn(patching("pool/lan", "spec: {"+edgeOnly+"}"), newService(fromPool("lan")))},
	{finding.LoadBalancerClassMismatch, "svc/new", `"other", and MetalLB serves those with none`, settling("svc/new", "spec: {type: LoadBalancer, loadBalancerClass: other}")},
	{finding.AddressTaken, "svc/new", "service plain --overwrite metallb.io/loadBalancerIPs=192.0.2.2", newService(pinned("192.0.2.1"))},
	{finding.AddressTaken, "svc/new", "pinned to that address too", inTurn(patching("svc/plain", pinned("192.0.2.1")), newService(pinned("192.0.2.1")))},
	{finding.AddressTaken, "svc/new", "its finalizer example.com/wait", inTurn(hanging, patching("svc/new", loadBalancer+pinned("192.0.2.1")))},
	{finding.DeletionBlocked, "svc/plain", "/metadata/finalizers/0", hanging},
	{finding.ClaimNotNamed, "svc/spare", "ip-address-claim=spare", settling("svc/spare", loadBalancer)},
	{finding.NotShared, "svc/new", "loadBalancerIPs=192.0.2.1", patching("svc/plain", annotated("metallb.io/allow-shared-ip: a"),
		"svc/new", "spec: {type: LoadBalancer, ports: [{port: 443}]}\nmetadata: {creationTimestamp: '2026-01-01T01:00:00Z', annotations: {metallb.io/allow-shared-ip: a}}\n"+showing("192.0.2.2"))},
	{finding.DuplicateObject, "pool/lan", "a.yaml and b.yaml", func(w *world) {
		w.Files.Duplicates = map[view.Key][]string{keyOf("pool/lan"): {"a.yaml", "b.yaml"}}
	}},
	{finding.AddressTaken, "svc/new", "keys differ", sharing("b", "ports: [{port: 443}]")},
	{finding.AddressTaken, "svc/new", "both use port 80/TCP", sharing("a", "ports: [{port: 80}]")},
	{finding.AddressTaken, "svc/new", `"externalTrafficPolicy":"Cluster"`, sharing("a", "externalTrafficPolicy: Local, selector: {a: b}, ports: [{port: 443}]")},
	{finding.AddressTaken, "svc/new", "reserved for claim shop/spare", newService(pinned("203.0.113.2"))},
	{finding.WouldLoseAddress, "svc/plain", "pool lan would no longer have it. It would get 192.0.2.2", proposing("pool/lan", "spec: {addresses: [192.0.2.2/32]}")},
	{finding.WouldLoseAddress, "svc/plain", "tier=edge", proposing("pool/lan", "spec: {addresses: [192.0.2.0/30], "+edgeOnly+"}")},
	{finding.WouldLoseAddress, "svc/plain", "asks for another address", proposing("svc/plain", loadBalancer+pinned("10.0.0.1"))},
	{finding.WouldLoseAddress, "svc/plain", "no longer be a LoadBalancer", proposing("svc/plain", "spec: {type: ClusterIP}")},
	{finding.WouldLoseAddress, "svc/new", "could not share", inTurn(sharing("a", "ports: [{port: 443}]"), proposing("svc/new", loadBalancer))},
	{finding.WouldLoseAddress, "claim/spare", "no longer be held", proposing("pool/public", "spec: {addresses: [203.0.113.1/32], autoAssign: false}")},
	{finding.AnnotationMisplaced, "svc/plain", "the key is metallb.io/address-pool", patching("svc/plain", annotated("metallb.io/ip-address-pool: lan"))},
	{finding.AnnotationMisplaced, "svc/plain", "the key is metallb.io/loadBalancerIPs", patching("svc/plain", annotated("metallb.universe.tf/load-balancer-ips: 192.0.2.1"))},
	{finding.AnnotationMisplaced, "svc/plain", "the key is " + v1alpha1.ClaimAnnotation, patching("svc/plain", annotated("sdn.cozystack.io/ip-address-claim: spare"))},
	{finding.AnnotationMisplaced, "svc/plain", "as a label", patching("svc/plain", "metadata: {labels: {"+v1alpha1.ClaimAnnotation+": spare}}")},
	{finding.AnnotationMisplaced, "svc/plain", "wins", patching("svc/plain", annotated("metallb.io/address-pool: '', metallb.universe.tf/address-pool: lan"))},
	{finding.AnnotationMisplaced, "svc/plain", "externalIPs", patching("svc/plain", "spec: {externalIPs: [192.0.2.2]}")},
}

const onEdge = "spec: {serviceSelectors: [{matchLabels: {tier: edge}}]}"

var platformFaults = []fault{
	{finding.RefusedByPolicy, "svc/new", "203.0.113.3 is kept for claims", proposing("svc/new", loadBalancer+pinned("203.0.113.3"))},
	{finding.RefusedByPolicy, "svc/web", "Changing the type", proposing("svc/web", "spec: {type: NodePort}\n"+naming("web"))},
	{finding.RefusedByPolicy, "svc/new", "only warns", inTurn(patching("binding/close", bound("close", "Warn")), proposing("svc/new", loadBalancer+fromPool("public")))},
	{finding.PolicyNotInForce, "class/public", "guard policy is missing", removing("binding/guard")},
	{finding.PolicyNotInForce, "class/public", "The controller writes it", removing("policy/close")},
	{finding.SplitUnfinished, "pool/lan", "migrate pool lan --class=new --size=1", patching("pool/lan", annotated(v1alpha1.SplitAnnotation+`: '{"class":"new","size":1}'`))},
	{finding.SplitUnfinished, "svc/new", "does not auto-assign", patching("svc/new", loadBalancer,
		"pool/lan", "spec: {autoAssign: false}\n"+annotated(v1alpha1.SplitAnnotation+`: '{"class":"new","size":1}'`))},
	{finding.NotAdvertised, "svc/web", "CNI", removing("l2/all")},
	{finding.NotAdvertised, "svc/plain", "only for Services that match tier=edge", patching("l2/all", onEdge)},
	{finding.NotAdvertised, "svc/plain", "sharing key", patching("l2/all", onEdge, "svc/plain", "metadata: {labels: {tier: edge}, annotations: {metallb.io/allow-shared-ip: a}}")},
	{finding.NoEndpoints, "svc/web", "app=web", removing("slice/web")},
	{finding.NoEndpoints, "svc/web", "none is ready", patching("slice/web", "endpoints: [{conditions: {ready: false}}]")},
	{finding.NoEligibleNode, "svc/web", "rack=b", patching("l2/all", "spec: {nodeSelectors: [{matchLabels: {rack: b}}]}")},
	{finding.NoEligibleNode, "svc/web", "exclude-from-external", patching("node/one", "metadata: {labels: {node.kubernetes.io/exclude-from-external-load-balancers: ''}}")},
	{finding.NoEligibleNode, "svc/plain", "Local", patching("svc/plain", "spec: {externalTrafficPolicy: Local}", "slice/plain", "endpoints: [{nodeName: two}]")},
	{finding.NoEligibleNode, "svc/plain", "NetworkUnavailable", patching("node/one", "status: {conditions: [{type: NetworkUnavailable, status: 'True'}]}")},

	{finding.NotInstalled, "svc/web", "not installed", func(w *world) { w.MarkUnserved(view.KindClaim) }},
	{finding.ControllerNotRunning, "claim/web", "2026-01-01T00:30:00Z",
		patching("lease/"+v1alpha1.LeaseName(v1alpha1.Provisioner), "spec: {holderIdentity: a, leaseDurationSeconds: 15, renewTime: '2026-01-01T00:30:00.000000Z'}")},
	{finding.MetalLBConfigInvalid, "pool/more", "both have 192.0.2.2-192.0.2.3", proposing("pool/more", "spec: {addresses: [192.0.2.2-192.0.2.9]}")},
	{finding.MetalLBConfigInvalid, "svc/plain", "bad peer", patching("state/speaker-one", "status: {result: Invalid, errorSummary: bad peer}")},
	{finding.StrayAddress, "svc/new", "shows 192.0.2.2 from pool lan", newService(naming("nothing"))},
	{finding.MetalLBUnsupported, "claim/spare", "older than 0.14.9", func(w *world) {
		w.patch(w.placeholderOfSpare(), showing("192.0.2.2")+annotated("metallb.io/ip-allocated-from-pool: unanswered, metallb.universe.tf/ip-allocated-from-pool: lan"))
	}},
	{finding.OtherLoadBalancer, "claim/spare", "--disable servicelb", func(w *world) { w.patch(w.placeholderOfSpare(), showing("10.0.0.1")) }},
	{finding.MetalLBNotResponding, "svc/plain", "30s", patching("svc/plain", "status: null")},
	{finding.PoolSelectorMatchesNothing, "svc/plain", "evict", patching("svc/plain", fromPool("lan"), "pool/lan", "spec: {serviceAllocation: {namespaceSelectors: [{matchLabels: {a: b}}]}}")},
}
