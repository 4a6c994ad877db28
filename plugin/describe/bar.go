package describe

import (
	"fmt"
	"math/big"
	"strings"
)

const barWidth = 40

// bar draws a pool's use. Every count above zero gets at least one cell, so that a few
// addresses show in a /64, and so does the last free one of a nearly full pool.
func (u usage) bar() (bar, legend string) {
	size, _ := new(big.Int).SetString(u.Size, 10)
	free, _ := new(big.Int).SetString(u.Free, 10)
	type part struct {
		count        *big.Int
		glyph, label string
	}
	parts, inUse := []part{
		{big.NewInt(int64(u.Attached)), "█", "attached"},
		{big.NewInt(int64(u.Held)), "▓", "held"},
		{big.NewInt(int64(u.Released)), "▒", "released"},
		{big.NewInt(int64(u.Others)), "░", "taken by others"},
		{free, "·", "free"},
	}, u.Attached+u.Held+u.Released+u.Others
	if retiring, some := new(big.Int).SetString(u.Retiring, 10); some {
		parts = append(parts, part{retiring, "x", "retiring"})
	}
	cells, spare, largest := make([]int, len(parts)), barWidth, 0
	for i, part := range parts {
		share := new(big.Int).Mul(part.count, big.NewInt(barWidth))
		cells[i] = max(int(share.Div(share, size).Int64()), part.count.Sign())
		spare -= cells[i]
		if part.count.Cmp(parts[largest].count) > 0 {
			largest = i
		}
	}
	cells[largest] += spare
	var counts []string
	for i, part := range parts {
		bar += strings.Repeat(part.glyph, cells[i])
		counts = append(counts, fmt.Sprintf("%s %s %s", part.glyph, part.count, part.label))
	}
	return fmt.Sprintf("[%s] %d of %s in use", bar, inUse, size), strings.Join(counts, "  ")
}
