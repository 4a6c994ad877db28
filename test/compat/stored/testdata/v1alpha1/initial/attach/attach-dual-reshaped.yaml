# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T12:01:28Z"
  labels:
    kubernetes.io/metadata.name: attach-dual-reshaped
  name: attach-dual-reshaped
  resourceVersion: "2057"
  uid: ea5199de-f603-478f-ad6d-f8e58e1c8691
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-25T12:01:28Z"
  generation: 1
  name: attach-dual-reshaped
  namespace: metallb-system
  resourceVersion: "2097"
  uid: 07ddc7c1-167e-45ee-ae61-fd322e3aa9fe
spec:
  addresses:
  - 198.18.19.1/32
  - 2001:db8:13::1/128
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
  creationTimestamp: "2026-12-25T12:01:28Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: attach-dual-reshaped
  resourceVersion: "2075"
  uid: 143e2cb9-b7c5-434e-9a38-3220b91b18e6
spec:
  parameters:
    pool: attach-dual-reshaped
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:01:29Z"
    message: New addresses come from pool attach-dual-reshaped.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-25T12:01:29Z"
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
    metallb.io/loadBalancerIPs: 198.18.19.1
  creationTimestamp: "2026-12-25T12:01:31Z"
  name: rival-pin-v4
  namespace: attach-dual-reshaped
  resourceVersion: "2125"
  uid: 560d1e1b-83d1-4b07-8a57-af2fe7e303b1
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.12.127
  clusterIPs:
  - 10.96.12.127
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30134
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
  creationTimestamp: "2026-12-25T12:01:31Z"
  name: rival-pool-v4
  namespace: attach-dual-reshaped
  resourceVersion: "2129"
  uid: 36524b0c-e3d4-42a8-b090-b5cd31b79810
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.126.254
  clusterIPs:
  - 10.96.126.254
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31950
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
  creationTimestamp: "2026-12-25T12:01:32Z"
  name: web
  namespace: attach-dual-reshaped
  resourceVersion: "2148"
  uid: d78a8ea7-61d9-4657-95f5-f41c91840f12
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.170.153
  clusterIPs:
  - 10.96.170.153
  - fd00:10:96::a:ef4c
  externalTrafficPolicy: Local
  healthCheckNodePort: 31509
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  - IPv6
  ipFamilyPolicy: RequireDualStack
  ports:
  - name: web
    nodePort: 32040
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:01:33.126Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: attach-dual-reshaped
    metallb.drivers.local.sdn.cozystack.io/claim-uid: b89a9f50-6c12-479f-a76a-80399227939f
    metallb.drivers.local.sdn.cozystack.io/class: attach-dual-reshaped
    metallb.drivers.local.sdn.cozystack.io/handover: shared
    metallb.io/address-pool: attach-dual-reshaped
    metallb.io/allow-shared-ip: ipclaim-7isheakftiae3czas665cetwx6
    metallb.io/loadBalancerIPs: 198.18.19.1
  creationTimestamp: "2026-12-25T12:01:29Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-19-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-b89a9f50-6c12-479f-a76a-80399227939f-v4
  namespace: metallb-iad-system
  resourceVersion: "2156"
  uid: 0c78fb8e-4961-4522-aa17-4754228953b0
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.244.193
  clusterIPs:
  - 10.96.244.193
  externalTrafficPolicy: Local
  healthCheckNodePort: 31026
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
    - ip: 198.18.19.1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:01:29.411Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: attach-dual-reshaped
    metallb.drivers.local.sdn.cozystack.io/claim-uid: b89a9f50-6c12-479f-a76a-80399227939f
    metallb.drivers.local.sdn.cozystack.io/class: attach-dual-reshaped
    metallb.io/address-pool: attach-dual-reshaped
    metallb.io/allow-shared-ip: ipclaim-7isheakftiae3czas665cetwx6
    metallb.io/ip-allocated-from-pool: attach-dual-reshaped
    metallb.io/loadBalancerIPs: 2001:db8:13::1
  creationTimestamp: "2026-12-25T12:01:29Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-2001-db8-13--1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-b89a9f50-6c12-479f-a76a-80399227939f-v6
  namespace: metallb-iad-system
  resourceVersion: "2092"
  uid: 5b005940-56b2-4f90-ac5f-62735587cb68
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: fd00:10:96::c:1d31
  clusterIPs:
  - fd00:10:96::c:1d31
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv6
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
    - ip: 2001:db8:13::1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"b89a9f50-6c12-479f-a76a-80399227939f","addresses":[{"name":"ip-198-18-19-1","address":"198.18.19.1"},{"name":"ip-2001-db8-13--1","address":"2001:db8:13::1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:01:28Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: attach-dual-reshaped
  resourceVersion: "2154"
  uid: b89a9f50-6c12-479f-a76a-80399227939f
spec:
  className: attach-dual-reshaped
  family: Dual
status:
  addresses:
  - address: 198.18.19.1
    name: ip-198-18-19-1
  - address: 2001:db8:13::1
    name: ip-2001-db8-13--1
  className: attach-dual-reshaped
  conditions:
  - lastTransitionTime: "2026-12-25T12:01:30Z"
    message: The class is attach-dual-reshaped.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:01:31Z"
    message: Bound to 198.18.19.1,2001:db8:13::1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:01:31Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:01:30Z"
    message: 198.18.19.1 is being handed over, with Service web.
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
  creationTimestamp: "2026-12-25T12:01:31Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-19-1
  resourceVersion: "2151"
  uid: 93f7d4b4-d13f-448e-93ac-d8cbb63038df
spec:
  address: 198.18.19.1
  claimRef:
    name: web
    namespace: attach-dual-reshaped
    uid: b89a9f50-6c12-479f-a76a-80399227939f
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
  - lastTransitionTime: "2026-12-25T12:01:31Z"
    message: Bound to claim attach-dual-reshaped/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:01:31Z"
    message: Service attach-dual-reshaped/web does not show the address.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:01:31Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:01:31Z"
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
  creationTimestamp: "2026-12-25T12:01:30Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-2001-db8-13--1
  resourceVersion: "2153"
  uid: 4af95c17-82f8-4b6a-a1c9-1196e5c638af
spec:
  address: 2001:db8:13::1
  claimRef:
    name: web
    namespace: attach-dual-reshaped
    uid: b89a9f50-6c12-479f-a76a-80399227939f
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
  - lastTransitionTime: "2026-12-25T12:01:31Z"
    message: Bound to claim attach-dual-reshaped/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:01:31Z"
    message: Service attach-dual-reshaped/web does not show the address.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:01:31Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:01:31Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
