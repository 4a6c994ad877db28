package model_test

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
	"github.com/ipclaim/kubectl-ipclaim/test/sim"
)

const (
	modelNamespace = sandbox.PlaceholderNamespace
	allocatedFrom  = "metallb.io/ip-allocated-from-pool"
)

// The canary's address is one that no other Service comes to want.
var canary = view.Key{Namespace: sandbox.MetalLBNamespace, Name: "canary"}

// realCluster is a sandbox with the pools of the simulation.
type realCluster struct {
	g       *WithT
	ctx     context.Context
	cluster *sandbox.Cluster
	core    typedcorev1.CoreV1Interface
}

func startRealCluster(t *testing.T, pools []*metallb.Pool) *realCluster {
	g := NewWithT(t)
	cluster, err := sandbox.Start(t.Context(), sandbox.Options{WithoutIPClaimCRDs: true})
	g.Expect(err).NotTo(HaveOccurred())
	t.Cleanup(cluster.Stop)
	client := dynamic.NewForConfigOrDie(cluster.Config).Resource(metallb.GroupVersion.WithResource("ipaddresspools")).Namespace(sandbox.MetalLBNamespace)
	for _, pool := range pools {
		fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(pool)
		g.Expect(err).NotTo(HaveOccurred())
		g.Expect(client.Create(t.Context(), &unstructured.Unstructured{Object: fields}, metav1.CreateOptions{})).Error().NotTo(HaveOccurred())
	}
	r := &realCluster{g: g, ctx: t.Context(), cluster: cluster, core: kubernetes.NewForConfigOrDie(cluster.Config).CoreV1()}
	r.create(&corev1.Service{
		ObjectMeta: metav1.ObjectMeta{Namespace: canary.Namespace, Name: canary.Name, Annotations: map[string]string{metallb.PinAnnotation: "192.0.2.9"}},
		Spec:       corev1.ServiceSpec{Type: corev1.ServiceTypeLoadBalancer, Ports: []corev1.ServicePort{{Port: 80}}},
	})
	r.awaitPass()
	return r
}

func (r *realCluster) create(service *corev1.Service) {
	r.g.Expect(r.core.Services(service.Namespace).Create(r.ctx, service, metav1.CreateOptions{})).Error().NotTo(HaveOccurred())
}

// store reports whether the API server took an edit.
func (r *realCluster) store(edit sim.Edit) bool {
	switch {
	case edit.Created != nil:
		r.create(edit.Created)
	case edit.Change != nil:
		err := r.update(edit.Key, edit.Show, edit.Change)
		r.g.Expect(err).To(Or(Succeed(), MatchError(apierrors.IsInvalid, "Invalid")))
		return err == nil
	default:
		r.g.Expect(r.core.Services(modelNamespace).Delete(r.ctx, edit.Key.Name, metav1.DeleteOptions{})).To(Succeed())
	}
	return true
}

func (r *realCluster) update(key view.Key, status bool, edit func(*corev1.Service)) error {
	services := r.core.Services(key.Namespace)
	write := services.Update
	if status {
		write = services.UpdateStatus
	}
	return retry.RetryOnConflict(retry.DefaultRetry, func() error {
		service, err := services.Get(r.ctx, key.Name, metav1.GetOptions{})
		if err == nil {
			edit(service)
			_, err = write(r.ctx, service, metav1.UpdateOptions{})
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
		r.g.Expect(r.update(canary, false, func(service *corev1.Service) {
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
