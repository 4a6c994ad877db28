version: "2"

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - exhaustive
    - gocritic
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
  settings:
    depguard:
      rules:
        api:
          list-mode: lax
          files: ["**/controller/api/**", "**/controller/lists/*", "!$test"]
          deny: &pure
            - {pkg: github.com/ipclaim/kubectl-ipclaim, desc: imports point down the table in docs/architecture.md}
            - {pkg: k8s.io/client-go, desc: rules make no request}
        metallb:
          list-mode: lax
          files: ["**/controller/metallb/*", "**/controller/gateway/*", "!$test"]
          allow: [&api github.com/ipclaim/kubectl-ipclaim/controller/api, &lists github.com/ipclaim/kubectl-ipclaim/controller/lists]
          deny: *pure
        view:
          list-mode: lax
          files: ["**/controller/view/*", "!$test"]
          allow: [*api, *lists, &metallb github.com/ipclaim/kubectl-ipclaim/controller/metallb, &gateway github.com/ipclaim/kubectl-ipclaim/controller/gateway]
          deny: *pure
        finding:
          list-mode: lax
          files: ["**/controller/finding/*", "!$test"]
          allow: [*api, *lists, *gateway, &view github.com/ipclaim/kubectl-ipclaim/controller/view]
          deny: *pure
        plan:
          list-mode: lax
          files: ["**/controller/plan/*", "!$test"]
          allow: [*api, *lists, *metallb, *view, &finding github.com/ipclaim/kubectl-ipclaim/controller/finding]
          deny: *pure
        ledger:
          list-mode: lax
          files: ["**/controller/ledger/*", "**/controller/ourfields/*", "!$test"]
          allow: [*api, *lists, *metallb, *gateway, *view, *finding, &plan github.com/ipclaim/kubectl-ipclaim/controller/plan]
          deny: *pure
        # It serves any load balancer, so it knows neither metallb nor handover.
        binding:
          list-mode: lax
          files: ["**/controller/binding/*", "!$test"]
          allow: [*api, *lists, *view, *finding, *plan, &ledger github.com/ipclaim/kubectl-ipclaim/controller/ledger]
          deny: *pure
        driver-parts:
          list-mode: lax
          files: ["**/controller/placeholders/*", "**/controller/autoclaim/*", "**/controller/policy/*", "!$test"]
          allow: [*api, *lists, *metallb, *view, *finding, *plan, *ledger, &ourfields github.com/ipclaim/kubectl-ipclaim/controller/ourfields, &binding github.com/ipclaim/kubectl-ipclaim/controller/binding]
          deny: *pure
        handover:
          list-mode: lax
          files: ["**/controller/handover/*", "!$test"]
          allow: [*api, *lists, *metallb, *view, *finding, *plan, *ledger, *ourfields, *binding, &placeholders github.com/ipclaim/kubectl-ipclaim/controller/placeholders, &autoclaim github.com/ipclaim/kubectl-ipclaim/controller/autoclaim]
          deny: *pure
        rules:
          list-mode: lax
          files: ["**/controller/rules/*", "!$test"]
          allow: [*api, *lists, *metallb, *gateway, *view, *finding, *plan, *ledger, *ourfields, *binding, &handover github.com/ipclaim/kubectl-ipclaim/controller/handover, &policy github.com/ipclaim/kubectl-ipclaim/controller/policy]
          deny: *pure
        cluster:
          list-mode: lax
          files: ["**/controller/cluster/*", "!$test"]
          allow: [*api, *lists, *metallb, *gateway, *view]
          deny: &down
            - {pkg: github.com/ipclaim/kubectl-ipclaim, desc: imports point down the table in docs/architecture.md}
        schedule:
          list-mode: lax
          files: ["**/controller/schedule/*", "!$test"]
          allow: [*api, *lists, *view, *finding, *plan, &rules github.com/ipclaim/kubectl-ipclaim/controller/rules, &cluster github.com/ipclaim/kubectl-ipclaim/controller/cluster]
          deny: *down
        run:
          list-mode: lax
          files: ["**/controller/run/*", "!$test"]
          allow: [&controller github.com/ipclaim/kubectl-ipclaim/controller]
          deny: *down
        explain:
          list-mode: lax
          files: ["**/plugin/explain/*", "**/plugin/manifest/*", "!$test"]
          allow: [*controller]
          deny: *down
        forecast:
          list-mode: lax
          files: ["**/plugin/forecast/*", "!$test"]
          allow: [*controller, &explain github.com/ipclaim/kubectl-ipclaim/plugin/explain]
          deny: *down
        diagnose:
          list-mode: lax
          files: ["**/plugin/diagnose/*", "**/plugin/migration/*", "!$test"]
          allow: [*controller, *explain, &forecast github.com/ipclaim/kubectl-ipclaim/plugin/forecast]
          deny: *down
        gather:
          list-mode: lax
          files: ["**/plugin/gather/*", "!$test"]
          allow: [*controller, *explain, *forecast, &diagnose github.com/ipclaim/kubectl-ipclaim/plugin/diagnose]
          deny: *down
        cli:
          list-mode: lax
          files: ["**/plugin/cli/*", "!$test"]
          allow: [*controller, *explain, *forecast, *diagnose, &gather github.com/ipclaim/kubectl-ipclaim/plugin/gather]
          deny: *down
        verbs:
          list-mode: lax
          files: ["**/plugin/{bundle,describe,engine,list,migrate,selfservice,serve,whyrefused}/*", "!$test"]
          allow: [github.com/ipclaim/kubectl-ipclaim/plugin/engine, github.com/ipclaim/kubectl-ipclaim/plugin/bundle, *controller, *explain, *forecast, *diagnose, *gather, &cli github.com/ipclaim/kubectl-ipclaim/plugin/cli, &manifest github.com/ipclaim/kubectl-ipclaim/plugin/manifest, &migration github.com/ipclaim/kubectl-ipclaim/plugin/migration]
          deny: *down
        commands:
          list-mode: lax
          files: ["**/plugin/*.go", "**/cmd/{docgen,kubectl-ipclaim,release}/*", "!$test"]
          allow: [*controller, github.com/ipclaim/kubectl-ipclaim/plugin]
          deny: *down
        # They judge the rules, so they must not borrow from them.
        oracles:
          list-mode: lax
          files: ["**/test/kit/promises/*", "**/test/sim/{allocator,balancer,model}.go", "!$test"]
          allow: [*api, *metallb, *view, &promises github.com/ipclaim/kubectl-ipclaim/test/kit/promises]
          deny: *down
    exhaustive:
      check: [switch]
      # Kinds, reason codes and MetalLB's faults are catalogues, not states.
      ignore-enum-types: '^k8s\.io/|^reflect\.|/(view\.Kind|finding\.Reason|metallb\.Fault)$'
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      rules:
        - name: context-as-argument
          arguments:
            - allowTypesBefore: "*testing.T,testing.TB"
        - name: dot-imports
          arguments:
            - allowedPackages: [github.com/onsi/gomega]
        - name: error-return
        - name: error-strings
        - name: exported
        - name: indent-error-flow
        - name: package-comments
        - name: receiver-naming
        - name: superfluous-else
        - name: unreachable-code
        - name: unused-parameter
        - name: var-naming
    staticcheck:
      dot-import-whitelist: [github.com/onsi/gomega]
  exclusions:
    presets:
      # Printing, and closing or removing on the way out.
      - std-error-handling

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes: [github.com/ipclaim/kubectl-ipclaim]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
