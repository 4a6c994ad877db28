# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-29T11:28:45Z"
  labels:
    kubernetes.io/metadata.name: hand-written
  name: hand-written
  resourceVersion: "689"
  uid: 48188d25-2c2c-46a4-b836-32649430be73
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-29T11:28:46Z"
  generation: 1
  name: hand-written
  namespace: metallb-system
  resourceVersion: "1325"
  uid: b53d8307-e93b-43df-ac67-a22c2996d265
spec:
  addresses:
  - 198.18.6.1-198.18.6.9
  - 2001:db8:6::/64
  autoAssign: false
  avoidBuggyIPs: false
status:
  assignedIPv4: 2
  assignedIPv6: 1
  availableIPv4: 7
  availableIPv6: 9223372036854775806
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClass
metadata:
  creationTimestamp: "2026-12-29T11:28:46Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: hand-written
  resourceVersion: "703"
  uid: 169c7d90-31c5-49e7-b6c5-a5336ce8a6cd
spec:
  parameters:
    pool: hand-written
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:46Z"
    message: New addresses come from pool hand-written.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-29T11:28:46Z"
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
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:28:46.056Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: to-come
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: hand-written
    metallb.drivers.local.sdn.cozystack.io/class: hand-written
    metallb.io/address-pool: hand-written
    metallb.io/allow-shared-ip: ipclaim-gcxlohvlx22xtqvwxb5vwfgb3u
    metallb.io/ip-allocated-from-pool: hand-written
    metallb.io/loadBalancerIPs: 198.18.6.1
  creationTimestamp: "2026-12-29T11:28:46Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-6-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-198-18-6-1
  namespace: metallb-iad-system
  resourceVersion: "708"
  uid: 5c8f2780-0385-4d25-a47a-e3477cdab5c4
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.125.76
  clusterIPs:
  - 10.96.125.76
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
    - ip: 198.18.6.1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:28:46.357Z"}'
    metallb.drivers.local.sdn.cozystack.io/class: hand-written
    metallb.io/address-pool: hand-written
    metallb.io/allow-shared-ip: ipclaim-hbpghazubu2zzpisazsnybsnux
    metallb.io/ip-allocated-from-pool: hand-written
    metallb.io/loadBalancerIPs: 2001:db8:6::1
  creationTimestamp: "2026-12-29T11:28:46Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-2001-db8-6--1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-2001-db8-6--1
  namespace: metallb-iad-system
  resourceVersion: "732"
  uid: bff5d822-3065-4475-8f7a-5b2b64f60c60
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: fd00:10:96::7:cd3f
  clusterIPs:
  - fd00:10:96::7:cd3f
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
    - ip: 2001:db8:6::1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-29T11:28:46.235Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: mail
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: hand-written
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 38205342-5b92-4e5d-a687-44fad8e1a548
    metallb.drivers.local.sdn.cozystack.io/class: hand-written
    metallb.io/address-pool: hand-written
    metallb.io/allow-shared-ip: ipclaim-csth7dx6oaad4srjm7nbqgaukl
    metallb.io/ip-allocated-from-pool: hand-written
    metallb.io/loadBalancerIPs: 198.18.6.2
  creationTimestamp: "2026-12-29T11:28:46Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: mail.example.com
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-mail-example-com-8f106862
  namespace: metallb-iad-system
  resourceVersion: "724"
  uid: 54b9aeed-36ed-4370-a37c-ba90890bdb81
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.173.85
  clusterIPs:
  - 10.96.173.85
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
    - ip: 198.18.6.2
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"38205342-5b92-4e5d-a687-44fad8e1a548","addresses":[{"name":"mail.example.com","address":"198.18.6.2"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:28:46Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: mail
  namespace: hand-written
  resourceVersion: "725"
  uid: 38205342-5b92-4e5d-a687-44fad8e1a548
spec:
  addressName: mail.example.com
  className: hand-written
  family: IPv4
status:
  addresses:
  - address: 198.18.6.2
    name: mail.example.com
  className: hand-written
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:46Z"
    message: The class is hand-written.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:28:46Z"
    message: Bound to 198.18.6.2.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:46Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:28:46Z"
    message: No Service names this claim in local.sdn.cozystack.io/ip-address-claim.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:28:46Z"
  finalizers:
  - local.sdn.cozystack.io/address-protection
  - metallb.drivers.local.sdn.cozystack.io/teardown
  generation: 1
  name: ip-198-18-6-1
  resourceVersion: "711"
  uid: d9b956f7-f496-4827-91e2-117c925b8e88
spec:
  address: 198.18.6.1
  claimRef:
    name: to-come
    namespace: hand-written
  className: hand-written
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:46Z"
    message: Set aside for claim hand-written/to-come.
    observedGeneration: 1
    reason: Pending
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:46Z"
    message: No Service uses the address.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:28:46Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:28:46Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Pending
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:28:46Z"
  finalizers:
  - local.sdn.cozystack.io/address-protection
  - metallb.drivers.local.sdn.cozystack.io/teardown
  generation: 1
  name: ip-2001-db8-6--1
  resourceVersion: "736"
  uid: 915e8b15-76ae-46fe-bb11-7c4f41a1c077
spec:
  address: 2001:DB8:6::1
  className: hand-written
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:46Z"
    message: Any claim of its class may bind it.
    observedGeneration: 1
    reason: Available
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:46Z"
    message: No Service uses the address.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:28:46Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:28:46Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Available
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    ipaddress.local.sdn.cozystack.io/found-as: Available
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-29T11:28:46Z"
  finalizers:
  - local.sdn.cozystack.io/address-protection
  - metallb.drivers.local.sdn.cozystack.io/teardown
  generation: 2
  name: mail.example.com
  resourceVersion: "726"
  uid: 3a1b93fc-a4b4-4e45-b59f-0689898c074d
spec:
  address: 198.18.6.2
  claimRef:
    name: mail
    namespace: hand-written
    uid: 38205342-5b92-4e5d-a687-44fad8e1a548
  className: hand-written
  reclaimPolicy: Delete
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:46Z"
    message: Bound to claim hand-written/mail.
    observedGeneration: 2
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:46Z"
    message: No Service uses the address.
    observedGeneration: 2
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-29T11:28:46Z"
    message: No other Service has the address.
    observedGeneration: 2
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-29T11:28:46Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 2
    reason: Held
    status: "True"
    type: Held
  phase: Bound
