# The cluster that the golden tests look at, on 2026-03-01 at noon.
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  uid: namespace-shop
  creationTimestamp: "2026-02-01T09:00:00Z"
---
apiVersion: v1
kind: Namespace
metadata:
  name: empty
---
apiVersion: v1
kind: Namespace
metadata:
  name: blog
  uid: namespace-blog
  creationTimestamp: "2026-02-01T09:00:00Z"
---
apiVersion: v1
kind: Namespace
metadata:
  name: metallb-iad-system
  uid: namespace-metallb-iad-system
  creationTimestamp: "2026-02-01T09:00:00Z"
---
apiVersion: v1
kind: Node
metadata:
  name: one
  uid: node-one
  creationTimestamp: "2026-02-01T09:00:00Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  name: ipclaim.metallb.drivers.local.sdn.cozystack.io
  namespace: metallb-iad-system
  uid: lease-ipclaim.metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-02-01T09:00:00Z"
spec: {holderIdentity: a, leaseDurationSeconds: 15, renewTime: "2026-03-01T11:59:58.000000Z"}
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  name: public
  namespace: metallb-system
  uid: ipaddresspool-public
  creationTimestamp: "2026-02-01T09:00:00Z"
spec:
  addresses: [203.0.113.7-203.0.113.9, "2001:db8::/64"]
  autoAssign: false
  serviceAllocation: {namespaces: [shop, metallb-iad-system]}
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  name: lan
  namespace: metallb-system
  uid: ipaddresspool-lan
  creationTimestamp: "2026-02-01T09:00:00Z"
spec: {addresses: [192.0.2.1/32]}
---
apiVersion: metallb.io/v1beta1
kind: L2Advertisement
metadata:
  name: uplink
  namespace: metallb-system
  uid: l2advertisement-uplink
  creationTimestamp: "2026-02-01T09:00:00Z"
spec: {ipAddressPools: [public]}
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClass
metadata:
  name: public
  uid: ipaddressclass-public
  creationTimestamp: "2026-02-01T09:00:00Z"
  annotations: {ipaddressclass.local.sdn.cozystack.io/is-default-class: "true"}
spec: {provisioner: metallb.drivers.local.sdn.cozystack.io, releaseDelay: 2160h, parameters: {pool: public}}
status:
  conditions:
  - {type: Accepted, status: "True", reason: Accepted, lastTransitionTime: "2026-02-27T12:00:00Z", message: "New addresses come from pool public."}
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  name: web
  namespace: shop
  uid: ipaddressclaim-web
  creationTimestamp: "2026-02-01T09:00:00Z"
status:
  phase: Bound
  className: public
  addresses: [{name: ip-203-0-113-7, address: 203.0.113.7}]
  conditions:
  - {type: Bound, status: "True", reason: Bound, lastTransitionTime: "2026-02-27T12:00:00Z", message: "Bound to 203.0.113.7."}
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  name: mail
  namespace: shop
  uid: ipaddressclaim-mail
  creationTimestamp: "2026-02-01T09:00:00Z"
status:
  phase: Bound
  className: public
  addresses: [{name: ip-203-0-113-8, address: 203.0.113.8}]
  conditions:
  - {type: Bound, status: "True", reason: Bound, lastTransitionTime: "2026-02-27T12:00:00Z", message: "Bound to 203.0.113.8."}
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  name: late
  namespace: shop
  uid: ipaddressclaim-late
  creationTimestamp: "2026-02-01T09:00:00Z"
status:
  phase: Pending
  className: public
  conditions:
  - {type: Provisioned, status: "False", reason: PoolExhausted, lastTransitionTime: "2026-02-27T12:00:00Z", message: "Pool public has no free IPv4 address. Fix: Add a range."}
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  name: ip-203-0-113-7
  uid: ipaddress-ip-203-0-113-7
  creationTimestamp: "2026-02-01T09:00:00Z"
spec:
  address: 203.0.113.7
  className: public
  claimRef: {namespace: shop, name: web, uid: ipaddressclaim-web}
  source: {fromClass: {}}
