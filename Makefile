# Everything here needs only Go and make. The browser tests also need Chromium or Chrome.

ADDR ?= 127.0.0.1:8080
FLAGS := -trimpath -ldflags="-s -w"

.PHONY: build runtime site serve dist npm test bench fuzz selfplay generate install clean

# bin/inresponse, with the live table inside it.
build: runtime
	go build $(FLAGS) -o bin/inresponse ./web/cmd/inresponse

# The files that web/internal/runtime embeds. Prints the wasm's gzipped size.
runtime:
	go run ./web/internal/runtime/lean -o bin/table.wasm ./wasm
	@go run ./web/internal/runtime/fill -wasm bin/table.wasm -goroot "$$(go env GOROOT)" \
		-vugu "$$(go list -m -f '{{.Dir}}' github.com/vugu/vugu)"

site: build
	bin/inresponse build assets/lessons -o dist

serve: site
	bin/inresponse serve dist --addr $(ADDR)

# CHROME=path names the browser, and SHOTS=folder keeps its screenshots. With the usual GOGC, collecting garbage takes
# a third of the native tests' time.
test: runtime
	@test -d web/node_modules/axe-core || echo "Skipping the accessibility check, which needs Node: (cd web && npm ci)"
	@command -v npm >/dev/null || echo "Skipping the check of the npm package, which needs npm"
	@command -v hugo >/dev/null || echo "Skipping the check of the Hugo hook, which needs Hugo"
	@{ command -v firefox-esr && command -v Xvfb; } >/dev/null || echo "Skipping the check in Firefox, which needs firefox-esr and Xvfb"
	@{ command -v WebKitWebDriver && command -v Xvfb && command -v dbus-daemon; } >/dev/null || \
		echo "Skipping the checks in WebKit, which need WebKitWebDriver (Debian: webkit2gtk-driver), Xvfb and dbus-daemon"
	GOGC=400 GOMEMLIMIT=3GiB go test -timeout 60m ./...

# Every figure of docs/performance.md. Run it on a quiet machine, with Node for the bot's crowded table.
bench: runtime
	go test ./web/internal/site -run Weights -v | grep gzipped
	go test ./engine -run '^$$' -bench . -cpu 1 -benchtime 3s
	go test ./engine/cardtext -run '^$$' -bench ReadPool -cpu 1 -benchtime 3s
	PATH="$$PATH:$$(go env GOROOT)/lib/wasm" GOOS=js GOARCH=wasm go test ./engine/bot -run '^$$' -bench Crowded -benchtime 3x
	go test ./web/cmd/inresponse -run '^$$' -bench Strain -benchtime 1x -timeout 30m
	go test ./web/cmd/inresponse -run '^$$' -bench CheckWithCatalogue -benchtime 3x
	go test ./ui/internal/found -run '^$$' -bench Ask -cpu 1 -benchtime 100x
	go test ./web/e2e -run '^$$' -bench Ask -benchtime 100x -timeout 30m
	go test ./web/e2e -run '^$$' -bench Suggestion -benchtime 42x
	go test ./web/e2e -run '^$$' -bench Load -benchtime 9x
	go test ./web/e2e -run '^$$' -bench 'Action|Seek|Idle' -benchtime 42x -timeout 30m
	go test ./web/e2e -run '^$$' -bench Bot -benchtime 4x -timeout 30m

# Each reader of outside text, one after the other. What it finds lands in testdata/fuzz, and is then a test.
FUZZTIME ?= 5m
fuzz:
	for t in engine/scene:Scene engine/scene:Link engine/deck:Read engine/cardtext:Read web/internal/bulk:Catalogue ui/internal/store:Decode ui/internal/play:Import; do \
		go test ./$${t%:*} -run '^$$' -fuzz "^Fuzz$${t#*:}$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 2s || exit; \
	done

# Whole seeded games: the bot against simpler players, the decks against each other, and random play.
GAMES ?= 400
selfplay:
	go run ./engine/internal/selfplay -games $(GAMES)

generate:
	go generate ./...

install: runtime
	go install $(FLAGS) ./web/cmd/inresponse

# Writes release/: the site as an archive and as one file, the embed's npm package, and the command for each platform.
PLATFORMS ?= linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64
RELEASE ?= release
# SITE_URL names the address at which the site will be published, for the pictures of link previews.
dist: build
	bin/inresponse build assets/lessons --brotli $(if $(SITE_URL),--url '$(SITE_URL)') -o bin/inresponse-site
	$(MAKE) -o runtime npm BROTLI=bin/inresponse-site/table/table.wasm.br
	tar -czf $(RELEASE)/inresponse-site.tar.gz -C bin inresponse-site
	bin/inresponse build assets/lessons --single-file -o $(RELEASE)/inresponse.html
	for p in $(PLATFORMS); do \
		export CGO_ENABLED=0 GOOS=$${p%-*} GOARCH=$${p#*-}; \
		go build $(FLAGS) -o $(RELEASE)/inresponse-$$p$$(go env GOEXE) ./web/cmd/inresponse || exit; \
	done

npm: runtime
	rm -rf bin/package && mkdir -p $(RELEASE) bin/package
	cp -R $(addprefix web/embed/,package.json inresponse.d.ts hugo) web/internal/runtime/built/table bin/package
	go run github.com/evanw/esbuild/cmd/esbuild --minify web/embed/inresponse.js > bin/package/inresponse.js
	$(if $(BROTLI),cp $(BROTLI) bin/package/table)
	cp docs/embedding.md bin/package/README.md
	tar -czf $(RELEASE)/inresponse-npm.tgz -C bin package

clean:
	rm -rf bin dist release web/internal/runtime/built/table
