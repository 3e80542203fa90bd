//go:build !(js && fetched)

package words

import (
	"io/fs"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"

	"example.com/inresponse/assets"
)

func baseOf(tag string) Lang {
	base, _, _ := language.Make(tag).Raw()
	return Lang(base.String())
}

// catalogues are parsed when their language is first used.
var catalogues memo[Lang, *i18n.Localizer]

func localizer(lang Lang) *i18n.Localizer {
	return catalogues.of(lang, func() *i18n.Localizer {
		bundle := i18n.NewBundle(language.Make(string(lang)))
		paths, _ := fs.Glob(assets.Messages, "messages/*."+string(lang)+".json") // the pattern is well formed
		for _, path := range paths {
			if _, err := bundle.LoadMessageFileFS(assets.Messages, path); err != nil {
				panic(path + ": " + err.Error())
			}
		}
		return i18n.NewLocalizer(bundle, string(lang))
	})
}

// source leaves the placeholders alone, since go-i18n's own templates know no agreement.
func (f wording) source() string {
	config := i18n.LocalizeConfig{MessageID: f.id, TemplateParser: template.IdentityParser{}}
	if f.counts {
		config.PluralCount = f.count
	}
	// An error with a text only says that "other" stood in for a plural form that the message does not need.
	text, _ := localizer(f.lang).Localize(&config)
	return text
}