status:
  phase: Bound
  associatedTo: {kind: Service, namespace: shop, name: web}
  conditions:
  - {type: Associated, status: "True", reason: Associated, lastTransitionTime: "2026-02-27T12:00:00Z", message: "Service shop/web has the address."}
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  name: ip-203-0-113-8
  uid: ipaddress-ip-203-0-113-8
  creationTimestamp: "2026-02-01T09:00:00Z"
spec:
  address: 203.0.113.8
  className: public
  claimRef: {namespace: shop, name: mail, uid: ipaddressclaim-mail}
  source: {fromClass: {}}
status:
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  name: ip-203-0-113-9
  uid: ipaddress-ip-203-0-113-9
  creationTimestamp: "2026-02-01T09:00:00Z"
spec:
  address: 203.0.113.9
  className: public
  claimRef: {namespace: shop, name: old, uid: ipaddressclaim-old}
  source: {fromClass: {}}
status:
  phase: Released
  conditions:
  - {type: Bound, status: "False", reason: Released, lastTransitionTime: "2026-02-27T12:00:00Z", message: "Claim shop/old was deleted."}
---
apiVersion: v1
kind: Service
metadata:
  name: iad-ip-203-0-113-8
  namespace: metallb-iad-system
  uid: service-iad-ip-203-0-113-8
  creationTimestamp: "2026-02-01T09:00:00Z"
  labels: {metallb.drivers.local.sdn.cozystack.io/placeholder: "true", metallb.drivers.local.sdn.cozystack.io/ip-address: ip-203-0-113-8}
  annotations:
    metallb.io/loadBalancerIPs: 203.0.113.8
    metallb.io/allow-shared-ip: ipclaim-aaaaaaaaaaaaaaaaaaaaaaaaaa
    metallb.io/ip-allocated-from-pool: public
spec: {type: LoadBalancer, externalTrafficPolicy: Cluster, ports: [{port: 65535, protocol: TCP}]}
status: {loadBalancer: {ingress: [{ip: 203.0.113.8}]}}
---
apiVersion: v1
kind: Service
metadata:
  name: iad-ip-203-0-113-9
  namespace: metallb-iad-system
  uid: service-iad-ip-203-0-113-9
  creationTimestamp: "2026-02-01T09:00:00Z"
  labels: {metallb.drivers.local.sdn.cozystack.io/placeholder: "true", metallb.drivers.local.sdn.cozystack.io/ip-address: ip-203-0-113-9}
  annotations:
    metallb.io/loadBalancerIPs: 203.0.113.9
    metallb.io/allow-shared-ip: ipclaim-bbbbbbbbbbbbbbbbbbbbbbbbbb
    metallb.io/ip-allocated-from-pool: public
spec: {type: LoadBalancer, externalTrafficPolicy: Cluster, ports: [{port: 65535, protocol: TCP}]}
status: {loadBalancer: {ingress: [{ip: 203.0.113.9}]}}
---
apiVersion: v1
kind: Service
metadata:
  name: web
  namespace: shop
  uid: service-web
  creationTimestamp: "2026-02-01T09:00:00Z"
  annotations:
    local.sdn.cozystack.io/ip-address-claim: web
    metallb.io/loadBalancerIPs: 203.0.113.7
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/ip-allocated-from-pool: public
spec: {type: LoadBalancer, externalTrafficPolicy: Cluster, selector: {app: web}, ports: [{port: 443, protocol: TCP}]}
status: {loadBalancer: {ingress: [{ip: 203.0.113.7}]}}
---
apiVersion: v1
kind: Service
metadata:
  name: late
  namespace: shop
  uid: service-late
  creationTimestamp: "2026-02-01T09:00:00Z"
  annotations:
    local.sdn.cozystack.io/ip-address-claim: late
