---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.23.0
  name: ipaddressclaims.local.sdn.cozystack.io
spec:
  group: local.sdn.cozystack.io
  names:
    kind: IPAddressClaim
    listKind: IPAddressClaimList
    plural: ipaddressclaims
    shortNames:
    - ipclaim
    - ipclaims
    singular: ipaddressclaim
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.phase
      name: Phase
      type: string
    - jsonPath: .status.className
      name: Class
      type: string
    - jsonPath: .status.addresses[*].address
      name: Addresses
      type: string
    - jsonPath: .status.consumers[*].name
      name: Consumer
      priority: 1
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Reason
      priority: 1
      type: string
    - jsonPath: .status.conditions[?(@.type=="Associated")].reason
      name: Association
      priority: 1
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          IPAddressClaim is a tenant's request for an address that outlives any Service. A LoadBalancer
          Service in the same namespace uses it by naming the claim in the annotation
          local.sdn.cozystack.io/ip-address-claim.
        properties:
          apiVersion:
            description: |-
              APIVersion defines the versioned schema of this representation of an object.
              Servers should convert recognized schemas to the latest internal value, and
              may reject unrecognized values.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#resources
            type: string
          kind:
            description: |-
              Kind is a string value representing the REST resource this object represents.
              Servers may infer this from the endpoint the client submits requests to.
              Cannot be updated.
              In CamelCase.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
            type: string
          metadata:
            type: object
          spec:
            default: {}
            description: Spec says which address is wanted. Left empty, it asks for
              one IPv4 address of the default class.
            properties:
              address:
                description: |-
                  Address is the only IP address that this claim may bind: for Dual, one of each family with a comma
                  between them. It must be free in the class's pool, Available, or this namespace's own.
                maxLength: 64
                type: string
                x-kubernetes-validations:
                - message: must be an IP address with no prefix length, or two with
                    a comma between them
                  rule: size(self) == 0 || self.split(',', 2).all(part, isIP(part.trim()))
              addressName:
                description: |-
                  AddressName names the only IPAddress that this claim may bind. Nothing new is reserved
                  for a claim that sets it.
                type: string
              className:
                description: ClassName names the IPAddressClass to draw from. Empty
                  means the default class.
                type: string
              family:
                default: IPv4
                description: Family is IPv4, IPv6, or Dual for one address of each.
                enum:
                - IPv4
                - IPv6
                - Dual
                type: string
              rebind:
                description: Rebind makes the claim first take the Released address
                  of an earlier claim of this name.
                type: boolean
              shared:
                description: Shared gives the address to every Service that names
                  the claim, if MetalLB lets them share.
                type: boolean
            type: object
            x-kubernetes-validations:
            - message: address and addressName exclude each other
              rule: self.?address.orValue("") == "" || self.?addressName.orValue("")
                == ""
            - message: 'address must fit family: one address for IPv4 or IPv6, and
                one of each with a comma between them for Dual'
              rule: 'self.?address.orValue("") == "" || (self.family == ''Dual'' ?
                self.address.matches(''^([^,:]+,[^,]*:[^,]*|[^,]*:[^,]*,[^,:]+)$'')
                : !self.address.contains('','') && self.address.contains('':'') ==
                (self.family == ''IPv6''))'
          status:
            default:
              observedGeneration: -1
            description: |-
              Status lists the claim's addresses, or says why it has none. Its default makes tools that
              wait for a rollout wait for the controller too.
            properties:
              addresses:
                description: Addresses are the claim's addresses, sorted by name.
                items:
                  description: BoundAddress is one address of a claim.
                  properties:
                    address:
                      description: Address is the IP address itself.
                      type: string
                    name:
                      description: Name is the name of the IPAddress object.
                      type: string
                  required:
                  - address
                  - name
                  type: object
                type: array
              className:
                description: ClassName is the class that the claim resolved to. It
                  stays when the default class changes.
                type: string
              conditions:
                description: |-
                  Conditions are Ready, ClassResolved, Bound, Provisioned and Associated, and NeedsAttention while
                  there is a problem that none of those carries.
                items:
                  description: Condition contains details for one aspect of the current
                    state of this API Resource.
                  properties:
                    lastTransitionTime:
                      description: |-
                        lastTransitionTime is the last time the condition transitioned from one status to another.
                        This should be when the underlying condition changed.  If that is not known, then using the time when the API field changed is acceptable.
                      format: date-time
                      type: string
                    message:
                      description: |-
                        message is a human readable message indicating details about the transition.
                        This may be an empty string.
                      maxLength: 32768
                      type: string
                    observedGeneration:
                      description: |-
                        observedGeneration represents the .metadata.generation that the condition was set based upon.
                        For instance, if .metadata.generation is currently 12, but the .status.conditions[x].observedGeneration is 9, the condition is out of date
                        with respect to the current state of the instance.
                      format: int64
                      minimum: 0
                      type: integer
                    reason:
                      description: |-
                        reason contains a programmatic identifier indicating the reason for the condition's last transition.
                        Producers of specific condition types may define expected values and meanings for this field,
                        and whether the values are considered a guaranteed API.
                        The value should be a CamelCase string.
                        This field may not be empty.
                      maxLength: 1024
                      minLength: 1
                      pattern: ^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$
                      type: string
                    status:
                      description: status of the condition, one of True, False, Unknown.
                      enum:
                      - "True"
                      - "False"
                      - Unknown
                      type: string
                    type:
                      description: type of condition in CamelCase or in foo.example.com/CamelCase.
                      maxLength: 316
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$
                      type: string
                  required:
                  - lastTransitionTime
                  - message
                  - reason
                  - status
                  - type
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              consumers:
                description: Consumers are the Services that have the claim's addresses.
                items:
                  description: Association names the user of an address.
                  properties:
                    kind:
                      description: Kind is Service.
                      type: string
                    name:
                      description: Name is the Service's name.
                      type: string
                    namespace:
                      description: Namespace is the Service's namespace.
                      type: string
                  required:
                  - kind
                  - name
                  - namespace
                  type: object
                type: array
              namespaceUse:
                description: NamespaceUse is on one bound claim of each namespace
                  that the class limits.
                properties:
                  limit:
                    description: Limit is how many addresses of the class the namespace
                      may have.
                    type: integer
                  released:
                    description: Released lists those of them that deleted claims
                      left behind.
                    items:
                      type: string
                    type: array
                  used:
                    description: Used is how many it has.
                    type: integer
                required:
                - limit
                - used
                type: object
              observedGeneration:
                description: ObservedGeneration is the generation that this status
                  is about.
                format: int64
                type: integer
              phase:
                description: |-
                  Phase is Pending until every family has an address, then Bound. It is Lost while one of
                  those addresses is gone, is being deleted or is in no pool.
                enum:
                - Pending
                - Bound
                - Lost
                type: string
            type: object
        type: object
    served: true
    storage: true
    subresources:
      status: {}
