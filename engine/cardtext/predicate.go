package cardtext

import "example.com/inresponse/engine/card"

// Predicate is Changes for a subject of that gender and number: "get +1/+1", "ne peuvent pas être bloquées".
func (l Language) Predicate(list []card.Change, feminine, plural bool) string {
	if len(list) == 0 {
		return ""
	}
	gender, number := "m", "sg"
	if feminine {
		gender = "f"
	}
	if plural {
		number = "pl"
	}
	return write(l, nil, "changes", list, gender, number)
}
