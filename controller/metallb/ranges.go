package metallb

import (
	"fmt"
	"math/big"
	"net/netip"
	"strconv"
	"strings"

	"go4.org/netipx"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
)

// ParseRange reads one entry of a pool's addresses: a CIDR, or first-last.
func ParseRange(text string) (netipx.IPRange, error) {
	first, last, dashed := strings.Cut(text, "-")
	if !dashed {
		cidr := parseCIDR(text)
		if !cidr.IsValid() {
			return netipx.IPRange{}, fmt.Errorf("%.64q is neither a CIDR nor first-last", text)
		}
		return netipx.RangeOfPrefix(cidr), nil
	}
	span := netipx.IPRangeFrom(v1alpha1.ParseIP(strings.TrimSpace(first)), v1alpha1.ParseIP(strings.TrimSpace(last)))
	if !span.IsValid() {
		return netipx.IPRange{}, fmt.Errorf("%.100q is not two addresses of one family in rising order", text)
	}
	return span, nil
}

// parseCIDR follows net.ParseCIDR, which MetalLB uses. Unlike netip, that takes a length with
// leading zeros, and reads a block of IPv4-mapped addresses as IPv4.
func parseCIDR(text string) netip.Prefix {
	const mappingBits = 96
	address, length, _ := strings.Cut(text, "/")
	ip, badAddress := netip.ParseAddr(address)
	bits, badLength := strconv.ParseUint(length, 10, 8)
	switch {
	case badAddress != nil || badLength != nil || ip.Zone() != "":
		return netip.Prefix{}
	case ip.Is4In6() && bits >= mappingBits:
		ip, bits = ip.Unmap(), bits-mappingBits
	}
	return netip.PrefixFrom(ip, int(bits)).Masked()
}

// buggy reports whether avoidBuggyIPs skips the address.
func buggy(ip netip.Addr) bool {
	return ip.Is4() && (ip.As4()[3] == 0 || ip.As4()[3] == 255)
}

// Count gives the number of addresses in a range that the pool does not skip, without walking it.
func (p *Pool) Count(span netipx.IPRange) *big.Int {
	first, last := new(big.Int).SetBytes(span.From().AsSlice()), new(big.Int).SetBytes(span.To().AsSlice())
	if p.Spec.AvoidBuggyIPs && span.From().Is4() {
		return big.NewInt(soundBelow(last.Int64()+1) - soundBelow(first.Int64()))
	}
	return last.Sub(last, first).Add(last, big.NewInt(1))
}

// soundBelow counts the IPv4 addresses below n that end in neither .0 nor .255.
func soundBelow(n int64) int64 {
	return n/256*254 + max(n%256-1, 0)
}
