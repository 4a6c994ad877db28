// Package model_test holds the simulation's model of MetalLB to the real controller.
package model_test

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/test/sim"
)

// The same random edits go to the model and to the real controller, and after each the real one
// must come to a state that the model can come to. Each edit is followed by a full pass, since
// the real one makes passes of its own after a conflict.
func TestTheModelAgreesWithMetalLB(t *testing.T) {
	const edits, editsPerRestart = 60, 30
	model := sim.NewModel()
	g, actual, random := NewWithT(t), startRealCluster(t, model.Pools()), rand.New(rand.NewPCG(1, 1))
	for i := 1; i <= edits; i++ {
		edit := model.RandomEdit(random, modelNamespace)
		if actual.store(edit) {
			g.Expect(model.Store(edit)).To(Succeed())
		}
		actual.awaitPass()
		model = actual.chosenFuture(model, false, fmt.Sprint("edit ", i, " of ", edit.Key.Name, edit.Options, " shown ", edit.Show))
		if i%editsPerRestart == 0 {
			actual.restartMetalLB()
			model = actual.chosenFuture(model, true, fmt.Sprint("the restart after edit ", i))
		}
	}
}

func (r *realCluster) chosenFuture(model *sim.Model, restarted bool, after string) *sim.Model {
	futures, chosen := model.Futures(restarted), ""
	r.g.Eventually(func() string {
		chosen = sim.Assignments(r.services())
		return chosen
	}, time.Minute, 5*time.Millisecond).Should(BeKeyOf(futures), "after %s, from %s", after, model)
	return futures[chosen]
}
