package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"sigs.k8s.io/yaml"

	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
)

// APIVersion is the version of everything that -o prints.
const APIVersion = "ipclaim/v1"

// PrintFlags are -o and --color.
type PrintFlags struct {
	format, color string
}

// AddTo registers the flags.
func (f *PrintFlags) AddTo(cmd *cobra.Command) {
	Choice(cmd, &f.format, "output", "o", "Output format", "text", "json", "yaml")
	Choice(cmd, &f.color, "color", "", "When to use colour (auto honours NO_COLOR)", "auto", "always", "never")
}

// Print writes a model in the format asked for, with text as the renderer of the default one.
func Print[Model any](f PrintFlags, out io.Writer, model Model, text func(Model, Palette) string) error {
	if f.format != "json" && f.format != "yaml" {
		_, err := io.WriteString(out, text(model, newPalette(f.color, out)))
		return err
	}
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(model)
	data := cluster.EscapeJSON(encoded.Bytes())
	if err == nil && f.format == "yaml" {
		data, err = yaml.JSONToYAML(data)
	}
	if err != nil {
		return err
	}
	_, err = out.Write(data)
	return err
}

// Choice adds a flag that takes and completes one of a few words, of which the first is the default.
func Choice(cmd *cobra.Command, value *string, name, shorthand, usage string, words ...string) {
	*value = words[0]
	cmd.Flags().VarP(choice{value, words}, name, shorthand, fmt.Sprintf("%s: %s", usage, strings.Join(words, ", ")))
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp)) // fails only for an unknown flag
}

type choice struct {
	value *string
	words []string
}

func (c choice) String() string { return *c.value }
func (c choice) Type() string   { return "string" }

func (c choice) Set(word string) error {
	if !slices.Contains(c.words, word) {
		return fmt.Errorf("must be one of %s", strings.Join(c.words, ", "))
	}
	*c.value = word
	return nil
}
