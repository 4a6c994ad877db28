package explain

import (
	"slices"

	"al.essio.dev/pkg/shellescape"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

const unlessCNI = "so MetalLB does not announce the address. That is fine if the CNI announces it instead."

// AdvertisementsOf lists the advertisements of both kinds that cover a pool.
func AdvertisementsOf(v *view.View, pool *metallb.Pool) []*metallb.Advertisement {
	all := slices.Concat(v.Advertisements(view.KindL2Advertisement), v.Advertisements(view.KindBGPAdvertisement))
	return lists.Keep(all, func(advertisement *metallb.Advertisement) bool { return advertisement.CoversPool(pool) })
}

// Announcers lists the advertisements under which MetalLB announces a Service's address.
func Announcers(v *view.View, pool *metallb.Pool, service *corev1.Service) []*metallb.Advertisement {
	silenced := silencedByKey(v, pool, service)
	return lists.Keep(AdvertisementsOf(v, pool), func(advertisement *metallb.Advertisement) bool {
		return advertisement.Covers(pool, service) && (!silenced || view.KeyOf(advertisement).Kind != view.KindL2Advertisement)
	})
}

func silencedByKey(v *view.View, pool *metallb.Pool, service *corev1.Service) bool {
	return metallb.SharingKey(service) != "" && metallb.KeySilences(v.Advertisements(view.KindL2Advertisement), pool, service)
}

// Unadvertised says why MetalLB announces no address of a pool for a Service.
func Unadvertised(v *view.View, pool *metallb.Pool, service *corev1.Service) []finding.Finding {
	covering := AdvertisementsOf(v, pool)
	switch {
	case len(Announcers(v, pool, service)) > 0:
		return nil
	case silencedByKey(v, pool, service):
		picky := lists.First(lists.Keep(covering, func(a *metallb.Advertisement) bool {
			return len(a.Spec.ServiceSelectors) > 0 && a.Covers(pool, service)
		}))
		return finding.New(finding.NotAdvertised, view.KeyOf(picky), "Service %s has a sharing key and L2Advertisement %s has serviceSelectors, %s", service.Name, picky.Name, unlessCNI).
			WithFix("Remove the serviceSelectors, or the key. Removing the key takes a shared address from this Service.").List()
	case len(covering) > 0:
		return finding.New(finding.NotAdvertised, view.KeyOf(covering[0]), "Pool %s is advertised only for Services that match %s, %s",
			pool.Name, finding.Clip(ledger.SelectorsText(covering[0].Spec.ServiceSelectors)), unlessCNI).WithFix("Give the Service labels that match, or widen those serviceSelectors.").List()
	}
	return Uncovered(v, pool)
}

// Uncovered reports a pool that no advertisement covers.
func Uncovered(v *view.View, pool *metallb.Pool) []finding.Finding {
	if len(AdvertisementsOf(v, pool)) > 0 {
		return nil
	}
	return finding.New(finding.NotAdvertised, view.KeyOf(pool), "No L2Advertisement or BGPAdvertisement covers pool %s, %s", pool.Name, unlessCNI).WithFix(advertiseFix(v, pool)).List()
}

// advertiseFix follows the cluster's habit where it has one, and otherwise announces by L2.
func advertiseFix(v *view.View, pool *metallb.Pool) string {
	all := slices.Concat(v.Advertisements(view.KindL2Advertisement), v.Advertisements(view.KindBGPAdvertisement))
	switch {
	case len(all) == 1 && len(all[0].Spec.IPAddressPools) > 0 && len(all[0].Spec.ServiceSelectors) == 0:
		return finding.AddFix(view.KeyOf(all[0]), "/spec/ipAddressPools/-", finding.JSONString(pool.Name))
	case len(v.Advertisements(view.KindBGPAdvertisement)) > 0:
		return "Add " + pool.Name + " to the ipAddressPools of the advertisement for its network. There are " + finding.Prose(view.Names(all)) + "."
	}
	kind := view.KindL2Advertisement
	if len(all) == 0 && len(Peers(v)) > 0 {
		kind = view.KindBGPAdvertisement
	}
	return createFix(pool.Namespace, metalLBManifest(kind, `"generateName":`+finding.JSONString(pool.Name+"-"), `{"ipAddressPools":[`+finding.JSONString(pool.Name)+`]}`))
}

// servingNodes lists the node of each endpoint that can serve, which is "" where it is not known.
func servingNodes(v *view.View, service *corev1.Service) (nodes []string, total int) {
	for _, slice := range v.EndpointSlices(service) {
		for _, endpoint := range slice.Endpoints {
			if total++; ptr.Deref(endpoint.Conditions.Ready, true) || ptr.Deref(endpoint.Conditions.Serving, false) {
				nodes = append(nodes, ptr.Deref(endpoint.NodeName, ""))
			}
		}
	}
	return nodes, total
}

// Unbacked says why a Service has nothing to send traffic to.
func Unbacked(v *view.View, service *corev1.Service) []finding.Finding {
	const silent = "so MetalLB announces nothing."
	key, selector := view.KeyOf(service), labels.Set(service.Spec.Selector).String()
	pods := shellescape.QuoteCommand([]string{"kubectl", "-n", service.Namespace, "describe", "pods", "-l", selector})
	switch serving, total := servingNodes(v, service); {
	case len(serving) > 0:
		return nil
	case selector == "":
		return finding.New(finding.NoEndpoints, key, "Service %s has no selector and no ready endpoint of its own, %s", service.Name, silent).
			WithFix("Give it a selector, or write an EndpointSlice for it.").List()
	case total > 0:
		return finding.New(finding.NoEndpoints, key, "Service %s has endpoints and none is ready, %s", service.Name, silent).WithFix("See why with: " + pods).List()
	}
	return finding.New(finding.NoEndpoints, key, "No running Pod matches %s, the selector of Service %s, %s", finding.Clip(selector), service.Name, silent).
		WithFix("Start the Pods, or correct the selector. Look for them with: " + pods).List()
}

// EligibleNodes lists the nodes that may announce a Service that is advertised, or says why there is none.
func (i Installation) EligibleNodes(service *corev1.Service, announcers []*metallb.Advertisement) ([]*corev1.Node, []finding.Finding) {
	v, ignoresLabel := i.View, i.IgnoresExcludeLabel()
	selected := lists.Keep(view.All[*corev1.Node](v, view.KindNode), func(node *corev1.Node) bool {
		return slices.ContainsFunc(announcers, func(advertisement *metallb.Advertisement) bool { return advertisement.CoversNode(node) })
	})
	if len(selected) == 0 {
		return nil, finding.New(finding.NoEligibleNode, view.KeyOf(announcers[0]), "The nodeSelectors of %s %s, %s, match no node.",
			announcers[0].Kind, announcers[0].Name, finding.Clip(ledger.SelectorsText(announcers[0].Spec.NodeSelectors))).
			WithFix("Label the nodes that are on the address's network, or correct the nodeSelectors.").List()
	}
	candidates := selected
	if hosts, _ := servingNodes(v, service); service.Spec.ExternalTrafficPolicy == corev1.ServiceExternalTrafficPolicyLocal && len(hosts) > 0 {
		if candidates = lists.Keep(selected, func(node *corev1.Node) bool { return slices.Contains(hosts, node.Name) }); len(candidates) == 0 {
			return nil, finding.New(finding.NoEligibleNode, view.KeyOf(service), "Under externalTrafficPolicy Local only a node with a ready endpoint announces, and Service %s has none on %s.",
				service.Name, finding.Prose(view.Names(selected))).WithFix("Run a Pod on one of those nodes, or set externalTrafficPolicy to Cluster, which hides clients' addresses from the Pods.").List()
		}
	}
	included := lists.Keep(candidates, func(node *corev1.Node) bool {
		_, excluded := node.Labels[corev1.LabelNodeExcludeBalancers]
		return !excluded || ignoresLabel
	})
	switch {
	case len(included) == 0:
		return nil, finding.New(finding.NoEligibleNode, view.KeyOf(candidates[0]), "Every node that could announce (%s) has the label %s, which speakers obey unless they run with --ignore-exclude-lb.",
			finding.Prose(view.Names(candidates)), corev1.LabelNodeExcludeBalancers).WithFix(finding.Kubectl("label", view.KeyOf(candidates[0]), corev1.LabelNodeExcludeBalancers+"-")).List()
	case !slices.ContainsFunc(included, networkAvailable):
		return nil, finding.New(finding.NoEligibleNode, view.KeyOf(included[0]), "Every node that could announce (%s) reports NetworkUnavailable.", finding.Prose(view.Names(included))).
			WithFix("Check the CNI on those nodes.").List()
	}
	return lists.Keep(included, networkAvailable), nil
}

func networkAvailable(node *corev1.Node) bool {
	return !slices.ContainsFunc(node.Status.Conditions, func(condition corev1.NodeCondition) bool {
		return condition.Type == corev1.NodeNetworkUnavailable && condition.Status == corev1.ConditionTrue
	})
}
