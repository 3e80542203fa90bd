package main

import (
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"example.com/inresponse/engine/catalog"
	"example.com/inresponse/web/internal/runtime"
	"example.com/inresponse/web/internal/site"
)

var buildCommand = command{
	name:    "build",
	args:    "[PATH] -o OUT",
	summary: "Turn scenes and Markdown articles into a static site. Without PATH, the built-in course.",
	setup: func(flags *flag.FlagSet) action {
		out := flags.String("o", "", "the folder to write, or with --single-file the file, named `OUT`")
		single := flags.Bool("single-file", false, "write one HTML file that works without a server")
		address := flags.String("url", "", "the `ADDRESS` at which the site will be published, for link previews and 404.html")
		brotli := flags.Bool("brotli", false, "also write the WebAssembly with Brotli, for a host that is set up to send it")
		inputs := inputFlags(flags)
		return func(args []string, stdout io.Writer) error {
			switch {
			case len(args) > 1:
				return usageError("name one folder or file")
			case *out == "":
				return usageError("say where to write, with -o")
			case *single && (*address != "" || *brotli || *inputs.allCards):
				return usageError("--url, --brotli and --all-cards are for a hosted site, so they do not go with --single-file")
			}
			published, err := site.ParseAddress(*address)
			if *address != "" && err != nil {
				return usageError("--url: " + err.Error())
			}
			return inputs.withSource(args, func(source site.Source, options site.Options) error {
				options.Address = published
				if *brotli {
					options.Brotli = &site.Brotli{Cache: brotliCache(), Begins: func() {
						fmt.Fprintln(stdout, "Compressing the WebAssembly with Brotli. This takes a minute or two, once for each version.")
					}}
				}
				return build(source, options, *out, *single, stdout)
			})
		}
	},
}

func brotliCache() string {
	folder, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(folder, "inresponse")
}

// inputs are what a site takes from beside its folder.
type inputs struct {
	rules     *string
	openCards func() (*catalog.Index, error)
	scryfall  *string
	allCards  *bool
}

func inputFlags(flags *flag.FlagSet) inputs {
	return inputs{
		flags.String("rules", "", "quote the rules from this text `FILE` of the Comprehensive Rules"), cardsFlag(flags),
		scryfallFlag(flags, `, or "`+site.NoScryfall+`" to offer no look-up`),
		flags.Bool("all-cards", false, "publish the whole catalogue as small files, so that visitors find any card without asking Scryfall"),
	}
}

// withSource opens the path in args, or else the built-in course, for as long as use runs.
func (in inputs) withSource(args []string, use func(site.Source, site.Options) error) error {
	cards, err := in.openCards()
	if err != nil {
		return err
	}
	table, err := runtime.Files()
	if err != nil {
		return err
	}
	options := site.Options{Table: table, Rules: *in.rules, Scryfall: *in.scryfall}
	if options.Scryfall != site.NoScryfall {
		address, err := site.ParseAddress(options.Scryfall)
		if err != nil {
			return usageError("--scryfall: give a whole address such as " + catalog.Scryfall + ", or " + site.NoScryfall)
		}
		options.Scryfall = strings.TrimSuffix(address.String(), "/")
	}
	if *in.allCards {
		if options.AllCards = cards; cards == nil {
			return usageError(`--all-cards needs a catalogue: name a Scryfall file with --cards, or run "inresponse cards --fetch" once`)
		}
	}
	if len(args) == 0 {
		return use(site.Course(), options)
	}
	source, err := site.Open(args[0])
	if err != nil {
		return err
	}
	source.Cards, source.NoCards = cards.OrNil(), noCatalogue
	return use(source, options)
}

func build(source site.Source, options site.Options, out string, single bool, stdout io.Writer) error {
	use := site.Hosted
	if single {
		use = site.Local
	}
	built, err := site.Build(source, use, options)
	if err != nil {
		return err
	}
	defer built.Close()
	report := "Wrote " + out
	if single {
		err = built.WriteSingleFile(out)
	} else {
		err, report = built.Write(out), fmt.Sprintf("Wrote %d files to %s", len(built.Names()), out)
	}
	if err == nil {
		fmt.Fprintln(stdout, report)
	}
	return err
}
