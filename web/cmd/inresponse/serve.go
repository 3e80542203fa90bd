package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"

	"example.com/inresponse/web/internal/site"
)

var serveCommand = command{
	name:    "serve",
	args:    "[PATH]",
	summary: "Preview scenes and articles, reloading on save, or serve a built site. Without PATH, the built-in course.",
	setup: func(flags *flag.FlagSet) action {
		address := flags.String("addr", "127.0.0.1:8080", "the `address` to listen on; port 0 takes a free one")
		inputs := inputFlags(flags)
		return func(args []string, stdout io.Writer) error {
			if len(args) > 1 {
				return usageError("name one folder or file")
			}
			forBuild := ""
			flags.Visit(func(f *flag.Flag) {
				if f.Name == "rules" || f.Name == "scryfall" || f.Name == "all-cards" {
					forBuild = f.Name
				}
			})
			return inputs.withSource(args, func(source site.Source, options site.Options) error {
				handler, err := handlerFor(source, options, len(args) == 0, forBuild, stdout)
				if err != nil {
					return err
				}
				return serve(*address, handler, stdout)
			})
		}
	},
}

// handlerFor takes the name of any flag that was given and is of no use to a built site.
func handlerFor(source site.Source, options site.Options, builtIn bool, forBuild string, log io.Writer) (http.Handler, error) {
	switch {
	case builtIn:
		built, err := site.Build(source, site.Hosted, options)
		if err != nil {
			return nil, err
		}
		return site.Serve(built), nil
	case source.Only != "" || !site.IsBuilt(source.Files, "."):
		return site.Preview(context.Background(), source, options, log)
	case forBuild != "":
		return nil, usageError(source.Folder + " is already built: give --" + forBuild + " to build")
	}
	return site.Serve(source.Files), nil
}

func serve(address string, handler http.Handler, stdout io.Writer) error {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return fmt.Errorf("%w (choose another address with --addr, or with make serve ADDR=…)", err)
	}
	fmt.Fprintf(stdout, "Serving on http://%s/ (Ctrl+C stops it)\n", listener.Addr())
	return (&http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}).Serve(listener)
}
