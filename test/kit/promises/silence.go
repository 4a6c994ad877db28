package promises

import (
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// inFlight is how long a write can be on its way, while MetalLB answers after all.
const inFlight = time.Second

// noteSilence goes before a change is shown, and times our requests to MetalLB by the changes' own clock.
func (c *Checker) noteSilence(change Change) {
	for key, asked := range c.awaited {
		if service := c.cluster.Service(key.Namespace, key.Name); change.At.Sub(asked) >= c.releaseTimeout-inFlight {
			for _, ip := range append(stake(service), view.PlaceholderIP(service)) {
				c.overdue[ip] = change.At
			}
		}
	}
	before, after := versions[*corev1.Service](change)
	switch {
	case after != nil && change.Writer == Controller && metallb.Awaits(after):
		if _, waits := c.awaited[view.KeyOf(after)]; !waits {
			c.awaited[view.KeyOf(after)] = change.At
		}
	case before != nil && (after == nil || !metallb.Awaits(after)):
		delete(c.awaited, view.KeyOf(before))
	}
}

// noteRelease covers a deleted consumer that we let go while MetalLB was silent. That is no excuse for
// an address that we had not even made a placeholder for.
func (c *Checker) noteRelease(consumer *corev1.Service, at time.Time) {
	silent := false
	for _, ip := range stake(consumer) {
		last, was := c.overdue[ip]
		silent = silent || (was && (c.deposed || at.Sub(last) <= inFlight))
	}
	for _, ip := range stake(consumer) {
		switch placeholders := c.cluster.PlaceholdersAt(ip); {
		case !silent || len(placeholders) == 0:
		case c.showingOff:
			c.expose(MetalLBSilent, ip)
		case metallb.Shows(placeholders[0], ip):
			c.expose(MetalLBResumed, ip)
		}
	}
}
