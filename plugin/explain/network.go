package explain

import (
	"cmp"
	"net/netip"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/placeholders"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// KubeProxyConfig is where kubeadm keeps kube-proxy's settings, under ProxyConfigKey.
var KubeProxyConfig = view.Key{Kind: view.KindConfigMap, Namespace: metav1.NamespaceSystem, Name: "kube-proxy"}

// ProxyConfigKey is that key.
const ProxyConfigKey = "config.conf"

// ProxyConfig has the settings that bear on ARP.
type ProxyConfig struct {
	Mode string `json:"mode"`
	IPVS struct {
		StrictARP bool `json:"strictARP"`
	} `json:"ipvs"`
}

// ProxyConfigOf is empty if the settings cannot be read.
func ProxyConfigOf(configMap *corev1.ConfigMap) ProxyConfig {
	var config ProxyConfig
	if yaml.Unmarshal([]byte(configMap.Data[ProxyConfigKey]), &config) != nil {
		return ProxyConfig{}
	}
	return config
}

// AnswersEverywhere reports a kube-proxy that has each node answer ARP for every Service.
func (c ProxyConfig) AnswersEverywhere() []finding.Finding {
	if c.Mode != "ipvs" || c.IPVS.StrictARP {
		return nil
	}
	return finding.New(finding.ProxyMisconfigured, KubeProxyConfig, "kube-proxy runs in IPVS mode without strictARP. Every node then answers for the address, and traffic comes and goes.").
		WithFix("Set ipvs.strictARP to true there, and then run: kubectl -n kube-system rollout restart daemonset kube-proxy").List()
}

// NetworkAddress reports an address that hosts on a LAN may take for that of the network, of a broadcast or of their router.
func NetworkAddress(pool *metallb.Pool, ip netip.Addr) []finding.Finding {
	bytes, what := ip.As16(), ""
	switch {
	case ip.Is4() && bytes[15] == 0:
		what = "a /24's own address"
	case ip.Is4() && bytes[15] == 255:
		what = "a /24's broadcast address"
	case ip.Is6() && netip.PrefixFrom(ip, 64).Masked().Addr() == ip:
		what = "the address on which a /64's routers answer"
	default:
		return nil
	}
	return finding.New(finding.NetworkAddress, view.KeyOf(pool), "%s is %s, so hosts on a LAN of that size do not reach it.", ip, what).
		WithFix("Unless the LAN is larger, give the Service another address, and then leave this one out of pool " + pool.Name + ".").List()
}

// Overlapping reports the first of the cluster's own addresses that a pool has.
func Overlapping(v *view.View, pool *metallb.Pool) []finding.Finding {
	type clusterRange struct{ cidr, whose string }
	var ranges []clusterRange
	for _, node := range view.All[*corev1.Node](v, view.KindNode) {
		for _, address := range node.Status.Addresses {
			if ip := v1alpha1.ParseIP(address.Address); ip.IsValid() && v.Layout(pool).Has(ip) {
				return overlap(pool, ip.String(), "the address of node "+node.Name)
			}
		}
		for _, cidr := range append([]string{node.Spec.PodCIDR}, node.Spec.PodCIDRs...) {
			ranges = append(ranges, clusterRange{cidr, "in the Pod range of node " + node.Name})
		}
	}
	for _, serviceCIDR := range view.All[*networkingv1.ServiceCIDR](v, view.KindServiceCIDR) {
		for _, cidr := range serviceCIDR.Spec.CIDRs {
			ranges = append(ranges, clusterRange{cidr, "in the cluster's Service range"})
		}
	}
	for _, one := range ranges {
		if span, err := metallb.ParseRange(one.cidr); err == nil && slices.ContainsFunc(pool.Ranges(v1alpha1.FamilyOf(span.From())), span.Overlaps) {
			return overlap(pool, "addresses of "+one.cidr, one.whose)
		}
	}
	return nil
}

func overlap(pool *metallb.Pool, addresses, whose string) []finding.Finding {
	return finding.New(finding.PoolOverlapsCluster, view.KeyOf(pool), "Pool %s has %s, %s. A Service there takes traffic that is meant for the cluster itself.", pool.Name, addresses, whose).
		WithFix("Give the pool only addresses that nothing else has. A Service whose address leaves the pool gets another.").List()
}

// The labels with which k3s's ServiceLB marks the DaemonSet that it runs for a Service.
const (
	serviceLBName      = "svccontroller.k3s.cattle.io/svcname"
	serviceLBNamespace = "svccontroller.k3s.cattle.io/svcnamespace"
)

// ServedByServiceLB gives the Service that k3s runs a DaemonSet for, with no name if there is none.
func ServedByServiceLB(set *appsv1.DaemonSet) view.Key {
	return view.Key{Kind: view.KindService, Namespace: cmp.Or(set.Labels[serviceLBNamespace], set.Namespace), Name: set.Labels[serviceLBName]}
}

// Contested reports a Service of MetalLB's class that another load balancer serves too. ServiceLB is its DaemonSet, if it has one.
func Contested(v *view.View, service *corev1.Service, serviceLB *appsv1.DaemonSet) []finding.Finding {
	shown := metallb.Shown(service)
	foreign := len(shown) > 0 && len(v.Pools()) > 0 && !slices.ContainsFunc(shown, func(ip netip.Addr) bool { return v.PoolWith(ip) != nil })
	var f finding.Finding
	switch {
	case serviceLB != nil:
		f = finding.New(finding.OtherLoadBalancer, view.KeyOf(serviceLB), "k3s's ServiceLB serves Service %s too, and puts the nodes' addresses in place of MetalLB's.", service.Name).
			WithFix("Start every k3s server with --disable servicelb.")
	case foreign && (metallb.HasOtherImplementation(service) || isNodeAddress(v, shown[0])):
		f = finding.New(finding.OtherLoadBalancer, view.KeyOf(service), "Another load balancer gave Service %s %s, which is in no pool. MetalLB serves it too, so they overwrite each other.", service.Name, metallb.FormatPin(shown)).
			WithFix(placeholders.OtherLoadBalancerFix)
	default:
		return nil
	}
	if len(shown) > 0 && !foreign {
		f.Severity = finding.SeverityWarning
	}
	return f.List()
}

func isNodeAddress(v *view.View, ip netip.Addr) bool {
	return slices.ContainsFunc(view.All[*corev1.Node](v, view.KindNode), func(node *corev1.Node) bool { return slices.Contains(v.Occupied(node), ip) })
}
