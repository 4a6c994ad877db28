package traffic

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

// underEachSetup runs a test in each setup that changes how an address is handed over.
func underEachSetup(t *testing.T, test func(s *site, policy func(*corev1.Service))) {
	t.Run("Cluster", func(t *testing.T) { test(newSite(t), clusterPolicy) })
	t.Run("Local", func(t *testing.T) { test(newSite(t), harness.Local) })
	t.Run("serviceSelectors", func(t *testing.T) { test(newSite(t, selectingServices), clusterPolicy) })
}

func clusterPolicy(service *corev1.Service) {
	service.Spec.ExternalTrafficPolicy = corev1.ServiceExternalTrafficPolicyCluster
}

// selectingServices is an edit after which the speaker announces no Service that has a sharing key.
func selectingServices(spec *metallb.AdvertisementSpec) {
	spec.ServiceSelectors = []metav1.LabelSelector{{MatchLabels: public}}
}
