package diagnose

import (
	"cmp"
	"net/netip"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/explain"
)

// surroundings is what many Services' paths have in common.
type surroundings struct {
	metalLB       explain.Installation
	announcements map[view.Key][]metallb.Announcement
	overlaps      map[string][]finding.Finding
	unconverted   []finding.Finding
	proxy         explain.ProxyConfig
	serviceLB     map[view.Key]*appsv1.DaemonSet
	// networkPolicies are by namespace, and sharers by key, oldest first.
	networkPolicies map[string][]*networkingv1.NetworkPolicy
	sharers         map[string][]*corev1.Service
	// consumed has the claim whose status lists a Service.
	consumed map[view.Key]*v1alpha1.IPAddressClaim
	// nearMisses is filled as names are found missing.
	nearMisses map[view.Key]string
}

func surroundingsOf(input Input) surroundings {
	v := input.View
	s := surroundings{
		metalLB: explain.InstallationOf(v), overlaps: map[string][]finding.Finding{}, serviceLB: map[view.Key]*appsv1.DaemonSet{},
		networkPolicies: map[string][]*networkingv1.NetworkPolicy{}, sharers: map[string][]*corev1.Service{}, consumed: map[view.Key]*v1alpha1.IPAddressClaim{},
		nearMisses: map[view.Key]string{},
	}
	// What the speakers say is out of date once files are applied.
	if s.unconverted = s.metalLB.Unconverted(); len(input.Changes.Applied) == 0 {
		s.announcements = s.metalLB.Announcements()
	}
	for _, pool := range v.Pools() {
		s.overlaps[pool.Name] = explain.Overlapping(v, pool)
	}
	if configMap, found := v.Get(explain.KubeProxyConfig).(*corev1.ConfigMap); found {
		s.proxy = explain.ProxyConfigOf(configMap)
	}
	for _, set := range view.All[*appsv1.DaemonSet](v, view.KindDaemonSet) {
		if served := explain.ServedByServiceLB(set); set.Namespace == metav1.NamespaceSystem || set.Namespace == served.Namespace {
			s.serviceLB[served] = set
		}
	}
	for _, policy := range view.All[*networkingv1.NetworkPolicy](v, view.KindNetworkPolicy) {
		s.networkPolicies[policy.Namespace] = append(s.networkPolicies[policy.Namespace], policy)
	}
	for _, service := range slices.SortedFunc(slices.Values(view.All[*corev1.Service](v, view.KindService)), view.ByAge) {
		if key := metallb.SharingKey(service); key != "" && len(metallb.Shown(service)) > 0 && !v.IsPlaceholder(service) {
			s.sharers[key] = append(s.sharers[key], service)
		}
	}
	for _, claim := range view.All[*v1alpha1.IPAddressClaim](v, view.KindClaim) {
		for _, consumer := range claim.Status.Consumers {
			s.consumed[view.Key{Kind: view.KindService, Namespace: consumer.Namespace, Name: consumer.Name}] = claim
		}
	}
	return s
}

// reach checks what stands between a Service's address and its clients, as far as objects show it.
func (e *exam) reach(service *corev1.Service) {
	shown := metallb.Shown(service)
	if len(shown) == 0 || !metallb.Serves(service, e.LBClass) && e.Unreadable(view.KindPool) == "" {
		return
	}
	var announcers []*metallb.Advertisement
	said, pool := e.announcements[view.KeyOf(service)], e.allocator.PoolWith(shown[0])
	if e.readable("advertisement", view.KindL2Advertisement, view.KindBGPAdvertisement, view.KindPool) {
		if pool == nil {
			return
		}
		if announcers = explain.Announcers(e.View, pool, service); len(said) == 0 {
			e.check("advertisement", explain.Unadvertised(e.View, pool, service), "An advertisement covers pool %s and the Service.", pool.Name)
		}
		e.add(slices.Concat(unlessServed(true, e.badSpeakers), e.overlaps[pool.Name])...)
	}
	switch stored, applied := e.Changes.Replaced[view.KeyOf(service)]; {
	case applied && stored == nil:
		e.skip("endpoints", "a Service has none before it is applied")
	case e.readableIn("endpoints", view.KindEndpointSlice, service.Namespace):
		e.check("endpoints", explain.Unbacked(e.View, service), "It has an endpoint that serves.")
	}
	if e.readableIn("network policies", view.KindNetworkPolicy, service.Namespace) {
		e.check("network policies", explain.Blocked(e.View, service, e.networkPolicies[service.Namespace]), "No NetworkPolicy is known to shut outside clients out.")
	}
	nodes := e.announcingNodes(service, announcers, said)
	l2 := lists.Keep(announcers, func(a *metallb.Advertisement) bool { return view.KeyOf(a).Kind == view.KindL2Advertisement })
	bgp := lists.Keep(announcers, func(a *metallb.Advertisement) bool { return view.KeyOf(a).Kind == view.KindBGPAdvertisement })
	if len(l2) > 0 {
		e.layer2(service, pool, l2, said)
	}
	if len(bgp) > 0 && e.readable("BGP peers", view.KindBGPPeer) && (len(l2) == 0 || len(explain.Peers(e.View)) > 0) {
		e.sessions(shown, bgp, nodes, said)
	}
}

