package describe

import (
	"fmt"
	"regexp"
	"strings"
	"text/tabwriter"
	"time"

	kubectl "k8s.io/kubectl/pkg/describe"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/plugin/cli"
)

const (
	none       = "<none>"
	notAllowed = "<not allowed>"
	labelWidth = 19
)

// sheet writes fields and tables in the look of kubectl describe.
type sheet struct {
	kubectl.PrefixWriter

	now time.Time
}

var (
	padding = regexp.MustCompile(`(?m) +$`)
	// colourable finds a glyph of a usage bar, or a word that is alone in its column.
	colourable = regexp.MustCompile(`(?m)[█▓▒░·]|\B \w+( \B|$)`)
	tones      = map[string]cli.Tone{
		"█": cli.Good, "▓": cli.Neutral, "▒": cli.Caution, "░": cli.Bad, "·": cli.Faint,
		"Bound": cli.Good, "Available": cli.Good, "ok": cli.Good,
		"Pending": cli.Caution, "Released": cli.Caution, "AwaitingRestore": cli.Caution, "Warning": cli.Caution, "waiting": cli.Caution, "unknown": cli.Caution,
		"Lost": cli.Bad, "Conflict": cli.Bad, "refused": cli.Bad,
	}
)

// render aligns first and colours afterwards, since kubectl's writer escapes colour codes.
func render(palette cli.Palette, now time.Time, write func(sheet)) string {
	text := align(labelWidth, func(w kubectl.PrefixWriter) { write(sheet{w, now}) })
	return colourable.ReplaceAllStringFunc(text, func(cell string) string { return palette.Paint(tones[strings.TrimSpace(cell)], cell) })
}

// align pads tab-separated columns as kubectl's describers do.
func align(minWidth int, write func(kubectl.PrefixWriter)) string {
	var text strings.Builder
	columns := tabwriter.NewWriter(&text, minWidth, 8, 2, ' ', 0)
	write(kubectl.NewPrefixWriter(columns))
	_ = columns.Flush() // a Builder takes everything
	return padding.ReplaceAllString(text.String(), "")
}

// field leaves out a value that is empty. It gives a sheet for the fields that are indented under it.
func (s sheet) field(label, value string) sheet {
	if value != "" {
		s.Write(kubectl.LEVEL_0, "%s:\t%s\n", label, finding.Printable(value))
	}
	return sheet{kubectl.NewNestedPrefixWriter(s, 1), s.now}
}

func (s sheet) moment(at time.Time) string {
	return fmt.Sprintf("%s (%s ago)", at.Format(time.RFC3339), cli.Age(at, s.now))
}

func (s sheet) table(title string, header []string, rows [][]string) {
	if len(rows) == 0 {
		s.field(title, none)
		return
	}
	rule := lists.Map(header, func(name string) string { return strings.Repeat("-", len(name)) })
	s.Write(kubectl.LEVEL_0, "%s:\n%s", title, align(0, func(w kubectl.PrefixWriter) {
		for _, row := range append([][]string{header, rule}, rows...) {
			w.Write(kubectl.LEVEL_1, "%s\n", strings.Join(lists.Map(row, finding.Printable), "\t"))
		}
	}))
}

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}
