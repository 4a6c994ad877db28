package promises

import (
	"net/netip"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

func terminating(object view.Object) bool {
	return object.GetDeletionTimestamp() != nil
}

// unmanaged reports an object that the controller has been told to leave alone, and so promises nothing for.
func unmanaged(object view.Object) bool {
	return object.GetAnnotations()[v1alpha1.UnmanagedAnnotation] == "true"
}

func protected(service *corev1.Service) bool {
	return service != nil && slices.Contains(service.Finalizers, v1alpha1.HandoffFinalizer)
}

func shown(service *corev1.Service) []netip.Addr {
	if service == nil {
		return nil
	}
	return metallb.Shown(service)
}

func namedClaim(service *corev1.Service) string {
	return service.Annotations[v1alpha1.ClaimAnnotation]
}

func sharingKey(service *corev1.Service) string {
	if service == nil {
		return ""
	}
	return metallb.Annotation(service, metallb.SharingAnnotation)
}

func generated(key string) bool {
	return strings.HasPrefix(key, "ipclaim-")
}

func without(ips, others []netip.Addr) []netip.Addr {
	return slices.DeleteFunc(slices.Clone(ips), func(ip netip.Addr) bool { return slices.Contains(others, ip) })
}

func (c *Checker) services() []*corev1.Service {
	return view.All[*corev1.Service](c.cluster, view.KindService)
}

func (c *Checker) addresses() []*v1alpha1.IPAddress {
	return view.All[*v1alpha1.IPAddress](c.cluster, view.KindAddress)
}

// claimOf finds the claim that an address is bound to.
func (c *Checker) claimOf(address *v1alpha1.IPAddress) *v1alpha1.IPAddressClaim {
	if address == nil || address.Spec.ClaimRef == nil {
		return nil
	}
	ref := address.Spec.ClaimRef
	if claim := c.cluster.Claim(ref.Namespace, ref.Name); claim != nil && (claim.UID == ref.UID || c.rebound[address.IP()] == rebinding{*ref, claim.UID}) {
		return claim
	}
	return nil
}

// awaiting finds the restored claim that had an address under its earlier UID.
func (c *Checker) awaiting(address *v1alpha1.IPAddress) *v1alpha1.IPAddressClaim {
	if address == nil || address.Spec.ClaimRef == nil {
		return nil
	}
	ref := address.Spec.ClaimRef
	if claim := c.cluster.Claim(ref.Namespace, ref.Name); claim != nil && claim.UID != ref.UID {
		if earlier, ok := v1alpha1.BoundAsOf(claim); ok && earlier.UID == ref.UID {
			return claim
		}
	}
	return nil
}

func (c *Checker) liveClaimOf(address *v1alpha1.IPAddress) *v1alpha1.IPAddressClaim {
	if claim := c.claimOf(address); claim != nil && !terminating(claim) {
		return claim
	}
	return nil
}

// boundTo lists the addresses of the claim that has this name now.
func (c *Checker) boundTo(namespace, name string) []netip.Addr {
	var ips []netip.Addr
	for _, address := range c.cluster.AddressesOfClaim(namespace, name) {
		if c.claimOf(address) != nil {
			ips = append(ips, address.IP())
		}
	}
	return ips
}

// reservation finds the object that keeps an address reserved.
func (c *Checker) reservation(ip netip.Addr) *v1alpha1.IPAddress {
	for _, address := range c.cluster.AddressesAt(ip) {
		if claim := c.claimOf(address); !unmanaged(address) && (!terminating(address) || (claim != nil && (!terminating(claim) || c.inUse(claim)))) {
			return address
		}
	}
	return nil
}

func (c *Checker) inUse(claim *v1alpha1.IPAddressClaim) bool {
	return slices.ContainsFunc(c.cluster.AddressesOfClaim(claim.Namespace, claim.Name), func(address *v1alpha1.IPAddress) bool {
		return c.claimOf(address) == claim && slices.ContainsFunc(address.Status.Associations(), func(user v1alpha1.Association) bool {
			// A new Service may have the name of the last user.
			service := c.cluster.Service(user.Namespace, user.Name)
			return service != nil && (!terminating(address) || slices.Contains(stake(service), address.IP()))
		})
	})
}

// stake lists the addresses that a Service has, or that we have pinned it to.
func stake(service *corev1.Service) []netip.Addr {
	record, _ := v1alpha1.RecordOf(service)
	return append(metallb.Shown(service), record.Addresses...)
}

// ownerless reports an address of which nothing says whose it is, so that no provisioner may hold it.
func (c *Checker) ownerless(address *v1alpha1.IPAddress) bool {
	return address.Annotations[v1alpha1.ProvisionerAnnotation] == "" && c.cluster.Class(address.Spec.ClassName) == nil
}

// holdable reports whether a pool would give an address to its placeholder.
func (c *Checker) holdable(ip netip.Addr) bool {
	pool := c.cluster.PoolWith(ip)
	return pool != nil && pool.AdmitsNamespace(c.cluster.PlaceholderNamespace, c.cluster) &&
		pool.AdmitsLabels(map[string]string{v1alpha1.PlaceholderLabel: "true", v1alpha1.ReservedLabel: "true"})
}
