package main

import (
	"flag"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"

	"example.com/inresponse/web/internal/runtime"
)

var serveCommand = command{
	name:    "serve",
	summary: "Serve the live table.",
	setup: func(flags *flag.FlagSet) action {
		address := flags.String("addr", "127.0.0.1:8080", "the `address` to listen on; port 0 takes a free one")
		return func(args []string, stdout io.Writer) error {
			if len(args) > 0 {
				return usageError("serve takes no arguments")
			}
			return serve(*address, stdout)
		}
	},
}

func serve(address string, stdout io.Writer) error {
	table, err := runtime.Handler()
	if err != nil {
		return err
	}
	mux := http.NewServeMux()
	mux.Handle("GET /"+runtime.Folder+"/", http.StripPrefix("/"+runtime.Folder, table))
	mux.Handle("GET /{$}", http.RedirectHandler(runtime.Folder+"/", http.StatusFound))

	listener, err := net.Listen("tcp", address)
	if err != nil {
		return fmt.Errorf("%w (choose another address with --addr, or with make serve ADDR=…)", err)
	}
	fmt.Fprintf(stdout, "Serving on http://%s/ (Ctrl+C stops it)\n", listener.Addr())
	return (&http.Server{Handler: mux, ReadHeaderTimeout: 10 * time.Second}).Serve(listener)
}
