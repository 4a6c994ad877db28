package describe

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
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

// standing is a verdict, and the first reason for it.
type standing struct {
	Verdict diagnose.Verdict `json:"verdict"`
	Reason  finding.Reason   `json:"reason,omitempty"`
}

type classRow struct {
	class
	standing

	Pool *pool `json:"pool,omitempty"`
}

type claimRow struct {
	claim
	standing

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
		row := classRow{class: *classOf(b.Class(key.Name)), standing: b.standing(key)}
		if object := b.Pool(b.Class(key.Name).PoolName()); object != nil && row.Provisioner == b.Provisioner {
			row.Pool = b.poolOf(object)
		}
		o.Classes = append(o.Classes, row)
	}
	for _, key := range cli.AllIn(b.View, claims, wanted.Selector) {
		object := b.Claim(key.Namespace, key.Name)
		row := claimRow{
			claim: *claimOf(object), standing: b.standing(key), Class: cmp.Or(object.Status.ClassName, object.Spec.ClassName),
			Addresses: diagnose.ClaimAddresses(object), Created: object.CreationTimestamp.UTC(),
		}
		for _, user := range b.ServicesNaming(key.Namespace, key.Name) {
			if len(row.Addresses) > 0 && (metallb.Shows(user, row.Addresses[0]) || metallb.Shows(user, row.Addresses[len(row.Addresses)-1])) {
				row.Service = user.Name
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

func (b builder) standing(key view.Key) standing {
	report := b.doctor.Diagnose([]view.Key{key})
	if len(report.Findings) == 0 {
		return standing{Verdict: report.Verdict}
	}
	return standing{report.Verdict, report.Findings[0].Reason}
}

func overviewText(o overview, palette cli.Palette, now time.Time) string {
	if !o.Installed {
		return "ipclaim is not installed in this cluster, so there are no classes or claims.\n" +
			"Plain MetalLB Services can still be examined: kubectl ipclaim why-refused -A\n"
	}
	var classes, claims [][]string
	for _, row := range o.Classes {
		poolName, use := none, []string{}
		if row.Pool != nil {
			poolName = row.Pool.Name
			for _, used := range row.Pool.Usage {
				use = append(use, fmt.Sprintf("%s %d/%s", used.Family, used.Attached+used.Held+used.Released+used.Others, used.Size))
			}
		}
		name := row.Name + when(row.Default, " (default)")
		classes = append(classes, []string{name, poolName, cmp.Or(strings.Join(use, ", "), none), string(row.ReclaimPolicy), string(row.Verdict), string(row.Reason)})
	}
	for _, row := range o.Claims {
		claims = append(claims, []string{
			row.Namespace, row.Name, string(row.Phase), cmp.Or(row.Class, none), cmp.Or(metallb.FormatPin(row.Addresses), none),
			cmp.Or(row.Service, none), cli.Age(row.Created, now), string(row.Verdict), string(row.Reason),
		})
	}
	s := &sheet{palette: palette, now: now}
	if len(classes) > 0 || !o.unchecked(view.KindClass) {
		s.table("Classes", []string{"Name", "Pool", "In Use", "Reclaim", "Verdict", "Reason"}, classes)
	}
	if len(claims) > 0 || !o.unchecked(view.KindClaim) {
		s.table("Claims", []string{"Namespace", "Name", "Phase", "Class", "Addresses", "Service", "Age", "Verdict", "Reason"}, claims)
	}
	return s.String() + palette.Unchecked(o.Unchecked)
}

func (o overview) unchecked(kind view.Kind) bool {
	return slices.ContainsFunc(o.Unchecked, func(entry diagnose.Unchecked) bool { return entry.Check == cli.KindWord(kind) })
}
