# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T11:31:32Z"
  labels:
    kubernetes.io/metadata.name: placeholders
  name: placeholders
  resourceVersion: "969"
  uid: 0162c7a5-cfea-4e34-97fe-87525c617dff
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-31T11:31:32Z"
  generation: 1
  name: placeholders
  namespace: metallb-system
  resourceVersion: "1556"
  uid: d9904ee1-504f-4730-b7aa-8a9c73f011eb
spec:
  addresses:
  - 198.18.11.1-198.18.11.9
  - 2001:db8:b::/64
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
  creationTimestamp: "2026-12-31T11:31:32Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: placeholders
  resourceVersion: "986"
  uid: 84c19cc8-b144-4d9f-8518-19561d9ffc09
spec:
  parameters:
    pool: placeholders
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:32Z"
    message: New addresses come from pool placeholders.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-31T11:31:32Z"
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:31:32.823Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: dual
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: placeholders
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 6f84e4d2-7176-4428-84d0-cb05d05974a3
    metallb.drivers.local.sdn.cozystack.io/class: placeholders
    metallb.io/address-pool: placeholders
    metallb.io/allow-shared-ip: ipclaim-gupvyu2ubg7nodx6harmtqfpj4
    metallb.io/ip-allocated-from-pool: placeholders
    metallb.io/loadBalancerIPs: 198.18.11.1
  creationTimestamp: "2026-12-31T11:31:33Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-11-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-6f84e4d2-7176-4428-84d0-cb05d05974a3-v4
  namespace: metallb-iad-system
  resourceVersion: "1003"
  uid: add7d59c-ca49-495e-b3da-ef8f8bd082fe
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.255.125
  clusterIPs:
  - 10.96.255.125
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
    - ip: 198.18.11.1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:31:32.823Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: dual
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: placeholders
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 6f84e4d2-7176-4428-84d0-cb05d05974a3
    metallb.drivers.local.sdn.cozystack.io/class: placeholders
    metallb.io/address-pool: placeholders
    metallb.io/allow-shared-ip: ipclaim-gupvyu2ubg7nodx6harmtqfpj4
    metallb.io/ip-allocated-from-pool: placeholders
    metallb.io/loadBalancerIPs: 2001:db8:b::1
  creationTimestamp: "2026-12-31T11:31:32Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-2001-db8-b--1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-6f84e4d2-7176-4428-84d0-cb05d05974a3-v6
  namespace: metallb-iad-system
  resourceVersion: "991"
  uid: ac773233-f3a5-4fce-ae01-d56b133b1895
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: fd00:10:96::d:d1e3
  clusterIPs:
  - fd00:10:96::d:d1e3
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
    - ip: 2001:db8:b::1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:31:35.627Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: taken-back
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: placeholders
    metallb.drivers.local.sdn.cozystack.io/claim-uid: e07d4481-1eb0-49fe-9dc2-6bbf2ceea532
    metallb.drivers.local.sdn.cozystack.io/class: placeholders
    metallb.io/address-pool: placeholders
    metallb.io/allow-shared-ip: ipclaim-dfjhnbbgsqaohsei5hqx6ph5ja
    metallb.io/ip-allocated-from-pool: placeholders
    metallb.io/loadBalancerIPs: 198.18.11.2
  creationTimestamp: "2026-12-31T11:31:34Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-11-2
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-198-18-11-2
  namespace: metallb-iad-system
  resourceVersion: "1129"
  uid: 3c38aedb-44f7-4648-97b8-a31e164c97c6
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.132.172
  clusterIPs:
  - 10.96.132.172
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
    - ip: 198.18.11.2
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2026-12-31T11:31:33Z"
  name: taken-back
  namespace: placeholders
  resourceVersion: "1130"
  uid: d2ed0a42-ed8a-4c9d-9bab-ed06803d0bc4
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.68.81
  clusterIPs:
  - 10.96.68.81
  externalTrafficPolicy: Local
  healthCheckNodePort: 31595
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30955
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: taken-back
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer: {}
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"6f84e4d2-7176-4428-84d0-cb05d05974a3","addresses":[{"name":"ip-198-18-11-1","address":"198.18.11.1"},{"name":"ip-2001-db8-b--1","address":"2001:db8:b::1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:31:32Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: dual
  namespace: placeholders
  resourceVersion: "1015"
  uid: 6f84e4d2-7176-4428-84d0-cb05d05974a3
spec:
  className: placeholders
  family: Dual
status:
  addresses:
  - address: 198.18.11.1
    name: ip-198-18-11-1
  - address: 2001:db8:b::1
    name: ip-2001-db8-b--1
  className: placeholders
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:33Z"
    message: The class is placeholders.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:31:33Z"
    message: Bound to 198.18.11.1,2001:db8:b::1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:33Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:31:33Z"
    message: No Service names this claim in local.sdn.cozystack.io/ip-address-claim.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:33Z"
    message: The claim has 198.18.11.1,2001:db8:b::1.
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"e07d4481-1eb0-49fe-9dc2-6bbf2ceea532","addresses":[{"name":"ip-198-18-11-2","address":"198.18.11.2"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:31:33Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: taken-back
  namespace: placeholders
  resourceVersion: "1134"
  uid: e07d4481-1eb0-49fe-9dc2-6bbf2ceea532
spec:
  className: placeholders
  family: IPv4
status:
  addresses:
  - address: 198.18.11.2
    name: ip-198-18-11-2
  className: placeholders
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:33Z"
    message: The class is placeholders.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:31:33Z"
    message: Bound to 198.18.11.2.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:33Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:31:34Z"
    message: No Service names this claim in local.sdn.cozystack.io/ip-address-claim.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:33Z"
    message: The claim has 198.18.11.2.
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
  creationTimestamp: "2026-12-31T11:31:33Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-11-1
  resourceVersion: "1012"
  uid: 5c46f470-622e-4cea-84db-cccdc1469378
spec:
  address: 198.18.11.1
  claimRef:
    name: dual
    namespace: placeholders
    uid: 6f84e4d2-7176-4428-84d0-cb05d05974a3
  className: placeholders
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:33Z"
    message: Bound to claim placeholders/dual.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:33Z"
    message: No Service uses the address.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:33Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:31:33Z"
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
  creationTimestamp: "2026-12-31T11:31:33Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-11-2
  resourceVersion: "1132"
  uid: 627223a6-b34b-41fa-8f08-adcad2a107a0
spec:
  address: 198.18.11.2
  claimRef:
    name: taken-back
    namespace: placeholders
    uid: e07d4481-1eb0-49fe-9dc2-6bbf2ceea532
  className: placeholders
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:33Z"
    message: Bound to claim placeholders/taken-back.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:35Z"
    message: No Service uses the address.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:33Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:31:33Z"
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
  creationTimestamp: "2026-12-31T11:31:33Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-2001-db8-b--1
  resourceVersion: "1013"
  uid: 43804656-560a-4e93-bc22-466814fb6b81
spec:
  address: 2001:db8:b::1
  claimRef:
    name: dual
    namespace: placeholders
    uid: 6f84e4d2-7176-4428-84d0-cb05d05974a3
  className: placeholders
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:33Z"
    message: Bound to claim placeholders/dual.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:33Z"
    message: No Service uses the address.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:33Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:31:33Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
