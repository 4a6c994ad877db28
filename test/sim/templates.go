package sim

// A template is a move with choices: {a|b} is one of the two, and $name is one of the choices
// of that name. Few names and a small pool make moves collide.
var choices = map[string]string{
	"$claim":   "{shop/a|shop/a|shop/b|blog/a}",
	"$service": "{shop/web|shop/web|shop/api|shop/api|shop/old|blog/web}",
	"$rival":   "rival/{x|y|z}",
	"$ip":      "{203.0.113.1|203.0.113.1|203.0.113.2|203.0.113.3|2001:db8::1}",
	"$ipv4":    "203.0.113.{1|1|2|3}",
	"$shape":   "{||||traffic=Local|traffic=Local|port=65535|pool=public}",
	"$stack":   "{||stack=RequireDualStack|stack=PreferDualStack|ipv6}",
	"$kind":    "{Service|Service|IPAddress|IPAddress|IPAddressClaim|IPAddressClaim|IPAddressPool|IPAddressClass}",
	"$soon":    "{1|1|2|3|4|5|7|9}",
	"$fault": `{lag $kind|lag IPAddress|lag Service|relist $kind|pause-metallb|restart-metallb|stop-serve|mend|` +
		`lost-answer $soon|conflict $soon|deposal $soon|deposal $soon|crash $soon|{500|429|408|403} $soon|{500|429|408|403} $soon|webhook-down|fill-quota|refuse-shows} +0`,
	"$then": "+{0|0|1|1|2|2|3|4|5|6|7|8|10|12}",
	"$idle": "{|wait 15s +0|wait 15s +0|wait 3m +0}",
}

var everyday = []string{
	"claim $claim", "delete-claim $claim",
	"service $service claim={a|a|b} $shape", "service $service claim={a|a|b} $shape", "service $service $shape",
	"edit $service claim={a|b}", "edit $service claim={a|b|typo}", "edit $service {no=claim|claim=}",
	"delete $service", "delete $service",
	"service $rival {pool=public|pin=$ipv4}",
}

// themes are each part of some histories only. A history with everything in it would spend
// its time within the limits of the promises, where little can be checked.
var themes = [][]string{
	{"claim $claim {Dual|Dual|IPv6}", "service $service claim={a|b} $stack $shape", "service $rival pool=public $stack", "widen-claim $claim"},
	{"claim $claim Dual", "edit $service stack={SingleStack|RequireDualStack|PreferDualStack}"},
	{"edit $service {traffic=Local|traffic=Cluster|selector=other|port=443|port=65535}"},
	{"service $service claim={a|b} key=own port={80|443}", "edit $service {key=own|no=key}", "service shop/sharer key=own port=8080 pin=$ipv4"},
	{"service $service claim={a|b} {pin|spec-pin}=$ipv4", "edit $service {pin=$ipv4|no=pin|spec-pin=|pool=ordinary|no=pool}"},
	{"edit $service type={ClusterIP|LoadBalancer}"},
	{"replace $service {|unannotated}", "edit $service proof"},
	{"copy $service $service"},
	{"service $service class=public $stack $shape", "delete-in-foreground $service", "edit $service {class=other|no=class}", "delete-claim shop/{web|api}"},
	{"delete $rival", "service $rival", "edit $rival {pool=public|pin=$ipv4}"},
	{"edit $service finalizer", "edit $service finalized"},
	{"delete-namespace {shop|blog}"},
	{"class {policy=Delete|policy=Retain|delay=10s|delay=0|limit=1|limit=2}", "delete-claim $claim", "claim $claim"},
	{"address $ip {||$claim}", "recycle $ip {||$claim}", "claim $claim {|address=$ipv4}", "delete-claim $claim", "delete-address $ip"},
	{"assign $ip {|$claim}", "force-delete-address $ip", "force-delete-claim $claim"},
	{"force-delete $service", "delete-placeholder $ip"},
	{"pool-size {1|2|3|4}", "pool-admits {all|all|label|holds,shop|holds,blog,rival|shop,blog}"},
	{"delete-class", "class policy=Retain"},
	{"restore {serving|stopped},{placeholders|bare}"},
	{"restore {serving|stopped},{placeholders|bare}{||,partial}", "reapply {claims-first|any}"},
	{"claim $claim", "delete-new-claim $claim"},
	{"wait {1m|3m|11m}"},
	{"share $claim", "claim $claim shared", "service $service claim={a|a|b} port={25|53|80}", "service $service claim=a port={25|53} $shape"},
	{"delete-claim $claim", "claim $claim {rebind|ip=$ipv4|ip=$ipv4}", "edit $service claim={a|b}"},
	{"class retiring={|$ipv4/32|203.0.113.0/31|203.0.113.2/31,2001:db8::1/128}", "delete-claim $claim", "claim $claim {||rebind|ip=$ipv4}", "recycle $ip", "class limit=1"},
}

var faultThemes = [][]string{
	{"crash $soon"},
	{"{conflict|lost-answer} $soon"},
	{"deposal $soon", "mend"},
	{"lag $kind", "lag $kind", "relist $kind", "mend"},
	{"lag $kind", "lost-answer $soon", "pause-metallb"},
	{"stop-serve", "mend"},
	{"{stop|pause}-metallb", "mend"},
	{"restart-metallb"},
	{"{fill-quota|refuse-shows}", "mend"},
	{"{500|429|408|403} $soon"},
	{"{webhook-down|outage 500|outage 429|outage 408}", "wait {15s|3m}", "mend"},
	{"{stop-serve|stop-metallb|lag IPAddressPool}", "wait 3m", "mend"},
}

// opening fills the pool, and leaves rivals waiting for any address that is free for an instant.
const opening = `{||||reinstall-with-lb-class}
{|||advertise-by-label}
{||class policy=Delete}
claim shop/a {||Dual} +0
{|claim shop/b +0|claim shop/b +0|claim shop/b Dual +0}
service shop/web {|claim=a|claim=a} $shape
{||service shop/api claim=b $shape}
service rival/x pool=public +0
service rival/y pool=public {|stack=PreferDualStack} +0
service rival/z {pool=public|pin=203.0.113.1}`
