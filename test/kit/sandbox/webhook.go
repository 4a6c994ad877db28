package sandbox

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox/internal/confine"
)

const webhookPort = 9443

var metalLBAPI = schema.GroupVersion{Group: "metallb.io", Version: "v1beta1"}

// registerWebhook points the API server at a loopback port that leads to a socket in dir, and
// returns the relay from there to the webhook, to be run in MetalLB's namespace.
func (c *Cluster) registerWebhook(ctx context.Context, dir string) (confine.Relay, error) {
	// The webhook ignores --cert-dir, and looks here under its TMPDIR.
	certificates := filepath.Join(dir, "k8s-webhook-server", "serving-certs")
	certificate, err := writeCertificate(filepath.Join(certificates, certificateFile), filepath.Join(certificates, keyFile))
	if err != nil {
		return confine.Relay{}, err
	}
	address, err := freeAddress()
	if err != nil {
		return confine.Relay{}, err
	}
	socket := confine.Unix(filepath.Join(dir, "webhook.sock"))
	if err := c.startRelay(confine.Relay{From: confine.TCP(address), To: socket}); err != nil {
		return confine.Relay{}, err
	}

	configuration := &admissionv1.ValidatingWebhookConfiguration{
		ObjectMeta: metav1.ObjectMeta{Name: "metallb-webhook-configuration"},
	}
	for _, kind := range []string{"ipaddresspool", "l2advertisement", "bgpadvertisement"} {
		configuration.Webhooks = append(configuration.Webhooks, validatingWebhook(kind, address, certificate))
	}
	_, err = c.Kubernetes.AdmissionregistrationV1().ValidatingWebhookConfigurations().Create(ctx, configuration, metav1.CreateOptions{})
	if err != nil {
		return confine.Relay{}, fmt.Errorf("registering MetalLB's webhook: %w", err)
	}
	return confine.Relay{From: socket, To: confine.TCP(loopbackAddress(webhookPort))}, nil
}

func validatingWebhook(kind, address string, certificate []byte) admissionv1.ValidatingWebhook {
	return admissionv1.ValidatingWebhook{
		Name: kind + "validationwebhook.metallb.io",
		ClientConfig: admissionv1.WebhookClientConfig{
			URL:      new("https://" + address + "/validate-metallb-io-v1beta1-" + kind),
			CABundle: certificate,
		},
		Rules: []admissionv1.RuleWithOperations{{
			Operations: []admissionv1.OperationType{admissionv1.Create, admissionv1.Update},
			Rule: admissionv1.Rule{
				APIGroups:   []string{metalLBAPI.Group},
				APIVersions: []string{metalLBAPI.Version},
				Resources:   []string{kind + "s"},
			},
		}},
		// It would refuse every object of a second instance, for being in another namespace.
		NamespaceSelector:       &metav1.LabelSelector{MatchLabels: map[string]string{corev1.LabelMetadataName: MetalLBNamespace}},
		SideEffects:             new(admissionv1.SideEffectClassNone),
		AdmissionReviewVersions: []string{"v1"},
	}
}

// webhookInForce tries a bad pool. Only a denial shows both that the API server has loaded the
// configuration and that the webhook answers.
func (c *Cluster) webhookInForce(ctx context.Context) error {
	pool := &unstructured.Unstructured{Object: map[string]any{"spec": map[string]any{"addresses": []any{"no address"}}}}
	pool.SetGroupVersionKind(metalLBAPI.WithKind("IPAddressPool"))
	pool.SetName("probe")
	_, err := c.dynamic.Resource(metalLBAPI.WithResource("ipaddresspools")).Namespace(MetalLBNamespace).
		Create(ctx, pool, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
	switch {
	case err == nil:
		return errors.New("the API server does not ask its webhook")
	case strings.Contains(err.Error(), "denied the request"):
		return nil
	default:
		return err
	}
}
