package rulestest

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"net/netip"
	"testing"
)

// WindowSize is small enough to try every address, and has several /24s.
const WindowSize = 1024

// Window is a stretch of addresses in which tests of range arithmetic count by offset. It is made
// with math/big, so it shares no code with what they test.
type Window [WindowSize]netip.Addr

// Stretch is a range of a Window, as the offsets of both ends.
type Stretch struct{ First, Last int }

// InWindows checks a property some times over, with fixed seeds, at both ends of both families and
// where a carry crosses bytes or the halves of an IPv6 address.
func InWindows(t *testing.T, rounds int, property func(*testing.T, *Window, *rand.Rand)) {
	for seed, start := range []string{"0.0.0.0", "127.255.254.0", "255.255.252.0", "::", "2001:db8::ffff:ffff:ffff:fe00", "ffff:ffff:ffff:ffff:ffff:ffff:ffff:fc00"} {
		var window Window
		first := netip.MustParseAddr(start).AsSlice()
		for offset := range window {
			number := new(big.Int).SetBytes(first)
			window[offset], _ = netip.AddrFromSlice(number.Add(number, big.NewInt(int64(offset))).FillBytes(make([]byte, len(first))))
		}
		t.Run(start, func(t *testing.T) {
			random := rand.New(rand.NewPCG(uint64(seed), 0))
			for range rounds {
				property(t, &window, random)
			}
		})
	}
}

// Offset picks a place in a Window, half of the time at or beside the edge of a /24.
func Offset(random *rand.Rand) int {
	if random.IntN(2) == 0 {
		return random.IntN(WindowSize)
	}
	return (256*random.IntN(WindowSize/256) + random.IntN(4) - 2 + WindowSize) % WindowSize
}

// Ranges picks from one to most ranges, which may overlap, and spells them as a pool would.
func (w *Window) Ranges(random *rand.Rand, most int) (texts []string, stretches []Stretch) {
	for range 1 + random.IntN(most) {
		a, b := Offset(random), Offset(random)
		stretch := Stretch{min(a, b), max(a, b)}
		text := fmt.Sprint(w[stretch.First], "-", w[stretch.Last])
		if random.IntN(2) == 0 {
			hostBits := random.IntN(10)
			stretch.First = a >> hostBits << hostBits
			stretch.Last = stretch.First + 1<<hostBits - 1
			text = fmt.Sprint(w[a], "/", w[a].BitLen()-hostBits)
		}
		texts, stretches = append(texts, text), append(stretches, stretch)
	}
	return texts, stretches
}

// Buggy reports whether avoidBuggyIPs would skip an offset.
func (w *Window) Buggy(offset int) bool {
	return w[offset].Is4() && (offset%256 == 0 || offset%256 == 255)
}

// Cover counts the stretches that have each offset.
func Cover(stretches ...Stretch) (counts [WindowSize]int) {
	for _, stretch := range stretches {
		for offset := stretch.First; offset <= stretch.Last; offset++ {
			counts[offset]++
		}
	}
	return counts
}
