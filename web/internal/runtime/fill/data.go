package main

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"example.com/inresponse/assets"
)

var languages = []string{"en", "de", "fr"}

// dataScripts returns the files that page/data.js fetches, by their names.
func dataScripts() map[string]string {
	scripts := map[string]string{"lessons.js": dataScript("lessons", lessons())}
	for _, lang := range languages {
		scripts[lang+".js"] = dataScript(lang, messagesIn(lang))
	}
	return scripts
}

// dataScript can also stand inside a page, since package json escapes every "<".
func dataScript[V any](name string, data map[string]V) string {
	return fmt.Sprintf("(globalThis.inresponseData ??= {}).%s = %s;\n", name, must(json.Marshal(data)))
}

// messagesIn returns all of a language's messages but those that only a built site's pages show.
func messagesIn(lang string) map[string]json.RawMessage {
	all := map[string]json.RawMessage{}
	for _, name := range must(fs.Glob(assets.Messages, "messages/*."+lang+".json")) {
		if !strings.HasPrefix(name, "messages/site.") {
			check(json.Unmarshal(must(assets.Messages.ReadFile(name)), &all))
		}
	}
	return all
}

func lessons() map[string]string {
	all := map[string]string{}
	for _, name := range must(fs.Glob(assets.Lessons, "lessons/*.scene")) {
		all[strings.TrimSuffix(path.Base(name), ".scene")] = string(must(assets.Lessons.ReadFile(name)))
	}
	return all
}
