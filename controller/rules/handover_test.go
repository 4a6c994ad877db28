package rules_test

import (
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

// selective is an advertisement under which a sharing key would silence a Service labelled for it.
var (
	selective = rt.L2Advertisement("selective", rt.On(func(a *metallb.Advertisement) { a.Spec.ServiceSelectors = rt.Matching("announce", "yes") }))
	announced = rt.Labelled("announce", "yes")
)

func TestTheWritesOfAnAttach(t *testing.T) {
	const (
		promise = "203.0.113.1: associatedTo=web"
		pin     = "web: +finalizer key=1 +label +marker pin=203.0.113.1 +record ask"
		park    = "IPv4 placeholder: pin=0.0.0.0"
		remove  = "IPv4 placeholder: delete"
	)
	for name, test := range map[string]struct {
		claim, service rt.Edit
		want           []string
	}{
		"Cluster":    {want: []string{promise, pin, metalLB, park, metalLB, remove}},
		"Local":      {service: rt.Local(), want: []string{promise, "IPv4 placeholder: local=app=web ask", metalLB, pin, metalLB, park, metalLB, remove}},
		"port 65535": {service: rt.Port(65535), want: []string{promise, "IPv4 placeholder: port=65534 ask", metalLB, pin, metalLB, park, metalLB, remove}},
		"its own key": {service: rt.Keyed("mine"), want: []string{
			promise, "IPv4 placeholder: key=mine ask", metalLB, "web: +finalizer +label +marker pin=203.0.113.1 +record ask", metalLB, park, metalLB, remove}},
		"its own pin":            {service: rt.LoadBalancerIP(rt.First), want: []string{promise, "web: +finalizer key=1 +label +record ask", metalLB, park, metalLB, remove}},
		"a key would silence it": {service: announced, want: []string{promise, pin, metalLB, park, metalLB, remove, "web: -key ask", metalLB}},
		"dual stack": {claim: dual, service: dual, want: []string{
			"2001:db8::1: associatedTo=web", promise, "web: +finalizer key=1 +label +marker pin=203.0.113.1,2001:db8::1 +record ask", metalLB,
			"IPv6 placeholder: pin=0.0.0.0", park, metalLB, "IPv6 placeholder: delete", remove}},
	} {
		t.Run(name, func(t *testing.T) {
			g, c := newCluster(t)
			c.WithBound(orNothing(test.claim)).Add(selective, rt.Service("web", rt.Using("web"), orNothing(test.service)))
			g.Expect(transcript(c)).To(Equal(test.want))
			g.Expect(c.MetalLB.Freed).To(BeEmpty())
		})
	}
}

func TestTheWritesOfATakeBack(t *testing.T) {
	const (
		begin   = "web: +leaving"
		create  = "IPv4 placeholder: create key=1 pin=203.0.113.1 pool=public port=65535"
		park    = "web: pin=0.0.0.0"
		rekey   = "IPv4 placeholder: key=2 ask"
		letGo   = "web: -finalizer -key -label -leaving -marker -pin -record"
		letDie  = "web: -finalizer -key -label -leaving -marker -record"
		cleared = "203.0.113.1: -associatedTo"
	)
	for name, test := range map[string]struct {
		claim, service rt.Edit
		deleted        bool
		want           []string
	}{
		"detached": {want: []string{begin, create, metalLB, park, metalLB, rekey, metalLB, letGo, cleared}},
		"deleted":  {deleted: true, want: []string{begin, create, metalLB, park, metalLB, rekey, metalLB, letDie, cleared}},
		"Local": {service: rt.Local(), want: []string{
			begin, "IPv4 placeholder: create key=1 local=app=web pin=203.0.113.1 pool=public port=65535", metalLB, park, metalLB,
			"IPv4 placeholder: key=2 -local ask", metalLB, letGo, cleared}},
		"port 65535": {service: rt.Port(65535), want: []string{
			begin, "IPv4 placeholder: create key=1 pin=203.0.113.1 pool=public port=65534", metalLB, park, metalLB,
			"IPv4 placeholder: key=2 port=65535 ask", metalLB, letGo, cleared}},
		"keyless": {service: announced, want: []string{"web: key=1 +leaving", create, metalLB, park, metalLB, rekey, metalLB, letGo, cleared}},
		"its own key": {service: rt.Keyed("mine"), want: []string{
			begin, "IPv4 placeholder: create key=mine pin=203.0.113.1 pool=public port=65535", metalLB, park, metalLB,
			"IPv4 placeholder: key=1 ask", metalLB, "web: -finalizer -label -leaving -marker -pin -record", cleared}},
		"its own pin, deleted": {service: rt.Pinned(rt.First), deleted: true, want: []string{
			begin, create, metalLB, "web: pool=parked_by_ipclaim", metalLB, rekey, metalLB, "web: -finalizer -key -label -leaving -record", cleared}},
		"its own pin, detached": {service: rt.Pinned(rt.First), want: []string{begin, create, metalLB}},
		"dual stack": {claim: dual, service: dual, want: []string{
			begin, "IPv6 placeholder: create key=1 pin=2001:db8::1 pool=public port=65535", create, metalLB, park, metalLB,
			"IPv6 placeholder: key=2 ask", "IPv4 placeholder: key=3 ask", metalLB, letGo, "2001:db8::1: -associatedTo", cleared}},
	} {
		t.Run(name, func(t *testing.T) {
			g, c := newCluster(t)
			c.WithBound(orNothing(test.claim)).Add(selective, rt.Service("web", rt.Using("web"), orNothing(test.service))).Settle()
			if test.deleted {
				c.Delete(service)
			} else {
				c.Edit(service, rt.Detached())
			}
			g.Expect(transcript(c)).To(Equal(test.want))
			g.Expect(c.MetalLB.Freed).To(BeEmpty())
		})
	}
}

func TestARivalNeverGetsItsTurn(t *testing.T) {
	stories := map[string]story{}
	for name, shape := range map[string]rt.Edit{
		"Cluster": rt.All(), "Local": rt.Local(), "port 65535": rt.Port(65535), "its own key": rt.Keyed("mine"), "its own pin": rt.Pinned(rt.First), "keyless": announced,
	} {
		stories[name] = story{func(c *rt.Cluster) {
			c.WithBound().Add(selective, rt.Service("blog/rival", rt.Pinned(rt.First), rt.Port(443)), rt.Service("web", rt.Using("web"), shape)).Settle()
			c.Delete(service).Settle().Add(rt.Service("web", rt.Using("web")))
		}, []string{"claim web Bound 203.0.113.1", "203.0.113.1 Bound to web", "service blog/rival", "service web 203.0.113.1 ours"}}
	}
	tellGapless(t, stories)
}

func TestADeletedServiceWaitsOnlyWhileThatHelps(t *testing.T) {
	for name, test := range map[string]struct {
		then  func(*rt.Cluster)
		stays bool
	}{
		"short of the timeout": {func(c *rt.Cluster) { c.RunController().Wait(plan.DefaultReleaseTimeout - time.Second) }, true},
		"at the timeout":       {then: func(c *rt.Cluster) { c.RunController().Wait(plan.DefaultReleaseTimeout) }},
		"the pool is gone":     {then: func(c *rt.Cluster) { c.Delete(pool) }},
		"no hold is admitted":  {then: func(c *rt.Cluster) { c.Edit(pool, rt.Admitting(rt.Tenant)) }},
	} {
		t.Run(name, func(t *testing.T) {
			g, c := newCluster(t)
			test.then(c.WithAttached().Delete(service))
			g.Expect(c.RunController().View.Get(service) != nil).To(Equal(test.stays))
			if !test.stays {
				g.Expect(eventsOn(c, claim)).To(ContainElement("ReleaseTimedOut"))
			}
		})
	}
}
