package sim

import (
	"fmt"
	"strconv"
	"strings"
)

// History is what users do to a cluster, and what goes wrong meanwhile.
type History struct {
	// Schedule seeds the order in which the controller, MetalLB and the caches take turns. Under one in
	// four, serve runs with --show-ahead=false, unless the first move says otherwise.
	Schedule uint64
	Moves    []Move
}

// Move is one line of a history, such as "edit shop/web claim=b +3". The number says how many
// writes pass before the next move. Without one, the cluster settles first.
type Move struct {
	Words  []string
	Writes int
}

const untilSettled = -1

// Parse reads moves, which end at a semicolon or with their line. One that starts with # is a comment.
func Parse(text string) []Move {
	var moves []Move
	for line := range strings.Lines(strings.ReplaceAll(text, ";", "\n")) {
		move := Move{Words: strings.Fields(line), Writes: untilSettled}
		if len(move.Words) == 0 || strings.HasPrefix(move.Words[0], "#") {
			continue
		}
		last := len(move.Words) - 1
		if count, ok := strings.CutPrefix(move.Words[last], "+"); ok {
			move.Words, move.Writes = move.Words[:last], number(count)
		}
		moves = append(moves, move)
	}
	return moves
}

func number(text string) int {
	value, err := strconv.Atoi(text)
	must(err)
	return value
}

func (m Move) String() string {
	if m.Writes == untilSettled {
		return strings.Join(m.Words, " ")
	}
	return fmt.Sprintf("%s +%d", strings.Join(m.Words, " "), m.Writes)
}

func (h History) String() string {
	lines := []string{fmt.Sprintf("# schedule %d", h.Schedule)}
	for _, move := range h.Moves {
		lines = append(lines, move.String())
	}
	return strings.Join(lines, "\n") + "\n"
}
