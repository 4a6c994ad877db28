package schedule

import (
	"slices"
	"sync"

	"k8s.io/client-go/util/workqueue"

	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// FairQueue is a work queue in which tenants take turns, so that one's burst does not starve
// another, and within a tenant a handover goes ahead of all else. No tenant gets every worker, so
// that a webhook which hangs for one namespace holds up only that one.
type FairQueue struct {
	workqueue.TypedInterface[view.Key]

	order *fairOrder
}

// NewFairQueue gives a queue whose Len is zero while Get would block. With no name in config it starts no goroutine.
func NewFairQueue(config workqueue.TypedQueueConfig[view.Key]) *FairQueue {
	order := &fairOrder{entries: map[view.Key]*entry{}, tenants: map[string]*tenant{}, working: map[view.Key]*tenant{}}
	config.Queue = order
	return &FairQueue{workqueue.NewTypedWithConfig(config), order}
}

// assign says where a key belongs, just before it is added, since a key alone may not tell its tenant.
func (q *FairQueue) assign(key view.Key, tenant string, urgent bool) {
	o := q.order
	o.mu.Lock()
	defer o.mu.Unlock()
	switch known := o.entries[key]; {
	case known == nil:
		o.entries[key] = &entry{key: key, tenant: tenant, urgent: urgent}
	case !known.queued:
		known.tenant, known.urgent = tenant, known.urgent || urgent
	case urgent && !known.urgent:
		known.urgent = true
		o.tenants[known.tenant].push(known)
	}
}

// Done also frees the worker's share of its tenant's limit. That worker asks for its next key itself, so nobody has to be woken.
func (q *FairQueue) Done(key view.Key) {
	o := q.order
	o.mu.Lock()
	own := o.working[key]
	delete(o.working, key)
	if own.busy--; own.busy+own.queued == 0 {
		delete(o.tenants, own.name)
	}
	o.mu.Unlock()
	q.TypedInterface.Done(key)
}

const workersPerTenant = 12

// fairOrder is the storage of a FairQueue.
type fairOrder struct {
	mu sync.Mutex
	// entries has each key that is queued, or about to be.
	entries map[view.Key]*entry
	tenants map[string]*tenant
	// turns lists the tenants that have queued keys.
	turns   []*tenant
	working map[view.Key]*tenant
}

type entry struct {
	key            view.Key
	tenant         string
	urgent, queued bool
}

// tenant may list an entry twice, once it has become urgent. The one that comes up second is skipped.
type tenant struct {
	name          string
	urgent, usual []*entry
	queued, busy  int
}

// Touch has nothing to do, since assign has moved the key already.
func (o *fairOrder) Touch(view.Key) {}

func (o *fairOrder) Push(key view.Key) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.entries[key] == nil { // a timer added it, and an earlier turn used up its entry
		o.entries[key] = &entry{key: key, tenant: key.Namespace}
	}
	added := o.entries[key]
	if o.tenants[added.tenant] == nil {
		o.tenants[added.tenant] = &tenant{name: added.tenant}
	}
	own := o.tenants[added.tenant]
	if own.queued++; own.queued == 1 {
		o.turns = append(o.turns, own)
	}
	added.queued = true
	own.push(added)
}

// Len is only ever compared with zero.
func (o *fairOrder) Len() int {
	o.mu.Lock()
	defer o.mu.Unlock()
	return min(o.nextTurn()+1, 1)
}

func (o *fairOrder) nextTurn() int {
	return slices.IndexFunc(o.turns, func(t *tenant) bool { return t.busy < workersPerTenant })
}

func (o *fairOrder) Pop() view.Key {
	o.mu.Lock()
	defer o.mu.Unlock()
	turn := o.nextTurn()
	own := o.turns[turn]
	// Those before it are at their limit, and keep their turns.
	copy(o.turns[1:], o.turns[:turn])
	o.turns = o.turns[1:]
	if own.queued--; own.queued > 0 {
		o.turns = append(o.turns, own)
	}
	key := own.pop()
	delete(o.entries, key)
	o.working[key] = own
	own.busy++
	return key
}

func (t *tenant) push(e *entry) {
	if e.urgent {
		t.urgent = append(t.urgent, e)
	} else {
		t.usual = append(t.usual, e)
	}
}

func (t *tenant) pop() view.Key {
	for {
		from := &t.usual
		if len(t.urgent) > 0 {
			from = &t.urgent
		}
		first := (*from)[0]
		if *from = (*from)[1:]; first.queued {
			first.queued = false
			return first.key
		}
	}
}
