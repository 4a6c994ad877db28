package describe

import (
	"cmp"
	"net/netip"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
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
	// unrecorded has, by class, the placeholders that wait for a restore.
	unrecorded map[string][]*corev1.Service
}

func newBuilder(input diagnose.Input) builder {
	return builder{input.View, diagnose.NewDoctor(input), rules.Over(input.View).AwaitingRestoreByClass()}
}

// chain is the objects of one item. Any may be missing.
type chain struct {
	class    *v1alpha1.IPAddressClass
	pool     *metallb.Pool
	claim    *v1alpha1.IPAddressClaim
	records  []*v1alpha1.IPAddress
	ips      []netip.Addr
	services []*corev1.Service
	// unrecorded has the placeholders whose IPAddress a restore may yet bring.
	unrecorded []*corev1.Service
}

func (b builder) item(key view.Key) item {
	object, report := b.Get(key), b.doctor.Diagnose([]view.Key{key})
	it := item{
		Key: key, Verdict: report.Verdict, Summary: report.Targets[0].Summary, Created: object.GetCreationTimestamp().UTC(),
		Findings: report.Findings, Unchecked: report.Unchecked,
	}
	var c chain
	switch typed := object.(type) {
	case *v1alpha1.IPAddressClass:
		c, it.Conditions = chain{class: typed, records: b.AddressesOfClass(typed.Name)}, typed.Status.Conditions
		if why := b.Unreadable(view.KindAddress); why != "" {
			it.Unchecked = append(it.Unchecked, diagnose.Unchecked{Check: "addresses", Why: why})
		} else {
			c.unrecorded = b.unrecorded[typed.Name]
		}
	case *v1alpha1.IPAddressClaim:
		c, it.Conditions = b.fromClaim(typed), typed.Status.Conditions
	case *v1alpha1.IPAddress:
		c, it.Conditions = b.fromAddress(typed), typed.Status.Conditions
	case *corev1.Service:
		if c = b.fromService(typed); c.claim != nil {
			it.Conditions = c.claim.Status.Conditions
		}
	}
	b.fill(&it, c, key.Kind == view.KindClass)
	return it
}

// at describes whatever has an address: its record if there is one, and else the Services that show it.
func (b builder) at(ip netip.Addr) []item {
	keys := cli.KeysAt(b.View, ip)
	if len(keys) > 0 && keys[0].Kind != view.KindService {
		var items []item
		for _, key := range slices.DeleteFunc(keys, func(key view.Key) bool { return key.Kind == view.KindService }) {
			items = append(items, b.item(key))
		}
		return items
	}
	it := item{Key: view.Key{Kind: view.KindAddress, Name: ip.String()}, Summary: sentence(cli.Vacancy(b.View, ip))}
	c := chain{ips: []netip.Addr{ip}}
	for _, key := range keys {
		c.services = append(c.services, b.Service(key.Namespace, key.Name))
	}
	var holders []string
	var judged []view.Key
	for _, service := range b.ServicesShowing(ip) {
		holders, judged = append(holders, view.KeyOf(service).String()), append(judged, view.KeyOf(service))
	}
	report := b.doctor.Diagnose(judged)
	if why := b.Unreadable(view.KindService); len(holders) > 0 {
		it.Summary = ip.String() + " is on " + strings.Join(holders, " and ") + ", and is not reserved."
	} else if why != "" {
		it.Summary = "Nothing that can be read has " + ip.String() + "."
		report.Incomplete(why)
	}
	it.Verdict, it.Findings, it.Unchecked = report.Verdict, report.Findings, report.Unchecked
	b.fill(&it, c, false)
	return []item{it}
}

func sentence(text string) string {
	return strings.ToUpper(text[:1]) + text[1:] + "."
}

func (b builder) fromClaim(claim *v1alpha1.IPAddressClaim) chain {
	c := chain{claim: claim, class: rules.Over(b.View).BindingOf(claim).Class, services: b.ServicesNaming(claim.Namespace, claim.Name)}
	for _, ip := range diagnose.ClaimAddresses(claim) {
		if records := b.AddressesAt(ip); len(records) > 0 {
			c.records = append(c.records, records[0])
		} else {
			c.ips = append(c.ips, ip)
		}
	}
	return c
}

