---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.23.0
  name: ipaddressclasses.local.sdn.cozystack.io
spec:
  group: local.sdn.cozystack.io
  names:
    kind: IPAddressClass
    listKind: IPAddressClassList
    plural: ipaddressclasses
    shortNames:
    - ipclass
    singular: ipaddressclass
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.provisioner
      name: Provisioner
      type: string
    - jsonPath: .spec.reclaimPolicy
      name: ReclaimPolicy
      type: string
    - jsonPath: .status.loadBalancerClass
      name: LoadBalancerClass
      type: string
    - jsonPath: .status.conditions[?(@.type=="Accepted")].status
      name: Accepted
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          IPAddressClass is a source of addresses that tenants can claim. For MetalLB it names an
          IPAddressPool that the admin owns.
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
            description: Spec says where addresses come from and what becomes of them.
            properties:
              parameters:
                description: |-
                  Parameters belong to the provisioner. For MetalLB there is exactly one: pool, the name of
                  an IPAddressPool that has autoAssign set to false.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              provisioner:
                description: |-
                  Provisioner names the driver that reserves addresses for this class. For MetalLB it is
                  metallb.drivers.local.sdn.cozystack.io. It cannot be changed.
                minLength: 1
                type: string
                x-kubernetes-validations:
                - message: provisioner is immutable
                  rule: self == oldSelf
              reclaimPolicy:
                default: Retain
                description: |-
                  ReclaimPolicy is copied to each new address. Retain keeps an address reserved after its
                  claim is deleted; Delete gives it back to the pool.
                enum:
                - Retain
                - Delete
                type: string
              releaseDelay:
                description: |-
                  ReleaseDelay is how long an address stays Released before any claim may bind it, as a Go
                  duration such as 720h. Without it, the address stays Released until an admin acts.
                maxLength: 64
                type: string
                x-kubernetes-validations:
                - message: must be a duration in h, m or s, such as 720h for 30 days
                  rule: self.matches('^(0|(([0-9]+([.][0-9]*)?|[.][0-9]+)(ns|us|µs|ms|s|m|h))+)$')
                    && duration(self) >= duration('0s')
            required:
            - provisioner
            type: object
          status:
            description: Status is written by the class's provisioner.
            properties:
              conditions:
                description: Conditions has Accepted, which says whether new addresses
                  can be reserved.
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
              loadBalancerClass:
                description: |-
                  LoadBalancerClass is the spec.loadBalancerClass that a Service needs in order to use an
                  address of this class. Empty means that the Service must have none.
                type: string
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
