// Package plugin tests why-refused and describe as a user runs them, against real MetalLB.
package plugin
