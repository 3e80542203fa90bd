package deck

import (
	"regexp"
	"sync"
)

// pattern compiles a regular expression when it is first used, since most pages read no deck list.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
