// Package output is what the verbs share in printing: formats, colour, and keeping the cluster's
// text from steering the terminal.
package output

import (
	"io"
	"os"
	"strconv"
	"strings"
	"unicode"

	"github.com/fatih/color"
	"k8s.io/cli-runtime/pkg/printers"
)

// Tone is how a piece of text is coloured. Every coloured state is also a word.
type Tone color.Attribute

// The tones.
const (
	Plain   Tone = Tone(color.Reset)
	Strong  Tone = Tone(color.Bold)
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
	if mode == "auto" {
		return Palette{enabled: os.Getenv("NO_COLOR") == "" && printers.AllowsColorOutput(out)}
	}
	return Palette{enabled: mode == "always"}
}

// Paint escapes text, and then colours it.
func (p Palette) Paint(tone Tone, text string) string {
	if !p.enabled || tone == Plain || text == "" {
		return Escape(text)
	}
	brush := color.New(color.Attribute(tone))
	brush.EnableColor()
	return brush.Sprint(Escape(text))
}

// Escape spells out every character that is not printable. printers.EscapeTerminal would let
// through the newlines, C1 controls and direction marks with which an annotation can fake a line.
func Escape(text string) string {
	var escaped strings.Builder
	for _, char := range text {
		if unicode.IsGraphic(char) {
			escaped.WriteRune(char)
		} else {
			escaped.WriteString(strings.Trim(strconv.QuoteRune(char), "'"))
		}
	}
	return escaped.String()
}
