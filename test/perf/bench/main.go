// Command bench measures ipclaim on a throw-away cluster, each figure beside its baseline.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"regexp"
	"slices"
	"syscall"
	"time"

	"github.com/spf13/pflag"
)

type options struct {
	sizes                         []int
	samples, rounds, batch, burst int
	unrelated                     float64
	idle                          time.Duration
	only                          *regexp.Regexp
	jsonPath, serveArgs           string
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	if err != nil && !errors.Is(err, pflag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func parse(args []string) (o options, err error) {
	flags := pflag.NewFlagSet("bench", pflag.ContinueOnError)
	flags.IntSliceVar(&o.sizes, "sizes", []int{200}, "Numbers of reserved addresses to measure at, such as 200,2000.")
	flags.IntVar(&o.samples, "samples", 7, "Samples of a single operation.")
	flags.IntVar(&o.rounds, "rounds", 3, "Samples of work that is done at once.")
	flags.IntVar(&o.batch, "batch", 200, "Attaches and take-backs at once.")
	flags.IntVar(&o.burst, "burst", 1000, "Claims at once.")
	flags.Float64Var(&o.unrelated, "unrelated", 2.5, "Services of no concern to ipclaim for each address, added at the last size.")
	flags.DurationVar(&o.idle, "idle", time.Minute, "The least time for which to count the writes of an idle controller.")
	flags.StringVar(&o.jsonPath, "json", "bin/bench.json", "Where to write the figures as JSON.")
	flags.StringVar(&o.serveArgs, "serve-args", "", "Further flags for serve, such as those that turn profiling on.")
	only := flags.String("only", "", "Run only the scenes that match this regular expression.")
	if err := flags.Parse(args); err != nil {
		return o, err
	}
	slices.Sort(o.sizes)
	if len(o.sizes) == 0 || min(o.samples, o.rounds, o.batch, o.burst) < 1 || o.sizes[0] < max(o.batch, o.samples) {
		return o, errors.New("--samples, --batch, --rounds and --burst must be positive, and no size may be below the first two")
	}
	o.only, err = regexp.Compile(*only)
	return o, err
}

// run reports what it has measured even if a scene fails. A missed target is a result, not an error.
func run(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	o, err := parse(args)
	if err != nil {
		return err
	}
	r, err := newRig(ctx, o, stderr)
	if err != nil {
		return err
	}
	defer r.Close()
	defer r.fail(nil)
	failure := r.play()
	result := newReport(r.figures)
	text, err := json.MarshalIndent(result, "", "  ")
	return errors.Join(failure, err, result.print(stdout), os.WriteFile(o.jsonPath, text, 0o600))
}

type scene struct {
	name string
	play func(*rig)
	// last says that the scene is played at the last size only.
	last bool
}

// The batch comes first, while every claim is unused.
var scenes = []scene{
	{name: "batch", play: (*rig).batches},
	{name: "claim", play: (*rig).claims},
	{name: "attach", play: (*rig).attaches},
	{name: "dual", play: (*rig).dualClaims},
	{name: "together", play: (*rig).together},
	{name: "move", play: (*rig).moves},
	{name: "plugin", play: (*rig).plugin},
	{name: "memory", play: (*rig).memory, last: true},
	{name: "restart", play: (*rig).restarts},
	{name: "failover", play: (*rig).failovers},
	{name: "burst", play: (*rig).bursts},
	{name: "idle", play: (*rig).idleness, last: true},
}

func (r *rig) play() error {
	for i, size := range r.sizes {
		r.size = size
		r.say("reserving addresses")
		r.fill()
		for _, scene := range scenes {
			if r.ctx.Err() == nil && r.only.MatchString(scene.name) && (!scene.last || i == len(r.sizes)-1) {
				r.say("scene %s", scene.name)
				scene.play(r)
			}
		}
	}
	return context.Cause(r.ctx)
}
