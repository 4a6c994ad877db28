package metallb_test

import (
	"bytes"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

// MetalLB parses with package net, which takes other spellings than netip does. So the oracles
// here use it too, and give nil for what MetalLB refuses.

func endsByNet(text string) []string {
	var first, last net.IP
	if from, to, dashed := strings.Cut(text, "-"); dashed {
		first, last = net.ParseIP(strings.TrimSpace(from)), net.ParseIP(strings.TrimSpace(to))
	} else if _, block, err := net.ParseCIDR(text); err == nil {
		first, last = block.IP, slices.Clone(block.IP)
		for i := range last {
			last[i] |= ^block.Mask[i]
		}
		if first.To4() == nil {
			// The end of an IPv6 block is IPv6, even where it looks like a mapped address.
			return []string{first.String(), netip.AddrFrom16([16]byte(last)).String()}
		}
	}
	if first == nil || last == nil || (first.To4() == nil) != (last.To4() == nil) || bytes.Compare(first, last) > 0 {
		return nil
	}
	return []string{first.String(), last.String()}
}

func pinByNet(text string) []string {
	var v4, v6 []string
	for part := range strings.SplitSeq(text, ",") {
		switch ip := net.ParseIP(strings.TrimSpace(part)); {
		case ip == nil:
			return nil
		case ip.To4() != nil:
			v4 = append(v4, ip.String())
		default:
			v6 = append(v6, ip.String())
		}
	}
	if len(v4) > 1 || len(v6) > 1 {
		return nil
	}
	return append(v4, v6...)
}

func FuzzParseRange(f *testing.F) {
	for _, seed := range []string{
		"203.0.113.9/23", "203.0.113.255 - 203.0.114.0", "203.0.113.2-203.0.113.1", "255.255.255.0/24", "0.0.0.0/0", "2001:DB8::/119", "::/0", "a-b", "",
		"203.0.113.0/024", "203.0.113.0/+24", " 203.0.113.0/24", "203.0.113.00/24", "fe80::%eth0/64", "fe80::1%a-fe80::2%a", "::-203.0.113.1",
		"::ffff:203.0.113.0/120", "::ffff:203.0.113.0/96", "::ffff:203.0.113.0/95", "::ffff:203.0.113.1-203.0.113.9",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		g, want := NewWithT(t), endsByNet(text)
		span, err := metallb.ParseRange(text)
		if want == nil {
			g.Expect(err).To(MatchError(Satisfy(fitForAMessage)))
			g.Expect(span).To(BeZero())
			return
		}
		g.Expect(err).NotTo(HaveOccurred())
		g.Expect([]string{span.From().String(), span.To().String()}).To(Equal(want))
		if !span.To().Is4In6() {
			g.Expect(metallb.ParseRange(span.String())).To(Equal(span))
		}
	})
}

func FuzzParsePin(f *testing.F) {
	for _, seed := range []string{
		rt.First, "2001:DB8:0::7, " + rt.First, "::ffff:203.0.113.1," + rt.Second, "::1,::2", "fe80::1%eth0", rt.First + "/32", "\u00a0" + rt.First + "\n", "203.0.113.01", "\x1b[2J", ",", "",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		g, want := NewWithT(t), pinByNet(text)
		pin, err := metallb.ParsePin(text)
		if want == nil {
			g.Expect(err).To(MatchError(Satisfy(fitForAMessage)))
			g.Expect(pin).To(BeEmpty())
			return
		}
		g.Expect(err).NotTo(HaveOccurred())
		g.Expect(metallb.FormatPin(pin)).To(Equal(strings.Join(want, ",")))
		g.Expect(metallb.ParsePin(metallb.FormatPin(pin))).To(Equal(pin))
		g.Expect(metallb.Pin(service(rt.Pinned(text)))).To(Equal(pin))

		// The field takes one address, with no spaces.
		_, err = metallb.Pin(service(rt.LoadBalancerIP(text)))
		g.Expect(err == nil).To(Equal(net.ParseIP(text) != nil))
	})
}

// fitForAMessage reports whether text is short and printable, whatever the input that it quotes.
func fitForAMessage(text string) bool {
	return len(text) < 1200 && !strings.ContainsFunc(text, func(r rune) bool { return !strconv.IsPrint(r) })
}
