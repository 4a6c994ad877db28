// Package migrate tests the migrate verb against MetalLB's real controller and webhook.
package migrate
