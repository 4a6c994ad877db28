package sandbox

import (
	"fmt"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	. "github.com/onsi/gomega"
)

func start(t *testing.T, o Options) *Cluster {
	t.Helper()
	c, err := Start(t.Context(), o)
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	t.Cleanup(c.Stop)
	return c
}

func kubectl(t *testing.T, c *Cluster, args ...string) (string, error) {
	out, err := c.Command(t.Context(), "kubectl", args...).CombinedOutput()
	return string(out), err
}

// listeners returns the addresses on which a process listens in the network of this test.
func listeners(g Gomega, pid int) []string {
	const loopbackHex, listening = "0100007F", "0A"
	descriptors, err := filepath.Glob(fmt.Sprintf("/proc/%d/fd/*", pid))
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(descriptors).NotTo(BeEmpty())
	open := map[string]bool{}
	for _, descriptor := range descriptors {
		if target, err := os.Readlink(descriptor); err == nil {
			open[target] = true
		}
	}
	tables, err := filepath.Glob("/proc/net/tcp*")
	g.Expect(err).NotTo(HaveOccurred())
	var addresses []string
	for _, path := range tables {
		table, err := os.ReadFile(path)
		g.Expect(err).NotTo(HaveOccurred())
		for line := range strings.Lines(string(table)) {
			if f := strings.Fields(line); f[3] == listening && open["socket:["+f[9]+"]"] {
				addresses = append(addresses, strings.Replace(f[1], loopbackHex, loopback, 1))
			}
		}
	}
	return addresses
}

func TestCluster(t *testing.T) {
	t.Parallel()
	c := start(t, Options{WithoutIPClaimCRDs: true})

	t.Run("only loopback listens", func(t *testing.T) {
		g := NewWithT(t)
		g.Expect(listeners(g, c.APIServer.Pid())).To(HaveEach(HavePrefix(loopback)))
		g.Expect(listeners(g, c.MetalLB.Pid())).To(BeEmpty())
	})

	t.Run("a ServiceAccount is held to RBAC, and its writes are logged", func(t *testing.T) {
		g := NewWithT(t)
		kubeconfig, err := c.KubeconfigFor(t.Context(), PlaceholderNamespace, "default")
		g.Expect(err).NotTo(HaveOccurred())
		out, _ := kubectl(t, c, "--kubeconfig", kubeconfig, "delete", "configmap", "absent")
		g.Expect(out).To(ContainSubstring("Forbidden"))
		g.Eventually(c.Writes, time.Minute).Should(ContainElement(And(
			HaveField("User", "system:serviceaccount:"+PlaceholderNamespace+":default"),
			HaveField("UserAgent", HavePrefix("kubectl")),
			HaveField("Verb", "delete"),
			HaveField("Resource", "configmaps"),
			HaveField("Namespace", PlaceholderNamespace),
			HaveField("Name", "absent"),
			HaveField("Code", 403),
		)))
	})

	t.Run("a process pauses, and stops even then", func(t *testing.T) {
		g := NewWithT(t)
		g.Expect(c.MetalLB.Start()).To(MatchError(ContainSubstring("still running")))
		c.MetalLB.Pause()
		g.Expect(os.ReadFile(fmt.Sprintf("/proc/%d/status", c.MetalLB.Pid()))).To(ContainSubstring("(stopped)"))
		g.Expect(c.MetalLB.Stop()).To(Succeed())
		g.Expect(c.MetalLB.Start()).To(Succeed())
	})

	t.Run("the API server restarts with its data", func(t *testing.T) {
		g := NewWithT(t)
		g.Expect(c.APIServer.Stop()).To(Succeed())
		g.Expect(c.APIServer.Start()).To(Succeed())
		g.Eventually(func() (string, error) {
			return kubectl(t, c, "get", "namespaces")
		}, time.Minute, 250*time.Millisecond).Should(ContainSubstring(MetalLBNamespace))
	})

	t.Run("Stop leaves nothing", func(t *testing.T) {
		g := NewWithT(t)
		c.Stop()
		for _, p := range []*Process{c.APIServer, c.MetalLB} {
			g.Expect(syscall.Kill(p.Pid(), 0)).To(MatchError(syscall.ESRCH))
		}
		g.Expect(c.Dir).NotTo(BeAnExistingFile())
	})
}

func TestMetalLBListensNowhereWithoutUserNamespaces(t *testing.T) {
	g := NewWithT(t)
	probe := probeNamespaces
	t.Cleanup(func() { probeNamespaces = probe })
	probeNamespaces = func() error { return fs.ErrPermission }

	var progress strings.Builder
	c := start(t, Options{Progress: &progress, WithoutIPClaimCRDs: true})
	g.Expect(progress.String()).To(ContainSubstring("User namespaces are not available"))
	g.Expect(listeners(g, c.MetalLB.Pid())).To(BeEmpty())
	g.Expect(c.MetalLB.Stop()).To(Succeed())
}

func TestMetalLBCanBeInstalledLater(t *testing.T) {
	t.Parallel()
	g := NewWithT(t)
	c := start(t, Options{WithoutIPClaimCRDs: true, WithoutMetalLB: true, ServiceRanges: "10.96.0.0/24"})
	g.Expect(kubectl(t, c, "get", "crds", "-o", "name")).To(BeEmpty())

	g.Expect(c.InstallCRDs(t.Context(), filepath.Join(toolsDir(), "metallb-crds"))).To(Succeed())
	g.Expect(c.StartMetalLB(t.Context(), "elsewhere", "example.com/other")).Error().NotTo(HaveOccurred())
}

func TestMissingToolSaysHowToGetIt(t *testing.T) {
	_, err := tool("absent")
	NewWithT(t).Expect(err).To(MatchError(ContainSubstring("make tools")))
}

func TestFreePortSkipsOneInUse(t *testing.T) {
	g := NewWithT(t)
	port, err := FreePort()
	g.Expect(err).NotTo(HaveOccurred())
	listener, err := net.Listen("tcp", loopbackAddress(port))
	g.Expect(err).NotTo(HaveOccurred())
	defer listener.Close()

	portsTried.Add(-1)
	g.Expect(FreePort()).NotTo(Equal(port))
}
