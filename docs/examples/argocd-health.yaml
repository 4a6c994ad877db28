# Merge this into the ConfigMap argocd-cm.
data:
  resource.customizations.health.local.sdn.cozystack.io_IPAddressClaim: |
    local status = obj.status or {}
    if status.observedGeneration == obj.metadata.generation then
      for _, condition in ipairs(status.conditions or {}) do
        if condition.type == "Ready" then
          if condition.status == "True" then
            return {status = "Healthy", message = condition.message}
          elseif condition.reason == "WaitingForProvisioning" or condition.reason == "AwaitingRestore" then
            return {status = "Progressing", message = condition.message}
          end
          return {status = "Degraded", message = condition.reason .. ": " .. condition.message}
        end
      end
    end
    return {status = "Progressing", message = "Waiting for ipclaim."}
