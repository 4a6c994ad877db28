package ledger

import (
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// UsedInNamespace counts what a namespace has of a class, against its limit.
func (l Ledger) UsedInNamespace(class *v1alpha1.IPAddressClass, namespace string) int {
	return len(lists.Keep(l.AddressesInNamespace(class.Name, namespace), l.counts)) +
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
func NamespaceLimit(class *v1alpha1.IPAddressClass, namespace string) (limit int, set bool) {
	text, set := NamespaceLimits(class)[namespace]
	if !set {
		text, set = class.Annotations[v1alpha1.MaxPerNamespaceAnnotation]
	}
	limit, _ = ParseLimit(text)
	return limit, set
}

// ParseLimit gives 0 for text that is no whole number.
func ParseLimit(text string) (limit int, ok bool) {
	number, err := strconv.ParseUint(text, 10, 31)
	if err != nil {
		return 0, false
	}
	return int(number), true
}

// NamespaceLimits gives the text of each namespace's own limit.
func NamespaceLimits(class *v1alpha1.IPAddressClass) map[string]string {
	limits := map[string]string{}
	for entry := range strings.FieldsFuncSeq(class.Annotations[v1alpha1.NamespaceLimitsAnnotation], func(char rune) bool { return char == ',' || char == '\n' }) {
		if namespace, text, _ := strings.Cut(entry, "="); strings.TrimSpace(entry) != "" {
			limits[strings.TrimSpace(namespace)] = strings.TrimSpace(text)
		}
	}
	return limits
}

// LimitReached refuses a claim that would fit under the needed limit.
func LimitReached(class *v1alpha1.IPAddressClass, namespace string, use v1alpha1.NamespaceUse, needed int) finding.Finding {
	released := "None is Released."
	if len(use.Released) > 0 {
		released = "A claim can take a Released one again, by naming it in spec.address: " + finding.Prose(use.Released) + "."
	}
	return finding.New(finding.NamespaceLimitReached, view.KeyOf(class), "Class %s allows namespace %s %d of its addresses, and this claim would exceed that. The namespace has %d, counting those on its Services without a claim. %s",
		class.Name, namespace, use.Limit, use.Used, released).WithFix(raiseLimitFix(class, namespace, needed))
}

// raiseLimitFix changes the limit of one namespace, and of no other.
func raiseLimitFix(class *v1alpha1.IPAddressClass, namespace string, limit int) string {
	limits := NamespaceLimits(class)
	limits[namespace] = strconv.Itoa(limit)
	text := strings.Join(lists.Map(slices.Sorted(maps.Keys(limits)), func(name string) string { return name + "=" + limits[name] }), ",")
	if finding.Clip(text) != text {
		return fmt.Sprintf("Have an admin put %s=%d into the annotation %s of class %s.", namespace, limit, v1alpha1.NamespaceLimitsAnnotation, class.Name)
	}
	return finding.AnnotateFix(view.KeyOf(class), v1alpha1.NamespaceLimitsAnnotation, text)
}

// UseOf is nil for a namespace that has no limit.
func (l Ledger) UseOf(class *v1alpha1.IPAddressClass, namespace string) *v1alpha1.NamespaceUse {
	limit, set := NamespaceLimit(class, namespace)
	if !set {
		return nil
	}
	use := &v1alpha1.NamespaceUse{Limit: limit, Used: l.UsedInNamespace(class, namespace)}
	for _, address := range l.AddressesInNamespace(class.Name, namespace) {
		if Released(address) && l.counts(address) {
			use.Released = append(use.Released, address.IP().String())
		}
	}
	return use
}

// ReporterOfUse finds the one claim whose status has a namespace's use of a class. On all of them, each new
// claim would rewrite the others.
func (l Ledger) ReporterOfUse(class *v1alpha1.IPAddressClass, namespace string) *v1alpha1.IPAddressClaim {
	if _, set := NamespaceLimit(class, namespace); !set {
		return nil
	}
	return l.memo.reporters.Get(l.View, [2]string{class.Name, namespace}, func() *v1alpha1.IPAddressClaim {
		for _, address := range l.AddressesInNamespace(class.Name, namespace) {
			if claim := l.ClaimOf(address); claim != nil && !view.Unmanaged(claim) {
				return claim
			}
		}
		return nil
	})
}
