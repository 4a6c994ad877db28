package cli

import (
	"errors"
	"fmt"
)

// ExitCode is an exit code. As an error it ends a verb that has already said all there is to say.
type ExitCode int

// The codes, which are the same for every verb and output format.
const (
	ExitOK      ExitCode = 0
	ExitFailed  ExitCode = 1
	ExitUsage   ExitCode = 2
	ExitRefused ExitCode = 3
	ExitUnknown ExitCode = 4
)

func (c ExitCode) Error() string {
	return fmt.Sprintf("exit code %d", int(c))
}

type usageError struct{ error }

// Usagef describes a wrong use of the command line.
func Usagef(format string, args ...any) error {
	return usageError{fmt.Errorf(format, args...)}
}

// ExitCodeOf gives the code for a verb's result, and whether the error is still to be printed.
func ExitCodeOf(err error) (code ExitCode, unsaid bool) {
	switch {
	case err == nil:
		return ExitOK, false
	case errors.As(err, &code):
		return code, false
	case errors.As(err, &usageError{}):
		return ExitUsage, true
	}
	return ExitFailed, true
}
