package explain

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"al.essio.dev/pkg/shellescape"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// The versions of MetalLB that changed what it reads.
const (
	dropsConfigMap     = "0.13"
	dropsAddressPool   = "0.14"
	servesPriorityOnly = "0.15"
)

// TooOldForClaims reports a MetalLB that reads none of what ipclaim writes.
func (i Installation) TooOldForClaims() []finding.Finding {
	if !i.Before(metallb.OldestVersion) {
		return nil
	}
	return finding.New(finding.MetalLBUnsupported, view.KeyOf(i.Controller), "MetalLB is %s, and ipclaim needs %s or later.", i.Version, metallb.OldestVersion).WithFix("Upgrade MetalLB.").List()
}

// IgnoredRequests reports the annotations of a Service that this MetalLB knows only under its older prefix.
func (i Installation) IgnoredRequests(service *corev1.Service) []finding.Finding {
	if !i.Before(metallb.OldestVersion) && (i.Version != nil || !metallb.AnsweredByOldVersion(service)) {
		return nil
	}
	var findings []finding.Finding
	for _, key := range metalLBKeys {
		value := service.Annotations[key]
		if value == "" || value == service.Annotations[metallb.Legacy(key)] {
			continue
		}
		fix := "Upgrade MetalLB, or set " + metallb.Legacy(key) + " to the same value."
		if key != metallb.SharingAnnotation && value == finding.Clip(value) {
			fix = "Upgrade MetalLB, or use the older key. Either may change the Service's address: " + finding.EditorOf(i.Settings, service).Annotate(metallb.Legacy(key), value)
		}
		findings = append(findings, finding.New(finding.MetalLBUnsupported, view.KeyOf(service), "This MetalLB is older than %s, so it ignores the annotation %s.", metallb.OldestVersion, key).WithFix(fix))
	}
	return findings
}

// PriorityOnly reports a pool that this MetalLB offers to nobody, where a newer one offers it to all.
func (i Installation) PriorityOnly(pool *metallb.Pool) []finding.Finding {
	scope := pool.Spec.ServiceAllocation
	if !i.Before(servesPriorityOnly) || scope == nil || len(scope.Namespaces)+len(scope.NamespaceSelectors)+len(scope.ServiceSelectors) > 0 {
		return nil
	}
	return finding.New(finding.MetalLBUnsupported, view.KeyOf(pool), "The serviceAllocation of pool %s has only a priority, and MetalLB %s serves nobody from such a pool. Upgrade it, or remove that with the fix.", pool.Name, i.Version).
		WithFix(finding.SpecFix(view.KeyOf(pool), `"serviceAllocation":null`)).List()
}

// ReadsLegacyPools reports a MetalLB that may have its ranges where we do not look.
func (i Installation) ReadsLegacyPools() bool {
	return i.Before(dropsConfigMap) || (i.Before(dropsAddressPool) && len(view.All[view.Object](i.View, view.KindLegacyPool)) > 0)
}

// Unconverted reports ranges that are only in a form which this MetalLB no longer reads.
func (i Installation) Unconverted() []finding.Finding {
	if i.ReadsLegacyPools() {
		return nil
	}
	var findings []finding.Finding
	for _, configMap := range inNamespace[*corev1.ConfigMap](i.View, view.KindConfigMap, i.MetalLBNamespace) {
		findings = append(findings, i.convert(configMap, dropsConfigMap, metallb.LegacyConfigOf(configMap).Pools...)...)
	}
	for _, pool := range inNamespace[*metallb.LegacyPool](i.View, view.KindLegacyPool, i.MetalLBNamespace) {
		findings = append(findings, i.convert(pool, dropsAddressPool, pool.Entry())...)
	}
	return findings
}

func (i Installation) convert(source view.Object, since string, entries ...metallb.LegacyEntry) []finding.Finding {
	var manifests, names []string
	caveat := ""
	for _, entry := range entries {
		pool := &metallb.Pool{Spec: metallb.PoolSpec{Addresses: entry.Addresses, AutoAssign: entry.AutoAssign, AvoidBuggyIPs: entry.AvoidBuggyIPs}}
		if i.Pool(entry.Name) != nil || len(metallb.Overlaps(append(slices.Clone(i.Pools()), pool))) > 0 {
			continue
		}
		kind := view.KindL2Advertisement
		if entry.Protocol == "bgp" {
			kind, caveat = view.KindBGPAdvertisement, " The fix leaves out BGP peers and route attributes, so write those too."
		}
		spec, _ := json.Marshal(pool.Spec) // strings and flags always encode
		name := finding.JSONString(entry.Name)
		names = append(names, entry.Name)
		manifests = append(manifests, metalLBManifest(view.KindPool, `"name":`+name, string(spec)), metalLBManifest(kind, `"name":`+name, `{"ipAddressPools":[`+name+`]}`))
	}
	if len(names) == 0 {
		return nil
	}
	fix := createFix(i.MetalLBNamespace, manifests...)
	if finding.Printable(fix) != fix {
		fix = "Write an IPAddressPool and an advertisement for each."
	}
	return finding.New(finding.LegacyConfiguration, view.KeyOf(source), "Pool %s is only in %s %s, which MetalLB has not read since %s.%s",
		finding.Clip(finding.Prose(names)), view.KeyOf(source).Kind, source.GetName(), since, caveat).WithFix(fix).List()
}

func metalLBManifest(kind view.Kind, metadata, spec string) string {
	return fmt.Sprintf(`{"apiVersion":"%s","kind":"%s","metadata":{%s},"spec":%s}`, metallb.GroupVersion, kind, metadata, spec)
}

func createFix(namespace string, manifests ...string) string {
	return "echo " + shellescape.Quote(strings.Join(manifests, " ")) + " | " + shellescape.QuoteCommand([]string{"kubectl", "-n", namespace, "create", "-f", "-"})
}
