package cardtext_test

import (
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"example.com/inresponse/engine/cardtext"
	"example.com/inresponse/engine/internal/compat"
)

// spelt writes out a value with the fields that are set, so that a new field changes nothing.
func spelt(v reflect.Value) string {
	var parts []string
	switch v.Kind() {
	case reflect.Interface:
		if v.Elem().Kind() != reflect.Struct {
			return v.Elem().Type().Name() + "(" + spelt(v.Elem()) + ")"
		}
		return v.Elem().Type().Name() + spelt(v.Elem())
	case reflect.Pointer:
		return spelt(v.Elem())
	case reflect.Struct:
		for i := range v.NumField() {
			if !v.Field(i).IsZero() {
				parts = append(parts, v.Type().Field(i).Name+":"+spelt(v.Field(i)))
			}
		}
		return "{" + strings.Join(parts, " ") + "}"
	case reflect.Slice:
		for i := range v.Len() {
			parts = append(parts, spelt(v.Index(i)))
		}
		return "[" + strings.Join(parts, " ") + "]"
	}
	return fmt.Sprint(v.Interface())
}

// TestReleasedReadings holds Read to what the first release made of the pool's text and of 300 invented cards,
// since stored scenes hold such text. The sample is frozen.
func TestReleasedReadings(t *testing.T) {
	data, err := os.ReadFile("testdata/released.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		var want struct {
			Source cardtext.Source
			Card   string
		}
		if err := json.Unmarshal([]byte(line), &want); err != nil {
			t.Fatal(err)
		}
		c, err := cardtext.Read(want.Source)
		if err != nil {
			// The release ran a static ability that both asks for a size and changes one without regard to 613.8.
			if !strings.Contains(want.Card, "Static{") || !strings.Contains(want.Source.Text, "with lesser power") {
				t.Errorf("%s: %v", want.Source.Name, err)
			}
			continue
		}
		if got := spelt(reflect.ValueOf(c)); got != want.Card {
			t.Errorf("%q:\n got %s\nwant %s", want.Source.Text, got, want.Card)
		}
		for _, a := range c.Abilities {
			if lowered, err := compat.Lower(a); err != nil || !reflect.DeepEqual(compat.Raise(lowered), a) {
				t.Errorf("%q does not survive lowering and raising (%v)", want.Source.Text, err)
			}
		}
	}
}
