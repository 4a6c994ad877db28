package describe

import (
	"cmp"
	"net/netip"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/gateway"
	"github.com/ipclaim/kubectl-ipclaim/controller/handover"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/cli"
	"github.com/ipclaim/kubectl-ipclaim/plugin/diagnose"
	"github.com/ipclaim/kubectl-ipclaim/plugin/explain"
)

// builder walks from an object to the rest of its chain.
type builder struct {
	*view.View

	doctor *diagnose.Doctor
	driver *handover.Driver
	// awaitingRestore has, by class, the placeholders whose IPAddress a restore may yet bring.
	awaitingRestore map[string][]*corev1.Service
}

func newBuilder(input diagnose.Input) builder {
	driver := rules.Over(input.View)
	return builder{input.View, diagnose.NewDoctor(input), driver, driver.AwaitingRestoreByClass()}
}

// chain is the objects of one item. Any may be missing.
type chain struct {
	class     *v1alpha1.IPAddressClass
	pool      *metallb.Pool
	claim     *v1alpha1.IPAddressClaim
	addresses []*v1alpha1.IPAddress
	// bare lists the addresses that have no IPAddress in the view.
	bare     []netip.Addr
	services []*corev1.Service
}

func (b builder) item(key view.Key) item {
	object, report := b.Get(key), b.doctor.Diagnose([]view.Key{key})
	it := item{
		Key: key, Verdict: report.Verdict, Summary: report.Targets[0].Summary, Created: object.GetCreationTimestamp().UTC(),
		Findings: report.Findings, Unchecked: report.Unchecked,
	}
	switch typed := object.(type) {
	case *v1alpha1.IPAddressClass:
		b.fillClass(&it, typed)
	case *metallb.Pool:
		b.fill(&it, chain{pool: typed, class: lists.First(b.ClassesOfPool(typed.Name))})
		b.fillOccupants(&it, metallb.SetOf(typed.Spec.Addresses))
	case *v1alpha1.IPAddressClaim:
		b.fill(&it, b.fromClaim(typed))
	case *v1alpha1.IPAddress:
		b.fill(&it, b.fromAddress(typed))
		it.Conditions = typed.Status.Conditions
	case *corev1.Service:
		b.fill(&it, b.fromService(typed))
	case *gateway.Gateway:
		b.fill(&it, b.fromGateway(typed))
	}
	return it
}

// at describes whatever has an address: its IPAddress or claim if there is one, and else the Services that show it.
func (b builder) at(ip netip.Addr) []item {
	keys := cli.KeysAt(b.View, ip)
	if owners := lists.Keep(keys, func(key view.Key) bool { return key.Kind != view.KindService }); len(owners) > 0 {
		return lists.Map(owners, b.item)
	}
	it := item{Key: view.Key{Kind: view.KindAddress, Name: ip.String()}, Summary: sentence(cli.Unused(b.View, ip))}
	holders := lists.Map(b.holders(ip), func(h holder) view.Key { return h.Key })
	report := b.doctor.Diagnose(holders)
	if why := b.Unreadable(view.KindService); len(holders) > 0 {
		it.Summary = ip.String() + " is on " + strings.Join(lists.Map(holders, view.Key.String), " and ") + ", and is not reserved."
	} else if why != "" {
		it.Summary = "Nothing that can be read has " + ip.String() + "."
		report.Incomplete(why)
	}
	it.Verdict, it.Findings, it.Unchecked = report.Verdict, report.Findings, report.Unchecked
	services := lists.Map(keys, func(key view.Key) *corev1.Service { return b.Service(key.Namespace, key.Name) })
	b.fill(&it, chain{bare: []netip.Addr{ip}, services: services})
	return []item{it}
}

func sentence(text string) string {
	return strings.ToUpper(text[:1]) + text[1:] + "."
}

func (b builder) fromClaim(claim *v1alpha1.IPAddressClaim) chain {
	c := chain{claim: claim, class: b.driver.BindingOf(claim).Class, services: b.ServicesNaming(claim.Namespace, claim.Name)}
	for _, ip := range diagnose.ClaimAddresses(claim) {
		if address := lists.First(b.AddressesAt(ip)); address != nil {
			c.addresses = append(c.addresses, address)
		} else {
			c.bare = append(c.bare, ip)
		}
	}
	return c
}

func (b builder) fromAddress(address *v1alpha1.IPAddress) chain {
	c := chain{addresses: []*v1alpha1.IPAddress{address}, class: b.Class(address.Spec.ClassName)}
	if ref := address.Spec.ClaimRef; ref != nil {
		if claim := b.Claim(ref.Namespace, ref.Name); claim != nil && claim.UID == cmp.Or(ref.UID, claim.UID) {
			c.claim, c.services = claim, b.ServicesNaming(ref.Namespace, ref.Name)
		}
	}
	return c
}

