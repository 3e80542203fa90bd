//go:build !(js && fetched)

package words

import (
	"errors"
	"io/fs"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"

	"example.com/inresponse/assets"
)

func baseOf(tag string) Lang {
	base, _, _ := language.Make(tag).Raw()
	return Lang(base.String())
}

// catalogues are parsed when they are first used, each by the name of its file.
var catalogues memo[string, *i18n.Localizer]

func localizer(area string, lang Lang) *i18n.Localizer {
	path := "messages/" + area + "." + string(lang) + ".json"
	return catalogues.of(path, func() *i18n.Localizer {
		bundle := i18n.NewBundle(language.Make(string(lang)))
		if _, err := bundle.LoadMessageFileFS(assets.Messages, path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			panic(path + ": " + err.Error())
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
	area, _, _ := strings.Cut(f.id, ".")
	// An error with a text only says that "other" stood in for a plural form that the message does not need.
	text, _ := localizer(area, f.lang).Localize(&config)
	return text
}
