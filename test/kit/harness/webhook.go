package harness

import (
	"context"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"

	. "github.com/onsi/gomega"
	admissionv1 "k8s.io/api/admission/v1"
	registrationv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

// Webhook is served on loopback, and judges some of serve's writes.
type Webhook struct {
	// Resource may have a subresource, or be several with spaces between them. Condition is CEL.
	Resource, Condition string
	Answer              http.HandlerFunc
}

// Install returns once the webhook is in force, and gives the function that removes it.
func (h Webhook) Install(c *Case) (remove func()) {
	c.T.Helper()
	mux := http.NewServeMux()
	mux.Handle("/judge", h.Answer)
	mux.Handle("/probe", Verdict(false, func(types.UID) string { return "not today" }))
	server := httptest.NewTLSServer(mux)
	entry := func(path, resource, condition string) registrationv1.ValidatingWebhook {
		return registrationv1.ValidatingWebhook{
			Name: path + ".example.com",
			ClientConfig: registrationv1.WebhookClientConfig{
				URL: new(server.URL + "/" + path), CABundle: pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}),
			},
			Rules: []registrationv1.RuleWithOperations{{
				Operations: []registrationv1.OperationType{registrationv1.Create, registrationv1.Update},
				Rule:       registrationv1.Rule{APIGroups: []string{"*"}, APIVersions: []string{"*"}, Resources: strings.Fields(resource)},
			}},
			MatchConditions: []registrationv1.MatchCondition{{Name: "only", Expression: condition}},
			SideEffects:     new(registrationv1.SideEffectClassNone), AdmissionReviewVersions: []string{"v1"}, TimeoutSeconds: new(int32(30)),
		}
	}
	configurations := c.Kubernetes.AdmissionregistrationV1().ValidatingWebhookConfigurations()
	_, err := configurations.Create(context.Background(), &registrationv1.ValidatingWebhookConfiguration{
		ObjectMeta: metav1.ObjectMeta{Name: c.Name},
		Webhooks: []registrationv1.ValidatingWebhook{
			entry("judge", h.Resource, fmt.Sprintf("request.userInfo.username == %q && %s", sandbox.ServeUser, h.Condition)),
			entry("probe", "configmaps", fmt.Sprintf("request.name == %q", c.Name)),
		},
	}, metav1.CreateOptions{})
	c.Expect(err).NotTo(HaveOccurred())
	probe := func() error {
		_, err := c.Kubernetes.CoreV1().ConfigMaps(metav1.NamespaceDefault).Create(context.Background(),
			&corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: c.Name}}, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
		return err
	}
	c.Eventually(probe).Should(MatchError(ContainSubstring("not today")))

	remove = func() {
		if err := configurations.Delete(context.Background(), c.Name, metav1.DeleteOptions{}); !apierrors.IsNotFound(err) {
			c.Expect(err).NotTo(HaveOccurred())
		}
		c.Eventually(probe).Should(Succeed())
		server.Close()
	}
	c.T.Cleanup(remove)
	return remove
}

// RefuseShows keeps serve from writing the status of the case's Services.
func (c *Case) RefuseShows() {
	c.T.Helper()
	refuse := Verdict(false, func(types.UID) string { return "only MetalLB writes this" })
	Webhook{Resource: "services/status", Condition: fmt.Sprintf("request.namespace == %q", c.Name), Answer: refuse}.Install(c)
}

// Verdict answers every request in the same way, with a message for its ID.
func Verdict(allowed bool, message func(types.UID) string) http.HandlerFunc {
	return func(w http.ResponseWriter, request *http.Request) {
		var review admissionv1.AdmissionReview
		if err := json.NewDecoder(request.Body).Decode(&review); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		review.Response = &admissionv1.AdmissionResponse{UID: review.Request.UID, Allowed: allowed, Result: &metav1.Status{Message: message(review.Request.UID)}}
		review.Request = nil
		_ = json.NewEncoder(w).Encode(review) // the API server reports a broken answer
	}
}
