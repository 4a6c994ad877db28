package run

import (
	"cmp"
	"log/slog"
	"slices"
	"strings"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// custody is who has an address. A log line and an info metric give it, so that the past can be looked up.
type custody struct {
	namespace, claim, consumers string
}

// custodyOf names no claim for an address that is Released or gone.
func custodyOf(object view.Object) (c custody) {
	address, ok := object.(*v1alpha1.IPAddress)
	if !ok {
		return c
	}
	if ref := address.Spec.ClaimRef; ref != nil && ref.UID != "" && !ledger.Released(address) {
		c.namespace, c.claim = ref.Namespace, ref.Name
	}
	names := lists.Map(address.Status.Associations(), func(user v1alpha1.Association) string { return user.Namespace + "/" + user.Name })
	c.consumers = strings.Join(slices.Sorted(slices.Values(names)), ",")
	return c
}

// logCustody takes a change of any object. Either version may be nil.
func logCustody(log *slog.Logger, before, after view.Object) {
	if was, is := custodyOf(before), custodyOf(after); was != is {
		log.Info("address changed hands", "address", cmp.Or(after, before).(*v1alpha1.IPAddress).Spec.Address, "namespace", is.namespace, "claim", is.claim, "consumers", is.consumers,
			"formerNamespace", was.namespace, "formerClaim", was.claim, "formerConsumers", was.consumers)
	}
}
