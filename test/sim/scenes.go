package sim

import (
	"math/rand/v2"
	"strings"
)

// scene is the template of a short history: a start, and then a few of its moves in quick
// succession, with faults between them.
type scene struct {
	start   string
	choices []string
}

const (
	lonePool = "pool-size 1 +0; "
	// rivalWaits ends a start, so that the rival comes after the pool is full.
	rivalWaits = "; mend; service rival/x pool=public +0"
)

var scenes = []scene{
	{ // reserve
		"{|class policy=Delete +0}; {|address 203.0.113.3}; {|pool-size 1 +0}; $fault; claim shop/a {||Dual} $then",
		[]string{
			"delete-claim shop/a", "claim shop/{a|b}", "address 203.0.113.{1|2} {|shop/a}", "service rival/x pool=public",
			"service shop/web claim=a", "widen-claim shop/a", "delete-new-claim shop/a",
		},
	},
	{ // retire and renumber
		"{|class limit=1 +0}; {|address 203.0.113.2 +0}; claim shop/a +0; service shop/web claim=a $shape +0; mend; class retiring=203.0.113.{1/32|1-203.0.113.2}; " +
			"claim shop/b rebind $then; service shop/old claim=a $shape $then",
		[]string{"edit shop/web claim={a|b|b}", "delete shop/old", "delete-claim shop/{a|b}", "recycle 203.0.113.1", "claim blog/a {|ip=203.0.113.1|address=203.0.113.2}", "claim shop/a rebind"},
	},
	{ // attach
		lonePool + "{|class policy=Delete +0}; claim shop/a +0; service shop/web $shape +0; service shop/api $shape +0" + rivalWaits + "; edit shop/web claim=a $then",
		[]string{"edit shop/{web|api} claim=a", "edit shop/{web|api} no=claim", "delete shop/web", "delete-claim shop/a", "replace shop/web {|unannotated}", "edit shop/web proof"},
	},
	{ // take back
		lonePool + "{|advertise-by-label +0}; claim shop/a +0; service shop/web claim=a $shape +0" + rivalWaits,
		[]string{
			"edit shop/web claim=a", "edit shop/web {no=claim|claim=}", "replace shop/web {|unannotated}", "delete shop/web",
			"delete-claim shop/a", "service shop/{web|api} claim=a $shape",
		},
	},
	{ // move
		lonePool + "{|advertise-by-label +0}; claim shop/a {|Dual} +0; service shop/web claim=a {||key=own} {||stack=PreferDualStack} $shape" +
			"; service shop/api claim=a {|||key=own} $stack $shape +0" + rivalWaits + "; {|$fault}; {delete shop/web|edit shop/web claim=} $then",
		[]string{
			"edit shop/{web|api} {claim=a|claim=}", "delete shop/{web|api}", "service shop/{web|old} claim=a $shape", "edit shop/api proof",
			"delete-claim shop/a", "edit shop/api traffic={Local|Cluster}",
		},
	},
	{ // delete while MetalLB is down
		lonePool + "{|advertise-by-label +0}; claim shop/a {|Dual} +0; service shop/web claim=a {||key=own} {||stack=PreferDualStack} $shape +0" + rivalWaits +
			"; mend; {stop|stop|pause}-metallb +0; {|$fault}; delete shop/web +0; wait 119s $then",
		[]string{"wait {1s|1s|3m}", "service shop/{web|api} claim=a $shape", "service rival/y pool=public", "delete-claim shop/a"},
	},
	{ // swap
		"pool-size 2 +0; claim shop/a +0; claim shop/b +0; service shop/web claim=a $shape +0; service shop/api {claim=b|} $shape +0" + rivalWaits,
		[]string{"edit shop/web claim=b", "edit shop/api claim=a", "edit shop/{web|api} claim={a|b|typo|}", "delete shop/api", "delete-claim shop/{a|b}"},
	},
	{ // two families
		lonePool + "{|advertise-by-label +0}; claim shop/a {Dual|Dual|} +0; service shop/web {claim=a|} $stack $shape +0" + rivalWaits + "; service rival/y pool=public ipv6 +0",
		[]string{
			"edit shop/web stack={SingleStack|RequireDualStack|PreferDualStack}", "edit shop/web {claim=a|no=claim}", "delete shop/web",
			"service shop/api claim=a $stack $shape", "widen-claim shop/a",
		},
	},
	{ // the owner's own fields
		"{|reinstall-with-lb-class +0}; " + lonePool + "{|advertise-by-label +0}; claim shop/a +0" + rivalWaits +
			"; service shop/web claim=a {||key=own|pin=203.0.113.1|spec-pin=203.0.113.1|finalizer} $shape {|$then}",
		[]string{
			"edit shop/web {type=ClusterIP|type=LoadBalancer|traffic=Local|traffic=Cluster|port=65535}",
			"edit shop/web {key=own|no=key|no=pin|pin=203.0.113.1|pin=192.0.2.5}", "edit shop/web {claim=a|no=claim}", "delete shop/web",
			"service shop/api claim=a $shape", "{service shop/sharer key=own port=8080 pin=203.0.113.1|copy shop/web shop/api}",
		},
	},
	{ // reclaim
		lonePool + "{|class policy=Delete +0|class delay=0 +0}; claim shop/a +0; {|service shop/web claim=a +0}; mend; claim blog/a +0; {|service rival/x pool=public +0}",
		[]string{
			"delete-claim shop/a", "delete-namespace shop", "recycle 203.0.113.1 {|blog/a}", "claim shop/a", "service {shop|blog}/web claim=a",
			"delete shop/web", "{delete-address|address} 203.0.113.1", "delete-class",
		},
	},
	{ // auto-claim
		lonePool + "{||claim blog/a +0|address 203.0.113.1 {|shop/web}}; {|$fault}; service shop/web class=public $stack $shape $then",
		[]string{
			"{delete|delete-in-foreground} shop/web", "service shop/web class=public", "delete-claim shop/web", "replace shop/web unannotated",
			"edit shop/web {stack=PreferDualStack|no=claim|claim=|class=other|no=class}", "service rival/x pool=public", "delete-claim blog/a",
		},
	},
	{ // limits
		lonePool + "claim shop/a {|Dual} +0; service shop/web {claim=a|} $shape +0" + rivalWaits,
		[]string{
			"pool-admits {all|label|shop|holds}", "assign 203.0.113.1 {|shop/b}", "claim shop/b", "force-delete-address 203.0.113.1", "force-delete-claim shop/a",
			"{force-delete|delete} shop/web", "delete-placeholder 203.0.113.1", "edit shop/web {claim=a|no=claim}", "delete rival/x", "fill-quota",
		},
	},
	{ // join
		lonePool + "{||advertise-by-label +0}; claim shop/a shared {||Dual} +0; service shop/web {claim=a|claim=a|} {|||key=own} $stack $shape +0" + rivalWaits +
			"; service shop/api claim=a port=53 $stack {||||traffic=Local selector=web} $then",
		[]string{
			"service shop/old claim=a port={25|53|65535} $stack", "edit shop/{web|api} {claim=a|claim=|no=claim}", "delete shop/{web|api}", "delete-claim shop/a",
			"{share|unshare} shop/a", "replace shop/{web|api} {|unannotated}",
		},
	},
	{ // leave together
		"pool-size {1|2} +0; claim shop/a shared {||Dual} +0; {|claim shop/b {|shared} +0}; service shop/web claim=a {|||key=own} $stack; service shop/api claim=a port=53 $stack +0" +
			"; {|service shop/old claim=a port=25 +0}" + rivalWaits + "; {|$fault}; {delete shop/web|edit shop/web claim=|delete-namespace shop} $then",
		[]string{
			"delete shop/{web|api|old}", "edit shop/{web|api|old} {claim=|claim=a|claim=b}", "service shop/{web|old} claim=a port={80|25}", "delete-claim shop/a",
			"edit shop/api {port=80|port=53|traffic=Local|traffic=Cluster}", "restore {serving|stopped},{placeholders|bare}",
		},
	},
	{ // choose, and get back
		"pool-size {1|2} +0; {||class policy=Delete +0|class limit=1 +0}; claim shop/a {rebind|ip=203.0.113.1|ip=203.0.113.1,2001:db8::1} +0; {|service shop/web claim=a $stack +0}; mend" +
			"; {|claim blog/a {|ip=203.0.113.1|rebind} +0}; {|service rival/x pool=public +0}; delete-claim shop/a $then",
		[]string{
			"claim shop/a {rebind|ip=203.0.113.1}", "claim shop/b {ip=203.0.113.1|ip=203.0.113.1|ip=203.0.113.1,2001:db8::1|}", "edit shop/web claim={b|b|a|}", "delete shop/web",
			"claim blog/b ip=203.0.113.{1|2}", "delete-claim shop/{a|b}", "recycle 203.0.113.1",
		},
	},
	{ // restore
		"{|class policy=Delete +0}; {|pool-admits label +0}; claim shop/a {|Dual} +0; service shop/web {claim=a|claim=a|class=public} $shape +0; " +
			"{|service shop/api claim=a +0}; restore {serving|serving|stopped},{placeholders|bare}{||,partial} $then",
		[]string{"delete shop/web", "delete-claim shop/a", "edit shop/web no=claim", "claim shop/b", "mend", "reapply claims-first", "reapply any", "assign 203.0.113.1"},
	},
}

func (s scene) moves(random *rand.Rand) []Move {
	lines := []string{s.start}
	for range 1 + random.IntN(4) {
		lines = append(lines, "{|$fault}", anyOf(random, s.choices)+" $then", "{|||$idle|mend}")
	}
	return Parse(expand(random, strings.Join(append(lines, "mend"), ";")))
}
