package main

import (
	"bytes"
	"fmt"
	"os"
	"regexp"
	"strings"
)

// packChart gives the chart as helm package would, with the release's version and image, and the same bytes each time.
func (r release) packChart() (name string, data []byte, err error) {
	entries, err := entriesIn(os.DirFS(chart))
	if err != nil {
		return "", nil, fmt.Errorf("reading the chart: %w", err)
	}
	chartVersion := strings.TrimPrefix(r.Version, "v")
	for i := range entries {
		e := &entries[i]
		switch e.name {
		case "Chart.yaml":
			e.data = setKey(setKey(e.data, "version", chartVersion), "appVersion", r.Version)
		case "values.yaml":
			e.data = setKey(e.data, "image", r.image)
		}
		e.name = "ipclaim/" + e.name
	}
	var packed bytes.Buffer
	err = writeTarGzip(&packed, entries)
	return "ipclaim-" + chartVersion + ".tgz", packed.Bytes(), err
}

// setKey edits the text, so that the comments stay.
func setKey(document []byte, key, value string) []byte {
	return regexp.MustCompile(`(?m)^`+key+`: .*$`).ReplaceAllLiteral(document, fmt.Appendf(nil, "%s: %q", key, value))
}
