// Command docgen writes the reference pages, from the catalogue of reasons and from the commands' help.
package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/plugin"
)

const notice = "<!-- Written by `make generate`. Edit %s instead. -->\n\n"

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: docgen DIRECTORY")
	}
	for name, text := range pages() {
		if err := os.WriteFile(filepath.Join(os.Args[1], name), []byte(text), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

func pages() map[string]string {
	return map[string]string{"reasons.md": reasons(), "commands.md": commands()}
}

func reasons() string {
	var page strings.Builder
	fmt.Fprintf(&page, notice, "controller/finding/catalogue.go")
	page.WriteString("# Reasons\n\nConditions, events and `kubectl ipclaim why-refused` use these codes. They are never renamed.\n" +
		"An `error` is a refusal, a `warning` blocks nothing, and an `info` is a wait that ends by itself.\n")
	about := ""
	for _, entry := range finding.Catalogue() {
		if entry.About != about {
			about = entry.About
			fmt.Fprintf(&page, "\n## %s\n\n| Code | Severity | Meaning | Remedy |\n|---|---|---|---|\n", about)
		}
		fmt.Fprintf(&page, "| `%s` | %s | %s | %s |\n", entry.Reason, entry.Severity, entry.Meaning, entry.Remedy)
	}
	return page.String()
}

func commands() string {
	root := plugin.NewCommand(genericiooptions.NewTestIOStreamsDiscard(), time.Now)
	var page strings.Builder
	fmt.Fprintf(&page, notice, "the help texts under plugin/")
	page.WriteString("# Commands\n\nEvery command takes kubectl's connection flags, such as `-n`, `--context` and `--kubeconfig`, and `-v`.\n\n" +
		"KIND is `service` (`svc`), `claim`, `class` or `address`, or any name that kubectl has for those.\n")
	verbs := root.Commands()
	// The controller's verb is hidden from help, and comes last here.
	slices.SortStableFunc(verbs, func(a, b *cobra.Command) int { return strings.Compare(fmt.Sprint(a.Hidden), fmt.Sprint(b.Hidden)) })
	for _, verb := range verbs {
		command(&page, verb)
	}
	return page.String()
}

func command(page *strings.Builder, verb *cobra.Command) {
	about := verb.Long
	if about == "" {
		about = verb.Short + "."
	}
	fmt.Fprintf(page, "\n## %s\n\n```\n%s\n```\n\n%s\n", strings.TrimPrefix(verb.CommandPath(), "kubectl ipclaim "), verb.UseLine(), about)
	if verb.Example != "" {
		fmt.Fprintf(page, "\n```sh\n%s\n```\n", strings.TrimPrefix(strings.ReplaceAll(verb.Example, "\n  ", "\n"), "  "))
	}
	if flags := verb.NonInheritedFlags(); flags.HasAvailableFlags() {
		page.WriteString("\n| Flag | Default | Meaning |\n|---|---|---|\n")
		flags.VisitAll(func(flag *pflag.Flag) {
			name, value := "`--"+flag.Name+"`", "`"+flag.DefValue+"`"
			if flag.Shorthand != "" {
				name = "`-" + flag.Shorthand + "`, " + name
			}
			if slices.Contains([]string{"", "[]", "false"}, flag.DefValue) {
				value = ""
			}
			fmt.Fprintf(page, "| %s | %s | %s |\n", name, value, strings.ReplaceAll(flag.Usage, "|", `\|`))
		})
	}
	for _, sub := range verb.Commands() {
		command(page, sub)
	}
}
