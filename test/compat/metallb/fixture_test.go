package metallb

import (
	"context"
	"encoding/json"
	"net/netip"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
)

const (
	first    = "203.0.113.1"
	second   = "203.0.113.2"
	firstV6  = "2001:db8::1"
	poolName = "public"
)

var metalLBAPI = schema.GroupVersion{Group: "metallb.io", Version: "v1beta1"}

// fixture is one test's use of an instance. What it creates is gone when the test ends.
type fixture struct {
	*WithT
	*instance
	t *testing.T
	// ctx outlives the test's own context, because cleaning up needs it.
	ctx context.Context
	// home is the namespace of the Services for which the test names none.
	home       string
	namespaces []string
}

func (i *instance) fixture(t *testing.T) *fixture {
	t.Helper()
	f := &fixture{WithT: NewWithT(t), instance: i, t: t, ctx: context.WithoutCancel(t.Context())}
	f.home = f.newNamespace(nil)
	t.Cleanup(f.clean)
	return f
}

// withPool is the usual start: the plain controller, and a pool of these single addresses.
func withPool(t *testing.T, addresses ...string) *fixture {
	t.Helper()
	f := plain.fixture(t)
	f.setPool(poolName, poolSpec{Addresses: hosts(addresses...)})
	return f
}

func (f *fixture) newNamespace(labels map[string]string) string {
	f.t.Helper()
	namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{GenerateName: "test-", Labels: labels}}
	namespace, err := f.client.CoreV1().Namespaces().Create(f.ctx, namespace, metav1.CreateOptions{})
	f.Expect(err).NotTo(HaveOccurred())
	f.namespaces = append(f.namespaces, namespace.Name)
	return namespace.Name
}

func (f *fixture) clean() {
	for _, namespace := range f.namespaces {
		f.Expect(f.client.CoreV1().RESTClient().Delete().Namespace(namespace).Resource("services").Do(f.ctx).Error()).To(Succeed())
	}
	ours := metav1.ListOptions{FieldSelector: "metadata.name!=" + canaryName}
	pools := f.dynamic.Resource(metalLBAPI.WithResource("ipaddresspools")).Namespace(f.namespace)
	f.Expect(pools.DeleteCollection(f.ctx, metav1.DeleteOptions{}, ours)).To(Succeed())
}

// poolSpec never auto-assigns, so a Service gets only what it asks for.
type poolSpec struct {
	Addresses         []string    `json:"addresses"`
	AutoAssign        bool        `json:"autoAssign"`
	AvoidBuggyIPs     bool        `json:"avoidBuggyIPs"`
	ServiceAllocation *allocation `json:"serviceAllocation,omitempty"`
}

type allocation struct {
	Namespaces         []string               `json:"namespaces,omitempty"`
	NamespaceSelectors []metav1.LabelSelector `json:"namespaceSelectors,omitempty"`
	ServiceSelectors   []metav1.LabelSelector `json:"serviceSelectors,omitempty"`
}

// hosts returns a range for each address, with nothing else in it.
func hosts(addresses ...string) []string {
	var ranges []string
	for _, address := range addresses {
		ip := netip.MustParseAddr(address)
		ranges = append(ranges, netip.PrefixFrom(ip, ip.BitLen()).String())
	}
	return ranges
}

func (f *fixture) setPool(name string, spec poolSpec) {
	f.t.Helper()
	f.Expect(f.applyPool(name, spec)).To(Succeed())
	f.settlePools()
}

func (f *fixture) applyPool(name string, spec poolSpec) error {
	body, err := json.Marshal(struct {
		metav1.TypeMeta
		Metadata metav1.ObjectMeta `json:"metadata"`
		Spec     poolSpec          `json:"spec"`
	}{metav1.TypeMeta{APIVersion: metalLBAPI.String(), Kind: "IPAddressPool"}, metav1.ObjectMeta{Name: name}, spec})
	if err != nil {
		return err
	}
	_, err = f.dynamic.Resource(metalLBAPI.WithResource("ipaddresspools")).Namespace(f.namespace).
		Patch(f.ctx, name, types.ApplyPatchType, body, metav1.PatchOptions{FieldManager: "test"})
	return err
}