spec: {type: LoadBalancer, externalTrafficPolicy: Cluster, selector: {app: late}, ports: [{port: 443, protocol: TCP}]}
---
apiVersion: v1
kind: Service
metadata:
  name: blog
  namespace: blog
  uid: service-blog
  creationTimestamp: "2026-02-01T09:00:00Z"
  annotations:
    metallb.io/ip-allocated-from-pool: lan
spec: {type: LoadBalancer, externalTrafficPolicy: Cluster, selector: {app: blog}, ports: [{port: 443, protocol: TCP}]}
status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
---
apiVersion: v1
kind: Service
metadata:
  name: feed
  namespace: blog
  uid: service-feed
  creationTimestamp: "2026-02-01T09:00:00Z"
  labels: {tier: edge}
spec: {type: LoadBalancer, externalTrafficPolicy: Cluster, selector: {app: feed}, ports: [{port: 443, protocol: TCP}]}
---
apiVersion: v1
kind: Service
metadata:
  name: search
  namespace: blog
  uid: service-search
  creationTimestamp: "2026-02-01T09:00:00Z"
  labels: {tier: edge}
spec: {type: LoadBalancer, externalTrafficPolicy: Cluster, selector: {app: search}, ports: [{port: 443, protocol: TCP}]}
---
apiVersion: v1
kind: Service
metadata:
  name: mirror
  namespace: blog
  uid: service-mirror
  creationTimestamp: "2026-02-01T09:00:00Z"
  annotations:
    metallb.io/loadBalancerIPs: 192.0.2.1
spec: {type: LoadBalancer, externalTrafficPolicy: Cluster, selector: {app: mirror}, ports: [{port: 443, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: web
  namespace: shop
  uid: endpointslice-web
  creationTimestamp: "2026-02-01T09:00:00Z"
  labels: {kubernetes.io/service-name: web}
endpoints: [{addresses: [10.1.0.4], nodeName: one}]
---
apiVersion: v1
kind: Event
metadata:
  name: a
  namespace: shop
  uid: event-a
  creationTimestamp: "2026-02-01T09:00:00Z"
involvedObject: {kind: IPAddressClaim, namespace: shop, name: web}
lastTimestamp: "2026-03-01T11:20:00Z"
source: {component: ipclaim}
type: Normal
reason: Bound
message: 'Bound to 203.0.113.7.'
---
apiVersion: v1
kind: Event
metadata:
  name: b
  namespace: default
  uid: event-b
  creationTimestamp: "2026-02-01T09:00:00Z"
involvedObject: {kind: IPAddress, name: ip-203-0-113-7}
lastTimestamp: "2026-03-01T11:10:00Z"
source: {component: ipclaim}
type: Normal
reason: Held
message: 'MetalLB keeps 203.0.113.7 for it.'
---
apiVersion: v1
kind: Event
metadata:
  name: c
  namespace: shop
  uid: event-c
  creationTimestamp: "2026-02-01T09:00:00Z"
involvedObject: {kind: Service, namespace: shop, name: web}
lastTimestamp: "2026-03-01T11:30:00Z"
source: {component: metallb-controller}
type: Normal
reason: IPAllocated
message: 'Assigned IP ["203.0.113.7"]'
---
apiVersion: v1
kind: Event
metadata:
  name: d
  namespace: blog
  uid: event-d
  creationTimestamp: "2026-02-01T09:00:00Z"
involvedObject: {kind: Service, namespace: blog, name: feed}
lastTimestamp: "2026-03-01T11:55:00Z"
source: {component: metallb-controller}
type: Warning
reason: AllocationFailed
message: 'Failed to allocate IP for "blog/feed": no available IPs'
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: ipclaim-close
  uid: policy-close
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: ipclaim-close
  uid: binding-close
  labels:
    local.sdn.cozystack.io/policy: close
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
spec:
  policyName: ipclaim-close
  validationActions: [Deny]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: ipclaim-guard
  uid: policy-guard
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: ipclaim-guard
  uid: binding-guard
  labels:
    local.sdn.cozystack.io/policy: guard
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
spec:
  policyName: ipclaim-guard
  validationActions: [Deny]
