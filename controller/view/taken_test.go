package view_test

import (
	"fmt"
	"math/rand/v2"
	"net/netip"
	"slices"
	"testing"

	. "github.com/onsi/gomega"
	"go4.org/netipx"

	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

// The spans touch both ends of both families, where stepping to a neighbour fails.
var spans = []netipx.IPRange{
	netipx.MustParseIPRange("0.0.0.0-0.0.0.5"),
	netipx.MustParseIPRange("203.0.113.252-203.0.114.3"),
	netipx.MustParseIPRange("255.255.255.251-255.255.255.255"),
	netipx.MustParseIPRange("::-::5"),
	netipx.MustParseIPRange("ffff:ffff:ffff:ffff:ffff:ffff:ffff:fffb-ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff"),
}

func members(spans ...netipx.IPRange) []netip.Addr {
	ips := []netip.Addr{}
	for _, span := range spans {
		for ip := span.From(); span.Contains(ip); ip = ip.Next() {
			ips = append(ips, ip)
		}
	}
	return ips
}

func TestTheTakenSetAgreesWithANaiveOne(t *testing.T) {
	all := members(spans...)
	for seed := range uint64(10) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			g, v, random := NewWithT(t), rt.New(t).View, rand.New(rand.NewPCG(seed, 0))
			users := map[view.Key]netip.Addr{}
			for range 500 {
				ip, name := all[random.IntN(len(all))], fmt.Sprint("n", random.IntN(12))
				object := []view.Object{rt.Node(name, ip.String()), rt.Service(name, rt.Showing(ip.String())), rt.Address(ip.String(), rt.Named(name)), rt.Claim(name)}[random.IntN(4)]
				switch key, remove := view.KeyOf(object), random.IntN(3) == 0; {
				case key.Kind == view.KindClaim && remove:
					v.Propose(key, nil)
					delete(users, key)
				case key.Kind == view.KindClaim:
					v.Propose(key, []netip.Addr{ip})
					users[key] = ip
				case remove:
					v.Delete(key)
					delete(users, key)
				default:
					v.Put(object)
					users[key] = ip
				}

				within := members(spans[random.IntN(len(spans))])
				within = within[random.IntN(2) : len(within)-random.IntN(2)]
				expectTaken(g, v, within, users)
			}
		})
	}
}

func expectTaken(g *WithT, v *view.View, within []netip.Addr, users map[view.Key]netip.Addr) {
	used, taken, free := map[netip.Addr]bool{}, []netip.Addr{}, []netip.Addr{}
	for _, ip := range users {
		used[ip] = true
	}
	for _, ip := range within {
		if g.Expect(v.Taken(ip)).To(Equal(used[ip]), "%s", ip); used[ip] {
			taken = append(taken, ip)
		} else {
			free = append(free, ip)
		}
	}
	span := netipx.IPRangeFrom(within[0], within[len(within)-1])
	g.Expect(slices.AppendSeq([]netip.Addr{}, v.TakenIn(span))).To(Equal(taken))
	g.Expect(members(slices.Collect(v.FreeIn(span))...)).To(Equal(free))
}

func TestAFreeStretchOfASlash64IsOneRange(t *testing.T) {
	v := rt.New(t).Add(rt.Address("2001:db8::"), rt.Address("2001:db8::1")).View
	free := slices.Collect(v.FreeIn(netipx.RangeOfPrefix(netip.MustParsePrefix("2001:db8::/64"))))
	NewWithT(t).Expect(free).To(Equal([]netipx.IPRange{netipx.MustParseIPRange("2001:db8::2-2001:db8::ffff:ffff:ffff:ffff")}))
}
