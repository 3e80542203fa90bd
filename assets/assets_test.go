package assets_test

import (
	"io/fs"
	"testing"

	"example.com/inresponse/assets"
	"example.com/inresponse/engine/scene"
)

func TestLessonsPassAndAreTranslated(t *testing.T) {
	paths, _ := fs.Glob(assets.Lessons, "lessons/*.scene")
	if len(paths) == 0 {
		t.Fatal("there are no lessons")
	}
	for _, path := range paths {
		t.Run(path, func(t *testing.T) {
			text, _ := fs.ReadFile(assets.Lessons, path)
			s, _ := scene.Parse(string(text))
			for _, err := range s.Check() {
				t.Error(err)
			}
			if s.Title[""] == "" || s.Question[""] == "" || s.Answer[""] == "" {
				t.Error("a lesson needs a title, a question and an answer")
			}
			for i, b := range s.Branches {
				run := s.Run(i)
				texts := []scene.Text{b.Name, b.Title, b.Question, b.Answer, run.Intro}
				for _, move := range run.Moves {
					texts = append(texts, move.Caption)
				}
				for _, attempt := range run.Attempts {
					texts = append(texts, attempt.Caption)
				}
				for _, text := range texts {
					if text[""] != "" && (text["de"] == "" || text["fr"] == "") {
						t.Errorf("%q lacks a translation", text[""])
					}
				}
			}
		})
	}
}
