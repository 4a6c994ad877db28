package describe

import (
	"fmt"
	"math/big"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/ipclaim/kubectl-ipclaim/plugin/cli"
)

const (
	none       = "<none>"
	labelWidth = 19
	barWidth   = 40
)

// sheet writes in the look of kubectl describe. It aligns first and colours afterwards, which
// kubectl's own writer cannot: that one escapes colour codes.
type sheet struct {
	strings.Builder

	palette cli.Palette
	now     time.Time
}

// field leaves out a value that is empty.
func (s *sheet) field(label, value string) {
	if value != "" {
		s.painted(label+":", cli.Escape(value))
	}
}

func (s *sheet) painted(label, value string) {
	fmt.Fprintf(s, "%-*s%s\n", labelWidth, label, value)
}

func (s *sheet) moment(at time.Time) string {
	return fmt.Sprintf("%s (%s ago)", at.Format(time.RFC3339), cli.Age(at, s.now))
}

func (s *sheet) table(title string, header []string, rows [][]string) {
	if len(rows) == 0 {
		s.field(title, none)
		return
	}
	rule, widths := make([]string, len(header)), make([]int, len(header))
	for i, name := range header {
		rule[i] = strings.Repeat("-", len(name))
	}
	rows = append([][]string{header, rule}, rows...)
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], utf8.RuneCountInString(cli.Escape(cell)))
		}
	}
	s.WriteString(title + ":\n")
	for _, row := range rows {
		line := ""
		for i, cell := range row {
			line += "  " + s.palette.Paint(toneOf(cell), cell) + strings.Repeat(" ", widths[i]-utf8.RuneCountInString(cli.Escape(cell)))
		}
		s.WriteString(strings.TrimRight(line, " ") + "\n")
	}
}

// toneOf colours the words that name a state.
func toneOf(word string) cli.Tone {
	switch word {
	case "Bound", "Available", "ok":
		return cli.Good
	case "Pending", "Released", "AwaitingRestore", "Warning", "waiting", "unknown":
		return cli.Caution
	case "Lost", "Conflict", "refused":
		return cli.Bad
	}
	return cli.Plain
}

// usageBar draws a pool's use. Every count above zero gets at least one cell, so that a few
// addresses show in a /64, and so does the last free one of a nearly full pool.
func usageBar(used usage, palette cli.Palette) (bar, legend string) {
	size, _ := new(big.Int).SetString(used.Size, 10)
	free, _ := new(big.Int).SetString(used.Free, 10)
	parts := []struct {
		count        *big.Int
		glyph, label string
		tone         cli.Tone
		cells        int
	}{
		{big.NewInt(int64(used.Attached)), "█", "attached", cli.Good, 0},
		{big.NewInt(int64(used.Held)), "▓", "held", cli.Neutral, 0},
		{big.NewInt(int64(used.Released)), "▒", "released", cli.Caution, 0},
		{big.NewInt(int64(used.Others)), "░", "taken by others", cli.Bad, 0},
		{free, "·", "free", cli.Faint, 0},
	}
	spare, largest := barWidth, 0
	for i, part := range parts {
		share := new(big.Int).Mul(part.count, big.NewInt(barWidth))
		parts[i].cells = max(int(share.Div(share, size).Int64()), part.count.Sign())
		spare -= parts[i].cells
		if part.count.Cmp(parts[largest].count) > 0 {
			largest = i
		}
	}
	parts[largest].cells += spare
	var counts []string
	for _, part := range parts {
		bar += palette.Paint(part.tone, strings.Repeat(part.glyph, part.cells))
		counts = append(counts, fmt.Sprintf("%s %s %s", palette.Paint(part.tone, part.glyph), part.count, part.label))
	}
	return fmt.Sprintf("[%s] %s of %s in use", bar, new(big.Int).Sub(size, free), size), strings.Join(counts, "  ")
}

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}