func (b builder) fromAddress(record *v1alpha1.IPAddress) chain {
	c := chain{records: []*v1alpha1.IPAddress{record}, class: b.Class(record.Spec.ClassName)}
	if ref := record.Spec.ClaimRef; ref != nil {
		if claim := b.Claim(ref.Namespace, ref.Name); claim != nil && claim.UID == cmp.Or(ref.UID, claim.UID) {
			c.claim, c.services = claim, b.ServicesNaming(ref.Namespace, ref.Name)
		}
	}
	return c
}

func (b builder) fromService(service *corev1.Service) chain {
	c := chain{ips: metallb.Shown(service), pool: b.Pool(metallb.Annotation(service, metallb.PoolAnnotation))}
	if claim := b.Claim(service.Namespace, service.Annotations[v1alpha1.ClaimAnnotation]); claim != nil {
		c = b.fromClaim(claim)
	} else if record := b.Address(service.Labels[v1alpha1.AddressLabel]); record != nil && b.IsPlaceholder(service) {
		c = b.fromAddress(record)
	}
	c.services = []*corev1.Service{service}
	return c
}

// fill turns a chain into an item's sections. A class has too many addresses for their events to be of use.
func (b builder) fill(it *item, c chain, ofClass bool) {
	it.Addresses = []address{}
	var related []view.Object
	slices.SortStableFunc(c.records, func(x, y *v1alpha1.IPAddress) int { return x.IP().Compare(y.IP()) })
	for _, record := range c.records {
		it.Addresses = append(it.Addresses, b.recorded(record))
	}
	for _, placeholder := range c.unrecorded {
		ip, awaiting := view.PlaceholderIP(placeholder), address{AwaitingRestore: true}
		if awaiting.Address, awaiting.Holders = ip.String(), b.holders(ip, nil); view.PlaceholderClaim(placeholder).Name != "" {
			awaiting.Claim = new(view.PlaceholderClaim(placeholder))
		}
		it.Addresses = append(it.Addresses, awaiting)
	}
	for _, ip := range c.ips {
		it.Addresses = append(it.Addresses, address{Address: ip.String(), Holders: b.holders(ip, nil)})
	}
	if len(it.Addresses) > 0 && !ofClass {
		c.pool = b.PoolWith(v1alpha1.ParseIP(it.Addresses[0].Address))
	}
	if c.class != nil {
		it.Class, related = classOf(c.class), append(related, c.class)
		if c.pool == nil && c.class.Spec.Provisioner == b.Provisioner {
			c.pool = b.Pool(c.class.PoolName())
		}
	}
	if c.claim != nil {
		it.Claim, related = claimOf(c.claim), append(related, c.claim)
		if name := cmp.Or(c.claim.Spec.ClassName, c.claim.Status.ClassName); it.Class == nil && name != "" {
			it.Class = &class{Name: name}
		}
	}
	if c.pool != nil {
		it.Pool = b.poolOf(c.pool)
	}
	if c.pool != nil && b.Unreadable(view.KindL2Advertisement)+b.Unreadable(view.KindBGPAdvertisement) == "" {
		it.Advertisements = []view.Key{}
		for _, advertisement := range explain.AdvertisementsOf(b.View, c.pool) {
			it.Advertisements = append(it.Advertisements, view.KeyOf(advertisement))
		}
	}
	for _, one := range c.services {
		it.Services, related = append(it.Services, serviceOf(one)), append(related, one)
	}
	for _, record := range c.records {
		if !ofClass {
			related = append(related, record)
		}
	}
	it.Events = b.events(related)
	if !b.Knows(view.Key{Kind: view.KindEvent, Namespace: it.Namespace}) {
		it.Unchecked = append(it.Unchecked, diagnose.Unchecked{Check: "events", Why: b.Unreadable(view.KindEvent)})
	}
}
