package finding

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Clip bounds text that a user controls, so that it cannot overflow a condition or an event.
func Clip(text string) string {
	const limit = 400
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit], "") + "…"
}

// Printable bounds a line, and spells out every character that could steer a terminal: newlines, C1
// controls and direction marks too, with which an annotation can fake a line.
func Printable(text string) string {
	const limit = 4096
	var line strings.Builder
	for _, char := range text {
		switch {
		case line.Len() >= limit:
			return line.String() + "…"
		case unicode.IsGraphic(char):
			line.WriteRune(char)
		default:
			line.WriteString(strings.Trim(strconv.QuoteRune(char), "'"))
		}
	}
	return line.String()
}

// WordsShown is how many names a message lists before it counts the rest.
const WordsShown = 8

// Prose joins words as a sentence would, and counts those past the first few.
func Prose(words []string) string {
	return ProseOf(words, len(words))
}

// ProseOf is Prose for a long list, of which it needs only the first few words.
func ProseOf(words []string, total int) string {
	if total > WordsShown {
		words = append(slices.Clone(words[:WordsShown]), fmt.Sprintf("%d more", total-WordsShown))
	}
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " and " + words[len(words)-1]
}
