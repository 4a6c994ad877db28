apiVersion: v2
name: ipclaim
description: Elastic IPs for Kubernetes clusters with MetalLB
type: application
version: 0.1.0
appVersion: v0.1.0
# The first release whose CEL knows IP addresses, which the CRDs and the policies need.
kubeVersion: ">=1.31.0-0"
keywords: [metallb, loadbalancer, elastic-ip]
