package schedule

import (
	"context"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/fields"

	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// CheckGuards asks the API server whether a step may be written. It fails with ErrOutdated or a GuardError.
func CheckGuards(ctx context.Context, client *cluster.Client, step plan.Step) error {
	for _, guard := range step.Guards {
		var err error
		live := make([]view.Object, 1)
		if key := guard.Key; key.Name == "" {
			live, err = client.List(ctx, key.Kind, key.Namespace, fields.Everything())
		} else {
			live[0], err = client.Get(ctx, key)
		}
		switch {
		case apierrors.IsNotFound(err):
			live = nil
		case err != nil:
			return GuardError{Key: guard.Key, Err: err}
		}
		if !guard.Holds(live...) {
			return ErrOutdated
		}
	}
	return nil
}
