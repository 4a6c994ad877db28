package schedule

import (
	"context"
	"errors"
	"net/http"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// ErrOutdated is the error of a guard that does not hold.
var ErrOutdated = errors.New("the view is behind the API server")

// guardError is the failure to read what a step's guard names.
type guardError struct {
	key view.Key
	err error
}

func (e guardError) Error() string { return "reading " + e.key.String() + " first: " + e.err.Error() }
func (e guardError) Unwrap() error { return e.err }

// Outdated reports a failure that a newer view ends, so that the object only needs a new plan.
func Outdated(step plan.Step, err error) bool {
	return errors.Is(err, ErrOutdated) || apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) || (apierrors.IsNotFound(err) && step.Before != nil)
}

// RejectionOf describes any other failure of a step.
func RejectionOf(v *view.View, step plan.Step, err error) view.Rejection {
	var unread guardError
	if errors.As(err, &unread) {
		return view.Rejection{Object: unread.key, Read: true, Cause: causeOf(unread.err, false), Message: unread.err.Error()}
	}
	object := step.After
	if object == nil {
		object = step.Before
	}
	service, isService := object.(*corev1.Service)
	return view.Rejection{Object: step.Key(), Placeholder: isService && v.IsPlaceholder(service), Cause: causeOf(err, step.Before == nil), Message: err.Error()}
}

func causeOf(err error, creation bool) view.Cause {
	var answer apierrors.APIStatus
	if !errors.As(err, &answer) {
		return view.Passing
	}
	status := answer.Status()
	switch code := status.Code; {
	case code == http.StatusUnauthorized, code == http.StatusRequestTimeout, code == http.StatusTooManyRequests, code >= http.StatusInternalServerError:
		return view.Passing
	case status.Details == nil:
		return view.Denied
	case code == http.StatusForbidden && creation && status.Details.Kind != "" && status.Details.Name == "":
		// Only authorization refuses a creation before it has read the object's name.
		return view.NoRole
	}
	for _, cause := range status.Details.Causes {
		switch {
		case cause.Type == metav1.CauseType(field.ErrorTypeTooLong) && cause.Field == "metadata.annotations":
			return view.AnnotationsTooLong
		case strings.HasPrefix(cause.Field, "spec.ipFamilies"):
			return view.FamilyNotConfigured
		}
	}
	return view.Denied
}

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
