// Package binding binds claims to addresses and reclaims them, for any provisioner, as Kubernetes does
// for volumes. It knows of a load balancer only what Driver says.
package binding

import (
	"net/netip"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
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
	choosers   view.Memo[netip.Addr, *v1alpha1.IPAddressClaim]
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

// Driver is what a load balancer does for the claims and addresses of its provisioner.
type Driver interface {
	// Reserve takes the next step towards a new address, given how many older claims take a free one first.
	Reserve(p *plan.Plan, b State, family corev1.IPFamily, ahead int, s *Supply)
	// Confirmed gives the address that is ready to be recorded for a claim. It is zero if there is none.
	Confirmed(p *plan.Plan, b State, family corev1.IPFamily, s *Supply) v1alpha1.BoundAddress
	// Abandon gives up a claim's reservations but those that are wanted, and reports whether it had to begin with any.
	Abandon(p *plan.Plan, claim *v1alpha1.IPAddressClaim, wanted []*corev1.Service) bool
	// Hold keeps an address from everyone but its consumer, and reports what is in the way.
	Hold(p *plan.Plan, address *v1alpha1.IPAddress)
	// TearDown gives a deleted address back, and reports whether that is done.
	TearDown(p *plan.Plan, address *v1alpha1.IPAddress, guards []plan.Guard) bool
	// Standing says who has an address.
	Standing(address *v1alpha1.IPAddress) Standing
	// Annotate puts the driver's own notes on the next version of an address.
	Annotate(next, address *v1alpha1.IPAddress)
	// ReportAddress writes the driver's part of an address's next status.
	ReportAddress(p *plan.Plan, next, address *v1alpha1.IPAddress) []plan.Event
	// ReportClaim writes the consumers and the Associated condition. It gives the finding that this carries, and those of Services that only queue.
	ReportClaim(p *plan.Plan, next *v1alpha1.IPAddressClaim, b State) (carried, waiters []finding.Finding)
}

// Standing is who has an address, as its driver sees it.
type Standing struct {
	// Consumers have it with the driver's consent, whatever the status says.
	Consumers []*corev1.Service
	// Taken says that some other Service has it, and KeyIsKnown that its last tenant could still get it.
	Taken, KeyIsKnown bool
}
