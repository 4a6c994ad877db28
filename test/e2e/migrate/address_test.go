package migrate

import (
	"bufio"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

func TestAReleasedAddressGoesToTheNamedClaimAndNotToAWaitingOne(t *testing.T) {
	bothWays(t, func(c *harness.Case, run runner) {
		ip := c.V4(1)
		c.PoolAndClass(ip + "/32")
		c.Claim("old")
		c.AwaitBound("old", ip)
		c.Rivals(ip)
		reserved := c.WatchReserved(ip)
		c.Delete(c.ClaimKey("old"))
		c.AwaitPhase(ip, v1alpha1.AddressReleased)
		c.Claim("third")
		c.AwaitCondition(c.ClaimKey("third"), v1alpha1.ConditionProvisioned, "PoolExhausted")

		run(c, "address", ip, "--to", c.Name+"/new")
		c.AwaitBound("new", ip)
		c.Expect(c.Events(c.ClaimKey("third"), "Matched")).To(BeEmpty())
		c.Service("web", harness.Naming("new"))
		c.AwaitAttached("web", ip)
		reserved.Check()
	})
}

func TestOnlyAnUnattachedAddressMovesAndOnlyToAClaimThatFits(t *testing.T) {
	c := stack.Case(t)
	c.PoolAndClass(c.Span(1, 2))
	for i, name := range []string{"web", "spare"} {
		c.Claim(name)
		c.AwaitBound(name, c.V4(i+1))
	}
	c.Service("web", harness.Naming("web"))
	c.AwaitAttached("web", c.V4(1))
	c.Claim("waiting")
	c.Claim("six", harness.OfFamily(v1alpha1.FamilyIPv6))

	expectRefusal(c, "is attached to Service", "address", c.V4(1), "--to", c.Name+"/waiting")
	expectRefusal(c, "has an IPv4 address already", "address", c.V4(2), "--to", c.Name+"/web")
	expectRefusal(c, "asks for no IPv4", "address", c.V4(2), "--to", c.Name+"/six")
	expectRefusal(c, "does not exist", "address", c.V4(2), "--to", "nowhere/web")

	// When it says that it is done, all this is so.
	c.Service("waiting", harness.Naming("waiting"))
	c.Expect(migrate(c, "address", c.V4(2), "--to", c.Name+"/waiting", "--yes").Stdout).To(And(ContainSubstring("becomes Lost"), ContainSubstring("Done.")))
	c.Expect(harness.Shown(c.GetService("waiting"))).To(ConsistOf(c.V4(2)))
	c.Expect(c.GetClaim("spare").Status).To(And(HaveField("Phase", v1alpha1.ClaimLost), HaveField("Addresses", BeEmpty())))
}

func TestAnAddressThatIsSetAsideForAClaimWhichHasAnotherIsNotCalledDone(t *testing.T) {
	c := stack.Case(t)
	c.PoolAndClass(c.Span(1, 2))
	c.Claim("web")
	c.AwaitBound("web", c.V4(1))
	c.Address(c.V4(2), func(address *v1alpha1.IPAddress) {
		address.Spec.ClaimRef = &v1alpha1.ClaimReference{Namespace: c.Name, Name: "web"}
	})
	expectRefusal(c, "has an IPv4 address already", "address", c.V4(2), "--to", c.Name+"/web")

	// Once it has given its own away it binds that one, as the plan says.
	c.Expect(atOnce(c, "address", c.V4(1), "--to", c.Name+"/other")).To(ContainSubstring("then gets " + c.V4(2) + " instead"))
	c.AwaitBound("web", c.V4(2))
}

func TestConsentDoesNotCarryOverToAnAddressThatWasBoundSince(t *testing.T) {
	c := stack.Case(t)
	c.PoolAndClass(c.V4(1) + "/32")
	c.Address(c.V4(1))
	c.AwaitPhase(c.V4(1), v1alpha1.AddressAvailable)
	// The backup is saved between the question and the first write, and saving to a pipe waits for its reader.
	pipe := filepath.Join(t.TempDir(), "backup")
	c.Expect(syscall.Mkfifo(pipe, 0o600)).To(Succeed())
	var stderr strings.Builder
	command := c.Command(t.Context(), "kubectl-ipclaim", "migrate", "address", c.V4(1), "--to", c.Name+"/web", "--yes", "--backup", pipe)
	command.Stderr = &stderr
	stdout, err := command.StdoutPipe()
	c.Expect(err).NotTo(HaveOccurred())
	c.Expect(command.Start()).To(Succeed())
	c.Expect(bufio.NewReader(stdout).ReadString('\n')).To(Equal("Plan:\n"))

	c.Claim("third")
	c.AwaitBound("third", c.V4(1))
	c.Expect(os.ReadFile(pipe)).To(ContainSubstring("kind: IPAddress"))
	c.Expect(command.Wait()).NotTo(Succeed())
	c.Expect(stderr.String()).To(ContainSubstring("a step that you have not seen"))
	c.Expect(c.GetAddress(c.V4(1)).Spec.ClaimRef.Name).To(Equal("third"))
}
