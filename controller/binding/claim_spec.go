package binding

import (
	"slices"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// specIgnored reports an edit of a bound claim that has no effect.
func specIgnored(b State) []finding.Finding {
	spec, field := b.Claim.Spec, ""
	switch {
	case len(b.Missing) > 0 || len(b.Addresses) == 0:
		return nil
	case spec.ClassName != "" && spec.ClassName != b.ClassName:
		field = "className"
	case len(spec.Family.IPFamilies()) < len(b.Addresses):
		field = "family"
	case spec.AddressName != "" && !slices.Contains(view.Names(b.Addresses), spec.AddressName):
		field = "addressName"
	case slices.ContainsFunc(b.Addresses, func(address *v1alpha1.IPAddress) bool {
		chosen := spec.ChosenIP(ledger.FamilyOf(address))
		return chosen.IsValid() && chosen != address.IP()
	}):
		field = "address"
	default:
		return nil
	}
	return finding.New(finding.SpecIgnored, view.KeyOf(b.Claim), "Claim %s has %s of class %s, and keeps that although spec.%s asks for something else.", b.Claim.Name, ledger.AddressText(b.Addresses), finding.Clip(b.ClassName), field).
		WithFix("Put spec." + field + " back. For another address, see kubectl ipclaim renumber.").List()
}
