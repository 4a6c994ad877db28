---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.23.0
  name: ipaddresses.local.sdn.cozystack.io
spec:
  group: local.sdn.cozystack.io
  names:
    kind: IPAddress
    listKind: IPAddressList
    plural: ipaddresses
    shortNames:
    - ipaddr
    singular: ipaddress
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.address
      name: Address
      type: string
    - jsonPath: .spec.className
      name: Class
      type: string
    - jsonPath: .status.phase
      name: Phase
      type: string
    - jsonPath: .spec.claimRef.namespace
      name: ClaimNamespace
      type: string
    - jsonPath: .spec.claimRef.name
      name: Claim
      type: string
    - jsonPath: .status.associatedTo.name
      name: AttachedTo
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          IPAddress is the ledger's entry for one reserved address. The controller writes one for each
          reservation, and an admin may write one by hand.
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
            description: Spec says which address this is and whose it is.
            properties:
              address:
                description: Address is one IPv4 or IPv6 address, with no prefix length.
                  It cannot be changed.
                maxLength: 45
                type: string
                x-kubernetes-validations:
                - message: must be one IPv4 or IPv6 address, with no prefix length
                  rule: isIP(self)
                - message: address is immutable
                  rule: self == oldSelf
              claimRef:
                description: |-
                  ClaimRef is the only record of a binding. Without a uid it sets the address aside for a
                  claim of that name. Removing it makes the address Available.
                properties:
                  name:
                    description: Name is the claim's name.
                    type: string
                  namespace:
                    description: Namespace is the claim's namespace.
                    type: string
                  uid:
                    description: UID is filled in when the claim is bound.
                    type: string
                required:
                - name
                - namespace
                type: object
              className:
                description: ClassName names the IPAddressClass that the address belongs
                  to.
                minLength: 1
                type: string
              reclaimPolicy:
                default: Retain
                description: |-
                  ReclaimPolicy says what happens when the claim is deleted. Retain keeps the address
                  reserved, as Released; Delete gives it back to the pool.
                enum:
                - Retain
                - Delete
                type: string
              source:
                description: Source says where the address came from.
                properties:
                  fromClass:
                    description: FromClass, an empty object, says that the address
                      is from the class's own range.
                    type: object
                  providerRef:
                    description: ProviderRef names a reservation that an outside provider
                      keeps.
                    properties:
                      id:
                        description: ID is the provider's name for the reservation.
                        type: string
                    required:
                    - id
                    type: object
                type: object
                x-kubernetes-validations:
                - message: exactly one of fromClass and providerRef must be set
                  rule: has(self.fromClass) != has(self.providerRef)
            required:
            - address
            - className
            - source
            type: object
          status:
            description: Status says how the address is used at present.
            properties:
              associatedTo:
                description: AssociatedTo is the Service that has the address or is
                  being given it.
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
              conditions:
                description: Conditions are Bound, Held, Associated and Conflict.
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
              phase:
                description: |-
                  Phase is Pending, Available, Bound or Released. It is Conflict while a Service that was not
                  authorised shows the address, and Lost while no pool has it.
                enum:
                - Pending
                - Available
                - Bound
                - Released
                - Conflict
                - Lost
                type: string
              sharedWith:
                description: SharedWith lists the other consumers of a shared claim.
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
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
