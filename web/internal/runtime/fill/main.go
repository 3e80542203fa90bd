// Command fill assembles the runtime's files around a built wasm, and prints its gzipped size. make runs it from
// the top of the module.
package main

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"html"
	"log"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"example.com/inresponse/web/internal/minify"
)

const (
	page = "web/internal/runtime/page/"
	out  = "web/internal/runtime/built/table/"
)

// loaderMessages are shown before any others have loaded.
var loaderMessages = []string{
	"table.load.loading", "table.load.failed", "table.load.retry", "table.load.crashed", "table.load.refused",
	"table.load.scene", "table.load.undrawn", "table.load.onward", "table.notice",
	"table.load.connection", "table.load.answered", "table.load.garbled", "table.load.unable",
	"table.load.demonstration", "table.load.lessons", "table.load.untranslated", "table.load.back",
}

func main() {
	wasm := flag.String("wasm", "", "the built wasm")
	goroot := flag.String("goroot", "", "the Go that built it")
	vugu := flag.String("vugu", "", "the folder of Vugu's module")
	flag.Parse()
	log.SetFlags(0)

	var zipped bytes.Buffer
	zipper := must(gzip.NewWriterLevel(&zipped, gzip.BestCompression))
	inflatedSize := must(zipper.Write([]byte(read(*wasm))))
	check(zipper.Close())

	messages := catalogues()
	english := messages["en"]
	script := strings.Join([]string{
		read(filepath.Join(*goroot, "lib/wasm/wasm_exec.js")),
		must(helperScript(read(filepath.Join(*vugu, "domrender/renderer-js-script.go")))),
		fmt.Sprintf("const inresponseBuild = {size: %d, inflatedSize: %d, messages: %s}", zipped.Len(), inflatedSize, must(json.Marshal(messages))),
		read("web/embed/share.js"),
		read(page + "download.js"),
		read(page + "data.js"),
		read(page + "loader.js"),
	}, ";\n")
	check(os.MkdirAll(out, 0o755))
	files := dataScripts()
	maps.Copy(files, map[string]string{
		"index.html": strings.NewReplacer(
			"$loading", html.EscapeString(english["loading"]), "$failed", html.EscapeString(english["failed"]),
			"$retry", html.EscapeString(english["retry"]),
		).Replace(read(page + "index.html")),
		"table.js":      script,
		"icon.svg":      read(page + "icon.svg"),
		"table.css":     read("ui/internal/panel/panel.css") + "\n" + read("ui/internal/panel/play.css") + "\n" + read("ui/internal/panel/edit.css") + "\n" + read("ui/internal/panel/ask.css") + "\n" + read(page+"table.css"),
		"table.wasm.gz": zipped.String(),
	})
	for name, content := range files {
		data := []byte(content)
		if name == "table.css" {
			data = minify.File(name, data)
		}
		check(os.WriteFile(out+name, data, 0o644))
	}
	fmt.Printf("table.wasm: %.2f MB gzipped (%d bytes)\n", float64(zipped.Len())/1e6, zipped.Len())
}

func catalogues() map[string]map[string]string {
	all := map[string]map[string]string{}
	for _, lang := range languages {
		catalogue := messagesIn(lang)
		all[lang] = map[string]string{}
		for _, id := range loaderMessages {
			var text string
			check(json.Unmarshal(catalogue[id], &text))
			all[lang][id[strings.LastIndex(id, ".")+1:]] = text
		}
	}
	return all
}

// helperScript takes from Vugu's source the script that it would otherwise pass to eval.
func helperScript(source string) (string, error) {
	match := regexp.MustCompile(`(?m)^const jsHelperScript = (".*")$`).FindStringSubmatch(source)
	if match == nil {
		return "", errors.New("this version of Vugu has no jsHelperScript")
	}
	return strconv.Unquote(match[1])
}

func read(path string) string { return string(must(os.ReadFile(path))) }

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		log.Fatal("fill: ", err)
	}
}
