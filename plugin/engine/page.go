package engine

import (
	"fmt"
	"io"
	"strings"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/plugin/cli"
	"github.com/ipclaim/kubectl-ipclaim/plugin/migration"
)

func describeStep(step migration.Entry) string {
	return finding.Printable(strings.TrimSpace(fmt.Sprintf("%s: %s %s", step.Key(), step.Action, step.Detail)))
}

// printPlan says that there is nothing to do only if nothing of the result is missing either.
func printPlan(out io.Writer, plan migration.Plan, missing string) {
	switch {
	case len(plan.Steps) > 0:
		fmt.Fprintln(out, "Plan:")
	case missing != "":
		fmt.Fprintf(out, "Everything is written, but %s.\n", finding.Printable(missing))
	default:
		fmt.Fprintln(out, "Nothing to do.")
	}
	explained := map[string]bool{}
	for i, step := range plan.Steps {
		fmt.Fprintf(out, "%4d. %s\n", i+1, describeStep(step))
		if !explained[step.Why] {
			explained[step.Why] = true
			fmt.Fprintf(out, "      %s\n", finding.Printable(step.Why))
		}
	}
	if len(plan.Notes) > 0 {
		fmt.Fprintln(out, "\nNotes:")
	}
	for _, note := range plan.Notes {
		fmt.Fprintf(out, "  - %s\n", finding.Printable(note))
	}
	if len(plan.Steps) > 0 {
		fmt.Fprintln(out)
	}
}

// refuse gives the error that ends the run.
func refuse(out io.Writer, refusals []migration.Refusal, consequence string) error {
	fmt.Fprintf(out, "Refused. %s\n", consequence)
	for _, refusal := range refusals {
		fmt.Fprintf(out, "\n  ✗ %s\n", finding.Printable(refusal.Message))
		if refusal.Fix != "" {
			fmt.Fprintf(out, "    Fix: %s\n", finding.Printable(refusal.Fix))
		}
	}
	return cli.ExitRefused
}

func printDone(out io.Writer, kept int, moving bool, next string) {
	confirmed := fmt.Sprintf("All %d affected Services have the addresses that they had.", kept)
	switch {
	case kept == 0 && moving:
		confirmed = "No Service was affected beyond those in the plan."
	case kept == 0:
		confirmed = "No Service with an address was affected."
	case kept == 1:
		confirmed = "The one affected Service has the address that it had."
	}
	fmt.Fprintln(out, strings.TrimSpace("Done. "+confirmed+" "+next))
}

func printWarnings(out io.Writer, plan migration.Plan) {
	for _, note := range plan.Notes {
		fmt.Fprintln(out, finding.Printable(note))
	}
}
