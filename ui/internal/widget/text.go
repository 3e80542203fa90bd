package widget

import (
	"strconv"
	"strings"
)

// Either picks one of two texts.
func Either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

// When returns the text or nothing.
func When(condition bool, text string) string { return Either(condition, text, "") }

// Joined leaves the empty parts out.
func Joined(separator string, parts ...string) string {
	var kept []string
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, separator)
}

// Classes makes a class attribute.
func Classes(names ...string) string { return Joined(" ", names...) }

// Numbered makes the key of one of several buttons.
func Numbered[N ~int | ~int32 | ~uint8](key string, n N) string {
	return key + "-" + strconv.Itoa(int(n))
}

// Clipped shortens a user's text for a label.
func Clipped(text string) string {
	const most = 100
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return text
}
