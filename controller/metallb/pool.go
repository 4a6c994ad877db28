package metallb

import (
	"errors"
	"fmt"
	"math/big"
	"net/netip"
	"slices"

	"go4.org/netipx"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/utils/ptr"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
)

// GroupVersion is where MetalLB's pools and advertisements are served.
var GroupVersion = schema.GroupVersion{Group: "metallb.io", Version: "v1beta1"}

// Pool is an IPAddressPool.
type Pool struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`

	Spec PoolSpec `json:"spec"`
}

// PoolSpec says which addresses a pool has and who may use them.
type PoolSpec struct {
	Addresses         []string           `json:"addresses"`
	AutoAssign        *bool              `json:"autoAssign,omitempty"`
	AvoidBuggyIPs     bool               `json:"avoidBuggyIPs,omitempty"`
	ServiceAllocation *ServiceAllocation `json:"serviceAllocation,omitempty"`
}

// AutoAssigns reports whether Services get addresses from the pool without asking for it.
func (p *Pool) AutoAssigns() bool {
	return ptr.Deref(p.Spec.AutoAssign, true)
}

// ServesAnyService reports whether the pool auto-assigns, or will again when the split that has paused it ends.
func (p *Pool) ServesAnyService() bool {
	split, _ := v1alpha1.SplitOf(p)
	return p.AutoAssigns() || split.AutoAssign
}

// Ranges lists the pool's readable ranges of one family, lowest first.
func (p *Pool) Ranges(family corev1.IPFamily) []netipx.IPRange {
	var spans []netipx.IPRange
	for _, text := range p.Spec.Addresses {
		if span, err := ParseRange(text); err == nil && v1alpha1.FamilyOf(span.From()) == family {
			spans = append(spans, span)
		}
	}
	slices.SortFunc(spans, byStart)
	return spans
}

// Skips reports whether avoidBuggyIPs keeps the address from every Service, pinned or not.
func (p *Pool) Skips(ip netip.Addr) bool {
	return p.Spec.AvoidBuggyIPs && buggy(ip)
}

// Has reports whether the pool can hand out the address.
func (p *Pool) Has(ip netip.Addr) bool {
	return !p.Skips(ip) && slices.ContainsFunc(p.Spec.Addresses, func(text string) bool {
		span, err := ParseRange(text)
		return err == nil && span.Contains(ip)
	})
}

// Size counts the addresses of one family that the pool can hand out.
func (p *Pool) Size(family corev1.IPFamily) *big.Int {
	size := new(big.Int)
	for _, span := range p.Ranges(family) {
		size.Add(size, p.Count(span))
	}
	return size
}

// Validate gives the reason for which MetalLB would reject this pool taken alone. It then keeps
// its last valid configuration for all pools.
func (p *Pool) Validate() error {
	if len(p.Spec.Addresses) == 0 {
		return errors.New("it has no addresses")
	}
	for _, text := range p.Spec.Addresses {
		if _, err := ParseRange(text); err != nil {
			return err
		}
	}
	spans := append(p.Ranges(corev1.IPv4Protocol), p.Ranges(corev1.IPv6Protocol)...)
	for i := 1; i < len(spans); i++ {
		if spans[i].Overlaps(spans[i-1]) {
			return fmt.Errorf("its ranges %s and %s overlap", spans[i-1], spans[i])
		}
	}
	return p.Spec.ServiceAllocation.validate()
}
