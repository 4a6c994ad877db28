package run

import (
	"context"
	"fmt"
	"time"

	authorizationv1 "k8s.io/api/authorization/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	authorizationclient "k8s.io/client-go/kubernetes/typed/authorization/v1"
)

// statusRightInterval can be long, since a consumer whose show is refused meanwhile is pinned without one.
const statusRightInterval = 30 * time.Second

// statusRight knows whether the controller may write the status of Services.
type statusRight struct {
	allowed bool
	askedAt time.Time
}

func (s *statusRight) granted(ctx context.Context, client authorizationclient.AuthorizationV1Interface) (bool, error) {
	if time.Since(s.askedAt) < statusRightInterval {
		return s.allowed, nil
	}
	review, err := client.SelfSubjectAccessReviews().Create(ctx, &authorizationv1.SelfSubjectAccessReview{Spec: authorizationv1.SelfSubjectAccessReviewSpec{
		ResourceAttributes: &authorizationv1.ResourceAttributes{Verb: "patch", Resource: "services", Subresource: "status"},
	}}, metav1.CreateOptions{})
	if err != nil && !apierrors.IsForbidden(err) {
		return false, fmt.Errorf("asking for the right to patch services/status: %w", err)
	}
	// Where it may not even ask, it finds out by trying.
	s.allowed, s.askedAt = err != nil || review.Status.Allowed, time.Now()
	return s.allowed, nil
}

func (o Options) whyNoShow() string {
	if o.ShowAhead {
		return "ipclaim may not patch services/status"
	}
	return "--show-ahead=false"
}
