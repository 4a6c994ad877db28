package describe

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/cli"
	"github.com/ipclaim/kubectl-ipclaim/plugin/diagnose"
)

// overview is the model of describe with no argument.
type overview struct {
	APIVersion string               `json:"apiVersion"`
	Kind       string               `json:"kind"`
	Installed  bool                 `json:"installed"`
	Classes    []classRow           `json:"classes"`
	Claims     []claimRow           `json:"claims"`
	Unchecked  []diagnose.Unchecked `json:"unchecked"`
}

// outcome is a verdict, and the first reason for it.
type outcome struct {
	Verdict diagnose.Verdict `json:"verdict"`
	Reason  finding.Reason   `json:"reason,omitempty"`
}

type classRow struct {
	class
	outcome

	Pool *pool `json:"pool,omitempty"`
	// hiddenPool names a pool that the reader may not see.
	hiddenPool string
}

type claimRow struct {
	claim
	outcome

	Class     string       `json:"class,omitempty"`
	Addresses []netip.Addr `json:"addresses,omitempty"`
	Service   string       `json:"service,omitempty"`
	Created   time.Time    `json:"created"`
}

func newOverview(input diagnose.Input, wanted cli.Selection) overview {
	b := newBuilder(input)
	o := overview{
		APIVersion: cli.APIVersion, Kind: "Overview", Installed: !b.Unserved(view.KindClaim),
		Classes: []classRow{}, Claims: []claimRow{}, Unchecked: []diagnose.Unchecked{},
	}
	classes, claims := view.Key{Kind: view.KindClass}, view.Key{Kind: view.KindClaim}
	if !wanted.AllNamespaces {
		claims.Namespace = wanted.Namespace
	}
	for _, key := range cli.AllIn(b.View, classes, labels.Everything()) {
		o.Classes = append(o.Classes, b.classRow(b.Class(key.Name)))
	}
	for _, key := range cli.AllIn(b.View, claims, wanted.Selector) {
		object := b.Claim(key.Namespace, key.Name)
		row := claimRow{
			claim: *claimOf(object), outcome: b.outcome(key), Class: cmp.Or(object.Status.ClassName, object.Spec.ClassName),
			Addresses: diagnose.ClaimAddresses(object), Created: object.CreationTimestamp.UTC(),
		}
		for _, user := range b.ServicesNaming(key.Namespace, key.Name) {
			if len(row.Addresses) > 0 && (metallb.Shows(user, row.Addresses[0]) || metallb.Shows(user, row.Addresses[len(row.Addresses)-1])) {
				row.Service = strings.TrimPrefix(row.Service+","+user.Name, ",")
			}
		}
		o.Claims = append(o.Claims, row)
	}
	for _, scope := range []view.Key{classes, claims} {
		if !b.Knows(scope) {
			o.Unchecked = append(o.Unchecked, diagnose.Unchecked{Check: cli.KindWord(scope.Kind), Why: b.Unreadable(scope.Kind)})
		}
	}
	return o
}

func (b builder) classRow(object *v1alpha1.IPAddressClass) classRow {
	return classRow{*classOf(object), b.outcome(view.KeyOf(object)), b.poolOf(b.poolNamedBy(object)), when(b.Unreadable(view.KindPool) != "", object.PoolName())}
}

func (b builder) outcome(key view.Key) outcome {
	report := b.doctor.Diagnose([]view.Key{key})
	if len(report.Findings) == 0 {
		return outcome{Verdict: report.Verdict}
	}
	return outcome{report.Verdict, report.Findings[0].Reason}
}

func overviewText(o overview, palette cli.Palette, now time.Time) string {
	if !o.Installed {
		return "ipclaim is not installed in this cluster, so there are no classes or claims.\n" +
			"Plain MetalLB Services can still be examined: kubectl ipclaim why-refused -A\n"
	}
	return render(palette, now, func(s sheet) {
		if len(o.Classes) > 0 || !o.unchecked(view.KindClass) {
			s.table("Classes", []string{"Name", "Pool", "In Use", "Reclaim", "Verdict", "Reason"}, lists.Map(o.Classes, classRow.cells))
		}
		if len(o.Claims) > 0 || !o.unchecked(view.KindClaim) {
			s.table("Claims", []string{"Namespace", "Name", "Phase", "Class", "Addresses", "Service", "Age", "Verdict", "Reason"}, lists.Map(o.Claims, s.claimCells))
		}
	}) + palette.Unchecked(o.Unchecked)
}

func (row classRow) cells() []string {
	p := ptr.Deref(row.Pool, pool{Name: cmp.Or(row.hiddenPool, none)})
	inUse := lists.Map(p.Usage, func(u usage) string {
		return fmt.Sprintf("%s %d/%s", u.Family, u.Attached+u.Held+u.Released+u.Others, u.Size)
	})
	return []string{row.Name + when(row.Default, " (default)"), p.Name, cmp.Or(strings.Join(inUse, ", "), when(row.hiddenPool != "", notAllowed), none), string(row.ReclaimPolicy), string(row.Verdict), string(row.Reason)}
}

func (s sheet) claimCells(row claimRow) []string {
	return []string{
		row.Namespace, row.Name, string(row.Phase), cmp.Or(row.Class, none), cmp.Or(metallb.FormatPin(row.Addresses), none),
		cmp.Or(row.Service, none), cli.Age(row.Created, s.now), string(row.Verdict), string(row.Reason),
	}
}

func (o overview) unchecked(kind view.Kind) bool {
	return slices.ContainsFunc(o.Unchecked, func(entry diagnose.Unchecked) bool { return entry.Check == cli.KindWord(kind) })
}
