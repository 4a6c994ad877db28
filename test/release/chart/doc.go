// Package chart tests the Helm chart, and how serve behaves when it is run as the chart runs it.
package chart
