package harness

import (
	"context"
	"fmt"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

// Manager is the field manager of the tests' own writes.
const Manager = "e2e"

// ServiceKey names a Service of the case.
func (c *Case) ServiceKey(name string) view.Key {
	return view.Key{Kind: view.KindService, Namespace: c.Name, Name: name}
}

// ClaimKey names a claim of the case.
func (c *Case) ClaimKey(name string) view.Key {
	return view.Key{Kind: view.KindClaim, Namespace: c.Name, Name: name}
}

// ClassKey names the case's first class.
func (c *Case) ClassKey() view.Key {
	return view.Key{Kind: view.KindClass, Name: c.Name}
}

// PoolKey names the case's first pool.
func (c *Case) PoolKey() view.Key {
	return view.Key{Kind: view.KindPool, Namespace: sandbox.MetalLBNamespace, Name: c.Name}
}

// AddressKey names the object that the controller records an address under.
func AddressKey(ip string) view.Key {
	return view.Key{Kind: view.KindAddress, Name: v1alpha1.AddressName(v1alpha1.ParseIP(ip))}
}

func typeOf(kind view.Kind) metav1.TypeMeta {
	return metav1.TypeMeta{APIVersion: cluster.ResourceOf(kind).GroupVersion().String(), Kind: string(kind)}
}

func (c *Case) resource(kind view.Kind, namespace string) dynamic.ResourceInterface {
	return c.dynamic.Resource(cluster.ResourceOf(kind).GroupVersionResource).Namespace(namespace)
}

// Create stores an object, whose TypeMeta must be set.
func (c *Case) Create(object view.Object) view.Object {
	c.T.Helper()
	key := view.KeyOf(object)
	body, err := asUnstructured(object)
	c.Expect(err).NotTo(HaveOccurred())
	stored, err := c.resource(key.Kind, key.Namespace).Create(context.Background(), body, metav1.CreateOptions{FieldManager: Manager})
	c.Expect(err).NotTo(HaveOccurred(), "creating %s", key)
	created, err := cluster.FromWatch(key.Kind, stored)
	c.Expect(err).NotTo(HaveOccurred())
	return created
}

// Patch applies a merge patch. Subresource may be "status".
func (c *Case) Patch(key view.Key, patch string, subresource ...string) {
	c.T.Helper()
	_, err := c.resource(key.Kind, key.Namespace).Patch(context.Background(), key.Name, types.MergePatchType, []byte(patch), metav1.PatchOptions{FieldManager: Manager}, subresource...)
	c.Expect(err).NotTo(HaveOccurred(), "patching %s", key)
}

// Annotate sets an annotation.
func (c *Case) Annotate(key view.Key, name, value string) {
	c.T.Helper()
	c.Patch(key, fmt.Sprintf(`{"metadata":{"annotations":{%q:%q}}}`, name, value))
}

// Unannotate removes an annotation.
func (c *Case) Unannotate(key view.Key, name string) {
	c.T.Helper()
	c.Patch(key, fmt.Sprintf(`{"metadata":{"annotations":{%q:null}}}`, name))
}

// Delete asks for a deletion, and does not wait for it.
func (c *Case) Delete(key view.Key) {
	c.T.Helper()
	if err := c.resource(key.Kind, key.Namespace).Delete(context.Background(), key.Name, metav1.DeleteOptions{}); !apierrors.IsNotFound(err) {
		c.Expect(err).NotTo(HaveOccurred(), "deleting %s", key)
	}
}

// ForceDelete deletes an object and then removes its finalizers.
func (c *Case) ForceDelete(key view.Key) {
	c.T.Helper()
	c.Delete(key)
	_, err := c.resource(key.Kind, key.Namespace).Patch(context.Background(), key.Name, types.MergePatchType, []byte(`{"metadata":{"finalizers":null}}`), metav1.PatchOptions{})
	if !apierrors.IsNotFound(err) {
		c.Expect(err).NotTo(HaveOccurred(), "removing the finalizers of %s", key)
	}
}

// Get reads an object, and gives nil if it is absent.
func (c *Case) Get(key view.Key) view.Object {
	c.T.Helper()
	object, err := c.Client.Get(context.Background(), key)
	if apierrors.IsNotFound(err) {
		return nil
	}
	c.Expect(err).NotTo(HaveOccurred(), "reading %s", key)
	return object
}

// GetService reads a Service of the case, and gives an empty one if it is absent.
func (c *Case) GetService(name string) *corev1.Service {
	c.T.Helper()
	return orEmpty[corev1.Service](c.Get(c.ServiceKey(name)))
}

// GetClaim reads a claim of the case, and gives an empty one if it is absent.
func (c *Case) GetClaim(name string) *v1alpha1.IPAddressClaim {
	c.T.Helper()
	return orEmpty[v1alpha1.IPAddressClaim](c.Get(c.ClaimKey(name)))
}

// GetAddress reads the object at AddressKey, and gives an empty one if it is absent.
func (c *Case) GetAddress(ip string) *v1alpha1.IPAddress {
	c.T.Helper()
	return orEmpty[v1alpha1.IPAddress](c.Get(AddressKey(ip)))
}

// Placeholders lists the placeholders that are labelled for an address.
func (c *Case) Placeholders(ip string) []corev1.Service {
	c.T.Helper()
	list, err := c.Kubernetes.CoreV1().Services(sandbox.PlaceholderNamespace).List(context.Background(),
		metav1.ListOptions{LabelSelector: v1alpha1.AddressLabel + "=" + AddressKey(ip).Name})
	c.Expect(err).NotTo(HaveOccurred())
	return list.Items
}

func (c *Case) list(kind view.Kind) []view.Object {
	c.T.Helper()
	list, err := c.resource(kind, metav1.NamespaceAll).List(context.Background(), metav1.ListOptions{})
	c.Expect(err).NotTo(HaveOccurred())
	objects := make([]view.Object, len(list.Items))
	for i := range list.Items {
		objects[i], err = cluster.FromWatch(kind, &list.Items[i])
		c.Expect(err).NotTo(HaveOccurred())
	}
	return objects
}

func orEmpty[T any, P interface {
	*T
	view.Object
}](object view.Object) P {
	if object == nil {
		return new(T)
	}
	return object.(P)
}
