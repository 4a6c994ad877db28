package diagnose_test

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/diagnose"
)

// These are the faults between an address and its clients, and in MetalLB's own workloads.

func workload(component, version, args string) string {
	return "spec: {selector: {matchLabels: {component: " + component + "}}, template: {spec: {containers: [{name: " + component +
		", image: 'example.com/metallb/" + component + ":" + version + "', args: [" + args + "]}]}}}\n"
}

func controllerAt(version string) func(*world) {
	return patching("deployment/controller", workload("controller", version, "")+"status: {replicas: 1, availableReplicas: 1}")
}

func speakers(args, status string) func(*world) {
	return inTurn(controllerAt("v0.16.2"), patching("daemonset/speaker", workload("speaker", "v0.16.2", args)+"metadata: {uid: speakers}\nstatus: {"+status+"}"))
}

func podOf(component, node, status string) func(*world) {
	return patching("pod/"+component+"-a", "metadata: {labels: {component: "+component+"}}\nspec: {nodeName: "+node+"}\nstatus: {"+status+"}")
}

func overBGP(advertisement, peer string) func(*world) {
	return inTurn(removing("l2/all"), patching("bgp/all", advertisement, "peer/router", "spec: {peerAddress: 10.0.0.1, "+peer+"}"))
}

func session(state string) func(*world) {
	return patching("session/one", "status: {node: one, peer: 10.0.0.1, bgpStatus: "+state+"}")
}

func kubeProxy(config string) func(*world) {
	return patching("node/two", "", "system-configmap/kube-proxy", "data: {config.conf: '"+config+"'}")
}

func networkPolicy(spec string) func(*world) { return patching("netpol/one", "spec: {"+spec+"}") }

func legacyConfig(name, addresses string) func(*world) {
	return patching("configmap/config", "data: {config: 'address-pools: [{name: "+name+", protocol: layer2, addresses: ["+addresses+"]}]'}")
}

const (
	isReady      = "conditions: [{type: Ready, status: 'True'}]"
	crashes      = "containerStatuses: [{name: main, restartCount: 4, state: {waiting: {reason: CrashLoopBackOff}}}]"
	oneIsReady   = "desiredNumberScheduled: 1, numberReady: 1"
	noneIsReady  = "desiredNumberScheduled: 1"
	priorityOnly = "spec: {serviceAllocation: {priority: 5}}"
)

var (
	excludedNode    = patching("node/one", "metadata: {labels: {node.kubernetes.io/exclude-from-external-load-balancers: ''}}")
	announced       = patching("l2status/plain", "status: {node: one, serviceNamespace: shop, serviceName: plain}")
	noSuchInterface = patching("l2/all", "spec: {interfaces: [eth7]}", "event/announce", "involvedObject: {kind: Service, namespace: shop, name: plain}\n"+
		"type: Warning\nreason: announceFailed\nmessage: no such interface\nsource: {component: metallb-speaker}\nlastTimestamp: '2026-01-01T00:50:00Z'")
	controllerIsDown = patching("deployment/controller", workload("controller", "v0.16.2", "")+"status: {replicas: 1}")
)

