package live

import (
	"hash/crc32"
	"strconv"

	"example.com/inresponse/ui/internal/store"
	"example.com/inresponse/ui/internal/timeline"
)

// whatIfs keeps the reader's own lines for whenever their scene is opened again in this tab: by a branch's button,
// a reload, Back, or in another language.
type whatIfs struct{ memo *store.Memo }

// nameOf goes by a scene's texts and position, which stay the same when what-ifs are written into it.
func nameOf(t *timeline.Timeline) string {
	return strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(t.Scene().Played(0, nil)))), 36)
}

func (w whatIfs) keep(t *timeline.Timeline) {
	if lines := t.Lines(); lines[len(lines)-1].WhatIf > 0 {
		w.memo.Set(nameOf(t), t.Link().Text)
	}
}

func (w whatIfs) recall(t *timeline.Timeline) {
	if text := w.memo.Get(nameOf(t)); text != "" && text != t.Scene().Source {
		t.Recall(text)
	}
}
