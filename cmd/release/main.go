// Command release turns built binaries into what is published. `make dist` and `make image` run it from the
// top of the checkout.
package main

import (
	"log"
	"os"
)

func main() {
	log.SetFlags(0)
	builds := map[string]func([]string) error{"dist": buildDist, "image": buildImage}
	if len(os.Args) < 2 || builds[os.Args[1]] == nil {
		log.Fatal("usage: release dist|image FLAGS PLATFORM...")
	}
	if err := builds[os.Args[1]](os.Args[2:]); err != nil {
		log.Fatalf("%s: %v", os.Args[1], err)
	}
}
