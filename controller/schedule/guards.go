package schedule

import (
	"context"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/fields"

	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Reader reads from the API server, past any cache.
type Reader interface {
	Get(ctx context.Context, key view.Key) (view.Object, error)
	List(ctx context.Context, kind view.Kind, namespace string, selector fields.Selector) ([]view.Object, error)
}

// CheckGuards asks the API server whether a step may be written. Outdated and RejectionOf understand its errors.
func CheckGuards(ctx context.Context, client Reader, step plan.Step) error {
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
			return guardError{guard.Key, err}
		}
		if !guard.Holds(live...) {
			return ErrOutdated
		}
	}
	return nil
}
