apiVersion: v2
name: ipclaim
description: Elastic IPs for Kubernetes clusters with MetalLB
type: application
version: 0.1.0
appVersion: v0.1.0
# The first release with ValidatingAdmissionPolicy v1.
kubeVersion: ">=1.30.0-0"
keywords: [metallb, loadbalancer, elastic-ip]
