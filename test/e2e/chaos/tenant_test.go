package chaos

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

const (
	spare  = "spare"
	shared = "shared"
	// sharedHost is the one address of the shared claim's pool.
	sharedHost = 20
)

// tenant has two Dual claims on a full pool with rivals waiting, a shared claim, and a spare claim that comes and
// goes. It does nothing that the promises exempt, so it knows who must have each address.
type tenant struct {
	*harness.Case

	random *rand.Rand
	// addresses and users are by claim. A claim that no Service names has no entry in users.
	addresses map[string][]string
	users     map[string]string
	// idle is a Service that names no claim, if there is one.
	idle     string
	created  int
	hasSpare bool
	// sharers are the Services that name the shared claim.
	sharers []string
}

func newTenant(c *harness.Case, random *rand.Rand, everydayPool bool) *tenant {
	t := &tenant{Case: c, random: random, addresses: map[string][]string{}, users: map[string]string{}}
	c.PoolAndClass(c.Span(1, 2), c.V6(1)+"-"+c.V6(2))
	for name, span := range map[string]string{t.spareClass(): c.Span(10, 11), c.Name + "-" + shared: c.Span(sharedHost, sharedHost)} {
		c.Pool([]string{span}, func(pool *metallb.Pool) { pool.Name = name })
		c.Class(func(class *v1alpha1.IPAddressClass) {
			class.Name, class.Spec.ReclaimPolicy = name, v1alpha1.ReclaimDelete
			class.Spec.Parameters.Raw = fmt.Appendf(nil, `{"pool":%q}`, name)
		})
	}
	c.Claim(shared, func(claim *v1alpha1.IPAddressClaim) {
		claim.Spec.ClassName, claim.Spec.Shared = c.Name+"-"+shared, true
	})
	c.AwaitBound(shared, c.V4(sharedHost))
	c.Service("rival-of-shared", harness.Annotated(metallb.PoolAnnotation, c.Name+"-"+shared))
	c.AwaitDenied("rival-of-shared")
	if everydayPool {
		c.EverydayPool(c.Span(100, 120), c.V6(100)+"-"+c.V6(120))
	}
	for i, claim := range []string{"a", "b"} {
		t.addresses[claim] = []string{c.V4(i + 1), c.V6(i + 1)}
		c.Claim(claim, harness.OfFamily(v1alpha1.FamilyDual))
		c.AwaitBound(claim, t.addresses[claim]...)
	}
	c.Rivals(c.V4(1))
	c.Rivals(c.V6(2))
	return t
}

func (t *tenant) spareClass() string { return t.Name + "-" + spare }

func (t *tenant) toggleSpare() {
	if t.hasSpare = !t.hasSpare; t.hasSpare {
		t.Claim(spare, func(claim *v1alpha1.IPAddressClaim) { claim.Spec.ClassName = t.spareClass() })
	} else {
		t.Delete(t.ClaimKey(spare))
	}
}

// move starts a handover, whether or not the last one has finished.
func (t *tenant) move() {
	if t.random.IntN(3) == 0 {
		t.reshare()
	}
	claims := slices.Sorted(maps.Keys(t.addresses))
	claim := claims[t.random.IntN(len(claims))]
	switch user, dice := t.users[claim], t.random.IntN(4); {
	case user == "" && t.idle != "":
		t.point(t.idle, claim)
		t.idle = ""
	case user == "":
		t.deploy(claim)
	case dice == 0 && len(t.users) == len(claims):
		first, second := t.users[claims[0]], t.users[claims[1]]
		t.point(first, claims[1])
		t.point(second, claims[0])
	case dice == 1 && t.idle == "":
		t.Annotate(t.ServiceKey(user), v1alpha1.ClaimAnnotation, "")
		t.idle = user
		delete(t.users, claim)
	case dice == 2:
		t.deploy(claim)
		t.Delete(t.ServiceKey(user))
	default:
		t.Delete(t.ServiceKey(user))
		delete(t.users, claim)
	}
}

