package sim

import (
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
)

var (
	namedChoice     = regexp.MustCompile(`\$[a-z0-9]+`)
	innermostChoice = regexp.MustCompile(`\{[^{}]*\}`)
)

// Generate gives the random history of a seed. One in four roams over all that can happen; the
// others are short scenes, which meet a given race far more often for the same time spent.
func Generate(seed uint64) History {
	random := rand.New(rand.NewPCG(seed, seed))
	var moves []Move
	if random.IntN(4) == 0 {
		moves = roam(random)
	} else {
		moves = anyOf(random, scenes).moves(random)
	}
	return History{Schedule: seed, Moves: append(Parse(expand(random, "{|mutating-policies true +0}")), sometimesLeaving(seed, moves)...)}
}

// sometimesLeaving has one history in five leave ipclaim in place of its last move, which would mend the
// faults and let the handovers finish. It has its own dice, so that all earlier moves are the same either way.
func sometimesLeaving(seed uint64, moves []Move) []Move {
	random := rand.New(rand.NewPCG(seed, ^seed))
	if random.IntN(5) > 0 {
		return moves
	}
	return append(moves[:len(moves)-1], Parse(expand(random, "{|stop-serve +0}; leave {|||release}"))...)
}

// roam gives bursts, in which each move lands in the middle of the work that the last one caused.
func roam(random *rand.Rand) []Move {
	a := author{random: random, exists: map[string]bool{}}
	templates, faults := slices.Clone(everyday), slices.Clone(anyOf(a.random, faultThemes))
	for range 1 + a.random.IntN(3) {
		theme := anyOf(a.random, themes)
		templates = append(templates, slices.Repeat(theme, 1+4/len(theme))...)
	}
	for range a.random.IntN(3) {
		faults = append(faults, anyOf(a.random, faultThemes)...)
	}
	for _, move := range Parse(expand(a.random, opening)) {
		a.write(move)
	}
	for range 2 + a.random.IntN(3) {
		for range 2 + a.random.IntN(6) {
			if a.random.IntN(3) == 0 {
				a.writeAny(faults, 0)
			}
			a.writeAny(templates, a.random.IntN(1+a.random.IntN(20)))
		}
		if a.random.IntN(3) == 0 {
			a.moves[len(a.moves)-1].Writes = untilSettled
		}
		a.write(Move{Words: []string{"mend"}, Writes: untilSettled})
	}
	return a.moves
}

// author keeps a rough idea of which claims and Services exist, so that few moves do nothing.
type author struct {
	random *rand.Rand
	exists map[string]bool
	moves  []Move
}

func (a *author) writeAny(templates []string, writes int) {
	for {
		if a.write(Move{Words: strings.Fields(expand(a.random, anyOf(a.random, templates))), Writes: writes}) {
			return
		}
	}
}

func (a *author) write(move Move) bool {
	if verb := move.Words[0]; len(move.Words) > 1 && strings.Contains(move.Words[1], "/") {
		target, creates := move.Words[1], verb == "claim" || verb == "service"
		if a.exists[target] == creates && !slices.Contains(move.Words, "finalized") {
			return false
		}
		a.exists[target] = creates || (a.exists[target] && !strings.Contains(verb, "delete"))
	} else if verb == "delete-namespace" {
		maps.DeleteFunc(a.exists, func(target string, _ bool) bool { return strings.HasPrefix(target, move.Words[1]) })
	}
	a.moves = append(a.moves, move)
	return true
}

func expand(random *rand.Rand, text string) string {
	for namedChoice.MatchString(text) {
		text = namedChoice.ReplaceAllStringFunc(text, func(name string) string { return choices[name] })
	}
	for innermostChoice.MatchString(text) {
		text = innermostChoice.ReplaceAllStringFunc(text, func(choice string) string {
			return anyOf(random, strings.Split(strings.Trim(choice, "{}"), "|"))
		})
	}
	return text
}

func anyOf[T any](random *rand.Rand, items []T) T {
	return items[random.IntN(len(items))]
}
