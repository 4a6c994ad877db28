package cli

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/printers"
	"sigs.k8s.io/yaml"

	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
)

// APIVersion is the version of everything that -o prints.
const APIVersion = "ipclaim/v1"

var commonFormats = []string{"text", "json", "yaml", "jsonpath", "jsonpath-as-json", "jsonpath-file", "go-template", "go-template-file"}

// Printer prints a verb's result as -o, --template and --color ask.
type Printer struct {
	out           io.Writer
	format, color string
	// own has the verb's further formats, which are text.
	own      []string
	template printers.ResourcePrinter
}

// NewPrinter adds the flags to a verb, and checks them before the verb runs.
func NewPrinter(cmd *cobra.Command, out io.Writer, own ...string) *Printer {
	p, templates := &Printer{out: out, own: own}, genericclioptions.NewKubeTemplatePrintFlags()
	formats := p.formats()
	templates.AddFlags(cmd)
	cmd.Flag("template").Usage = "The template or its file, for an -o that has none. Without -o, it is a go-template"
	cmd.Flags().StringVarP(&p.format, "output", "o", "text", "Output format. One of: "+strings.Join(formats, ", ")+". Give a template as in jsonpath={.kind}")
	completeWith(cmd, "output", formats)
	Choice(cmd, &p.color, "color", "When to use colour (auto honours NO_COLOR)", "auto", "always", "never")
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		return p.parseTemplate(templates, cmd.Flag("output").Changed)
	}
	return p
}

func (p *Printer) parseTemplate(flags *genericclioptions.KubeTemplatePrintFlags, formatGiven bool) (err error) {
	separate := *flags.TemplateArgument != ""
	switch {
	case separate && !formatGiven:
		p.format = "go-template"
	case !separate && (p.isText() || p.format == "json" || p.format == "yaml"):
		return nil
	}
	switch p.template, err = flags.ToPrinter(p.format); {
	case err == nil:
		return nil
	case !genericclioptions.IsNoCompatiblePrinterError(err):
		return Usagef("-o: %s", strings.TrimSpace(err.Error()))
	case separate:
		return Usagef("--template cannot be combined with -o %.64q", p.format)
	}
	return Usagef("-o %.64q must be one of %s", p.format, strings.Join(p.formats(), ", "))
}

func (p *Printer) formats() []string {
	return slices.Insert(slices.Clone(commonFormats), 1, p.own...)
}

func (p *Printer) isText() bool {
	return p.format == "text" || slices.Contains(p.own, p.format)
}

// Format is the value of -o.
func (p *Printer) Format() string {
	return p.format
}

// Print writes a document in the format asked for, and calls text for the default one.
func (p *Printer) Print(document any, text func(Palette) string) error {
	if p.isText() {
		_, err := io.WriteString(p.out, text(newPalette(p.color, p.out)))
		return err
	}
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(document)
	data := cluster.EscapeJSON(encoded.Bytes())
	switch {
	case err != nil:
	case p.template != nil:
		data, err = p.execute(data)
	case p.format == "yaml":
		data, err = yaml.JSONToYAML(data)
	}
	if err == nil {
		_, err = p.out.Write(data)
	}
	return err
}

var jsonEscape = regexp.MustCompile(`\\.`)

// execute runs the template on a JSON document. Control characters in its values stay as JSON spells
// them, since the template would otherwise pass them to the terminal.
func (p *Printer) execute(data []byte) ([]byte, error) {
	data = jsonEscape.ReplaceAllFunc(data, func(escape []byte) []byte {
		if escape[1] == '"' || escape[1] == '\\' {
			return escape
		}
		return append([]byte{'\\'}, escape...)
	})
	var document unstructured.Unstructured
	if err := document.UnmarshalJSON(data); err != nil {
		return nil, fmt.Errorf("preparing the template's input: %w", err)
	}
	// A printer that fails adds the whole document to its output or to its error.
	var out bytes.Buffer
	if err := p.template.PrintObj(&document, &out); err != nil {
		problem, _, _ := strings.Cut(err.Error(), ". Printing more information")
		return nil, errors.New(problem)
	}
	return out.Bytes(), nil
}
