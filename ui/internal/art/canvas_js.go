package art

import (
	"math"
	"syscall/js"
)

// Canvas paints sprites with the browser's 2D canvas, which has the reader's fonts.
type Canvas struct {
	context, path2D js.Value
	scale           float64
}

// NewCanvas makes a canvas that is not part of the page.
func NewCanvas() *Canvas {
	element := js.Global().Get("document").Call("createElement", "canvas")
	options := js.Global().Get("Object").New()
	options.Set("willReadFrequently", true)
	return &Canvas{context: element.Call("getContext", "2d", options), path2D: js.Global().Get("Path2D")}
}

func (c *Canvas) redraw(p Picture, w, h, scale, margin float64) (width, height int) {
	width, height = int(math.Ceil(w*scale)+2*margin), int(math.Ceil(h*scale)+2*margin)
	element := c.context.Get("canvas")
	element.Set("width", width)
	element.Set("height", height)
	c.scale = scale
	c.context.Set("lineCap", "round")
	c.context.Set("lineJoin", "round")
	c.context.Call("setTransform", scale, 0, 0, scale, margin, margin)
	c.shapes(p)
	return width, height
}

// PNG paints a picture, scale pixels to the unit, and returns it as a data URL.
func (c *Canvas) PNG(p Picture, w, h, scale float64) string {
	c.redraw(p, w, h, scale, 0)
	return c.context.Get("canvas").Call("toDataURL").String()
}

// Pixels paints a sprite with its Margin, scale pixels to the unit, as premultiplied RGBA.
func (c *Canvas) Pixels(s Sprite, w, h, scale float64) (pixels []byte, width, height int) {
	width, height = c.redraw(s.Draw(w, h), w, h, scale, math.Ceil(Margin*scale))
	pixels = make([]byte, 4*width*height)
	js.CopyBytesToGo(pixels, c.context.Call("getImageData", 0, 0, width, height).Get("data"))
	for i := 0; i < len(pixels); i += 4 {
		if a := uint32(pixels[i+3]); a != 0xff && a != 0 {
			for j := i; j < i+3; j++ {
				pixels[j] = byte(uint32(pixels[j]) * a / 0xff)
			}
		}
	}
	return pixels, width, height
}

func (c *Canvas) shapes(p Picture) {
	for _, shape := range p {
		switch shape := shape.(type) {
		case Path:
			c.path(shape)
		case Text:
			c.text(shape)
		case Group:
			c.group(shape)
		}
	}
}

func (c *Canvas) paint(p Paint) js.Value {
	var gradient js.Value
	switch {
	case p.From == p.To:
		return js.ValueOf(p.From.String())
	case p.Radius > 0:
		gradient = c.context.Call("createRadialGradient", p.X, p.Y0, 0, p.X, p.Y0, p.Radius)
	default:
		gradient = c.context.Call("createLinearGradient", 0, p.Y0, 0, p.Y1)
	}
	gradient.Call("addColorStop", 0, p.From.String())
	gradient.Call("addColorStop", 1, p.To.String())
	return gradient
}

func (c *Canvas) path(p Path) {
	ctx, path := c.context, c.path2D.New(p.D)
	if p.Shadow != 0 || p.Dash > 0 {
		ctx.Call("save")
		defer ctx.Call("restore")
		// Shadows ignore the transform.
		ctx.Set("shadowColor", p.Shadow.String())
		ctx.Set("shadowBlur", p.Blur*c.scale)
		ctx.Set("shadowOffsetY", p.Drop*c.scale)
	}
	if p.Dash > 0 {
		ctx.Call("setLineDash", js.Global().Get("Array").New(p.Dash, p.Dash+p.Width))
	}
	if p.Fill != (Paint{}) {
		ctx.Set("fillStyle", c.paint(p.Fill))
		ctx.Call("fill", path, "evenodd")
		if p.Drop > 0 {
			ctx.Set("shadowColor", "transparent")
		}
	}
	if p.Stroke != 0 {
		ctx.Set("strokeStyle", p.Stroke.String())
		ctx.Set("lineWidth", p.Width)
		ctx.Call("stroke", path)
	}
}

func (c *Canvas) text(t Text) {
	weight, family := "", sansFamily
	if t.Font.Bold {
		weight = "600 "
	}
	if t.Font.Serif {
		family = serifFamily
	}
	c.context.Set("font", weight+num(t.Font.Size)+"px "+family)
	c.context.Set("textAlign", [...]string{Start: "left", Middle: "center", End: "right"}[t.Align])
	c.context.Set("fillStyle", t.Color.String())
	c.context.Call("fillText", t.Text, t.X, t.Y+t.Font.Size*baseline, t.MaxWidth)
}

func (c *Canvas) group(g Group) {
	ctx := c.context
	ctx.Call("save")
	defer ctx.Call("restore")
	scale := g.Scale
	if scale == 0 {
		scale = 1
	}
	sin, cos := math.Sincos(g.Angle * math.Pi / 180)
	ctx.Call("transform", scale*cos, scale*sin, -scale*sin, scale*cos, g.X, g.Y)
	if g.Fade > 0 {
		ctx.Set("globalAlpha", 1-g.Fade)
	}
	if g.Clip != "" {
		ctx.Call("clip", c.path2D.New(g.Clip))
	}
	c.shapes(g.Shapes)
}
