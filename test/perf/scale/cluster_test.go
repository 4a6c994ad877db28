package scale

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/netip"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/rules"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

const (
	small, large       = 1_000, 10_000
	claimsPerNamespace = 10

	// The model tenant's names, which each copy replaces.
	modelName = "model"
	modelIP   = "198.18.0.1"
)

var claimKinds = []view.Kind{view.KindClaim, view.KindAddress, view.KindService}

// change is one event. Its object is nil after a deletion.
type change struct {
	key    view.Key
	object view.Object
}

// model is what the real rules do for one claim, to be copied thousands of times.
type model struct {
	*rt.Cluster

	uid string
	// life has every change from the claim's creation, through an attach and a take-back, to its end.
	life           []change
	held, attached []view.Object
}

func newModel(t testing.TB) *model {
	m := &model{Cluster: rt.New(t)}
	limit := rt.Annotated(v1alpha1.MaxPerNamespaceAnnotation, "100")
	m.Add(rt.Pool(rt.Public, rt.Ranges("198.18.0.0/16")), rt.Class(rt.Public, rt.Reclaim(v1alpha1.ReclaimDelete), limit), rt.L2Advertisement("all")).Settle()
	m.AroundChange = func(before, after view.Object, store func()) {
		store()
		m.life = append(m.life, change{view.KeyOf(cmp.Or(after, before)), after})
	}
	m.held = objectsOf(m.Add(rt.Claim(modelName)).Settle().View, claimKinds...)
	m.uid = string(m.Get(rt.ClaimKey(modelName)).GetUID())
	m.attached = objectsOf(m.Add(rt.Service(modelName, rt.Using(modelName))).Settle().View, claimKinds...)
	m.Delete(rt.ServiceKey(modelName)).Settle().Delete(rt.ClaimKey(modelName)).Settle()
	return m
}

func objectsOf(v *view.View, kinds ...view.Kind) (objects []view.Object) {
	for _, kind := range kinds {
		objects = append(objects, view.All[view.Object](v, kind)...)
	}
	return objects
}

func namespaceOf(number int) string { return fmt.Sprint("tenant-", number/claimsPerNamespace) }

func ipOf(number int) netip.Addr {
	return netip.AddrFrom4([4]byte{198, 18, byte(number >> 8), byte(number)})
}

// copyOf gives an object of the model as it would be for the claim with this number.
func (m *model) copyOf(t testing.TB, object view.Object, number int) view.Object {
	ip := ipOf(number)
	text, err := json.Marshal(object)
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	copied, err := cluster.Decode(view.KeyOf(object).Kind, []byte(strings.NewReplacer(
		modelName, fmt.Sprint("web-", number), rt.Tenant, namespaceOf(number), m.uid, fmt.Sprintf("%.30s%06d", m.uid, number),
		modelIP, ip.String(), v1alpha1.AddressName(netip.MustParseAddr(modelIP)), v1alpha1.AddressName(ip),
	).Replace(string(text))))
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	return copied
}

// populate gives a cluster at rest in which every other claim is attached.
func (m *model) populate(t testing.TB, claims int) *view.View {
	v := m.View.Clone()
	for number := range claims {
		v.Put(rt.Namespace(namespaceOf(number)))
		for _, object := range [][]view.Object{m.held, m.attached}[number%2] {
			v.Put(m.copyOf(t, object, number))
		}
	}
	// One claim in each namespace reports that namespace's use.
	ledger, class := rules.Over(v), v.Class(rt.Public)
	for _, claim := range view.All[*v1alpha1.IPAddressClaim](v, view.KindClaim) {
		if claim.Status.NamespaceUse = nil; ledger.ReporterOfUse(class, claim.Namespace) == claim {
			claim.Status.NamespaceUse = ledger.UseOf(class, claim.Namespace)
		}
	}
	return v
}
