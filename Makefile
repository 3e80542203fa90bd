# Everything here needs only Go and make. The browser tests also need Chromium or Chrome.

ADDR ?= 127.0.0.1:8080
FLAGS := -trimpath -ldflags="-s -w"

.PHONY: build runtime serve test selfplay generate install clean

# bin/inresponse, with the live table inside it.
build: runtime
	go build $(FLAGS) -o bin/inresponse ./web/cmd/inresponse

# The files that web/internal/runtime embeds. Prints the wasm's gzipped size.
# Inlining is off (-l), which makes the download a seventh smaller.
runtime:
	GOOS=js GOARCH=wasm go build $(FLAGS) -gcflags=all=-l -buildvcs=false -o bin/table.wasm ./wasm
	@go run ./web/internal/runtime/fill -wasm bin/table.wasm -goroot "$$(go env GOROOT)" \
		-vugu "$$(go list -m -f '{{.Dir}}' github.com/vugu/vugu)"

serve: build
	bin/inresponse serve --addr $(ADDR)

# CHROME=path names the browser, and SHOTS=folder keeps its screenshots.
test: runtime
	go test ./...

# Whole seeded games: the bot against simpler players, the decks against each other, and random play.
GAMES ?= 400
selfplay:
	go run ./engine/internal/selfplay -games $(GAMES)

generate:
	go generate ./...

install: runtime
	go install $(FLAGS) ./web/cmd/inresponse

clean:
	rm -rf bin dist web/internal/runtime/built/table
