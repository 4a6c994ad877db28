// Package dist tests what is shipped: the archives, the krew manifest, the install manifests and the image.
package dist
