# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T11:32:18Z"
  labels:
    kubernetes.io/metadata.name: detach-parking
  name: detach-parking
  resourceVersion: "3030"
  uid: df956469-70d6-4dac-808b-a456e95d89a1
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-31T11:32:18Z"
  generation: 1
  name: detach-parking
  namespace: metallb-system
  resourceVersion: "3070"
  uid: 8fbcae08-b4b3-4dab-8fdf-869aa50ad163
spec:
  addresses:
  - 198.18.26.1/32
  - 2001:db8:1a::1/128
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
  creationTimestamp: "2026-12-31T11:32:18Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: detach-parking
  resourceVersion: "3047"
  uid: b1f92343-9563-41d5-91b7-e60107a0e03a
spec:
  parameters:
    pool: detach-parking
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:18Z"
    message: New addresses come from pool detach-parking.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-31T11:32:18Z"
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
    metallb.io/loadBalancerIPs: 198.18.26.1
  creationTimestamp: "2026-12-31T11:32:19Z"
  name: rival-pin-v4
  namespace: detach-parking
  resourceVersion: "3095"
  uid: a1960624-1e7f-48ad-b418-8ee66d0465f1
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.131.116
  clusterIPs:
  - 10.96.131.116
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32292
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
    metallb.io/address-pool: detach-parking
  creationTimestamp: "2026-12-31T11:32:19Z"
  name: rival-pool-v4
  namespace: detach-parking
  resourceVersion: "3100"
  uid: 6fc3c03b-75a5-4c00-98ae-3b083e6ec996
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.214.44
  clusterIPs:
  - 10.96.214.44
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31944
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:32:20.453Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.26.1"],"wrote":["pin","key","label"],"leaving":"5ZKRJWBFA6BTGHXHCSNLF5GAMB"}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-362x2x5e4otrnxwu5jrtj6sgid
    metallb.io/ip-allocated-from-pool: detach-parking
    metallb.io/loadBalancerIPs: 0.0.0.0
  creationTimestamp: "2026-12-31T11:32:19Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: detach-parking
  resourceVersion: "3200"
  uid: 0737da58-2e88-4739-8623-8a159dac1469
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.45.164
  clusterIPs:
  - 10.96.45.164
  externalTrafficPolicy: Local
  healthCheckNodePort: 32600
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30970
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: web
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer:
    ingress:
    - ip: 198.18.26.1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:32:20.348Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: detach-parking
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 368af363-4ebb-4917-9e78-e384089b66e3
    metallb.drivers.local.sdn.cozystack.io/class: detach-parking
    metallb.drivers.local.sdn.cozystack.io/handover: taking:5ZKRJWBFA6BTGHXHCSNLF5GAMB
    metallb.io/address-pool: detach-parking
    metallb.io/allow-shared-ip: ipclaim-362x2x5e4otrnxwu5jrtj6sgid
    metallb.io/ip-allocated-from-pool: detach-parking
    metallb.io/loadBalancerIPs: 198.18.26.1
  creationTimestamp: "2026-12-31T11:32:20Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-26-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-198-18-26-1
  namespace: metallb-iad-system
  resourceVersion: "3198"
  uid: 002ccf2f-224d-4a19-9350-94e8ec9fe625
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.143.58
  clusterIPs:
  - 10.96.143.58
  externalTrafficPolicy: Local
  healthCheckNodePort: 30534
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
    - ip: 198.18.26.1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"368af363-4ebb-4917-9e78-e384089b66e3","addresses":[{"name":"ip-198-18-26-1","address":"198.18.26.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:32:18Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: detach-parking
  resourceVersion: "3189"
  uid: 368af363-4ebb-4917-9e78-e384089b66e3
spec:
  className: detach-parking
  family: IPv4
status:
  addresses:
  - address: 198.18.26.1
    name: ip-198-18-26-1
  className: detach-parking
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:19Z"
    message: The class is detach-parking.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:32:19Z"
    message: Bound to 198.18.26.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:32:19Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:32:20Z"
    message: Service web is handing 198.18.26.1 back to a placeholder, and is parked
      on 0.0.0.0 for the last step.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:32:19Z"
    message: The claim has 198.18.26.1.
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  consumers:
  - kind: Service
    name: web
    namespace: detach-parking
  observedGeneration: 1
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:32:19Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-26-1
  resourceVersion: "3138"
  uid: c9821837-ec35-49ad-9db9-bcf1821d0d55
spec:
  address: 198.18.26.1
  claimRef:
    name: web
    namespace: detach-parking
    uid: 368af363-4ebb-4917-9e78-e384089b66e3
  className: detach-parking
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: detach-parking
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:19Z"
    message: Bound to claim detach-parking/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:32:19Z"
    message: Service detach-parking/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:32:19Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:32:19Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
