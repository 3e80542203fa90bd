// Command lean builds the table's wasm as small as it can be without changing what it does:
//
//	go run ./web/internal/runtime/lean -o bin/table.wasm ./wasm
//
// It runs go build with itself as -toolexec, to make the cuts of cuts.go. An -overlay could not, since Go allows none
// in the module cache. A stack trace of the result names no files and few functions; a plain go build keeps them.
package main

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// asTool is the first argument when go build calls back.
const asTool = "-as-tool"

func main() {
	log.SetFlags(0)
	out := flag.String("o", "", "the wasm to write")
	var err error
	if len(os.Args) > 2 && os.Args[1] == asTool {
		err = runTool(os.Args[2], os.Args[3:])
	} else {
		flag.Parse()
		err = build(*out, flag.Args())
	}
	if err != nil {
		log.Fatal("lean: ", err)
	}
}

func build(out string, packages []string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	cmd := command("go", append([]string{
		"build", "-o", out, "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-toolexec", `"` + self + `" ` + asTool,
		// The page supplies the messages and lessons.
		"-tags=fetched",
		// Three optimizations that copy code are off: inlining, slices on the stack and open-coded defers.
		"-gcflags=all=-l -d=variablemakethreshold=0,noopendefer=1",
	}, packages...))
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	// go build would take the last run's result for its own, and leave it be.
	if err := os.Remove(out); err != nil && !errors.Is(err, os.ErrNotExist) {
		return err
	}
	if err := cmd.Run(); err != nil {
		return err
	}
	wasm, err := os.ReadFile(out)
	if err != nil {
		return err
	}
	wasm, err = joinData(wasm, func(memory []byte) {
		if err := thinTable(memory); err != nil {
			log.Print("lean: ", err)
		}
	})
	if err != nil {
		return err
	}
	return os.WriteFile(out, wasm, 0o644)
}

func runTool(tool string, args []string) error {
	if strings.TrimSuffix(filepath.Base(tool), ".exe") != "compile" {
		return command(tool, args).Run()
	}
	if len(args) == 1 && args[0] == "-V=full" {
		// The build cache goes by this line, and must not mix packages that were cut in different ways.
		version, err := exec.Command(tool, args...).Output()
		fmt.Printf("%s lean=%.8x\n", strings.TrimSpace(string(version)), sha256.Sum256(fmt.Append(nil, cuts)))
		return err
	}
	folder, err := os.MkdirTemp("", "lean")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	for i, arg := range args {
		name := os.Getenv("TOOLEXEC_IMPORTPATH") + "/" + filepath.Base(arg)
		if cuts[name] == nil {
			continue
		}
		source, err := os.ReadFile(arg)
		if err != nil {
			return err
		}
		cut, err := cutFrom(name, string(source))
		if err != nil {
			// Another version of Go or Ebitengine still builds, and the test of the wasm's weight tells the price.
			log.Print("lean: ", err)
			continue
		}
		args[i] = filepath.Join(folder, filepath.Base(arg))
		if err := os.WriteFile(args[i], []byte(cut), 0o644); err != nil {
			return err
		}
	}
	return command(tool, args).Run()
}

func command(name string, args []string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	return cmd
}
