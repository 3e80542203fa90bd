version: "2"

linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - nolintlint
    - unconvert
  settings:
    depguard:
      rules:
        rules-know-no-screen:
          files: ["**/engine/**"]
          deny:
            - pkg: example.com/inresponse/ui
              desc: the rules know no screen or language
            - pkg: example.com/inresponse/web
              desc: the rules know no screen or language
        only-the-table-draws:
          files: ["$all", "!**/ui/internal/table/**"]
          deny:
            - pkg: github.com/hajimehoshi/ebiten
              desc: only the table imports Ebitengine, so that everything else tests natively
        small-wasm:
          files: ["**/wasm/**", "**/ui/**", "**/engine/**", "**/assets/**", "!$test", "!**/lookuptest/**"]
          deny:
            - pkg: example.com/inresponse/web
              desc: the wasm does not link the site builder
            - pkg: net/http
              desc: it adds up to 1.7 MB to the wasm
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt]
