package metallb

import (
	"bytes"
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
)

// Traffic follows a Service's status, and MetalLB keeps a status that it could have given. So we can show
// an address ahead of MetalLB. Our status is no answer, though, and a manifest that is applied again can
// bring the proof back. After a show, the proof counts only if managedFields says who wrote it.

const statusSubresource = "status"

var (
	proofField = []byte(`"f:` + AllocatedAnnotation + `"`)
	onlyProof  = metav1.NewFieldsV1(`{"f:metadata":{"f:annotations":{` + string(proofField) + `:{}}}}`)
)

// Show puts addresses into a Service's status, and asks MetalLB to confirm them.
func Show(service *corev1.Service, ips []netip.Addr) {
	service.Status.LoadBalancer.Ingress = lists.Map(ips, func(ip netip.Addr) corev1.LoadBalancerIngress { return corev1.LoadBalancerIngress{IP: ip.String()} })
	Ask(service)
}

// WasShown reports whether we have written a Service's status.
func WasShown(service *corev1.Service) bool {
	return slices.ContainsFunc(service.ManagedFields, isOurShow)
}

// ProofIsForeign reports a proof that MetalLB did not write. MetalLB leaves it as it is, so only a new Ask gets an answer.
func ProofIsForeign(service *corev1.Service) bool {
	return len(service.Status.LoadBalancer.Ingress) > 0 && hasProof(service) && WasShown(service) && !slices.ContainsFunc(service.ManagedFields, wroteProof)
}

// ShowWriters gives the least of a Service's managedFields that leaves the two functions above their answers.
func ShowWriters(service *corev1.Service) []metav1.ManagedFieldsEntry {
	if !WasShown(service) {
		return nil
	}
	writers := []metav1.ManagedFieldsEntry{{Manager: v1alpha1.FieldManager, Subresource: statusSubresource}}
	if at := slices.IndexFunc(service.ManagedFields, wroteProof); at >= 0 {
		writers = append(writers, metav1.ManagedFieldsEntry{Manager: service.ManagedFields[at].Manager, Subresource: statusSubresource, FieldsV1: onlyProof})
	}
	return writers
}

// noteOwnProof does to managedFields what MetalLB's write of the proof does.
func noteOwnProof(service *corev1.Service) {
	if ProofIsForeign(service) {
		service.ManagedFields = append(service.ManagedFields, metav1.ManagedFieldsEntry{Subresource: statusSubresource, FieldsV1: onlyProof})
	}
}

func isOurShow(entry metav1.ManagedFieldsEntry) bool {
	return entry.Subresource == statusSubresource && entry.Manager == v1alpha1.FieldManager
}

// wroteProof does not go by MetalLB's manager name, which is that of its binary.
func wroteProof(entry metav1.ManagedFieldsEntry) bool {
	return entry.Subresource == statusSubresource && entry.Manager != v1alpha1.FieldManager &&
		entry.FieldsV1 != nil && bytes.Contains(entry.FieldsV1.GetRawBytes(), proofField)
}
