package site

import (
	"html/template"
	"io/fs"

	"example.com/inresponse/ui/static"
)

// opening is the lesson that the live table opens with when it is given none, its companions a click away.
const opening = "target-dies-in-response.scene"

type frontView struct {
	// Intro is index.md, which takes the place of our own words and of the first lesson.
	Intro template.HTML
	// First is the first lesson. Its Source is empty if it is the opening demonstration.
	First        *sceneView
	FirstAddress string
	Chapters     []chapterView
	Articles     []entry
}

func (b *builder) writeFront(l static.Language) error {
	p := b.page(l, "", l.Message("site.tagline"), l.Message("site.description"))
	v := frontView{Chapters: b.chapterViews(l), Articles: b.articleEntries(l)}
	if index := b.article(""); index != nil {
		var err error
		if v.Intro, err = p.article(index.in(l)); err != nil {
			return err
		}
	} else if len(b.lessons) > 0 {
		first := b.lessons[0]
		v.First, v.FirstAddress = new(p.scene(p.play(first.text))), first.address()
		if b.offline {
			p.Preview = p.Whole(folderOf(l) + first.address() + previewFile)
		}
		v.First.Opening = true
		if builtIn, _ := fs.ReadFile(Course().Files, opening); string(builtIn) == first.text {
			v.First.Source = ""
		}
	}
	return write(p, "front", v)
}
