apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata: {name: public, namespace: lb}
spec: {addresses: [203.0.113.0/28], autoAssign: false, avoidBuggyIPs: true}
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClass
metadata: {name: public}
spec: {provisioner: metallb.drivers.local.sdn.cozystack.io, parameters: {pool: public}}
