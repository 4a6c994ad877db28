package plugin

import (
	"context"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/plugin/diagnose"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

const tenantResources = "services,events,ipaddressclaims." + v1alpha1.Group

// tenant gives the flag that acts as a ServiceAccount with these rights in the case's namespace.
func tenant(c *harness.Case, name, verbs, resources string) string {
	c.Kubectl("", "create", "serviceaccount", name)
	c.Kubectl("", "create", "role", name, "--verb="+verbs, "--resource="+resources)
	c.Kubectl("", "create", "rolebinding", name, "--role="+name, "--serviceaccount="+c.Name+":"+name)
	path, err := c.KubeconfigFor(context.Background(), c.Name, name)
	c.Expect(err).NotTo(HaveOccurred())
	flag := "--kubeconfig=" + path
	c.Eventually(func() int { return c.Run("", "kubectl", flag, "auth", "can-i", "get", "services").Code }).Should(BeZero())
	return flag
}

func TestTenant(t *testing.T) {
	c := stack.Case(t)
	ip := attach(c)
	c.Claim("second")
	c.AwaitBound("second", c.V4(2))
	c.Claim("late")
	c.Service("late", harness.Naming("late"))
	c.Service("next", harness.Naming("web"))
	c.Service("typo", harness.Naming("nothing"))
	c.Service("plain")
	c.AwaitCondition(c.ClaimKey("late"), v1alpha1.ConditionProvisioned, string(finding.PoolExhausted))
	c.AwaitCondition(c.ClaimKey("web"), v1alpha1.ConditionNeedsAttention, string(finding.AssociationRejected))
	c.AwaitDenied("plain")
	as := tenant(c, "tenant", "get,list", tenantResources)

	for target, reason := range map[string]finding.Reason{
		"claim/late": finding.PoolExhausted, "svc/late": finding.PoolExhausted, "svc/next": finding.AssociationRejected, "svc/typo": finding.ClaimNotFound,
	} {
		report := whyRefused(c, "", as, target)
		c.Expect(report.Verdict).To(Equal(map[bool]diagnose.Verdict{true: diagnose.Waiting, false: diagnose.Refused}[target == "svc/next"]), target)
		c.Expect(report.Findings).To(ConsistOf(HaveField("Reason", reason)), target)
		admins := blocking(whyRefused(c, "", target))[0]
		c.Expect(report.Findings[0].Message).To(Equal(admins.Message), "the admin reads the same")
		// A fix is made from the objects, and a tenant cannot read the pool.
		if reason != finding.PoolExhausted {
			c.Expect(report.Findings[0].Fix).To(Equal(admins.Fix))
		}
	}
	for _, target := range []string{"claim/web", "claim/second", "svc/web", ip} {
		report := whyRefused(c, "", as, target)
		if target != ip {
			c.Expect(report.Verdict).To(Equal(diagnose.OK), target)
			c.Expect(report.Findings).To(BeEmpty(), target)
		}
		c.Expect(report.Unchecked).To(ContainElement(diagnose.Unchecked{Check: "pool", Why: "cannot list ipaddresspools.metallb.io"}), target)
	}

	plain := whyRefused(c, "", as, "svc/plain")
	c.Expect(plain.Verdict).To(Equal(diagnose.Unknown))
	c.Expect(plain.Findings).To(BeEmpty())
	c.Expect(plain.Targets[0].Event.Reason).To(Equal("AllocationFailed"))
	c.Expect(whyRefused(c, "", as).Targets).To(HaveLen(8))
	c.Expect(whyRefused(c, "", as, "-A").Unchecked).To(ContainElement(HaveField("Check", "targets")))

	// What is forbidden is never called absent, whether or not it exists.
	for _, args := range [][]string{{"class/" + c.Name}, {"class/nothing"}, {"svc/kubernetes", "-n", "default"}, {"-n", "default"}, {"192.0.2.1"}} {
		c.Expect(whyRefused(c, "", append(args, as)...).Verdict).To(Equal(diagnose.Unknown), "%v", args)
	}
	c.Expect(c.Plugin(as, "describe", "class", c.Name)).To(And(HaveField("Code", 1), HaveField("Stderr", And(ContainSubstring("forbidden"), Not(ContainSubstring("not found"))))))
	c.Expect(c.Plugin(as, "why-refused", "svc/nothing")).To(And(HaveField("Code", 1), HaveField("Stderr", ContainSubstring("not found"))))
	c.Expect(c.Plugin(as, "describe", "claim", "web")).To(And(HaveField("Code", 0), HaveField("Stdout", And(ContainSubstring(ip), ContainSubstring("Not checked:")))))

	manifest := "apiVersion: " + v1alpha1.GroupVersion.String() + "\nkind: IPAddressClaim\nmetadata: {name: new}\nspec: {className: " + c.Name + "}"
	c.Expect(whyRefused(c, manifest, as, "-f", "-")).To(And(HaveField("Verdict", diagnose.Unknown), HaveField("Findings", BeEmpty())))

	// With get alone, and no right to claims, the claim is unchecked rather than missing.
	getter := whyRefused(c, "", tenant(c, "getter", "get", "services"), "svc/late")
	c.Expect(getter.Verdict).To(Equal(diagnose.Unknown))
	c.Expect(getter.Findings).To(BeEmpty())
	c.Expect(getter.Unchecked).To(ContainElement(HaveField("Check", "claim")))
}
