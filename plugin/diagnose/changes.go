package diagnose

import (
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// applied reports whether an object comes from a manifest, or was made because of one.
func (d *Doctor) applied(object view.Object) bool {
	_, applied := d.Changes.Replaced[view.KeyOf(object)]
	return applied
}

// findLosses counts a placeholder's loss as that of its claim, or of its address if it has none.
func (d *Doctor) findLosses() map[view.Key][]finding.Finding {
	losses := map[view.Key][]finding.Finding{}
	for _, loss := range d.Changes.Losses {
		key := view.KeyOf(loss.Service)
		if d.IsPlaceholder(loss.Service) {
			address := lists.First(d.AddressesAt(view.PlaceholderIP(loss.Service)))
			if address == nil {
				continue
			}
			key = view.KeyOf(address)
			if ref := address.Spec.ClaimRef; ref != nil && d.Claim(ref.Namespace, ref.Name) != nil {
				key = ledger.ClaimKey(ref)
			}
		}
		losses[key] = append(losses[key], loss.Findings...)
	}
	return losses
}

func (d *Doctor) findRefused() map[view.Key][]finding.Finding {
	refused := map[view.Key][]finding.Finding{}
	for key, written := range d.Changes.Written {
		stored, _ := d.Changes.Replaced[key].(*corev1.Service)
		if findings := d.policies.Refusals(stored, written); len(findings) > 0 && !d.IsPlaceholder(written) {
			refused[key] = findings
		}
	}
	return refused
}

// addForeseen adds what the manifests would run into, or cost the target.
func (e *exam) addForeseen() {
	refused := e.refused[e.result.Key]
	if e.add(slices.Concat(refused, e.losses[e.result.Key], e.definedTwice())...); len(refused) > 0 && e.policies.Assumed {
		e.skip("policies", "nothing shows them, so they are taken to be in force, as the chart installs them")
	}
}

// affected lists what the manifests would cost an address, define twice or be refused for, whether or not it is a target.
func (d *Doctor) affected() []view.Key {
	keys := slices.AppendSeq(slices.Collect(maps.Keys(d.losses)), maps.Keys(d.refused))
	keys = slices.AppendSeq(keys, maps.Keys(d.Files.Duplicates))
	slices.SortFunc(keys, view.Key.Compare)
	return slices.Compact(keys)
}

// examineAffected gives what was foreseen alone, since all else that is then wrong with it follows from that.
func (d *Doctor) examineAffected(key view.Key) *exam {
	e := &exam{Doctor: d, result: Result{Key: key}}
	if service := d.Service(key.Namespace, key.Name); key.Kind == view.KindService {
		e.result.Addresses = metallb.Shown(service)
	}
	e.addForeseen()
	e.conclude(true)
	return e
}

func (e *exam) definedTwice() []finding.Finding {
	files := e.Files.Duplicates[e.result.Key]
	if len(files) == 0 {
		return nil
	}
	return finding.New(finding.DuplicateObject, e.result.Key, "%s define it differently, and only the second is judged.", strings.Join(files, " and ")).
		WithFix("Pass only the files of one cluster, or rename one of the objects.").List()
}
