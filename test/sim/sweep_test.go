package sim

import (
	"fmt"
	"slices"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
)

// Each story has one right ending. Its fault is armed between the start and the change.
var stories = []struct{ name, start, change string }{
	{"reserve", "pool-size 1", "claim shop/a Dual"},
	{"bind an Available address", "address 203.0.113.2", "claim shop/a"},
	{"attach", fullPool + "service shop/web traffic=Local", "edit shop/web claim=a"},
	{"detach", fullPool + "service shop/web claim=a", "edit shop/web no=claim"},
	{"move", fullPool + "service shop/web claim=a; service shop/api claim=a", "delete shop/web"},
	{"move under Local", fullPool + "service shop/web claim=a key=own pool=public traffic=Local; service shop/api claim=a traffic=Local", "edit shop/web claim="},
	{"delete while MetalLB is down", "show-ahead true; " + fullPool + "service shop/web claim=a; stop-metallb", "delete shop/web; wait 10m"},
	{"name another claim", "claim shop/a +0; claim shop/b +0; service shop/web claim=a", "edit shop/web claim=b"},
	{"share", "pool-size 1; claim shop/a shared; service shop/web claim=a", "service shop/api claim=a port=53"},
	{"all sharers leave", "pool-size 1; claim shop/a shared; service shop/web claim=a; service shop/api claim=a port=53; service rival/x pool=public", "delete shop/web +0; delete shop/api"},
	{"rebind", "claim shop/a; delete-claim shop/a", "claim shop/a rebind"},
	{"replace a deleted claim", fullPool + "service shop/web claim=a; delete-claim shop/a; claim shop/b ip=203.0.113.1", "edit shop/web claim=b"},
	{"release", fullPool + "service shop/web claim=a", "delete-namespace shop"},
	{"give back to the pool", "class policy=Delete; " + fullPool, "delete-claim shop/a"},
	// MetalLB is paused so that it cannot serve the Service first. The second mend lands a deposed leader's write.
	{"auto-claim", "pool-size 1; pause-metallb", "service shop/web class=public; mend; mend; delete shop/web"},
}

func TestAFaultAtAnyWriteEndsAsACleanRunDoes(t *testing.T) {
	for _, story := range stories {
		for _, mode := range []string{"show-ahead true", "show-ahead false"} {
			t.Run(story.name+"/"+mode, func(t *testing.T) { sweep(NewWithT(t), mode+"; "+story.start, story.change) })
		}
	}
}

func sweep(g *WithT, start, change string) {
	run := func(what fault, write int) *world {
		return play(History{Moves: Parse(fmt.Sprintf("%s; %s %d +0; %s", start, what, write, change))}, Options{})
	}
	const never = 1000
	clean := run(crash, never)
	g.Expect(clean.violation).To(BeNil())
	for _, what := range []fault{crash, lostAnswer, deposal, serverError, timeout, passingRefusal} {
		for write := 1; ; write++ {
			faulty := run(what, write)
			g.Expect(faulty.violation).To(BeNil(), "%s at write %d", what, write)
			g.Expect(outcome(faulty.store)).To(Equal(outcome(clean.store)), "%s at write %d", what, write)
			if len(faulty.injected) > 0 {
				g.Expect(write).To(BeNumerically(">", 1), "no %s ever happened", what)
				break // past the last write
			}
		}
	}
}

// outcome leaves out what may differ between two right endings: keys, times and placeholders' names.
func outcome(s *store) []string {
	var lines []string
	for _, address := range list[*v1alpha1.IPAddress](s) {
		// Either of two sharers may be named first.
		users := lists.Map(address.Status.Associations(), func(user v1alpha1.Association) string { return user.Namespace + "/" + user.Name })
		lines = append(lines, fmt.Sprint(address.Name, address.Status.Phase, slices.Sorted(slices.Values(users)), address.Finalizers))
	}
	for _, claim := range list[*v1alpha1.IPAddressClaim](s) {
		lines = append(lines, fmt.Sprint(claim.Name, claim.Status.Phase, claim.Status.Addresses, claim.Finalizers))
	}
	for _, service := range list[*corev1.Service](s) {
		name := service.Name
		if service.Labels[v1alpha1.PlaceholderLabel] != "" {
			name = "placeholder"
		}
		lines = append(lines, fmt.Sprint(name, metallb.Shown(service), service.Finalizers))
	}
	slices.Sort(lines)
	return lines
}
