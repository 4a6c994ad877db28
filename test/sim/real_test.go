package sim

import (
	"context"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	typedcorev1 "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/util/retry"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

const modelNamespace = sandbox.PlaceholderNamespace

// The canary's address is one that no other Service comes to want.
var canary = view.Key{Namespace: sandbox.MetalLBNamespace, Name: "canary"}

// realCluster is a sandbox with the pools of the simulation.
type realCluster struct {
	g       *WithT
	ctx     context.Context
	cluster *sandbox.Cluster
	core    typedcorev1.CoreV1Interface
}

func startRealCluster(t *testing.T) *realCluster {
	g := NewWithT(t)
	cluster, err := sandbox.Start(t.Context(), sandbox.Options{WithoutIPClaimCRDs: true})
	g.Expect(err).NotTo(HaveOccurred())
	t.Cleanup(cluster.Stop)
	pools := dynamic.NewForConfigOrDie(cluster.Config).Resource(metallb.GroupVersion.WithResource("ipaddresspools")).Namespace(sandbox.MetalLBNamespace)
	for _, pool := range platformPools(sandbox.MetalLBNamespace) {
		fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(pool)
		g.Expect(err).NotTo(HaveOccurred())
		g.Expect(pools.Create(t.Context(), &unstructured.Unstructured{Object: fields}, metav1.CreateOptions{})).Error().NotTo(HaveOccurred())
	}
	r := &realCluster{g: g, ctx: t.Context(), cluster: cluster, core: kubernetes.NewForConfigOrDie(cluster.Config).CoreV1()}
	r.create(newService(canary, "", []string{"pin=192.0.2.9"}))
	r.awaitPass()
	return r
}

func (r *realCluster) create(service *corev1.Service) {
	r.g.Expect(r.core.Services(service.Namespace).Create(r.ctx, service, metav1.CreateOptions{})).Error().NotTo(HaveOccurred())
}

func (r *realCluster) delete(name string) {
	r.g.Expect(r.core.Services(modelNamespace).Delete(r.ctx, name, metav1.DeleteOptions{})).To(Succeed())
}

// edit reports whether the API server took the change.
func (r *realCluster) edit(name string, options []string) bool {
	err := r.update(view.Key{Namespace: modelNamespace, Name: name}, func(service *corev1.Service) { editService(service, "", options) })
	r.g.Expect(err).To(Or(Succeed(), MatchError(apierrors.IsInvalid, "Invalid")))
	return err == nil
}

func (r *realCluster) update(key view.Key, edit func(*corev1.Service)) error {
	services := r.core.Services(key.Namespace)
	return retry.RetryOnConflict(retry.DefaultRetry, func() error {
		service, err := services.Get(r.ctx, key.Name, metav1.GetOptions{})
		if err == nil {
			edit(service)
			_, err = services.Update(r.ctx, service, metav1.UpdateOptions{})
		}
		return err
	})
}

func (r *realCluster) services() []*corev1.Service {
	all, err := r.core.Services(modelNamespace).List(r.ctx, metav1.ListOptions{})
	r.g.Expect(err).NotTo(HaveOccurred())
	var services []*corev1.Service
	for i := range all.Items {
		services = append(services, &all.Items[i])
	}
	return services
}

// awaitPass gives the canary a new key, which starts a full pass, and then has MetalLB's one
// worker answer a change that comes behind that pass.
func (r *realCluster) awaitPass() {
	for _, rekey := range []bool{true, false} {
		r.g.Expect(r.update(canary, func(service *corev1.Service) {
			if delete(service.Annotations, allocatedFrom); rekey {
				service.Annotations[metallb.SharingAnnotation] = service.ResourceVersion
			}
		})).To(Succeed())
		r.g.Eventually(func() (*corev1.Service, error) {
			return r.core.Services(canary.Namespace).Get(r.ctx, canary.Name, metav1.GetOptions{})
		}, time.Minute, 5*time.Millisecond).Should(HaveField("Annotations", HaveKey(allocatedFrom)))
	}
}

func (r *realCluster) restartMetalLB() {
	r.cluster.MetalLB.Kill()
	r.g.Expect(r.cluster.MetalLB.Start()).To(Succeed())
	r.awaitPass()
}
