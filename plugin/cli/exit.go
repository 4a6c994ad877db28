package cli

import "fmt"

// ExitCode is an exit code. As an error it ends a verb that has already said all there is to say.
type ExitCode int

// The codes of failure, which are the same for every verb and output format.
const (
	ExitFailed  ExitCode = 1
	ExitUsage   ExitCode = 2
	ExitRefused ExitCode = 3
	ExitUnknown ExitCode = 4
)

func (c ExitCode) Error() string {
	return fmt.Sprintf("exit code %d", int(c))
}

// UsageError is a wrong use of the command line.
type UsageError struct{ error }

// Usagef formats a UsageError.
func Usagef(format string, args ...any) error {
	return UsageError{fmt.Errorf(format, args...)}
}
