package forecast

import (
	"cmp"
	"encoding/json"
	"maps"
	"net/netip"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Changes is what Apply did to a view. Its zero value stands for no change.
type Changes struct {
	// Applied lists the manifests, in their order.
	Applied []view.Key
	// Replaced has the earlier version of each, which is nil for a new object.
	Replaced map[view.Key]view.Object
	// Written has each Service of the manifests as the API server would store it, before any controller acts.
	Written map[view.Key]*corev1.Service
	// Losses has the Services that lose an address in the end, and then those that may lose one on the way.
	Losses []Loss
}

// Apply changes a view to what it would be after the manifests were applied.
func Apply(v *view.View, manifests []view.Object, now time.Time) Changes {
	changes := Changes{Replaced: map[view.Key]view.Object{}, Written: map[view.Key]*corev1.Service{}}
	r, before, baseline := newRun(v, now), v.Clone(), BaselineOf(v)
	for _, manifest := range manifests {
		key := view.KeyOf(manifest)
		if _, seen := changes.Replaced[key]; !seen {
			changes.Applied, changes.Replaced[key] = append(changes.Applied, key), v.Get(key)
		}
		r.apply(manifest)
		if service, ok := v.Get(key).(*corev1.Service); ok {
			changes.Written[key] = service
		}
	}
	r.createNamespaces(changes.Applied)
	interim := baseline.interimLosses(before, v, changes.Applied)
	r.Settle()
	changes.Losses = baseline.Losses(v)
	for _, loss := range changes.Losses {
		delete(interim, loss.Service)
	}
	for _, service := range baseline.Services {
		if findings := interim[service]; len(findings) > 0 {
			changes.Losses = append(changes.Losses, Loss{service, findings})
		}
	}
	return changes
}

// apply stores a manifest. Its spec replaces the stored one, but for what the server or a
// controller filled in. Labels and annotations that other writers added stay.
func (r *Run) apply(manifest view.Object) {
	stored := r.Get(view.KeyOf(manifest))
	if stored == nil {
		r.create(manifest)
		return
	}
	labels, annotations := lastApplied(stored)
	manifest.SetLabels(merge(stored.GetLabels(), labels, manifest.GetLabels()))
	manifest.SetAnnotations(merge(stored.GetAnnotations(), annotations, manifest.GetAnnotations()))
	manifest.SetUID(stored.GetUID())
	manifest.SetGeneration(stored.GetGeneration())
	manifest.SetCreationTimestamp(stored.GetCreationTimestamp())
	manifest.SetDeletionTimestamp(stored.GetDeletionTimestamp())
	manifest.SetFinalizers(stored.GetFinalizers())
	if len(manifest.GetOwnerReferences()) == 0 {
		manifest.SetOwnerReferences(stored.GetOwnerReferences())
	}
	copyStatus(manifest, stored)
	switch typed := manifest.(type) {
	case *corev1.Service:
		spec := orZero[corev1.Service](stored).Spec
		typed.Spec.IPFamilyPolicy = cmp.Or(typed.Spec.IPFamilyPolicy, policyOf(typed.Spec.IPFamilies), spec.IPFamilyPolicy)
		if len(typed.Spec.IPFamilies) == 0 && len(spec.IPFamilies) > 0 {
			typed.Spec.IPFamilies = []corev1.IPFamily{spec.IPFamilies[0]}
		}
	case *v1alpha1.IPAddress:
		typed.Spec.ClaimRef = cmp.Or(orZero[v1alpha1.IPAddress](stored).Spec.ClaimRef, typed.Spec.ClaimRef)
	}
	r.store(manifest)
}

func merge(stored map[string]string, applied []string, wanted map[string]string) map[string]string {
	merged := map[string]string{}
	for key, value := range stored {
		if !slices.Contains(applied, key) {
			merged[key] = value
		}
	}
	maps.Copy(merged, wanted)
	return merged
}

// lastApplied lists the keys that came from an earlier manifest, through kubectl apply, server-side
// apply or Helm. Those go when the next manifest lacks them.
func lastApplied(stored view.Object) (labels, annotations []string) {
	var last metav1.PartialObjectMetadata
	if json.Unmarshal([]byte(stored.GetAnnotations()[corev1.LastAppliedConfigAnnotation]), &last) == nil {
		labels, annotations = slices.Collect(maps.Keys(last.Labels)), slices.Collect(maps.Keys(last.Annotations))
	}
	for _, entry := range stored.GetManagedFields() {
		var owned struct {
			Metadata struct {
				Labels      map[string]struct{} `json:"f:labels"`
				Annotations map[string]struct{} `json:"f:annotations"`
			} `json:"f:metadata"`
		}
		applies := entry.Operation == metav1.ManagedFieldsOperationApply || entry.Manager == "helm" || entry.Manager == "argocd-controller"
		if !applies || entry.FieldsV1 == nil || json.Unmarshal(entry.FieldsV1.GetRawBytes(), &owned) != nil {
			continue
		}
		for key := range owned.Metadata.Labels {
			labels = append(labels, strings.TrimPrefix(key, "f:"))
		}
		for key := range owned.Metadata.Annotations {
			annotations = append(annotations, strings.TrimPrefix(key, "f:"))
		}
	}
	return labels, annotations
}

// setDefaults fills in the API server's defaults, as far as any rule reads them.
func (r *Run) setDefaults(object view.Object) {
	switch typed := object.(type) {
	case *corev1.Service:
		r.setServiceDefaults(&typed.Spec)
	case *corev1.Namespace:
		metav1.SetMetaDataLabel(&typed.ObjectMeta, corev1.LabelMetadataName, typed.Name)
	case *v1alpha1.IPAddressClaim:
		typed.Spec.Family = cmp.Or(typed.Spec.Family, v1alpha1.FamilyIPv4)
	case *v1alpha1.IPAddressClass:
		typed.Spec.ReclaimPolicy = cmp.Or(typed.Spec.ReclaimPolicy, v1alpha1.ReclaimRetain)
	case *v1alpha1.IPAddress:
		typed.Spec.ReclaimPolicy = cmp.Or(typed.Spec.ReclaimPolicy, v1alpha1.ReclaimRetain)
	}
}

func (r *Run) setServiceDefaults(spec *corev1.ServiceSpec) {
	spec.Type = cmp.Or(spec.Type, corev1.ServiceTypeClusterIP)
	if spec.Type == corev1.ServiceTypeLoadBalancer {
		spec.ExternalTrafficPolicy = cmp.Or(spec.ExternalTrafficPolicy, corev1.ServiceExternalTrafficPolicyCluster)
	}
	for i := range spec.Ports {
		spec.Ports[i].Protocol = cmp.Or(spec.Ports[i].Protocol, corev1.ProtocolTCP)
	}
	spec.IPFamilyPolicy = cmp.Or(spec.IPFamilyPolicy, policyOf(spec.IPFamilies), ptr.To(corev1.IPFamilyPolicySingleStack))
	if len(spec.IPFamilies) == 0 {
		spec.IPFamilies = []corev1.IPFamily{r.families[0]}
	}
	policy := *spec.IPFamilyPolicy
	if policy == corev1.IPFamilyPolicyRequireDualStack || policy == corev1.IPFamilyPolicyPreferDualStack && len(r.families) == 2 {
		spec.IPFamilies = bothFamilies(spec.IPFamilies[0])
	}
}

func policyOf(families []corev1.IPFamily) *corev1.IPFamilyPolicy {
	if len(families) == 2 {
		return ptr.To(corev1.IPFamilyPolicyRequireDualStack)
	}
	return nil
}

// Families gives the families of the cluster's Service ranges, the primary one first. Where no
// ServiceCIDR shows them it assumes both, and says so.
func Families(v *view.View) (families []corev1.IPFamily, known bool) {
	if ranges, ok := v.Get(view.Key{Kind: view.KindServiceCIDR, Name: "kubernetes"}).(*networkingv1.ServiceCIDR); ok {
		for _, text := range ranges.Spec.CIDRs {
			if prefix, err := netip.ParsePrefix(text); err == nil {
				families = append(families, v1alpha1.FamilyOf(prefix.Addr()))
			}
		}
	}
	if len(families) > 0 {
		return families, true
	}
	if api := v.Service(metav1.NamespaceDefault, "kubernetes"); api != nil {
		return bothFamilies(metallb.Families(api)[0]), false
	}
	return bothFamilies(corev1.IPv4Protocol), false
}

func bothFamilies(primary corev1.IPFamily) []corev1.IPFamily {
	if primary == corev1.IPv6Protocol {
		return []corev1.IPFamily{corev1.IPv6Protocol, corev1.IPv4Protocol}
	}
	return []corev1.IPFamily{corev1.IPv4Protocol, corev1.IPv6Protocol}
}
