// Package scenarios tests the controller against a real API server and MetalLB's real controller.
package scenarios
