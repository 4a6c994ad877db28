package run

import (
	"slices"
	"sync"

	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// lanes is the order of the work queue. Tenants take turns, so that one's burst does not starve
// another, and within a tenant a handover goes ahead of all else. No tenant gets every worker, so
// that a webhook which hangs for one namespace holds up only that one.
type lanes struct {
	mostBusy int

	mu sync.Mutex
	// places has what is known of each key that is queued, or about to be.
	places map[view.Key]*place
	lanes  map[string]*lane
	// turns lists the tenants that have queued keys.
	turns []string
	// working has the tenant of each key that a worker has, and busy their number by tenant.
	working map[view.Key]string
	busy    map[string]int
}

type place struct {
	key            view.Key
	tenant         string
	urgent, queued bool
}

// lane may list a place twice, once it has become urgent. The entry that comes up second is skipped.
type lane struct {
	urgent, usual []*place
	queued        int
}

func newLanes(mostBusy int) *lanes {
	return &lanes{mostBusy: mostBusy, places: map[view.Key]*place{}, lanes: map[string]*lane{}, working: map[view.Key]string{}, busy: map[string]int{}}
}

// assign says where a key belongs, just before it is added to the work queue.
func (l *lanes) assign(key view.Key, tenant string, urgent bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch known := l.places[key]; {
	case known == nil:
		l.places[key] = &place{key: key, tenant: tenant, urgent: urgent}
	case !known.queued:
		known.tenant, known.urgent = tenant, known.urgent || urgent
	case urgent && !known.urgent:
		known.urgent = true
		l.lanes[known.tenant].urgent = append(l.lanes[known.tenant].urgent, known)
	}
}

// Touch has nothing to do, since assign has moved the key already.
func (l *lanes) Touch(view.Key) {}

func (l *lanes) Push(key view.Key) {
	l.mu.Lock()
	defer l.mu.Unlock()
	at := l.places[key]
	if at == nil { // a timer added it, and an earlier turn used up its place
		at = &place{key: key, tenant: key.Namespace}
		l.places[key] = at
	}
	own := l.lanes[at.tenant]
	if own == nil {
		own = &lane{}
		l.lanes[at.tenant], l.turns = own, append(l.turns, at.tenant)
	}
	if at.queued, own.queued = true, own.queued+1; at.urgent {
		own.urgent = append(own.urgent, at)
	} else {
		own.usual = append(own.usual, at)
	}
}

// Len is only ever compared with zero, and is zero while nothing may be started.
func (l *lanes) Len() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return min(l.nextTurn()+1, 1)
}

func (l *lanes) nextTurn() int {
	return slices.IndexFunc(l.turns, func(tenant string) bool { return l.busy[tenant] < l.mostBusy })
}

func (l *lanes) Pop() view.Key {
	l.mu.Lock()
	defer l.mu.Unlock()
	turn := l.nextTurn()
	tenant := l.turns[turn]
	own := l.lanes[tenant]
	// Those before it are at their limit, and keep their turns.
	copy(l.turns[1:], l.turns[:turn])
	l.turns = l.turns[1:]
	at := own.take()
	if own.queued--; own.queued > 0 {
		l.turns = append(l.turns, tenant)
	} else {
		delete(l.lanes, tenant)
	}
	delete(l.places, at.key)
	at.queued, l.working[at.key] = false, tenant
	l.busy[tenant]++
	return at.key
}

func (l *lane) take() *place {
	for {
		from := &l.usual
		if len(l.urgent) > 0 {
			from = &l.urgent
		}
		at := (*from)[0]
		if *from = (*from)[1:]; at.queued {
			return at
		}
	}
}

// finish frees a worker's share of its tenant's limit. That worker asks for its next key itself, so nobody has to be woken.
func (l *lanes) finish(key view.Key) {
	l.mu.Lock()
	defer l.mu.Unlock()
	tenant := l.working[key]
	delete(l.working, key)
	if l.busy[tenant]--; l.busy[tenant] == 0 {
		delete(l.busy, tenant)
	}
}
