package badobjects

import (
	"context"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"

	. "github.com/onsi/gomega"
	admissionv1 "k8s.io/api/admission/v1"
	registrationv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

// denial differs every time, as one with a request ID does, and is too long for a condition.
func denial(w http.ResponseWriter, request *http.Request) {
	var review admissionv1.AdmissionReview
	if err := json.NewDecoder(request.Body).Decode(&review); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	review.Response = &admissionv1.AdmissionResponse{UID: review.Request.UID, Result: &metav1.Status{Message: fmt.Sprint("not today ", review.Request.UID, enormous[:40<<10])}}
	review.Request = nil
	_ = json.NewEncoder(w).Encode(review) // the API server reports a broken answer
}

// hangUp is a webhook that the API server gets no answer from.
func hangUp(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }

// webhook is served on loopback, and judges some of serve's writes.
type webhook struct {
	// resource may have a subresource, and condition is CEL.
	resource, condition string
	answer              http.HandlerFunc
}

// install returns once the webhook is in force, and gives the function that removes it.
func (h webhook) install(c *harness.Case) (remove func()) {
	c.T.Helper()
	mux := http.NewServeMux()
	mux.Handle("/judge", h.answer)
	mux.HandleFunc("/probe", denial)
	server := httptest.NewTLSServer(mux)
	entry := func(path, resource, condition string) registrationv1.ValidatingWebhook {
		return registrationv1.ValidatingWebhook{
			Name: path + ".example.com",
			ClientConfig: registrationv1.WebhookClientConfig{
				URL: new(server.URL + "/" + path), CABundle: pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}),
			},
			Rules: []registrationv1.RuleWithOperations{{
				Operations: []registrationv1.OperationType{registrationv1.Create, registrationv1.Update},
				Rule:       registrationv1.Rule{APIGroups: []string{"*"}, APIVersions: []string{"*"}, Resources: []string{resource}},
			}},
			MatchConditions: []registrationv1.MatchCondition{{Name: "only", Expression: condition}},
			SideEffects:     new(registrationv1.SideEffectClassNone), AdmissionReviewVersions: []string{"v1"}, TimeoutSeconds: new(int32(30)),
		}
	}
	configurations := c.Kubernetes.AdmissionregistrationV1().ValidatingWebhookConfigurations()
	_, err := configurations.Create(context.Background(), &registrationv1.ValidatingWebhookConfiguration{
		ObjectMeta: metav1.ObjectMeta{Name: c.Name},
		Webhooks: []registrationv1.ValidatingWebhook{
			entry("judge", h.resource, fmt.Sprintf("request.userInfo.username == %q && %s", sandbox.ServeUser, h.condition)),
			entry("probe", "configmaps", inNamespace(c)),
		},
	}, metav1.CreateOptions{})
	c.Expect(err).NotTo(HaveOccurred())
	probe := func() error {
		_, err := c.Kubernetes.CoreV1().ConfigMaps(c.Name).Create(context.Background(),
			&corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: "probe"}}, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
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

func inNamespace(c *harness.Case) string {
	return fmt.Sprintf("request.namespace == %q", c.Name)
}