var pathFaults = []fault{
	{finding.SpeakerUnavailable, "svc/plain", "enforce=privileged", inTurn(speakers("", noneIsReady), patching("metallb-event/refused",
		"involvedObject: {kind: DaemonSet, namespace: metallb-system, name: speaker, uid: speakers}\ntype: Warning\nreason: FailedCreate\nmessage: violates PodSecurity"))},
	{finding.SpeakerUnavailable, "svc/plain", "logs speaker-a -c main --previous", inTurn(speakers("", noneIsReady), podOf("speaker", "one", crashes))},
	{finding.SpeakerUnavailable, "svc/plain", "CrashLoopBackOff", inTurn(speakers("", noneIsReady), podOf("speaker", "one", crashes), announced)},
	{finding.SpeakerUnavailable, "svc/plain", "none runs on one", inTurn(speakers("", oneIsReady), podOf("speaker", "elsewhere", isReady))},
	{finding.SpeakerUnavailable, "svc/plain", "same --lb-class", speakers("--lb-class=other", oneIsReady)},
	{finding.SpeakerUnavailable, "svc/plain", "has no speakers", controllerAt("v0.16.2")},
	{finding.NoEligibleNode, "svc/plain", "exclude-from-external", inTurn(excludedNode, speakers("--ignore-exclude-lb=false", oneIsReady))},
	{finding.AnnounceFailed, "svc/plain", "eth7", noSuchInterface},
	{finding.NoBGPSession, "svc/plain", "is Active", inTurn(overBGP("", ""), session("Active"))},
	{finding.NoBGPSession, "svc/plain", `"peers":["router"]`, overBGP("spec: {peers: [ruoter]}", "")},
	{finding.NoBGPSession, "svc/plain", "is Idle", inTurn(overBGP("", ""), session("Idle"),
		patching("peer/six", "spec: {peerAddress: 'fd00::1'}", "session/six", "status: {node: one, peer: fd00--1, bgpStatus: Established}"))},
	{finding.NoBGPSession, "svc/plain", "Name one of those", inTurn(overBGP("spec: {peers: [router1]}", ""), patching("peer/router2", ""))},
	{finding.NoBGPSession, "svc/plain", "rack=b", overBGP("", "nodeSelectors: [{matchLabels: {rack: b}}]")},
	{finding.NoBGPSession, "svc/plain", "no BGPPeer", inTurn(overBGP("", ""), removing("peer/router"))},
	{finding.NotAdvertised, "svc/plain", `"kind":"BGPAdvertisement"`, inTurn(overBGP("", ""), removing("bgp/all"))},
	{finding.ProxyMisconfigured, "svc/plain", "strictARP", kubeProxy("mode: ipvs")},
	{finding.BlockedByNetworkPolicy, "svc/plain", "NetworkPolicy one", networkPolicy("ingress: [{from: [{podSelector: {}}]}]")},
	{finding.BlockedByNetworkPolicy, "svc/plain", "NetworkPolicy one", networkPolicy("podSelector: {matchLabels: {app: web}}, ingress: [{ports: [{port: 81}]}]")},
	{finding.NetworkAddress, "svc/plain", "a /24's own address", patching("pool/lan", "spec: {avoidBuggyIPs: false}", "svc/plain", showing("192.0.2.0"))},
	{finding.PoolOverlapsCluster, "svc/plain", "the address of node one", patching("node/one", "status: {addresses: [{type: InternalIP, address: 192.0.2.2}]}")},
	{finding.PoolOverlapsCluster, "pool/lan", "Pod range", patching("node/one", "spec: {podCIDR: 192.0.2.0/24}")},
	{finding.PoolOverlapsCluster, "pool/lan", "Service range", patching("cidr/kubernetes", "spec: {cidrs: [192.0.0.0/16]}")},
	{finding.OtherLoadBalancer, "svc/plain", "--disable servicelb", patching("system-daemonset/svclb",
		"metadata: {labels: {svccontroller.k3s.cattle.io/svcname: plain, svccontroller.k3s.cattle.io/svcnamespace: shop}}")},
	{finding.OtherLoadBalancer, "svc/plain", "overwrite each other", patching("svc/plain", "metadata: {finalizers: [service.kubernetes.io/load-balancer-cleanup]}\n"+showing("10.0.0.1"))},
	{finding.MetalLBNotRunning, "svc/new", "CrashLoopBackOff", inTurn(controllerIsDown, podOf("controller", "one", crashes), patching("svc/new", loadBalancer))},
	{finding.MetalLBNotRunning, "svc/new", "--replicas=1", inTurn(controllerIsDown, patching("deployment/controller", "spec: {replicas: 0}", "svc/new", loadBalancer))},
	{finding.MetalLBUnsupported, "svc/plain", "metallb.universe.tf/loadBalancerIPs=192.0.2.2", inTurn(controllerAt("v0.14.5"), patching("svc/plain", pinned("192.0.2.2")))},
	{finding.MetalLBUnsupported, "svc/new", "only a priority", inTurn(controllerAt("v0.14.9"), patching("pool/lan", priorityOnly, "svc/new", loadBalancer))},
	{finding.MetalLBUnsupported, "claim/web", "needs 0.14.9", controllerAt("v0.13.12")},
	{finding.LegacyConfiguration, "svc/new", `"addresses":["10.0.0.0/28"]`, inTurn(removing("pool/lan"), legacyConfig("old", "10.0.0.0/28"), patching("svc/new", loadBalancer))},
	{finding.LegacyConfiguration, "svc/new", "since 0.14", inTurn(removing("pool/lan"), patching("addresspool/old", "spec: {protocol: layer2, addresses: [10.0.0.0/28]}", "svc/new", loadBalancer))},
}

