package list

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/cli-runtime/pkg/printers"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/cli"
)

func (l listing) text(format string, allNamespaces bool, now time.Time) (string, error) {
	switch format {
	case asCSV:
		return l.csv()
	case manifests:
		return l.manifests()
	}
	var text strings.Builder
	columns := printers.GetNewTabWriter(&text)
	line := func(cells ...string) {
		if format != wide {
			cells = cells[:len(cells)-2]
		}
		if !allNamespaces {
			cells = cells[1:]
		}
		fmt.Fprintln(columns, strings.Join(lists.Map(cells, func(cell string) string { return cmp.Or(finding.Printable(cell), "<none>") }), "\t"))
	}
	if len(l.Items) > 0 {
		line("NAMESPACE", "ADDRESS", "CLAIM", "CONSUMER", "STATE", "IDLE", "CLASS", "REASON")
	}
	for _, r := range l.Items {
		idle := "-"
		if !r.IdleSince.IsZero() {
			idle = cli.Age(r.IdleSince, now)
		}
		line(r.Namespace, r.Address, r.Claim, strings.Join(r.Consumers, ","), string(r.State), idle, r.Class, r.Reason)
	}
	err := columns.Flush()
	for _, one := range l.Limits {
		fmt.Fprintf(&text, "\nClass %s: the namespace has %d of its limit of %d, of which %d Released.\n", one.Class, one.Used, one.Limit, len(one.Released))
	}
	return text.String(), err
}

func (l listing) csv() (string, error) {
	records := [][]string{{"namespace", "address", "claim", "consumers", "state", "idleSince", "class", "reason"}}
	for _, r := range l.Items {
		since := ""
		if !r.IdleSince.IsZero() {
			since = r.IdleSince.Format(time.RFC3339)
		}
		records = append(records, lists.Map([]string{r.Namespace, r.Address, r.Claim, strings.Join(r.Consumers, " "), string(r.State), since, r.Class, r.Reason}, asText))
	}
	var text strings.Builder
	err := csv.NewWriter(&text).WriteAll(records)
	return text.String(), err
}

// asText keeps a spreadsheet from running a cell as a formula.
func asText(cell string) string {
	if cell = finding.Printable(cell); strings.IndexAny(strings.TrimSpace(cell), "=+-@") == 0 {
		return "'" + cell
	}
	return cell
}

// manifests leaves out auto-claims, which their Services make again.
func (l listing) manifests() (string, error) {
	var text strings.Builder
	seen := map[*v1alpha1.IPAddressClaim]bool{}
	for _, r := range l.Items {
		if r.claim == nil || seen[r.claim] || view.Terminating(r.claim) || metav1.GetControllerOfNoCopy(r.claim) != nil {
			continue
		}
		seen[r.claim] = true
		saved := &v1alpha1.IPAddressClaim{
			TypeMeta:   metav1.TypeMeta{APIVersion: v1alpha1.GroupVersion.String(), Kind: string(view.KindClaim)},
			ObjectMeta: metav1.ObjectMeta{Namespace: r.Namespace, Name: r.Claim}, Spec: r.claim.Spec,
		}
		chosen := lists.Map(saved.Spec.Family.IPFamilies(), func(family corev1.IPFamily) netip.Addr { return ledger.Listed(r.claim, family) })
		if saved.Spec.ClassName = r.Class; !slices.Contains(chosen, netip.Addr{}) {
			saved.Spec.Address, saved.Spec.AddressName = metallb.FormatPin(chosen), ""
		}
		document, err := cluster.SavedYAML(saved)
		if err != nil {
			return "", fmt.Errorf("printing %s: %w", view.KeyOf(saved), err)
		}
		fmt.Fprintf(&text, "---\n%s", document)
	}
	return text.String(), nil
}
