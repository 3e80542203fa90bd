package main

import (
	"errors"
	"flag"
	"fmt"
	"io"

	"example.com/inresponse/ui/static"
)

var explainCommand = command{
	name:    "explain",
	args:    "FILE",
	summary: "Print a scene's steps, with their rules and costs.",
	setup: func(flags *flag.FlagSet) action {
		tag := flags.String("lang", "en", "the `language`: en, de or fr")
		asJSON := flags.Bool("json", false, "print JSON, in which each entry says whether it is of the story")
		story := flags.Bool("story", false, "leave out the routine steps")
		openCards := cardsFlag(flags)
		return func(args []string, stdout io.Writer) error {
			language, err := static.In(*tag)
			switch {
			case err != nil:
				return usageError(err.Error())
			case len(args) != 1:
				return usageError("name one scene file")
			case *asJSON && *story:
				return usageError("--json always holds every step, so it does not go with --story")
			}
			source, err := readOneScene(args[0])
			if err != nil {
				return err
			}
			cards, err := openCards()
			if err != nil {
				return err
			}
			s := parseScene(source, cards)
			var problems []static.Problem
			switch {
			case *asJSON:
				problems, err = language.WriteJSON(stdout, s)
			case *story:
				problems, err = language.WriteText(stdout, s, static.Story)
			default:
				problems, err = language.WriteText(stdout, s, static.EveryStep)
			}
			if len(problems) > 0 {
				// Each problem starts a line of its own, where editors look for a file and line.
				err = errors.Join(err, errors.New(language.Message("static.mistakes")))
			}
			for _, p := range problems {
				err = errors.Join(err, fmt.Errorf("%s:%d: %s", args[0], max(p.Line, 1), p.Message))
			}
			if lacksCatalogue(s, cards) {
				err = fmt.Errorf("%w\n%s", err, noCatalogue)
			}
			return err
		}
	},
}

func readOneScene(path string) (one string, err error) {
	text, err := readScene(path)
	if err != nil {
		return "", err
	}
	for source := range scenesOf(path, text) {
		if one != "" {
			return "", fmt.Errorf(`%s holds several scenes; save one in a file of its own, or see them all with "inresponse serve"`, path)
		}
		one = source
	}
	return one, nil
}
