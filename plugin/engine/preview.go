package engine

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/ourfields"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/migration"
)

// writesNothing is true for --dry-run and for -o yaml.
func (o *options) writesNothing() bool {
	return o.dryRun != dryRunNone || o.format != ""
}

func (e *Engine) preview(ctx context.Context, page io.Writer, plan migration.Plan) error {
	if len(plan.Steps) == 0 {
		return nil
	}
	if e.dryRun == dryRunServer {
		refusals, err := e.askServer(ctx, page, plan.Steps)
		if err != nil {
			return err
		}
		if len(refusals) > 0 {
			return refuse(page, refusals, "Nothing was written.")
		}
		fmt.Fprintln(page, "The API server accepts the plan.")
	}
	if e.format != "" {
		results, err := e.manifests(ctx, plan.Steps, true)
		if err != nil {
			return err
		}
		advice := "Commit these manifests in the order of the plan."
		if slices.ContainsFunc(plan.Steps, func(step migration.Entry) bool { return step.Direct }) {
			advice = "Applying these manifests is not enough, since it cannot remove what a controller wrote. Run this command without -o, and then commit them."
		}
		if _, err := fmt.Fprintf(e.Out, "# %s\n%s", advice, results); err != nil {
			return err
		}
		fmt.Fprintln(page, advice)
	}
	if e.backup != "" {
		fmt.Fprintln(page, "No backup was saved, since nothing changes.")
	}
	fmt.Fprintln(page, "Nothing was written.")
	return nil
}

func (e *Engine) askServer(ctx context.Context, page io.Writer, steps []migration.Entry) ([]migration.Refusal, error) {
	var refusals []migration.Refusal
	for i, step := range steps {
		if step.Foreseen {
			continue
		}
		// Each write is judged against the object as it is stored, which earlier steps have not changed.
		_, err := e.client.DryRun().Write(ctx, step.Before, step.After, step.Before)
		var answer apierrors.APIStatus
		switch {
		case err == nil || apierrors.IsConflict(err):
		case !errors.As(err, &answer):
			return nil, err
		case step.Dependent && apierrors.IsAlreadyExists(err):
			fmt.Fprintf(page, "Step %d can be judged only once the deleted object has gone.\n", i+1)
		case step.Dependent && strings.Contains(answer.Status().Message, "overlaps"):
			fmt.Fprintf(page, "Step %d can be judged only once the pool has shrunk.\n", i+1)
		default:
			refusals = append(refusals, migration.Refusal{Message: fmt.Sprintf("The API server refuses step %d, on %s: %s", i+1, step.Key(), answer.Status().Message)})
		}
	}
	return refusals, nil
}

// manifests gives the objects of a plan as one YAML stream, as they are now or as it leaves them.
func (e *Engine) manifests(ctx context.Context, steps []migration.Entry, after bool) ([]byte, error) {
	var order []view.Key
	latest := map[view.Key]cluster.Manifest{}
	for _, step := range steps {
		if step.Foreseen {
			continue
		}
		key := step.Key()
		manifest, seen := latest[key]
		var err error
		if !seen && step.Before != nil {
			manifest, err = e.client.Manifest(ctx, key)
		}
		switch {
		case err != nil || !after:
		case step.Before == nil:
			manifest, err = cluster.ManifestOf(step.After)
		case step.After == nil:
			manifest = nil
		default:
			if manifest, err = manifest.Patched(step.Before, step.After); err == nil {
				manifest, err = manifest.Without(secretAnnotations(step.After))
			}
		}
		if err != nil {
			return nil, err
		}
		if latest[key] = manifest; !seen {
			order = append(order, key)
		}
	}
	var stream bytes.Buffer
	for _, key := range order {
		if latest[key] == nil {
			fmt.Fprintf(&stream, "# %s is %s.\n", finding.Printable(key.String()), map[bool]string{true: "deleted", false: "new"}[after])
			continue
		}
		text, err := latest[key].YAML()
		if err != nil {
			return nil, fmt.Errorf("encoding %s: %w", key, err)
		}
		fmt.Fprintf(&stream, "---\n%s", text)
	}
	return stream.Bytes(), nil
}

// secretAnnotations lists those that have no place in Git, since a sharing key admits any Service to its
// address. A key that the Service's owner chose is in its manifest already, and has to stay there.
func secretAnnotations(object view.Object) []string {
	if ourfields.IsOurKey(object.GetAnnotations()[metallb.SharingAnnotation]) {
		return []string{v1alpha1.FootprintAnnotation, metallb.SharingAnnotation}
	}
	return []string{v1alpha1.FootprintAnnotation}
}

const backupHeader = `# This file has live sharing keys, which admit any Service to their addresses. Keep it private.
# To go back, first delete the objects that are called new below, and then apply this file.
# That removes no annotation: remove those that the migration added, such as local.sdn.cozystack.io/unmanaged.
`

// saveBackup never overwrites a file: after a run that was cut short, that is the only copy of how things were.
func (e *Engine) saveBackup(ctx context.Context, steps []migration.Entry) error {
	if e.backup == "" {
		return nil
	}
	saved, err := e.manifests(ctx, steps, false)
	if err != nil {
		return err
	}
	path := e.backup
	for n := 1; hasContent(path); n++ {
		path = fmt.Sprintf("%s.%d", e.backup, n)
	}
	if err := os.WriteFile(path, append([]byte(backupHeader), saved...), 0o600); err != nil {
		return fmt.Errorf("nothing was written, since the backup could not be saved: %w", err)
	}
	fmt.Fprintln(e.ErrOut, "Saved a backup to", finding.Printable(path))
	return nil
}

func hasContent(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && info.Size() > 0
}
