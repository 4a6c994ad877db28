package cli

import (
	"io"

	"github.com/fatih/color"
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
}

func newPalette(mode string, out io.Writer) Palette {
	return Palette{enabled: mode == "always" || mode == "auto" && printers.AllowsColorOutput(out)}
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
