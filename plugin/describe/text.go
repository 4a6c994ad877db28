package describe

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/cli"
)

func itemsText(items []item, palette cli.Palette, now time.Time) string {
	var pages []string
	for _, it := range items {
		s := &sheet{palette: palette, now: now}
		s.item(it)
		pages = append(pages, s.String())
	}
	return strings.Join(pages, "\n\n")
}

func (s *sheet) item(it item) {
	fmt.Fprintf(s, "%s: %s\n\n", s.palette.Verdict(it.Verdict), cli.Escape(it.Summary))
	s.field("Name", it.Name)
	s.field("Namespace", it.Namespace)
	if !it.Created.IsZero() {
		s.field("Created", s.moment(it.Created))
	}
	s.class(it.Class)
	s.pool(it.Pool)
	if c := it.Claim; c != nil {
		s.field("Claim", c.Namespace+"/"+c.Name)
		s.field("  Family", string(c.Family))
		s.phase(string(c.Phase) + when(c.Terminating, ", Terminating"))
	}
	if it.Kind == view.KindClass {
		s.addressTable(it.Addresses)
	} else {
		s.addresses(it.Addresses)
	}
	s.services(it.Services)
	if it.Advertisements != nil {
		var names []string
		for _, key := range it.Advertisements {
			names = append(names, string(key.Kind)+" "+key.Name)
		}
		s.field("Advertised By", cmp.Or(strings.Join(names, ", "), none))
	}
	s.diagnosis(it)
}

func (s *sheet) class(c *class) {
	if c == nil {
		return
	}
	s.field("Class", c.Name+when(c.Default, " (default)")+when(c.AutoClaim, " (auto-claim)"))
	s.field("  Provisioner", c.Provisioner)
	s.field("  Reclaim Policy", string(c.ReclaimPolicy))
	s.field("  Release Delay", c.ReleaseDelay)
	s.field("  LB Class", c.LoadBalancerClass)
	s.field("  Per Namespace", c.MaxPerNamespace)
}

func (s *sheet) pool(p *pool) {
	if p == nil {
		return
	}
	s.field("Pool", p.Namespace+"/"+p.Name)
	s.field("  Ranges", strings.Join(p.Ranges, ", "))
	s.field("  Auto Assign", fmt.Sprint(p.AutoAssign))
	s.field("  Admits", strings.Join(p.Admits, "; "))
	for _, used := range p.Usage {
		bar, legend := usageBar(used, s.palette)
		s.painted("  "+string(used.Family)+":", bar)
		s.painted("", legend)
	}
}

func (s *sheet) phase(phase string) {
	s.painted("  Phase:", s.palette.Paint(toneOf(phase), phase))
}

func (s *sheet) addresses(addresses []address) {
	if len(addresses) == 0 {
		s.field("Address", none)
	}
	for _, a := range addresses {
		s.field("Address", a.Address)
		if a.Name != "" {
			s.field("  Object", a.Name)
			s.phase(string(a.Phase))
			s.field("  Reclaim Policy", string(a.ReclaimPolicy))
		}
		if a.Claim != nil && a.Phase != "Bound" {
			s.field("  Claim Ref", a.Claim.Namespace+"/"+a.Claim.Name)
		}
		for _, h := range a.Holders {
			s.field("  Holder", holderText(h, true)+", since "+s.moment(h.Since))
		}
		if len(a.Holders) == 0 && a.Name != "" {
			s.field("  Holder", none)
		}
	}
}

func holderText(h holder, long bool) string {
	switch {
	case h.Placeholder && long:
		return "placeholder " + h.Namespace + "/" + h.Name
	case h.Placeholder:
		return "placeholder"
	}
	return h.String()
}

func (s *sheet) addressTable(addresses []address) {
	var rows [][]string
	for _, a := range addresses {
		row := []string{a.Address, cmp.Or(when(a.AwaitingRestore, string(finding.AwaitingRestore)), string(a.Phase)), none, none, none}
		if a.Claim != nil {
			row[2] = a.Claim.Namespace + "/" + a.Claim.Name
		}
		var holders []string
		for _, h := range a.Holders {
			holders, row[4] = append(holders, holderText(h, false)), cli.Age(h.Since, s.now)
		}
		row[3] = cmp.Or(strings.Join(holders, ", "), none)
		rows = append(rows, row)
	}
	s.table("Addresses", []string{"Address", "Phase", "Claim", "Holder", "Since"}, rows)
}

func (s *sheet) services(services []service) {
	for _, one := range services {
		s.field("Service", one.Namespace+"/"+one.Name)
		s.field("  Type", one.Type)
		s.field("  LB Class", one.LoadBalancerClass)
		s.field("  Ports", strings.Join(one.Ports, ", "))
		s.field("  Traffic Policy", one.TrafficPolicy)
		s.field("  External IP", cmp.Or(strings.Join(one.Addresses, ", "), when(one.Type == "LoadBalancer", "<pending>"), none))
	}
}

func (s *sheet) diagnosis(it item) {
	var conditions, events [][]string
	for _, c := range it.Conditions {
		// A fix is shown with its finding.
		conditions = append(conditions, []string{c.Type, string(c.Status), c.Reason, cli.Age(c.LastTransitionTime.Time, s.now), finding.WithoutFix(c.Message)})
	}
	if len(conditions) > 0 {
		s.table("Conditions", []string{"Type", "Status", "Reason", "Age", "Message"}, conditions)
	}
	if len(it.Findings) == 0 {
		s.field("Findings", none)
	} else {
		s.WriteString("Findings:\n")
	}
	for _, f := range it.Findings {
		s.WriteString(s.palette.Finding(f))
	}
	s.WriteString(s.palette.Unchecked(it.Unchecked))
	for _, e := range it.Events {
		events = append(events, []string{e.Type, e.Reason, cli.Age(e.Time, s.now), cli.KindWord(e.Object.Kind) + "/" + e.Object.Name, finding.WithoutFix(e.Message)})
	}
	s.table("Events", []string{"Type", "Reason", "Age", "Object", "Message"}, events)
}
