package rules

import (
	"net/netip"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Memo keeps what many plans would each work out from the same long list, until the view changes.
// It serves one set of roles, and its zero value is ready for use.
type Memo struct {
	view     *view.View
	revision uint64

	allowances    table[classAndNamespace, allowance]
	unbound       table[string, map[*v1alpha1.IPAddressClass][]binding]
	waiting       table[classAndFamily, []*v1alpha1.IPAddressClaim]
	wantedBack    table[struct{}, map[netip.Addr]bool]
	free          table[poolAndFamily, int]
	classesOfPool table[[2]string, []string]
	usage         table[poolAndFamily, PoolUsage]
	firstFree     table[poolAndFamily, netip.Addr]
	queues        table[*v1alpha1.IPAddressClaim, []*corev1.Service]
	nextInLine    table[*v1alpha1.IPAddressClaim, *corev1.Service]
	handovers     table[*v1alpha1.IPAddress, Handover]
	holders       table[*v1alpha1.IPAddress, *corev1.Service]
	requesters    table[struct{}, map[string][]*corev1.Service]
	trespassers   table[addressAndConsumer, []*corev1.Service]
}

type (
	classAndNamespace struct {
		class     *v1alpha1.IPAddressClass
		namespace string
	}
	classAndFamily struct {
		class  *v1alpha1.IPAddressClass
		family corev1.IPFamily
		ours   bool
	}
	poolAndFamily struct {
		pool   *metallb.Pool
		family corev1.IPFamily
	}
	addressAndConsumer struct {
		address  *v1alpha1.IPAddress
		consumer *corev1.Service
	}
)

// table holds results by their input. A list that comes from one is not the caller's to change.
type table[K comparable, V any] map[K]V

func (t *table[K, V]) get(key K, compute func() V) V {
	value, known := (*t)[key]
	if !known {
		if value = compute(); *t == nil {
			*t = table[K, V]{}
		}
		(*t)[key] = value
	}
	return value
}

func (w world) memo() *Memo {
	if w.Memo == nil {
		return &Memo{}
	}
	if w.Memo.view != w.View || w.Memo.revision != w.Revision() {
		*w.Memo = Memo{view: w.View, revision: w.Revision()}
	}
	return w.Memo
}
