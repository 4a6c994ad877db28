package migrate

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

// twoPools gives the commands that split one class off each of two pools, and a check that the second is as it was.
func twoPools(c *harness.Case) (winner, loser []string, expectUntouched func()) {
	first := everyday(c, c.V4(0)+"/28")
	second := c.Pool([]string{c.V4(64) + " - " + c.V4(79)}, func(pool *metallb.Pool) { pool.Name, pool.Spec.AutoAssign = c.Name+"-second", nil })
	advertisement := advertise(c, view.KindL2Advertisement, c.Name, fmt.Sprintf(`{"ipAddressPools":[%q]}`, second.Name))
	return []string{"pool", first.Name, "--size=4", "--class", c.Name}, []string{"pool", second.Name, "--size=4", "--class", c.Name}, func() {
		c.T.Helper()
		c.Expect(c.Get(view.KeyOf(second))).To(And(HaveField("Spec", second.Spec), HaveField("Annotations", BeEmpty())))
		c.Expect(c.Get(advertisement)).To(HaveField("Spec.IPAddressPools", ConsistOf(second.Name)))
	}
}

func TestTheLoserOfTwoSplitsForOneClassIsUndone(t *testing.T) {
	for name, overtakenAfter := range map[string]int{"while paused": 1, "once shrunk": 2} {
		t.Run(name, func(t *testing.T) {
			c := stack.Case(t)
			winner, loser, expectUntouched := twoPools(c)
			writes := 0
			kubeconfig := intercept(c, func(*http.Request) error {
				if writes++; writes == overtakenAfter {
					c.Expect(migrate(c, append(winner, "--yes")...).Code).To(BeZero())
				}
				return nil
			})
			result := migrate(c, append(loser, "--yes", "--kubeconfig", kubeconfig)...)
			c.Expect(result).To(And(HaveField("Code", 1), HaveField("Stderr", ContainSubstring("is undone"))))
			expectUntouched()
			c.Expect(writesNothing(c, append(loser, "--dry-run")...).Stdout).To(ContainSubstring("grow it"))
			expectNothingToDo(c, winner...)
		})
	}
}

func TestASplitThatWasCutShortIsNamedAndItsFixFinishesOrUndoesIt(t *testing.T) {
	for name, overtaken := range map[string]bool{"finishes": false, "undoes": true} {
		t.Run(name, func(t *testing.T) {
			c := stack.Case(t)
			winner, loser, expectUntouched := twoPools(c)
			ctx, kill := context.WithCancel(t.Context())
			defer kill()
			writes := 0
			kubeconfig := intercept(c, func(*http.Request) error {
				if writes++; writes == 2 {
					kill()
				}
				return ctx.Err()
			})
			c.Expect(c.Command(ctx, "kubectl-ipclaim", append([]string{"migrate", "--yes", "--kubeconfig", kubeconfig}, loser...)...).Run()).NotTo(Succeed())
			if overtaken {
				atOnce(c, winner...)
				c.Annotate(c.ClassKey(), v1alpha1.HoldOnlyAnnotation, "true") // or the loser would grow it
			}

			report := c.Plugin("why-refused", "-A").Stdout
			c.Expect(report).To(And(ContainSubstring("SplitUnfinished"), ContainSubstring(c.V4(76)+"/30 has been taken out")))
			_, split, _ := strings.Cut(report, "SplitUnfinished")
			_, fix, _ := strings.Cut(split, "Fix: ")
			fix, _, _ = strings.Cut(fix, "\n")
			result := c.Run("", "sh", "-c", fix+" --yes")
			if overtaken {
				c.Expect(result).To(And(HaveField("Code", 3), HaveField("Stdout", ContainSubstring("is undone"))))
				expectUntouched()
			} else {
				c.Expect(result.Code).To(BeZero(), result.Stdout+result.Stderr)
				c.Expect(poolSpec(c, c.Name).Addresses).To(ConsistOf(c.V4(76) + "/30"))
			}
			c.Expect(c.Plugin("why-refused", "-A").Stdout).NotTo(ContainSubstring("SplitUnfinished"))
		})
	}
}

func TestASplitWhoseClassTheServerRefusesIsUndone(t *testing.T) {
	c := stack.Case(t)
	_, split, expectUntouched := twoPools(c)
	refuseClasses(c, "CREATE", "object.metadata.name != '"+c.Name+"'")
	c.Eventually(func() int { return migrate(c, append(split, "--dry-run=server")...).Code }).Should(Equal(3))
	c.Expect(migrate(c, append(split, "--yes")...)).To(And(HaveField("Code", 1), HaveField("Stderr", And(ContainSubstring("classes may not change"), ContainSubstring("is undone")))))
	expectUntouched()
	c.Expect(c.Get(c.PoolKey())).To(BeNil())
}