func TestAHealthyLookAlikeRaisesNothing(t *testing.T) {
	for name, cause := range map[string]func(*world){
		"a ready speaker":                        inTurn(speakers("", oneIsReady), podOf("speaker", "one", isReady)),
		"speakers whose Pods cannot be listed":   speakers("", oneIsReady),
		"speakers that ignore the exclude label": inTurn(excludedNode, speakers("--ignore-exclude-lb", oneIsReady)),
		"an excluded node that announces":        inTurn(excludedNode, announced),
		"an interface that another node has":     inTurn(noSuchInterface, announced),
		"an interface that is named no longer":   inTurn(noSuchInterface, patching("l2/all", "spec: {interfaces: null}")),
		"an established session":                 inTurn(overBGP("spec: {peers: [router]}", ""), session("Established")),
		"BGP without FRR-K8s":                    overBGP("", ""),
		"another peer's session down":            inTurn(overBGP("", ""), patching("session/other", "status: {node: one, peer: 10.0.0.2, bgpStatus: Idle}")),
		"IPVS with strictARP":                    kubeProxy("{mode: ipvs, ipvs: {strictARP: true}}"),
		"iptables":                               kubeProxy("mode: iptables"),
		"IPVS under BGP":                         inTurn(overBGP("", ""), kubeProxy("mode: ipvs")),
		"a policy that admits a range":           networkPolicy("ingress: [{from: [{ipBlock: {cidr: 0.0.0.0/0}}], ports: [{port: 70, endPort: 90}]}]"),
		"a policy for other Pods":                networkPolicy("podSelector: {matchLabels: {app: db}}"),
		"a policy for egress":                    networkPolicy("policyTypes: [Egress]"),
		"a second policy that admits all":        inTurn(networkPolicy(""), patching("netpol/two", "spec: {ingress: [{}]}")),
		"a network address under BGP":            inTurn(overBGP("", ""), patching("pool/lan", "spec: {avoidBuggyIPs: false}", "svc/plain", showing("192.0.2.0"))),
		"a node next to the pool":                patching("node/one", "spec: {podCIDR: 192.0.3.0/24}\nstatus: {addresses: [{type: InternalIP, address: 192.0.2.4}]}"),
		"ServiceLB for another Service":          patching("system-daemonset/svclb", "metadata: {labels: {svccontroller.k3s.cattle.io/svcname: other, svccontroller.k3s.cattle.io/svcnamespace: shop}}"),
		"a priority on a MetalLB that serves it": inTurn(speakers("", oneIsReady), patching("pool/lan", priorityOnly)),
		"a ConfigMap that was converted":         legacyConfig("lan", "192.0.2.0/30"),
		"a sharer on the same address": patching("svc/plain", annotated("metallb.io/allow-shared-ip: a"),
			"svc/new", "spec: {type: LoadBalancer, ports: [{port: 443}]}\n"+annotated("metallb.io/allow-shared-ip: a")+showing("192.0.2.1")),
		"a namesake of a claim in use": inTurn(settling("claim/plain", ofPublic), settling("svc/new", loadBalancer+naming("plain"))),
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			cause(w)
			w.Expect(w.diagnose("svc/plain")).To(And(HaveField("Findings", BeEmpty()), HaveField("Verdict", diagnose.OK)))
		})
	}
}

func TestAKindThatCannotBeReadIsUncheckedAndNoFault(t *testing.T) {
	for kind, cause := range map[view.Kind]func(*world){
		view.KindDaemonSet:     speakers("", noneIsReady),
		view.KindBGPPeer:       overBGP("", ""),
		view.KindBGPSession:    inTurn(overBGP("", ""), session("Active")),
		view.KindConfigMap:     kubeProxy("mode: ipvs"),
		view.KindNetworkPolicy: networkPolicy(""),
	} {
		w := newWorld(t)
		cause(w)
		w.hide(kind)
		w.Expect(w.diagnose("svc/plain")).To(And(HaveField("Findings", BeEmpty()), HaveField("Unchecked", Not(BeEmpty()))), string(kind))
	}
}

func TestAStoppedControllerIsBlamedInPlaceOfMetalLBsSilence(t *testing.T) {
	w := newWorld(t)
	w.patch(w.placeholderOfSpare(), "status: null")
	w.patch("deployment/ipclaim", "spec: {replicas: 2}\nstatus: {replicas: 2}")
	w.Deployment = keyOf("deployment/ipclaim")
	w.Expect(reasonsOf(w.diagnose("claim/spare"))).To(ConsistOf(finding.ControllerNotRunning))
}

func TestAStandbyServiceWaitsAndHasNothingToFix(t *testing.T) {
	w := newWorld(t)
	w.Delete(keyOf("pool/lan"))
	w.settle("svc/new", loadBalancer+naming("web"))
	w.Expect(w.diagnose("svc/new")).To(And(HaveField("Verdict", diagnose.Waiting), HaveField("Findings", ConsistOf(HaveField("Fix", BeEmpty())))))
}

func TestATenantIsShownThatItsServiceLostTheAnnotation(t *testing.T) {
	w := newWorld(t)
	w.patch("svc/web", "metadata: {annotations: null}")
	w.settle()
	w.hide(view.KindAddress, view.KindPool, view.KindClass)
	w.Tenant = true
	w.Expect(w.diagnose("svc/web").Findings).To(ContainElement(And(HaveField("Reason", finding.AnnotationLost), HaveField("Admin", false))))
}

func TestAFixOutsideATenantsNamespaceIsForAnAdmin(t *testing.T) {
	w := newWorld(t)
	w.settle("claim/third", ofPublic, "claim/new", ofPublic)
	for _, w.Tenant = range []bool{false, true} {
		w.Expect(w.diagnose("claim/new").Findings).To(ConsistOf(And(HaveField("Reason", finding.PoolExhausted), HaveField("Admin", w.Tenant))))
	}
}
