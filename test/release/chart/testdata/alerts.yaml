rule_files: [rules.yaml]
evaluation_interval: 1m

tests:
  - name: a conflict fires on time, although the leader changes meanwhile
    interval: 1m
    input_series:
      - {series: 'address_controller_ipaddresses{job="ipclaim-metrics",pod="a",class="public",phase="Conflict"}', values: 1 1 1 stale}
      - {series: 'address_controller_ipaddresses{job="ipclaim-metrics",pod="b",class="public",phase="Conflict"}', values: _ _ _ 1 1 1 1 stale}
      - {series: 'address_controller_ipaddresses{job="ipclaim-metrics",pod="b",class="inner",phase="Bound"}', values: 9x10}
    alert_rule_test:
      - {eval_time: 4m, alertname: IPAddressConflict}
      - eval_time: 5m
        alertname: IPAddressConflict
        exp_alerts:
          - exp_labels: {job: ipclaim-metrics, class: public, severity: critical}
            exp_annotations:
              summary: A Service has an address of class public that it was not given.
              description: Run kubectl ipclaim why-refused -A to find it.
      - {eval_time: 7m, alertname: IPAddressConflict}
      - {eval_time: 6m, alertname: IPAddressLost}

  - name: a lost address and a pending claim
    interval: 1m
    input_series:
      - {series: 'address_controller_ipaddresses{job="ipclaim-metrics",class="public",phase="Lost"}', values: 2x20}
      - {series: 'address_controller_ipaddressclaims{job="ipclaim-metrics",namespace="shop",class="public",phase="Pending"}', values: 1x20}
      - {series: 'address_controller_ipaddressclaims{job="ipclaim-metrics",namespace="blog",class="public",phase="Bound"}', values: 1x20}
    alert_rule_test:
      - {eval_time: 4m, alertname: IPAddressLost}
      - eval_time: 5m
        alertname: IPAddressLost
        exp_alerts:
          - exp_labels: {job: ipclaim-metrics, class: public, severity: critical}
            exp_annotations: {summary: An address of class public is in no pool., description: Put its range back into the pool.}
      - {eval_time: 14m, alertname: IPAddressClaimPending}
      - eval_time: 15m
        alertname: IPAddressClaimPending
        exp_alerts:
          - exp_labels: {job: ipclaim-metrics, namespace: shop, class: public, severity: warning}
            exp_annotations: {summary: A claim in namespace shop has no address., description: Run kubectl ipclaim why-refused -n shop.}

  - name: a lost claim, although no address is lost or in conflict
    interval: 1m
    input_series:
      - {series: 'address_controller_ipaddressclaims{job="ipclaim-metrics",namespace="shop",class="public",phase="Lost"}', values: 2x20}
      - {series: 'address_controller_ipaddressclaims{job="ipclaim-metrics",namespace="blog",class="public",phase="Bound"}', values: 1x20}
    alert_rule_test:
      - {eval_time: 4m, alertname: IPAddressClaimLost}
      - eval_time: 5m
        alertname: IPAddressClaimLost
        exp_alerts:
          - exp_labels: {job: ipclaim-metrics, namespace: shop, class: public, severity: critical}
            exp_annotations: {summary: A claim in namespace shop has lost its address., description: Run kubectl ipclaim why-refused -n shop.}

  - name: a Service that stays refused, beside one that is served and one that is soon mended
    interval: 1m
    input_series:
      - {series: 'ipclaim_findings{job="ipclaim-metrics",kind="Service",reason="FamilyMismatch"}', values: 1x20}
      - {series: 'ipclaim_findings{job="ipclaim-metrics",kind="Service",reason="AnnotationLost"}', values: 1x20}
      - {series: 'ipclaim_findings{job="ipclaim-metrics",kind="Service",reason="ClaimNotFound"}', values: 1x9 stale}
      - {series: 'ipclaim_findings{job="ipclaim-metrics",kind="IPAddressClass",reason="PoolNotClosed"}', values: 1x20}
    alert_rule_test:
      - {eval_time: 14m, alertname: IPAddressServiceRefused}
      - eval_time: 15m
        alertname: IPAddressServiceRefused
        exp_alerts:
          - exp_labels: {job: ipclaim-metrics, reason: FamilyMismatch, severity: warning}
            exp_annotations:
              summary: A Service does not get the claim that it names, because of FamilyMismatch.
              description: Run kubectl ipclaim why-refused -A to find it.
      - {eval_time: 15m, alertname: IPAddressPoolOpen}

  - name: a close policy that cannot be written
    interval: 1m
    input_series:
      - {series: 'ipclaim_findings{job="ipclaim-metrics",kind="ValidatingAdmissionPolicyBinding",reason="WriteRejected"}', values: 1x20}
    alert_rule_test:
      - eval_time: 5m
        alertname: IPAddressPoolOpen
        exp_alerts:
          - exp_labels: {job: ipclaim-metrics, severity: warning}
            exp_annotations: {summary: ipclaim cannot write the policy that closes the pools., description: Its log quotes the API server's refusal.}

  - name: a roomy family does not hide a full one, and a tenth free is enough
    interval: 1m
    input_series:
      - {series: 'ipclaim_pool_addresses{job="ipclaim-metrics",class="public",family="IPv4",state="free"}', values: 1x20}
      - {series: 'ipclaim_pool_addresses{job="ipclaim-metrics",class="public",family="IPv4",state="held"}', values: 9x20}
      - {series: 'ipclaim_pool_addresses{job="ipclaim-metrics",class="public",family="IPv4",state="others"}', values: 10x20}
      - {series: 'ipclaim_pool_addresses{job="ipclaim-metrics",class="public",family="IPv6",state="free"}', values: 1e19x20}
      - {series: 'ipclaim_pool_addresses{job="ipclaim-metrics",class="inner",family="IPv4",state="free"}', values: 1x20}
      - {series: 'ipclaim_pool_addresses{job="ipclaim-metrics",class="inner",family="IPv4",state="attached"}', values: 9x20}
    alert_rule_test:
      - {eval_time: 14m, alertname: IPAddressPoolNearlyFull}
      - eval_time: 15m
        alertname: IPAddressPoolNearlyFull
        exp_alerts:
          - exp_labels: {job: ipclaim-metrics, class: public, family: IPv4, severity: warning}
            exp_annotations:
              summary: Class public has 5% of its IPv4 addresses free.
              description: Add a range to its pool, or delete Released addresses that nobody wants back.

  - name: a stalled handover, and no other finding
    interval: 1m
    input_series:
      - {series: 'ipclaim_findings{job="ipclaim-metrics",kind="Service",reason="HandoverStalled"}', values: 1x5 stale}
      - {series: 'ipclaim_findings{job="ipclaim-metrics",kind="Service",reason="ClaimNotFound"}', values: 1x10}
    alert_rule_test:
      - {eval_time: 4m, alertname: IPAddressHandoverStuck}
      - eval_time: 5m
        alertname: IPAddressHandoverStuck
        exp_alerts:
          - exp_labels: {job: ipclaim-metrics, severity: warning}
            exp_annotations:
              summary: MetalLB has not confirmed the move of an address.
              description: Check that MetalLB's controller runs, and run kubectl ipclaim why-refused -A.
      - {eval_time: 8m, alertname: IPAddressHandoverStuck}

  - name: the leader goes at 10m and the standby at 20m, while another release is well
    interval: 1m
    input_series:
      - {series: 'ipclaim_leader{job="ipclaim-metrics",pod="a"}', values: 1x9 stale}
      - {series: 'ipclaim_leader{job="ipclaim-metrics",pod="b"}', values: 0x19 stale}
      - {series: 'ipclaim_leader{job="ipclaim-second-metrics",pod="c"}', values: 1x30}
    alert_rule_test:
      - {eval_time: 9m, alertname: IPClaimNoLeader}
      - {eval_time: 14m, alertname: IPClaimNoLeader}
      - eval_time: 15m
        alertname: IPClaimNoLeader
        exp_alerts: &leaderless
          - exp_labels: {job: ipclaim-metrics, severity: critical}
            exp_annotations:
              summary: No replica of ipclaim leads, or none can be scraped.
              description: Addresses stay where they are, but claims wait and so do deleted Services.
      - {eval_time: 22m, alertname: IPClaimNoLeader, exp_alerts: *leaderless}
      - {eval_time: 18m, alertname: IPClaimRoleIdle}

  - name: a leader that is kept out of one role
    interval: 1m
    input_series:
      - {series: 'ipclaim_leader{job="ipclaim-metrics",pod="a"}', values: 1x20}
      - {series: 'ipclaim_active{job="ipclaim-metrics",pod="a",role="core"}', values: 1x20}
    alert_rule_test:
      - {eval_time: 14m, alertname: IPClaimRoleIdle}
      - eval_time: 15m
        alertname: IPClaimRoleIdle
        exp_alerts:
          - exp_labels: {job: ipclaim-metrics, role: driver, severity: warning}
            exp_annotations:
              summary: ipclaim leads, but does not act as the driver.
              description: Its log names the missing CRD, or the Lease that it waits for.
