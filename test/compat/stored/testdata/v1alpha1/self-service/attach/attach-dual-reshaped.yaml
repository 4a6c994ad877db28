# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T11:32:06Z"
  labels:
    kubernetes.io/metadata.name: attach-dual-reshaped
  name: attach-dual-reshaped
  resourceVersion: "2234"
  uid: 539c408a-ea26-4541-bcd8-0d4ab3ae3704
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-31T11:32:06Z"
  generation: 1
  name: attach-dual-reshaped
  namespace: metallb-system
  resourceVersion: "2273"
  uid: cf938280-eef9-415e-aea9-4fabf9577a0a
spec:
  addresses:
  - 198.18.21.1/32
  - 2001:db8:15::1/128
  autoAssign: false
  avoidBuggyIPs: false
status:
  assignedIPv4: 1
  assignedIPv6: 1
  availableIPv4: 0
  availableIPv6: 0
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClass
metadata:
  creationTimestamp: "2026-12-31T11:32:06Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: attach-dual-reshaped
  resourceVersion: "2261"
  uid: ed607e70-5e85-46e2-aa4e-c21defc7e3e0
spec:
  parameters:
    pool: attach-dual-reshaped
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:07Z"
    message: New addresses come from pool attach-dual-reshaped.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-31T11:32:07Z"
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
    metallb.io/loadBalancerIPs: 198.18.21.1
  creationTimestamp: "2026-12-31T11:32:07Z"
  name: rival-pin-v4
  namespace: attach-dual-reshaped
  resourceVersion: "2292"
  uid: 2f858f1d-15d7-42f5-b6b6-55f71b69cba7
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.48.183
  clusterIPs:
  - 10.96.48.183
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32186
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
    metallb.io/address-pool: attach-dual-reshaped
  creationTimestamp: "2026-12-31T11:32:07Z"
  name: rival-pool-v4
  namespace: attach-dual-reshaped
  resourceVersion: "2300"
  uid: 38fd55fd-af46-425a-b7ed-618d74e7aeb2
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.123.156
  clusterIPs:
  - 10.96.123.156
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32624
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
    local.sdn.cozystack.io/ip-address-claim: web
  creationTimestamp: "2026-12-31T11:32:08Z"
  name: web
  namespace: attach-dual-reshaped
  resourceVersion: "2322"
  uid: 48287045-c9e0-4265-8167-e134dd97f144
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.227.164
  clusterIPs:
  - 10.96.227.164
  - fd00:10:96::a:7ce
  externalTrafficPolicy: Local
  healthCheckNodePort: 31439
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  - IPv6
  ipFamilyPolicy: RequireDualStack
  ports:
  - name: web
    nodePort: 30824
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:32:06.854Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: attach-dual-reshaped
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 02709927-bc11-472f-ad63-616b0add92a9
    metallb.drivers.local.sdn.cozystack.io/class: attach-dual-reshaped
    metallb.io/address-pool: attach-dual-reshaped
    metallb.io/allow-shared-ip: ipclaim-xw2ynczwwjavflsxw4syntbuut
    metallb.io/ip-allocated-from-pool: attach-dual-reshaped
    metallb.io/loadBalancerIPs: 198.18.21.1
  creationTimestamp: "2026-12-31T11:32:07Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-21-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-02709927-bc11-472f-ad63-616b0add92a9-v4
  namespace: metallb-iad-system
  resourceVersion: "2272"
  uid: 20e2af18-e2c7-4b63-8764-51c7f534c06f
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.88.58
  clusterIPs:
  - 10.96.88.58
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: placeholder
    port: 65535
    protocol: TCP
    targetPort: 65535
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer:
    ingress:
    - ip: 198.18.21.1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:32:08.262Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: attach-dual-reshaped
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 02709927-bc11-472f-ad63-616b0add92a9
    metallb.drivers.local.sdn.cozystack.io/class: attach-dual-reshaped
    metallb.drivers.local.sdn.cozystack.io/handover: shared
    metallb.io/address-pool: attach-dual-reshaped
    metallb.io/allow-shared-ip: ipclaim-xw2ynczwwjavflsxw4syntbuut
    metallb.io/loadBalancerIPs: 2001:db8:15::1
  creationTimestamp: "2026-12-31T11:32:06Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-2001-db8-15--1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-02709927-bc11-472f-ad63-616b0add92a9-v6
  namespace: metallb-iad-system
  resourceVersion: "2331"
  uid: ca6d6abd-70d1-4a44-84f4-491e5563c512
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: fd00:10:96::66e8
  clusterIPs:
  - fd00:10:96::66e8
  externalTrafficPolicy: Local
  healthCheckNodePort: 32096
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv6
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
    - ip: 2001:db8:15::1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"02709927-bc11-472f-ad63-616b0add92a9","addresses":[{"name":"ip-198-18-21-1","address":"198.18.21.1"},{"name":"ip-2001-db8-15--1","address":"2001:db8:15::1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:32:06Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: attach-dual-reshaped
  resourceVersion: "2326"
  uid: 02709927-bc11-472f-ad63-616b0add92a9
spec:
  className: attach-dual-reshaped
  family: Dual
status:
  addresses:
  - address: 198.18.21.1
    name: ip-198-18-21-1
  - address: 2001:db8:15::1
    name: ip-2001-db8-15--1
  className: attach-dual-reshaped
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:07Z"
    message: The class is attach-dual-reshaped.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:32:07Z"
    message: Bound to 198.18.21.1,2001:db8:15::1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:32:07Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:32:07Z"
    message: 198.18.21.1 is being handed over, with Service web.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:32:07Z"
    message: The claim has 198.18.21.1,2001:db8:15::1.
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:32:07Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-21-1
  resourceVersion: "2323"
  uid: 73b0d551-14c6-4d7d-ae29-a1265917cca9
spec:
  address: 198.18.21.1
  claimRef:
    name: web
    namespace: attach-dual-reshaped
    uid: 02709927-bc11-472f-ad63-616b0add92a9
  className: attach-dual-reshaped
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: attach-dual-reshaped
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:07Z"
    message: Bound to claim attach-dual-reshaped/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:32:07Z"
    message: Service attach-dual-reshaped/web does not show the address.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:32:07Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:32:07Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:32:07Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-2001-db8-15--1
  resourceVersion: "2325"
  uid: c1978260-41b9-4a5f-b7d9-1c416551b57a
spec:
  address: 2001:db8:15::1
  claimRef:
    name: web
    namespace: attach-dual-reshaped
    uid: 02709927-bc11-472f-ad63-616b0add92a9
  className: attach-dual-reshaped
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: attach-dual-reshaped
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:07Z"
    message: Bound to claim attach-dual-reshaped/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:32:07Z"
    message: Service attach-dual-reshaped/web does not show the address.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:32:07Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:32:07Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
