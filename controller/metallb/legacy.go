package metallb

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"
)

// LegacyPool is an AddressPool, which MetalLB reads only before 0.14.
type LegacyPool struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`

	Spec struct {
		Protocol      string   `json:"protocol,omitempty"`
		Addresses     []string `json:"addresses,omitempty"`
		AutoAssign    *bool    `json:"autoAssign,omitempty"`
		AvoidBuggyIPs bool     `json:"avoidBuggyIPs,omitempty"`
	} `json:"spec"`
}

// LegacyConfigKey is where a ConfigMap has a LegacyConfig.
const LegacyConfigKey = "config"

// LegacyConfig has the pools of the ConfigMap that MetalLB reads only before 0.13.
type LegacyConfig struct {
	Pools []LegacyEntry `json:"address-pools"`
}

// LegacyEntry is a pool together with the way in which it is announced.
type LegacyEntry struct {
	Name          string   `json:"name"`
	Protocol      string   `json:"protocol"`
	Addresses     []string `json:"addresses"`
	AutoAssign    *bool    `json:"auto-assign,omitempty"`
	AvoidBuggyIPs bool     `json:"avoid-buggy-ips,omitempty"`
}

// Entry gives an AddressPool in the ConfigMap's form.
func (p *LegacyPool) Entry() LegacyEntry {
	return LegacyEntry{p.Name, p.Spec.Protocol, p.Spec.Addresses, p.Spec.AutoAssign, p.Spec.AvoidBuggyIPs}
}

// LegacyConfigOf is empty for any other ConfigMap.
func LegacyConfigOf(configMap *corev1.ConfigMap) LegacyConfig {
	var config LegacyConfig
	if yaml.Unmarshal([]byte(configMap.Data[LegacyConfigKey]), &config) != nil {
		return LegacyConfig{}
	}
	return config
}
