package sim

import (
	"slices"

	"github.com/ipclaim/kubectl-ipclaim/test/kit/promises"
)

// schedulesPerTry allows for a race that a shorter history meets only under another schedule.
const schedulesPerTry = 6

// Shrink gives a history that breaks the same promise, and that has no move or option to spare.
func Shrink(history History, broken promises.Promise, options Options) History {
	try := func(moves []Move) bool {
		for schedule := range uint64(schedulesPerTry) {
			candidate := History{Schedule: history.Schedule + schedule, Moves: moves}
			if violation := Run(candidate, options); violation != nil && violation.Promise == broken {
				history = candidate
				return true
			}
		}
		return false
	}
	for shrunk := true; shrunk; {
		shrunk = false
		for at := len(history.Moves) - 1; at >= 0; at-- {
			shrunk = try(slices.Delete(slices.Clone(history.Moves), at, at+1)) || shrunk
		}
	}
	for at := range history.Moves {
		for simplified := true; simplified; {
			simplified = slices.ContainsFunc(simpler(history.Moves[at]), func(move Move) bool {
				return try(slices.Replace(slices.Clone(history.Moves), at, at+1, move))
			})
		}
	}
	return history
}

func simpler(move Move) []Move {
	var moves []Move
	if move.Writes != untilSettled {
		moves = append(moves, Move{Words: move.Words, Writes: untilSettled})
	}
	for at := 2; at < len(move.Words) && move.Words[0] != "copy"; at++ {
		moves = append(moves, Move{Words: slices.Delete(slices.Clone(move.Words), at, at+1), Writes: move.Writes})
	}
	return moves
}