func (b builder) fromService(service *corev1.Service) chain {
	c := chain{bare: metallb.Shown(service), pool: b.Pool(metallb.Annotation(service, metallb.PoolAnnotation))}
	if claim := b.ClaimNamedBy(service); claim != nil {
		c = b.fromClaim(claim)
	} else if address := b.Address(service.Labels[v1alpha1.AddressLabel]); address != nil && b.IsPlaceholder(service) {
		c = b.fromAddress(address)
	}
	// A Service that is leaving may no longer name the claim of the address that it hands over.
	for _, address := range b.AddressesAssociatedTo(service) {
		if !slices.Contains(c.addresses, address) && b.handoverOf(address).inProgress() {
			c.addresses, c.bare = append(c.addresses, address), lists.Keep(c.bare, func(ip netip.Addr) bool { return ip != address.IP() })
		}
	}
	c.services = []*corev1.Service{service}
	return c
}

func (b builder) fromGateway(object *gateway.Gateway) chain {
	c, services := chain{bare: object.Shown()}, diagnose.GeneratedFor(b.View, view.KeyOf(object))
	if len(services) > 0 {
		c = b.fromService(services[0])
	} else if claim := b.Claim(object.Namespace, object.ClaimName()); claim != nil {
		c = b.fromClaim(claim)
	}
	c.services = services
	return c
}

// fillClass keeps the addresses out of the chain, since a class has too many for their events to be of use.
func (b builder) fillClass(it *item, class *v1alpha1.IPAddressClass) {
	addresses, awaiting := b.AddressesOfClass(class.Name), b.awaitingRestore[class.Name]
	if why := b.Unreadable(view.KindAddress); why != "" {
		it.Unchecked, awaiting = append(it.Unchecked, diagnose.Unchecked{Check: "addresses", Why: why}), nil
	}
	b.fill(it, chain{class: class})
	slices.SortStableFunc(addresses, func(x, y *v1alpha1.IPAddress) int { return x.IP().Compare(y.IP()) })
	it.Addresses, it.Conditions = append(lists.Map(addresses, b.addressOf), lists.Map(awaiting, b.awaitedBy)...), class.Status.Conditions
}

// fill turns a chain into an item's sections.
func (b builder) fill(it *item, c chain) {
	it.Addresses = append(lists.Map(c.addresses, b.addressOf), lists.Map(c.bare, b.bareAddress)...)
	if len(it.Addresses) > 0 {
		c.pool = b.PoolWith(v1alpha1.ParseIP(it.Addresses[0].Address))
	}
	c.pool = cmp.Or(c.pool, b.poolNamedBy(c.class))
	it.Pool, it.Services = b.poolOf(c.pool), lists.Map(c.services, serviceOf)
	if c.pool != nil && b.Unreadable(view.KindL2Advertisement)+b.Unreadable(view.KindBGPAdvertisement) == "" {
		it.Advertisements = lists.Map(explain.AdvertisementsOf(b.View, c.pool), func(one *metallb.Advertisement) view.Key { return view.KeyOf(one) })
	}
	var related []view.Object
	if c.class != nil {
		it.Class, related = classOf(c.class), append(related, c.class)
	}
	if c.claim != nil {
		it.Claim, it.Conditions, related = claimOf(c.claim), c.claim.Status.Conditions, append(related, c.claim)
		if name := cmp.Or(c.claim.Spec.ClassName, c.claim.Status.ClassName); it.Class == nil && name != "" {
			it.Class = &class{Name: name}
		}
	}
	for _, one := range c.services {
		related = append(related, one)
	}
	for _, one := range c.addresses {
		related = append(related, one)
	}
	if why := b.whyNoHandover(); why != "" && len(c.addresses) > 0 {
		it.Unchecked = append(it.Unchecked, diagnose.Unchecked{Check: "handover", Why: why})
	}
	it.Events, it.hidden = b.events(related), map[view.Kind]bool{
		view.KindAddress: b.Unreadable(view.KindAddress) != "", view.KindService: b.Unreadable(view.KindService) != "",
		view.KindEvent: !b.Knows(view.Key{Kind: view.KindEvent, Namespace: it.Namespace}),
	}
	if it.hidden[view.KindEvent] {
		it.Unchecked = append(it.Unchecked, diagnose.Unchecked{Check: "events", Why: b.Unreadable(view.KindEvent)})
	}
}