func (e *exam) sessions(shown []netip.Addr, bgp []*metallb.Advertisement, nodes []*corev1.Node, said []metallb.Announcement) {
	var findings []finding.Finding
	for _, ip := range shown {
		down, seen := explain.Peerless(e.View, ip, bgp, nodes, said)
		if !seen {
			e.skip("BGP sessions", cmp.Or(e.Unreadable(view.KindBGPSession), "only FRR-K8s reports them, so ask the router"))
			return
		}
		findings = append(findings, down...)
	}
	e.check("BGP sessions", slices.Compact(findings), "A session for it is established.")
}

// announcingNodes checks nodes and speakers, and gives the nodes that may announce a Service.
func (e *exam) announcingNodes(service *corev1.Service, announcers []*metallb.Advertisement, said []metallb.Announcement) []*corev1.Node {
	if len(said) > 0 {
		e.check("speakers", nil, "The speaker on node %s announces it.", said[0].Node)
		return nil
	}
	var nodes []*corev1.Node
	switch {
	case !e.readable("nodes", view.KindNode) || len(announcers) == 0:
	case len(view.All[*corev1.Node](e.View, view.KindNode)) == 0:
		e.skip("nodes", "the cluster has no nodes")
	default:
		var findings []finding.Finding
		if nodes, findings = e.metalLB.EligibleNodes(service, announcers); !e.check("nodes", findings, "A node may announce it.") {
			return nil
		}
	}
	switch speakers := e.metalLB.Speakers; {
	case len(announcers) == 0 || !e.readableIn("speakers", view.KindDaemonSet, e.MetalLBNamespace):
	case slices.ContainsFunc(speakers, func(set *appsv1.DaemonSet) bool { return e.applied(set) }):
		e.skip("speakers", "files cannot show whether they run")
	case e.metalLB.CannotTellWhichAreReady():
		e.skip("speakers", "only some are ready, and their Pods are not in view")
	case len(speakers) == 0 && (e.Offline || e.metalLB.Controller == nil):
		e.skip("speakers", "no DaemonSet of MetalLB's is in namespace "+e.MetalLBNamespace)
	default:
		e.check("speakers", e.metalLB.Speakerless(nodes), "A speaker is ready to announce it.")
	}
	return nodes
}

func (e *exam) layer2(service *corev1.Service, pool *metallb.Pool, l2 []*metallb.Advertisement, said []metallb.Announcement) {
	if !slices.ContainsFunc(said, func(one metallb.Announcement) bool { return len(one.Peers) == 0 }) {
		e.add(explain.AnnounceFailure(e.View, service, lists.Keep(l2, func(a *metallb.Advertisement) bool { return !e.applied(a) }))...)
	}
	for _, ip := range metallb.Shown(service) {
		e.add(explain.NetworkAddress(pool, ip)...)
	}
	switch {
	case !metallb.Shown(service)[0].Is4() || len(view.All[*corev1.Node](e.View, view.KindNode)) == 1:
	case e.Get(explain.KubeProxyConfig) == nil:
		e.skip("kube-proxy", "there is no ConfigMap kube-system/kube-proxy in view")
	default:
		e.check("kube-proxy", e.proxy.AnswersEverywhere(), "It leaves ARP to MetalLB.")
	}
}
