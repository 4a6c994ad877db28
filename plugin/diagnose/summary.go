package diagnose

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/gateway"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/ourfields"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/explain"
)

// summary is the one sentence that follows the verdict.
func (e *exam) summary() string {
	key := e.result.Key
	noun := map[view.Kind]string{view.KindClaim: "Claim", view.KindClass: "Class", view.KindAddress: "Address", view.KindPool: "Pool"}[key.Kind]
	subject := key.String()
	if noun != "" {
		subject = noun + strings.TrimPrefix(subject, string(key.Kind))
	}
	if slices.ContainsFunc(e.refused[key], func(f finding.Finding) bool { return f.Severity == finding.SeverityError }) {
		return subject + " would be refused by the API server."
	}
	if len(e.losses[key]) > 0 {
		return subject + " would lose its address."
	}
	predicate := "cannot be read"
	if len(e.Files.Duplicates[key]) > 0 {
		predicate = "is defined twice"
	}
	switch object := e.Get(key).(type) {
	case *corev1.Service:
		predicate = e.serviceSummary(object)
	case *gateway.Gateway:
		predicate = e.gatewaySummary(object)
	case *v1alpha1.IPAddressClaim:
		predicate = e.claimSummary(object)
	case *v1alpha1.IPAddressClass:
		predicate = e.byVerdict("can reserve addresses", "can reserve no new address", "may or may not be able to reserve addresses")
		if object.Spec.Provisioner != e.Provisioner && e.result.Verdict == OK {
			predicate = "belongs to another provisioner"
		} else if view.Unmanaged(object) && e.result.Verdict == OK {
			predicate = "is marked unmanaged, and reserves no new address"
		}
	case *v1alpha1.IPAddress:
		predicate = e.addressSummary(object)
	case *metallb.Pool:
		predicate = e.byVerdict("is valid", "is not in force", "may or may not be in force")
		if len(explain.UnfinishedSplit(object)) > 0 {
			predicate = "is in the middle of a split"
		}
	}
	return subject + " " + predicate + "."
}

func (e *exam) byVerdict(ok, refused, otherwise string) string {
	switch e.result.Verdict {
	case OK:
		return ok
	case Refused:
		return refused
	case Waiting, Unknown:
	}
	return otherwise
}

func (e *exam) tense(object view.Object, present, future string) string {
	if e.applied(object) {
		return future
	}
	return present
}

func (e *exam) serviceSummary(service *corev1.Service) string {
	shown, source := metallb.Shown(service), ""
	var wanted []netip.Addr
	if name := service.Annotations[v1alpha1.ClaimAnnotation]; name != "" {
		source = fmt.Sprintf(" from claim %.253s", name)
		if claim := e.ClaimNamedBy(service); claim != nil {
			wanted = ClaimAddresses(claim)
		}
	} else if wanted, _ = metallb.Pin(service); len(shown) > 0 && e.allocator.PoolWith(shown[0]) != nil {
		source = " from pool " + e.allocator.PoolWith(shown[0]).Name
	}
	has := e.tense(service, "has ", "would have ")
	gotten := slices.ContainsFunc(wanted, func(ip netip.Addr) bool { return slices.Contains(shown, ip) }) ||
		len(shown) > 0 && len(wanted) == 0 && service.Annotations[v1alpha1.ClaimAnnotation] == ""
	switch {
	case e.IsPlaceholder(service):
		return "is a placeholder of ipclaim, which keeps a reserved address from other Services"
	case len(explain.Hanging(service, e.Now)) > 0:
		return "was deleted, and has not gone yet"
	case metallb.Parking(service) && !ourfields.ParkedOnCreation(service) && e.result.Verdict == Waiting:
		return "is parked for a moment, while its address goes back to a placeholder"
	case len(wanted) == 0 && rules.Over(e.View).UnrecordedAddress(service).IsValid():
		return has + list(shown) + ", but no claim keeps it"
	case gotten && e.result.Verdict == OK:
		return has + list(shown) + source + e.unreachable()
	case gotten:
		return has + list(shown) + source + e.byVerdict("", ", but something is wrong", "")
	case e.result.Verdict == OK:
		return "has its address from another load balancer"
	}
	what := "an address"
	if len(wanted) > 0 {
		what = list(wanted)
	}
	switch e.result.Verdict {
	case Refused:
		return e.tense(service, "does not get ", "would not get ") + what + source
	case Waiting:
		return "is waiting for " + what + source
	case OK, Unknown:
	}
	return e.tense(service, "does not have "+what+source+", and what can be read does not say why", "may or may not get "+what+source)
}

func (e *exam) unreachable() string {
	if slices.ContainsFunc(e.findings, func(f finding.Finding) bool {
		return finding.OfReach(f.Reason)
	}) {
		return ", but may not be reachable"
	}
	return ""
}

func (e *exam) claimSummary(claim *v1alpha1.IPAddressClaim) string {
	switch addresses := list(ClaimAddresses(claim)); {
	case claim.Status.Phase == v1alpha1.ClaimLost:
		switch wanted := len(claim.Spec.Family.IPFamilies()); {
		case len(claim.Status.Addresses) < wanted:
			return "has lost an address"
		case wanted > 1:
			return "has lost one or both of " + addresses
		}
		return "has lost " + addresses
	case claim.Status.Phase == v1alpha1.ClaimBound:
		return e.tense(claim, "has ", "would have ") + addresses + e.byVerdict("", ", but something is wrong", "")
	case e.result.Verdict == Refused:
		return e.tense(claim, "does not get an address", "would not get an address")
	case e.result.Verdict == Waiting:
		return "is waiting for an address"
	}
	return e.tense(claim, "has no address, and what can be read does not say why", "may or may not get an address")
}

func (e *exam) addressSummary(address *v1alpha1.IPAddress) string {
	text := fmt.Sprintf("(%.64s) is ", address.Spec.Address)
	switch ref, user := address.Spec.ClaimRef, address.Status.AssociatedTo; {
	case address.Status.Phase == v1alpha1.AddressConflict:
		return text + "in conflict"
	case address.Status.Phase == v1alpha1.AddressBound && user != nil:
		return text + "attached to Service " + user.Namespace + "/" + user.Name
	case address.Status.Phase == v1alpha1.AddressBound && ref != nil:
		return text + "reserved for claim " + ref.Namespace + "/" + ref.Name
	case address.Status.Phase == "":
		return text + string(v1alpha1.AddressPending)
	}
	return text + string(address.Status.Phase)
}
