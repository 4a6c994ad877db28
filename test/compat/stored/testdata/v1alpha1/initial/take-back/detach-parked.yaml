# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T12:02:39Z"
  labels:
    kubernetes.io/metadata.name: detach-parked
  name: detach-parked
  resourceVersion: "3096"
  uid: 9667635b-8694-4eb5-956e-2ba86bcb8c26
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-25T12:02:39Z"
  generation: 1
  name: detach-parked
  namespace: metallb-system
  resourceVersion: "3143"
  uid: 00d5e27c-41f1-450a-bd7f-7e77def321b2
spec:
  addresses:
  - 198.18.25.1/32
  - 2001:db8:19::1/128
  autoAssign: false
  avoidBuggyIPs: false
status:
  assignedIPv4: 1
  assignedIPv6: 0
  availableIPv4: 0
  availableIPv6: 1
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClass
metadata:
  creationTimestamp: "2026-12-25T12:02:39Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: detach-parked
  resourceVersion: "3113"
  uid: 2246a07b-ecaa-4bb3-bbe3-dcf4fc6f6dbf
spec:
  parameters:
    pool: detach-parked
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:02:39Z"
    message: New addresses come from pool detach-parked.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-25T12:02:39Z"
    message: The controller of this provisioner also binds its claims, so other instances
      do not.
    observedGeneration: 1
    reason: BindsItself
    status: "True"
    type: BindsItself
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    metallb.io/loadBalancerIPs: 198.18.25.1
  creationTimestamp: "2026-12-25T12:02:42Z"
  name: rival-pin-v4
  namespace: detach-parked
  resourceVersion: "3170"
  uid: 7c1f9a85-49f8-4259-abe6-7fc465b3557e
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.44.71
  clusterIPs:
  - 10.96.44.71
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32077
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: rival-pin-v4
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    metallb.io/address-pool: detach-parked
  creationTimestamp: "2026-12-25T12:02:42Z"
  name: rival-pool-v4
  namespace: detach-parked
  resourceVersion: "3174"
  uid: 4790d23f-706e-4b21-92eb-134be29ebf36
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.209.152
  clusterIPs:
  - 10.96.209.152
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31504
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: rival-pool-v4
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:02:51.326Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.25.1"],"wrote":["pin","key","label"],"leaving":"PJH72TASG4656VO5EFNMBGHQPO"}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-gb2hh3sd6ckpbgwrcw6a6l2o6g
    metallb.io/loadBalancerIPs: 0.0.0.0
  creationTimestamp: "2026-12-25T12:02:44Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: detach-parked
  resourceVersion: "3297"
  uid: f1ccd8b2-1019-415b-8508-318bfb4227cb
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.8.98
  clusterIPs:
  - 10.96.8.98
  externalTrafficPolicy: Local
  healthCheckNodePort: 32622
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32574
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: web
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:02:49.534Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: detach-parked
    metallb.drivers.local.sdn.cozystack.io/claim-uid: d9a5b556-9e41-40bc-ba11-83c7d401bd2e
    metallb.drivers.local.sdn.cozystack.io/class: detach-parked
    metallb.drivers.local.sdn.cozystack.io/handover: taking:PJH72TASG4656VO5EFNMBGHQPO
    metallb.io/address-pool: detach-parked
    metallb.io/allow-shared-ip: ipclaim-gb2hh3sd6ckpbgwrcw6a6l2o6g
    metallb.io/ip-allocated-from-pool: detach-parked
    metallb.io/loadBalancerIPs: 198.18.25.1
  creationTimestamp: "2026-12-25T12:02:49Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-25-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-198-18-25-1
  namespace: metallb-iad-system
  resourceVersion: "3281"
  uid: 18c22bdf-fd0b-4310-9a95-45465f9871bc
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.127.133
  clusterIPs:
  - 10.96.127.133
  externalTrafficPolicy: Local
  healthCheckNodePort: 30787
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: placeholder
    port: 65535
    protocol: TCP
    targetPort: 65535
  selector:
    app: web
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer:
    ingress:
    - ip: 198.18.25.1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"d9a5b556-9e41-40bc-ba11-83c7d401bd2e","addresses":[{"name":"ip-198-18-25-1","address":"198.18.25.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:02:39Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: detach-parked
  resourceVersion: "3259"
  uid: d9a5b556-9e41-40bc-ba11-83c7d401bd2e
spec:
  className: detach-parked
  family: IPv4
status:
  addresses:
  - address: 198.18.25.1
    name: ip-198-18-25-1
  className: detach-parked
  conditions:
  - lastTransitionTime: "2026-12-25T12:02:41Z"
    message: The class is detach-parked.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:02:42Z"
    message: Bound to 198.18.25.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:02:42Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:02:49Z"
    message: Service web is handing 198.18.25.1 back to a placeholder, and is parked
      on 0.0.0.0 for the last step.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:02:41Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-25-1
  resourceVersion: "3226"
  uid: d01e5175-1da1-42cc-88f5-1d9ffdee78cb
spec:
  address: 198.18.25.1
  claimRef:
    name: web
    namespace: detach-parked
    uid: d9a5b556-9e41-40bc-ba11-83c7d401bd2e
  className: detach-parked
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: detach-parked
  conditions:
  - lastTransitionTime: "2026-12-25T12:02:42Z"
    message: Bound to claim detach-parked/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:02:46Z"
    message: Service detach-parked/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:02:42Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:02:42Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
