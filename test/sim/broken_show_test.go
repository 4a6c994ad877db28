package sim

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/promises"
)

const (
	promise = "report on the address"
	show    = "pin the consumer and show it the address"
	// waitingNext is a consumer, and a Service that waits for its claim.
	waitingNext = fullPool + "service shop/web claim=a; service shop/api claim=a; "
)

// brokenShowRules are those that make it safe to show an address ahead of MetalLB.
var brokenShowRules = []brokenRule{
	{
		"show only what the pool would give",
		believing(view.KindPool, func(_ *view.View, pool *metallb.Pool) { pool.Spec.ServiceAllocation = nil }, promise, show),
		"claim shop/a; service shop/web; pool-admits holds,blog; edit shop/web claim=a", promises.ShowsTruly,
	},
	{
		"show only once the placeholder has been reshaped",
		believing(view.KindService, func(_ *view.View, service *corev1.Service) { service.Spec.ExternalTrafficPolicy = "" }, show),
		fullPool + "service shop/web claim=a traffic=Local", promises.ShowsTruly,
	},
	{
		"show only an address that MetalLB has given its placeholder",
		believing(view.KindService, placeholdersAnswered),
		"pause-metallb; address 203.0.113.1 shop/a; claim shop/a; service shop/web claim=a", promises.ShowsTruly,
	},
	{
		"never show to a Service that has a reserved address",
		believing(view.KindService, showingNothing("sharer"), show),
		"claim shop/a; claim shop/b; service shop/web claim=a key=own; service shop/sharer key=own port=8080 pin=203.0.113.1; edit shop/sharer no=pin; edit shop/sharer claim=b",
		promises.ShowsTruly,
	},
	{
		"show the next consumer only once the last one is parked",
		believing(view.KindService, consumersAnswered, promise, show),
		waitingNext + "edit shop/web claim=", promises.OnePerPort,
	},
	{
		"take our own status for no answer",
		believing(view.KindService, func(v *view.View, service *corev1.Service) {
			consumersAnswered(v, service)
			service.ManagedFields = nil
		}, "park the placeholder"),
		fullPool + "service shop/web claim=a", promises.NeverFree,
	},
	{
		"take no annotation for an answer that a manifest has brought back",
		believing(view.KindService, func(_ *view.View, service *corev1.Service) { service.ManagedFields = nil }, "park the placeholder"),
		fullPool + "pause-metallb; service shop/web claim=a; edit shop/web proof; mend", promises.NeverFree,
	},
	{
		"keep a former consumer parked while its own key fits",
		believing(view.KindService, showingNothing("iad-ip-203-0-113-1"), "let the consumer go"),
		fullPool + "service shop/web claim=a key=mine pool=public; service shop/api claim=a; edit shop/web claim=", promises.NoStranger,
	},
	{
		"rekey a placeholder only after a write that ends its offer",
		showingOnly(func(v *view.View, _ view.Key) bool { return len(v.ServicesNaming("shop", "a")) > 0 }),
		fullPool + "service shop/web claim=a; freeze-at shape +0; edit shop/web claim=; pause-metallb; service shop/api claim=a; show-ahead true; " +
			"stop-serve; restart-metallb; mend +0; stop-serve +0; restart-metallb", promises.NoUnaskedLoss,
	},
	{
		"show the address on its placeholder before giving up on MetalLB",
		showingOnly(func(_ *view.View, key view.Key) bool { return key.Kind != view.KindService }),
		fullPool + "service shop/web claim=a; stop-metallb; delete shop/web; wait 3m", promises.NeverFree,
	},
	{
		"withdraw a promise only behind a write that fails a late show",
		withoutFence,
		fullPool + "service shop/web; edit shop/web claim=a +1; deposal 1 +0; delete-claim shop/a; mend", promises.ShowsTruly,
	},
}

func showingNothing(name string) func(*view.View, *corev1.Service) {
	return func(_ *view.View, service *corev1.Service) {
		if service.Name == name {
			service.Status = corev1.ServiceStatus{}
		}
	}
}
