// Package binding binds claims to addresses and reclaims them, for any provisioner, as Kubernetes does
// for volumes. It knows of a load balancer only what Driver says.
package binding

import (
	"net/netip"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Rules plans for classes, claims and addresses.
type Rules struct {
	ledger.Ledger

	driver Driver
	memo   *Memo
}

// New returns the rules over a ledger.
func New(l ledger.Ledger, driver Driver, memo *Memo) Rules {
	return Rules{l, driver, memo}
}

// Memo carries the work of Rules over from one plan to the next. Its zero value is ready for use.
type Memo struct {
	allowances view.Memo[classAndNamespace, allowance]
	unbound    view.Memo[string, map[*v1alpha1.IPAddressClass][]State]
	waiting    view.Memo[classAndFamily, []*v1alpha1.IPAddressClaim]
	wantedBack view.Memo[struct{}, map[netip.Addr]bool]
}

type classAndNamespace struct {
	class     *v1alpha1.IPAddressClass
	namespace string
}

type classAndFamily struct {
	class  *v1alpha1.IPAddressClass
	family corev1.IPFamily
	ours   bool
}
