package schedule

import (
	"context"
	"errors"
	"net/http"
	"testing"

	. "github.com/onsi/gomega"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

func TestPassingFailuresAreToldFromRefusals(t *testing.T) {
	services, why := schema.GroupResource{Resource: "services"}, errors.New("why")
	status := func(code int) error {
		return apierrors.NewGenericServerResponse(code, http.MethodPost, services, "web", "", 0, false)
	}
	invalid := func(cause *field.Error) error {
		return apierrors.NewInvalid(schema.GroupKind{Kind: "Service"}, "web", field.ErrorList{cause})
	}
	creation := plan.Step{After: rt.Service("web")}
	for want, failures := range map[view.Cause][]error{
		view.Passing:             {status(401), status(408), status(429), status(500), status(502), status(503), status(504), context.DeadlineExceeded, why},
		view.Denied:              {status(400), status(404), status(413), apierrors.NewForbidden(services, "web", why), invalid(field.Required(field.NewPath("spec"), ""))},
		view.NoRole:              {apierrors.NewForbidden(services, "", why)},
		view.FamilyNotConfigured: {invalid(field.Invalid(field.NewPath("spec", "ipFamilies").Index(0), "IPv6", "any words"))},
		view.AnnotationsTooLong:  {invalid(field.TooLong(field.NewPath("metadata", "annotations"), "", 1))},
	} {
		for _, err := range failures {
			g := NewWithT(t)
			g.Expect(Outdated(creation, err)).To(BeFalse(), "%v", err)
			g.Expect(RejectionOf(rt.New(t).View, creation, err).Cause).To(Equal(want), "%v", err)
		}
	}
}
