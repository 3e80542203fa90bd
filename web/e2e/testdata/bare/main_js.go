// Command bare is the least that Ebitengine and Vugu can do together. BenchmarkLoad holds the table against it.
package main

import (
	"image/color"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/vugu/vugu"
	"github.com/vugu/vugu/domrender"
)

type paragraph struct{}

func (paragraph) Build(*vugu.BuildIn) *vugu.BuildOut {
	p := &vugu.VGNode{Type: vugu.ElementNode, Data: "p"}
	p.AppendChild(&vugu.VGNode{Type: vugu.TextNode, Data: "Bare"})
	return &vugu.BuildOut{Out: []*vugu.VGNode{p}}
}

type game struct{ card *ebiten.Image }

func (g *game) Layout(width, height int) (int, int) { return width, height }

func (g *game) Update() error {
	if g.card != nil {
		js.Global().Get("document").Get("body").Call("setAttribute", "data-rest", 1)
		select {}
	}
	return nil
}

func (g *game) Draw(screen *ebiten.Image) {
	g.card = ebiten.NewImage(100, 140)
	g.card.Fill(color.White)
	screen.DrawImage(g.card, nil)
}

func main() {
	renderer, err := domrender.New("p")
	check(err)
	env, err := vugu.NewBuildEnv(renderer.EventEnv())
	check(err)
	check(renderer.Render(env.RunBuild(&paragraph{})))
	ebiten.SetTPS(ebiten.SyncWithFPS)
	check(ebiten.RunGameWithOptions(&game{}, &ebiten.RunGameOptions{InitUnfocused: true}))
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}
