package grammar

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// Definition returns the rules text that a keyword stands for, with its parameter filled in, or "".
func Definition(k *ab.Keyword) string {
	text := strings.ReplaceAll(keyword.Named(k.Name).Definition, "[N]", strconv.Itoa(k.N))
	if k.Name == keyword.Gift {
		return strings.ReplaceAll(text, "[gift]", keyword.Gifts[k.N][1])
	}
	if strings.Contains(text, "[") {
		cost, _ := Write(English, Self{Noun: ThisPermanent}, Cost, k.Cost)
		text = strings.NewReplacer("[cost]", cost, "[payment]", when(len(k.Cost.Actions) > 0, "this cost: ")+cost).Replace(text)
	}
	if k.Name == keyword.Equip && k.Of != nil { // 702.6c
		narrow := *k.Of
		narrow.Whose, narrow.Types = you, narrow.Types|card.Creature
		target, _ := Write(English, Self{}, Set, &ab.Target{Of: &narrow})
		text = strings.Replace(text, "target creature you control", target, 1)
	}
	return text
}

// Define reads a keyword's definition. It fails only for a parameter that no card text could give it.
func Define(k *ab.Keyword) ([]ab.Ability, error) {
	row := keyword.Named(k.Name)
	if row.Builds != nil {
		return row.Builds(k), nil
	}
	if row.Read != nil && k.Of == nil && len(k.Cost.Actions) == 0 && !k.Cost.Tap && !k.Cost.Bends {
		if list := []ab.Ability{row.Read(k)}; bind(list) == nil {
			return list, nil
		}
	}
	return readDefinition(k)
}

func readDefinition(k *ab.Keyword) ([]ab.Ability, error) {
	text := Definition(k)
	if text == "" {
		return nil, nil
	}
	var all []ab.Ability
	for paragraph := range strings.SplitSeq(text, "\n") {
		list, fault := Read(paragraph, "")
		if fault != nil {
			return nil, fmt.Errorf("%s cannot be played as “%s”: %w", k.Name, paragraph, fault)
		}
		all = append(all, list...)
	}
	return all, nil
}
