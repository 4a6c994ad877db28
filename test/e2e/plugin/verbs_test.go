package plugin

import (
	"encoding/csv"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

// user runs the plugin with what the role edit gives: a namespace, and a look at the classes.
type user struct {
	*harness.Case
	kubeconfig string
}

func newUser(c *harness.Case) user {
	c.Kubectl("", "create", "clusterrole", c.Name, "--verb=get,list", "--resource=ipaddressclasses."+v1alpha1.Group)
	c.Kubectl("", "create", "clusterrolebinding", c.Name, "--clusterrole="+c.Name, "--serviceaccount="+c.Name+":user")
	return user{c, tenant(c, "user", "get,list,watch,create,update,patch,delete", tenantResources+",secrets,endpointslices.discovery.k8s.io")}
}

func (u user) run(args ...string) harness.Result {
	u.T.Helper()
	return u.Plugin(append(args, u.kubeconfig)...)
}

func (u user) must(args ...string) string {
	u.T.Helper()
	result := u.run(args...)
	u.Expect(result.Code).To(BeZero(), "%v\n%s%s", args, result.Stdout, result.Stderr)
	return result.Stdout
}

func (u user) refused(says string, args ...string) {
	u.T.Helper()
	result := u.run(args...)
	u.Expect(result.Stdout + result.Stderr).To(ContainSubstring(says))
	u.Expect(result.Code).To(Equal(3))
}

func limitedTo(limit string) func(*v1alpha1.IPAddressClass) {
	return func(class *v1alpha1.IPAddressClass) {
		class.Annotations = map[string]string{v1alpha1.MaxPerNamespaceAnnotation: limit}
	}
}

func TestATenantsWholeLifeWithAnAddress(t *testing.T) {
	c := stack.Case(t)
	c.Pool([]string{c.Span(1, 4)})
	c.Class(limitedTo("1"))
	u, ip := newUser(c), c.V4(1)

	c.Expect(u.must("reserve", "web", "--class", c.Name, "-o", "yaml")).To(ContainSubstring("kind: IPAddressClaim"))
	u.must("reserve", "web", "--class", c.Name, "--dry-run=server")
	c.Expect(c.Get(c.ClaimKey("web"))).To(BeNil())
	u.refused("ClassNotFound", "reserve", "web", "--class", "nosuch")
	for range 2 {
		c.Expect(u.must("reserve", "web", "--class", c.Name)).To(Equal(ip + "\n"))
	}
	c.AwaitHeld(ip)
	reserved := c.WatchReserved(ip)
	c.Eventually(func() string { return u.must("status") }).Should(ContainSubstring("1/1 of this namespace's limit"))
	u.refused("NamespaceLimitReached", "reserve", "more", "--class", c.Name)
	c.Expect(u.must("list", "--unused")).To(ContainSubstring(ip))

	c.Service("blue")
	c.Service("green", harness.Local)
	c.Service("six", harness.IPv6Only)
	u.refused("FamilyMismatch", "attach", "web", "svc/six")
	c.Expect(u.must("attach", "web", "svc/blue")).To(ContainSubstring(ip))
	c.Expect(harness.Shown(c.GetService("blue"))).To(ConsistOf(ip))
	c.Expect(u.must("list", "--unused")).NotTo(ContainSubstring(ip))
	c.Expect(c.Kubectl("", "get", "ipclaims", "-o", "wide")).To(ContainSubstring("blue"))
	u.refused("--move", "attach", "web", "svc/green")
	u.refused("detach", "release", "web", "--yes")

	u.must("attach", "web", "svc/green", "--move")
	c.Expect(harness.Shown(c.GetService("green"))).To(ConsistOf(ip))
	c.Expect(harness.Shown(c.GetService("blue"))).To(BeEmpty())
	rows, err := csv.NewReader(strings.NewReader(u.must("list", "-o", "csv"))).ReadAll()
	c.Expect(rows, err).To(HaveExactElements(Not(BeEmpty()), ContainElements(ip, "web", ContainSubstring("green"))))

	c.Expect(u.must("detach", "web")).To(ContainSubstring("keeps " + ip))
	c.Expect(harness.Shown(c.GetService("green"))).To(BeEmpty())
	c.Expect(u.run("release", "web")).To(And(HaveField("Code", 2), HaveField("Stderr", ContainSubstring("Retain"))))
	u.must("release", "web", "--yes")
	c.AwaitPhase(ip, v1alpha1.AddressReleased)

	u.refused(ip, "reserve", "other", "--class", c.Name)
	u.must("release", "other", "--yes")
	c.Expect(u.must("reserve", "again", "--class", c.Name, "--address", ip)).To(Equal(ip + "\n"))
	u.must("release", "again", "--yes")
	c.AwaitPhase(ip, v1alpha1.AddressReleased)
	reserved.Check()
	c.Expect(c.Controller.Log()).To(MatchRegexp(`address changed hands.*` + ip + `.*green`))

	c.Expect(c.Plugin("release", "--released", "--older-than", "30d", "--yes").Stdout).To(HavePrefix("Nothing to do."))
	c.Expect(c.Plugin("release", "--released", "--yes").Code).To(BeZero())
	c.Expect(c.Get(harness.AddressKey(ip))).To(BeNil())
}

func TestOneNamespaceCannotChooseAnothersReleasedAddress(t *testing.T) {
	c := stack.Case(t)
	c.PoolAndClass(c.Span(1, 4))
	c.CreateNamespace(c.Name + "-other")
	c.Expect(c.Plugin("reserve", "web", "--class", c.Name, "-n", c.Name+"-other").Stdout).To(Equal(c.V4(1) + "\n"))
	c.Expect(c.Plugin("release", "web", "--yes", "-n", c.Name+"-other").Code).To(BeZero())
	c.AwaitPhase(c.V4(1), v1alpha1.AddressReleased)

	result := newUser(c).run("reserve", "web", "--class", c.Name, "--address", c.V4(1))
	c.Expect(result).To(And(HaveField("Code", 3), HaveField("Stderr", Not(ContainSubstring("-other")))))
	c.Expect(c.GetClaim("web").Status.Addresses).To(BeEmpty())
}

func TestAReinstalledReleaseKeepsItsAddressAtTheLimit(t *testing.T) {
	c := stack.Case(t)
	c.Pool([]string{c.Span(1, 4)})
	c.Class(limitedTo("1"))
	u := newUser(c)
	for range 2 {
		c.MustRun("", "helm", "install", "web", "testdata/web", "--set", "class="+c.Name, "-n", c.Name, u.kubeconfig)
		c.AwaitAttached("web", c.V4(1))
		c.MustRun("", "helm", "uninstall", "web", "-n", c.Name, u.kubeconfig)
		c.AwaitGone(c.ClaimKey("web"))
		c.AwaitGone(c.ServiceKey("web"))
	}
}

func TestListedManifestsRebuildTheSameAddresses(t *testing.T) {
	c := stack.Case(t)
	c.PoolAndClass(c.Span(1, 3), c.V6(1)+"-"+c.V6(3))
	u := newUser(c)
	had := map[string]string{}
	for _, claim := range [][]string{{"c", "IPv4"}, {"b", "Dual"}, {"a", "IPv4"}} {
		had[claim[0]] = strings.TrimSpace(u.must("reserve", claim[0], "--class", c.Name, "--family", claim[1]))
	}
	manifests := u.must("list", "-o", "manifests")
	c.Clear()

	c.Kubectl(manifests, "apply", "--validate=strict", "-f", "-", u.kubeconfig)
	c.PoolAndClass(c.Span(1, 3), c.V6(1)+"-"+c.V6(3))
	for claim, addresses := range had {
		c.AwaitBound(claim, strings.Split(addresses, ",")...)
	}
}

func TestAClaimDeletedInUseIsReplacedWithoutABreak(t *testing.T) {
	c := stack.Case(t)
	ip := attach(c)
	keeps, u := c.WatchKeeps("web", ip), newUser(c)
	c.Delete(c.ClaimKey("web"))
	c.Expect(awaitFinding(c, finding.ClaimInUse, "claim/web").Fix).To(ContainSubstring(ip))

	c.Claim("web-2", func(claim *v1alpha1.IPAddressClaim) { claim.Spec.Address = ip })
	u.must("attach", "web-2", "svc/web")
	c.AwaitGone(c.ClaimKey("web"))
	c.AwaitBound("web-2", ip)
	keeps.Check()
}

func TestServicesShareAClaim(t *testing.T) {
	c := stack.Case(t)
	c.PoolAndClass(c.Span(1, 1))
	u, ip := newUser(c), c.V4(1)
	u.must("reserve", "dns", "--class", c.Name, "--shared")
	c.AwaitHeld(ip)
	c.Rivals(ip)
	reserved := c.WatchReserved(ip)
	c.Service("tcp", harness.OnPort(53))
	c.Service("udp", harness.OnPort(53), func(service *corev1.Service) { service.Spec.Ports[0].Protocol = corev1.ProtocolUDP })
	u.must("attach", "dns", "svc/tcp")
	u.must("attach", "dns", "svc/udp")
	keeps := c.WatchKeeps("udp", ip)

	c.Service("clash", harness.OnPort(53))
	u.refused("53", "attach", "dns", "svc/clash")
	c.Annotate(c.ServiceKey("clash"), v1alpha1.ClaimAnnotation, "dns")
	c.Expect(c.AwaitEvent(c.ServiceKey("clash"), string(finding.SharingRefused)).Message).To(ContainSubstring("53"))

	u.must("detach", "dns", "svc/tcp")
	c.AwaitShown("clash", ip)
	keeps.Check()
	u.must("detach", "dns")
	c.AwaitHeld(ip)
	reserved.Check()
}

func TestTheAPIServerRefusesAnAddressThatIsNone(t *testing.T) {
	c := stack.Case(t)
	for spec, valid := range map[string]bool{
		`{address: 192.0.2.1}`: true, `{address: "192.0.2.1,2001:db8::1", family: Dual}`: true, `{address: "2001:db8::1", family: IPv6}`: true,
		`{address: web}`: false, `{address: 192.0.2.0/24}`: false, `{address: "192.0.2.1,192.0.2.2", family: Dual}`: false, `{address: "2001:db8::1"}`: false,
	} {
		manifest := "apiVersion: " + v1alpha1.GroupVersion.String() + "\nkind: IPAddressClaim\nmetadata: {name: web}\nspec: " + spec
		result := c.Run(manifest, "kubectl", "-n", c.Name, "create", "--dry-run=server", "-f", "-")
		c.Expect(result.Code == 0).To(Equal(valid), "%s: %s", spec, result.Stderr)
	}
}
