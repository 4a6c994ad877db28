package ledger

import (
	"net/netip"
	"strconv"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// UsedInNamespace counts what a namespace has of a class, against its limit.
func (l Ledger) UsedInNamespace(class *v1alpha1.IPAddressClass, namespace string) int {
	return len(lists.Keep(l.AddressesInNamespace(class.Name, namespace), func(a *v1alpha1.IPAddress) bool { return !view.Terminating(a) && l.Valid(a) })) +
		len(lists.Keep(l.PlaceholdersFor(class.Name, namespace), l.unrecorded)) + l.usedWithoutClaim(class, namespace)
}

// usedWithoutClaim counts the further addresses of a class's closed pool that a namespace's Services show
// or keep from claims, so that a pin which outlives its claim gains nothing.
func (l Ledger) usedWithoutClaim(class *v1alpha1.IPAddressClass, namespace string) int {
	pool := l.Pool(class.PoolName())
	if pool == nil || !l.ClosesItsPool(class) {
		return 0
	}
	held := map[netip.Addr]bool{}
	for _, service := range l.ServicesWithAddresses(namespace) {
		keptFree := lists.Keep(l.RequestOf(service).Addresses, func(ip netip.Addr) bool { return l.AddressAt(ip) == nil && len(l.ServicesShowing(ip)) == 0 })
		for _, ip := range lists.Keep(append(metallb.Shown(service), keptFree...), l.Layout(pool).Has) {
			address := l.AddressAt(ip)
			if address == nil || view.Terminating(address) || address.Spec.ClaimRef == nil || address.Spec.ClaimRef.Namespace != namespace {
				held[ip] = true
			}
		}
	}
	return len(held)
}

// NamespaceLimit fails closed: a limit that cannot be read admits nothing.
func NamespaceLimit(class *v1alpha1.IPAddressClass) (limit int, set bool) {
	text, set := class.Annotations[v1alpha1.MaxPerNamespaceAnnotation]
	number, err := strconv.ParseUint(text, 10, 31)
	if err != nil {
		return 0, set
	}
	return int(number), set
}
