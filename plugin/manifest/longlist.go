package manifest

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
)

// MaxObjectMiB bounds the YAML that is parsed at once, which takes some fifty times its size in
// memory. It is more than the API server takes for one object.
const MaxObjectMiB = 4

var (
	itemsKey = regexp.MustCompile(`(?m)^(items|"items"|'items'):[ \t]*(#.*)?\n`)
	itemDash = regexp.MustCompile(`^ *-(\s|$)`)
)

// listToJSON converts a long List one item at a time. Anything else that is so long is refused.
func (d document) listToJSON(aliases *aliasBudget) ([]byte, error) {
	key := itemsKey.FindIndex(d.text)
	if key == nil {
		return d.toJSON(aliases)
	}
	items, rest := document{d.text[key[1]:], d.line + bytes.Count(d.text[:key[1]], []byte("\n"))}.blockItems()
	if len(items) == 0 {
		return d.toJSON(aliases)
	}
	head, err := document{slices.Concat(d.text[:key[0]], []byte("items: []\n"), rest), d.line}.toJSON(aliases)
	if err != nil {
		return nil, err
	}
	// Of a repeated key the last one counts, so these items take the place of the empty ones.
	list := append(slices.Grow(head[:len(head)-1], len(d.text)), `,"items":[`...)
	for _, item := range items {
		converted, err := item.toJSON(aliases)
		if err != nil {
			return nil, fmt.Errorf("%w (the items of a List of more than %d MiB are read one by one, and cannot share anchors)", err, MaxObjectMiB)
		}
		list = append(append(list, converted[1:len(converted)-1]...), ',')
	}
	return append(list[:len(list)-1], "]}"...), nil
}

// blockItems cuts the block sequence that a text starts with into sequences of one item, and gives what follows it.
func (d document) blockItems() (items []document, rest []byte) {
	number, start, offset, indent := d.line, 0, 0, -1
	for line := range bytes.Lines(d.text) {
		switch depth := len(line) - len(bytes.TrimLeft(line, " ")); {
		case indent >= 0 && depth > indent, filler.Match(line):
		case (indent < 0 || depth == indent) && itemDash.Match(line):
			items, start, indent = append(items, document{line: number}), offset, depth
		default:
			return items, d.text[offset:]
		}
		if number, offset = number+1, offset+len(line); len(items) > 0 {
			items[len(items)-1].text = d.text[start:offset]
		}
	}
	return items, nil
}
