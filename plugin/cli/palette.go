package cli

import (
	"io"
	"os"
	"regexp"
	"strings"

	"github.com/fatih/color"
	wordwrap "github.com/mitchellh/go-wordwrap"
	"golang.org/x/term"
	"k8s.io/cli-runtime/pkg/printers"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
)

// Tone is how a piece of text is coloured. Every coloured state is also a word.
type Tone color.Attribute

// The tones. The zero Tone leaves text plain.
const (
	strong  Tone = Tone(color.Bold)
	Faint   Tone = Tone(color.Faint)
	Good    Tone = Tone(color.FgGreen)
	Caution Tone = Tone(color.FgYellow)
	Bad     Tone = Tone(color.FgRed)
	Neutral Tone = Tone(color.FgCyan)
)

// Palette colours text, or leaves it as it is.
type Palette struct {
	enabled bool
	// width is the terminal's, and zero for a pipe.
	width int
}

func newPalette(mode string, out io.Writer) Palette {
	palette := Palette{enabled: mode == "always" || mode == "auto" && printers.AllowsColorOutput(out)}
	if terminal, isFile := out.(*os.File); isFile {
		palette.width, _, _ = term.GetSize(int(terminal.Fd())) // zero for what is no terminal
	}
	return palette
}

// commandStart finds the command with which a text may end.
var commandStart = regexp.MustCompile(`(^|: )(kubectl|echo) `)

// lines escapes and indents text, and wraps it. A command stays on one line, so that it can be pasted.
func (p Palette) lines(indent, label, text string) string {
	const narrowest = 30
	prose, command := finding.Printable(text), ""
	if at := commandStart.FindStringSubmatchIndex(prose); at != nil {
		prose, command = prose[:at[3]], prose[at[3]:]
	}
	if prose = label + prose; p.width-len(indent) >= narrowest && len(indent+prose+command) > p.width && prose != label {
		if prose = wordwrap.WrapString(strings.TrimSpace(prose), uint(p.width-len(indent))); command != "" {
			prose += "\n"
		}
	}
	return indent + strings.ReplaceAll(prose, "\n", "\n"+indent) + p.Paint(strong, command) + "\n"
}

// Paint escapes text, and then colours it.
func (p Palette) Paint(tone Tone, text string) string {
	if !p.enabled || tone == 0 || text == "" {
		return finding.Printable(text)
	}
	colour := color.New(color.Attribute(tone))
	colour.EnableColor()
	return colour.Sprint(finding.Printable(text))
}
