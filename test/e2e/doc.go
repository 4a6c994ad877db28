// Package e2e tests the controller against a real API server and MetalLB's real controller.
package e2e
