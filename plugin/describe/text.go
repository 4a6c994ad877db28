package describe

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/cli"
)

func itemsText(items []item, palette cli.Palette, now time.Time) string {
	return strings.Join(lists.Map(items, func(it item) string {
		text := fmt.Sprintf("%s: %s\n\n", palette.Verdict(it.Verdict), finding.Printable(it.Summary))
		text += render(palette, now, func(s sheet) { s.item(it) })
		for _, f := range it.Findings {
			text += palette.Finding(f)
		}
		return text + palette.Unchecked(it.Unchecked) + render(palette, now, func(s sheet) { s.events(it) })
	}), "\n\n")
}

// item writes all that comes before the findings, and their heading.
func (s sheet) item(it item) {
	s.field("Name", it.Name)
	s.field("Namespace", it.Namespace)
	s.field("Created", when(!it.Created.IsZero(), s.moment(it.Created)))
	if it.Class != nil {
		s.class(*it.Class)
	}
	if it.Pool != nil {
		s.pool(*it.Pool)
	}
	if c := it.Claim; c != nil {
		details := s.field("Claim", c.Namespace+"/"+c.Name+when(c.Shared, " (shared)"))
		details.field("Family", string(c.Family))
		details.field("Phase", string(c.Phase)+when(c.Terminating, ", Terminating"))
	}
	switch noHolder := cmp.Or(when(it.hidden[view.KindService], notAllowed), none); {
	case it.Kind != view.KindClass && it.Kind != view.KindPool && it.Kind != kindRange:
		s.addresses(it.Addresses, noHolder)
	case it.hidden[view.KindAddress] && len(it.Addresses) == 0:
		s.field("Addresses", notAllowed)
	default:
		s.table("Addresses", []string{"Address", "Phase", "Claim", "Holder", "Since"}, lists.Map(it.Addresses, func(a address) []string { return s.addressRow(a, noHolder) }))
	}
	s.services(it.Services)
	if it.Advertisements != nil {
		s.field("Advertised By", list(lists.Map(it.Advertisements, func(key view.Key) string { return string(key.Kind) + " " + key.Name })))
	}
	if len(it.Conditions) > 0 {
		s.table("Conditions", []string{"Type", "Status", "Reason", "Age", "Message"}, lists.Map(it.Conditions, func(c metav1.Condition) []string {
			// A fix is shown with its finding.
			return []string{c.Type, string(c.Status), c.Reason, cli.Age(c.LastTransitionTime.Time, s.now), finding.WithoutFix(c.Message)}
		}))
	}
	s.WriteLine("Findings:" + when(len(it.Findings) == 0, "\t"+none))
}

func (s sheet) class(c class) {
	details := s.field("Class", c.Name+when(c.Default, " (default)")+when(c.AutoClaim, " (auto-claim)")+when(c.HoldOnly, " (hold-only)"))
	details.field("Provisioner", c.Provisioner)
	details.field("Reclaim Policy", string(c.ReclaimPolicy))
	details.field("Release Delay", c.ReleaseDelay)
	details.field("LB Class", c.LoadBalancerClass)
	details.field("Per Namespace", c.MaxPerNamespace)
	details.field("Exceptions", c.NamespaceLimits)
	details.field("Retiring", strings.Join(c.Retiring, ", "))
}

func (s sheet) pool(p pool) {
	details := s.field("Pool", p.Namespace+"/"+p.Name)
	details.field("Ranges", strings.Join(p.Ranges, ", "))
	details.field("Auto Assign", fmt.Sprint(p.AutoAssign))
	details.field("Admits", strings.Join(p.Admits, "; "))
	for _, used := range p.Usage {
		bar, legend := used.bar()
		details.field(string(used.Family), bar)
		details.WriteLine("\t" + legend)
	}
}

func (s sheet) addresses(addresses []address, noHolder string) {
	s.field("Address", when(len(addresses) == 0, none))
	for _, a := range addresses {
		details := s.field("Address", a.Address)
		details.field("Object", a.Name)
		details.field("Phase", string(a.Phase)+when(a.Retiring, " (retiring)"))
		details.field("Reclaim Policy", string(a.ReclaimPolicy))
		if a.Claim != nil && a.Phase != v1alpha1.AddressBound {
			details.field("Claim Ref", a.Claim.Namespace+"/"+a.Claim.Name)
		}
		for _, h := range a.Holders {
			details.field("Holder", fmt.Sprintf("%s %s/%s, since %s", cmp.Or(when(h.Placeholder, "placeholder"), "Service"), h.Namespace, h.Name, s.moment(h.Since)))
		}
		details.field("Holder", when(len(a.Holders) == 0 && a.Name != "", noHolder))
		details.handover(a.Handover)
	}
}

func (s sheet) addressRow(a address, noHolder string) []string {
	claim, since := none, noHolder
	if a.Claim != nil {
		claim = a.Claim.Namespace + "/" + a.Claim.Name
	}
	var holders []string
	for _, h := range a.Holders {
		holders, since = append(holders, cmp.Or(when(h.Placeholder, "placeholder"), h.String())), cli.Age(h.Since, s.now)
	}
	return []string{a.Address, cmp.Or(when(a.AwaitingRestore, string(finding.AwaitingRestore)), string(a.Phase), none) + when(a.Retiring, " (retiring)"), claim, cmp.Or(strings.Join(holders, ", "), noHolder), since}
}

func (s sheet) services(services []service) {
	for _, one := range services {
		details := s.field("Service", one.Namespace+"/"+one.Name)
		details.field("Type", one.Type)
		details.field("LB Class", one.LoadBalancerClass)
		details.field("Ports", strings.Join(one.Ports, ", "))
		details.field("Traffic Policy", one.TrafficPolicy)
		details.field("External IP", cmp.Or(strings.Join(one.Addresses, ", "), when(one.Type == "LoadBalancer", "<pending>"), none))
	}
}

func (s sheet) events(it item) {
	if len(it.Events) == 0 && it.hidden[view.KindEvent] {
		s.field("Events", notAllowed)
		return
	}
	s.table("Events", []string{"Type", "Reason", "Age", "Object", "Message"}, lists.Map(it.Events, func(e event) []string {
		return []string{e.Type, e.Reason, cli.Age(e.Time, s.now), cli.KindWord(e.Object.Kind) + "/" + e.Object.Name, finding.WithoutFix(e.Message)}
	}))
}

func list(words []string) string {
	return cmp.Or(strings.Join(words, ", "), none)
}
