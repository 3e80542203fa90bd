package scene

import (
	"reflect"
	"testing"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/pool"
)

func TestEverySubtypeOfThePoolCanBeNamed(t *testing.T) {
	seen := 0
	within(reflect.ValueOf(pool.All()), func(s card.Subtype) {
		if seen++; listedSubtypes().Nearest(string(s)) != string(s) {
			t.Errorf("%s is not listed", s)
		}
	})
	if seen == 0 {
		t.Error("the pool has no subtypes")
	}
}