// reshare lets a Service join the shared claim, or one leave it, or all.
func (t *tenant) reshare() {
	switch dice := t.random.IntN(4); {
	case len(t.sharers) == 0 || (dice < 2 && len(t.sharers) < 3):
		t.created++
		name := fmt.Sprint("sharer-", t.created)
		t.Service(name, harness.Naming(shared), harness.OnPort(int32(t.created)))
		t.sharers = append(t.sharers, name)
	case dice == 3:
		t.deleteSharers()
	default:
		i := t.random.IntN(len(t.sharers))
		t.Delete(t.ServiceKey(t.sharers[i]))
		t.sharers = slices.Delete(t.sharers, i, i+1)
	}
}

func (t *tenant) deleteSharers() {
	for _, sharer := range t.sharers {
		t.Delete(t.ServiceKey(sharer))
	}
	t.sharers = nil
}

func (t *tenant) useAll() {
	for _, claim := range slices.Sorted(maps.Keys(t.addresses)) {
		if t.users[claim] == "" {
			t.deploy(claim)
		}
	}
}

func (t *tenant) deleteUsers() {
	for _, user := range t.users {
		t.Delete(t.ServiceKey(user))
	}
	clear(t.users)
	t.deleteSharers()
}

func (t *tenant) point(service, claim string) {
	t.Annotate(t.ServiceKey(service), v1alpha1.ClaimAnnotation, claim)
	t.users[claim] = service
}

func (t *tenant) deploy(claim string) {
	t.created++
	name := fmt.Sprint("web-", t.created)
	edits := []func(*corev1.Service){harness.Naming(claim)}
	for _, edit := range []func(*corev1.Service){
		harness.Local, harness.DualStack, harness.IPv6Only, harness.OnPort(65535), harness.Annotated(metallb.SharingAnnotation, t.Name+name),
	} {
		if t.random.IntN(4) == 0 {
			edits = append(edits, edit)
		}
	}
	t.Service(name, edits...)
	t.users[claim] = name
}

// expectGranted checks that a cluster is as the tenant has asked, with no handover under way.
func (t *tenant) expectGranted(g Gomega, v *view.View) {
	for claim, addresses := range t.addresses {
		for _, text := range addresses {
			ip, user := v1alpha1.ParseIP(text), v.Service(t.Name, t.users[claim])
			showing, placeholders := v.ServicesShowing(ip), v.PlaceholdersLabelled(v1alpha1.AddressName(ip))
			g.Expect(keysOf(showing)).To(HaveLen(1), "Services with %s", ip)
			associated := v.Address(v1alpha1.AddressName(ip)).Status.AssociatedTo
			if user != nil && slices.Contains(user.Spec.IPFamilies, v1alpha1.FamilyOf(ip)) {
				g.Expect(keysOf(append(showing, placeholders...))).To(ConsistOf(view.KeyOf(user)), "Services for %s", ip)
				g.Expect(associated).To(HaveField("Name", user.Name))
			} else {
				g.Expect(keysOf(showing)).To(Equal(keysOf(placeholders)), "Services with %s", ip)
				g.Expect(showing[0].Annotations).To(And(HaveKey(metallb.AllocatedAnnotation), Not(HaveKey(v1alpha1.HandoverAnnotation))))
				g.Expect(associated).To(BeNil())
			}
		}
	}
	sharedIP := v1alpha1.ParseIP(t.V4(sharedHost))
	placeholders := keysOf(v.PlaceholdersLabelled(v1alpha1.AddressName(sharedIP)))
	g.Expect(placeholders).To(HaveLen(max(0, 1-len(t.sharers))))
	g.Expect(keysOf(v.ServicesShowing(sharedIP))).To(ConsistOf(append(placeholders, lists.Map(t.sharers, t.ServiceKey)...)))
	for key := range v.Keys(view.KindService) {
		if key.Namespace == t.Name && !slices.Contains(slices.AppendSeq(slices.Clone(t.sharers), maps.Values(t.users)), key.Name) {
			g.Expect(v.Get(key).GetFinalizers()).To(BeEmpty(), "finalizers of %s", key)
		}
	}
	if t.hasSpare {
		g.Expect(v.Claim(t.Name, spare).Status.Phase).To(Equal(v1alpha1.ClaimBound))
	} else {
		g.Expect(v.Claim(t.Name, spare)).To(BeNil())
		g.Expect(v.AddressesOfClass(t.spareClass())).To(BeEmpty())
	}
}

func keysOf(services []*corev1.Service) (keys []view.Key) {
	for _, service := range services {
		keys = append(keys, view.KeyOf(service))
	}
	return keys
}
