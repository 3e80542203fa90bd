package site

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"html"
	"html/template"
	"net/url"
	"path"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// attachmentFolder holds the files that articles refer to.
const attachmentFolder = "files/"

// document is one Markdown file.
type document struct {
	name, lang, title, description string
	source                         []byte
	tree                           ast.Node
	scenes                         map[ast.Node]played
	targets                        []target
}

// target is where a link or an image leads within the site.
type target struct {
	destination *[]byte
	// address is a page's, or else an attachment's name.
	address, fragment string
	page              bool
}

func markdown(options ...renderer.Option) goldmark.Markdown {
	return goldmark.New(goldmark.WithExtensions(extension.GFM, extension.Footnote),
		goldmark.WithParserOptions(parser.WithAutoHeadingID()), goldmark.WithRendererOptions(options...))
}

var (
	frontMatter = regexp.MustCompile(`\A(?s:---\n.*?\n---|\+\+\+\n.*?\n\+\+\+)\n`)
	field       = regexp.MustCompile(`(?im)^(title|description)\s*[:=]\s*["']?(.*?)["']?\s*$`)
)

func (c *contents) readDocument(name string, data []byte) *document {
	d := &document{name: name, scenes: map[ast.Node]played{}}
	if !utf8.Valid(data) {
		c.fault(name, 1, errors.New("this is not UTF-8 text: save it as UTF-8"))
		return d
	}
	// Front matter gives way to as many blank lines, to keep the line numbers.
	d.source = []byte(frontMatter.ReplaceAllStringFunc(strings.Join(lines(data), "\n"), func(matter string) string {
		for _, m := range field.FindAllStringSubmatch(matter, -1) {
			if strings.EqualFold(m[1], "title") {
				d.title = m[2]
			} else {
				d.description = m[2]
			}
		}
		return strings.Repeat("\n", strings.Count(matter, "\n"))
	}))
	d.tree = markdown().Parser().Parse(text.NewReader(d.source))
	if heading, ok := d.tree.FirstChild().(*ast.Heading); ok && heading.Level == 1 {
		d.title = cmp.Or(d.title, d.plain(heading))
		d.tree.RemoveChild(d.tree, heading)
	}
	var blocks []*ast.FencedCodeBlock
	// The visitor returns no error.
	_ = ast.Walk(d.tree, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch n := n.(type) {
		case *ast.Paragraph:
			d.description = cmp.Or(d.description, d.plain(n))
		case *ast.FencedCodeBlock:
			if strings.EqualFold(string(n.Language(d.source)), "scene") {
				blocks = append(blocks, n)
			}
		case *ast.Link:
			c.resolve(d, n, &n.Destination)
		case *ast.Image:
			c.resolve(d, n, &n.Destination)
		}
		return ast.WalkContinue, nil
	})
	for _, block := range blocks {
		node := &sceneNode{}
		d.scenes[node] = c.play(name, d.lineAt(block.Info.Segment.Start), string(block.Lines().Value(d.source)))
		block.Parent().ReplaceChild(block.Parent(), block, node)
	}
	return d
}

func (d *document) lineAt(offset int) int {
	return 1 + bytes.Count(d.source[:max(0, offset)], []byte("\n"))
}

// plain returns a node's text without its markup.
func (d *document) plain(n ast.Node) string {
	var out strings.Builder
	_ = ast.Walk(n, func(n ast.Node, entering bool) (ast.WalkStatus, error) { // the visitor returns no error
		if t, ok := n.(*ast.Text); ok && entering {
			out.Write(util.UnescapePunctuations(t.Value(d.source)))
			if t.SoftLineBreak() {
				out.WriteByte(' ')
			}
		}
		return ast.WalkContinue, nil
	})
	return html.UnescapeString(out.String())
}

// resolve finds what a relative link means. Any other is left as it is.
func (c *contents) resolve(d *document, n ast.Node, destination *[]byte) {
	link, err := url.Parse(string(*destination))
	if err != nil || link.Scheme != "" || link.Host != "" || link.Path == "" || link.Path[0] == '/' {
		return
	}
	name := path.Join(path.Dir(d.name), link.Path)
	t := target{destination: destination, fragment: link.EscapedFragment()}
	if t.address, t.page = c.addresses[name]; !t.page {
		t.address = name
		c.attachments[name] = true
		if err := c.source.check(name); errors.Is(err, errTooLarge) {
			c.fault(d.name, d.lineAt(n.Pos()), fmt.Errorf("%s is too large: %w", link.Path, err))
		} else if err != nil {
			c.fault(d.name, d.lineAt(n.Pos()), fmt.Errorf("the link to %s leads to no readable file within %s", link.Path, c.source.Folder))
		}
	}
	d.targets = append(d.targets, t)
}

// sceneNode stands in the place of a fenced scene.
type sceneNode struct{ ast.BaseBlock }

var sceneKind = ast.NewNodeKind("Scene")

func (*sceneNode) Kind() ast.NodeKind              { return sceneKind }
func (n *sceneNode) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

func (d *document) render(p *page) (template.HTML, error) {
	for _, t := range d.targets {
		href := p.File(attachmentFolder + t.address)
		if t.page {
			href = p.To(t.address)
		}
		*t.destination = []byte(strings.TrimSuffix(href+"#"+t.fragment, "#"))
	}
	var out bytes.Buffer
	err := markdown(renderer.WithNodeRenderers(util.Prioritized(nodeRenderer{d, p}, 0))).Renderer().Render(&out, d.source, d.tree)
	return template.HTML(out.String()), err
}

// nodeRenderer writes scenes, and shows raw HTML as the text that it is, where goldmark would drop it.
type nodeRenderer struct {
	d *document
	p *page
}

func (r nodeRenderer) RegisterFuncs(registry renderer.NodeRendererFuncRegisterer) {
	register := func(kind ast.NodeKind, markup func(ast.Node) (template.HTML, error)) {
		registry.Register(kind, func(w util.BufWriter, _ []byte, n ast.Node, entering bool) (ast.WalkStatus, error) {
			if !entering {
				return ast.WalkContinue, nil
			}
			out, err := markup(n)
			_, _ = w.WriteString(string(out)) // the writer keeps its error for Flush
			return ast.WalkSkipChildren, err
		})
	}
	shown := func(open string, raw []byte, end string) (template.HTML, error) {
		if bytes.HasPrefix(bytes.TrimSpace(raw), []byte("<!--")) {
			return "", nil
		}
		return template.HTML(open + html.EscapeString(string(raw)) + end), nil
	}
	register(sceneKind, func(n ast.Node) (template.HTML, error) { return render(r.p, "example", r.p.scene(r.d.scenes[n])) })
	register(ast.KindRawHTML, func(n ast.Node) (template.HTML, error) {
		return shown("", n.(*ast.RawHTML).Segments.Value(r.d.source), "")
	})
	register(ast.KindHTMLBlock, func(n ast.Node) (template.HTML, error) {
		raw := n.Lines().Value(r.d.source)
		if block := n.(*ast.HTMLBlock); block.HasClosure() {
			raw = append(raw, block.ClosureLine.Value(r.d.source)...)
		}
		return shown("<pre>", raw, "</pre>\n")
	})
}
