package run

import (
	"context"
	"time"

	authorizationv1 "k8s.io/api/authorization/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	authorizationclient "k8s.io/client-go/kubernetes/typed/authorization/v1"
)

// statusRightInterval can be long, since a consumer whose show is refused meanwhile is pinned without one.
const statusRightInterval = 30 * time.Second

// statusRight knows whether the controller may write the status of Services. Until the API server
// has said that it may not, it finds out by trying.
type statusRight struct {
	denied  bool
	askedAt time.Time
}

func (s *statusRight) granted(ctx context.Context, client authorizationclient.AuthorizationV1Interface) bool {
	if time.Since(s.askedAt) >= statusRightInterval {
		s.askedAt = time.Now()
		review, err := client.SelfSubjectAccessReviews().Create(ctx, &authorizationv1.SelfSubjectAccessReview{Spec: authorizationv1.SelfSubjectAccessReviewSpec{
			ResourceAttributes: &authorizationv1.ResourceAttributes{Verb: "patch", Resource: "services", Subresource: "status"},
		}}, metav1.CreateOptions{})
		if err == nil {
			s.denied = !review.Status.Allowed
		}
	}
	return !s.denied
}

func (o Options) whyNoShow() string {
	if o.ShowAhead {
		return "ipclaim may not patch services/status"
	}
	return "--show-ahead=false"
}
