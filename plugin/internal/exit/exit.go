// Package exit maps what a verb returns to the process's exit code.
package exit

import (
	"errors"
	"fmt"
)

// Code is an exit code. As an error it ends a verb that has already said all there is to say.
type Code int

// The codes, which are the same for every verb and output format.
const (
	OK      Code = 0
	Failed  Code = 1
	Usage   Code = 2
	Refused Code = 3
	Unknown Code = 4
)

func (c Code) Error() string {
	return fmt.Sprintf("exit code %d", int(c))
}

type usageError struct{ error }

// Usagef describes a wrong use of the command line.
func Usagef(format string, args ...any) error {
	return usageError{fmt.Errorf(format, args...)}
}

// Of gives the code for a verb's result, and whether the error is still to be printed.
func Of(err error) (code Code, unsaid bool) {
	switch {
	case err == nil:
		return OK, false
	case errors.As(err, &code):
		return code, false
	case errors.As(err, &usageError{}):
		return Usage, true
	}
	return Failed, true
}
