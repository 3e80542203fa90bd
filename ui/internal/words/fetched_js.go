//go:build fetched

package words

import "syscall/js"

// With the tag "fetched", the messages are not in the wasm. The page puts a language's into inresponseData before it
// names that language in <html lang>, and always by its bare code.

func baseOf(tag string) Lang { return Lang(tag) }

var pluralRules memo[Lang, js.Value]

func (f wording) source() string {
	message := js.Global().Get("inresponseData").Get(string(f.lang)).Get(f.id)
	if message.Type() == js.TypeObject {
		category := "other"
		if f.counts {
			rules := pluralRules.of(f.lang, func() js.Value { return js.Global().Get("Intl").Get("PluralRules").New(string(f.lang)) })
			// French has a category for millions, which no message needs.
			if rules.Call("select", f.count).String() == "one" {
				category = "one"
			}
		}
		message = message.Get(category)
	}
	if message.IsUndefined() {
		return ""
	}
	return message.String()
}
