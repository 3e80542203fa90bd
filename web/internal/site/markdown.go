package site

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"html"
	"html/template"
	"iter"
	"net/url"
	"path"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// attachmentFolder holds the files that articles refer to.
const attachmentFolder = "files/"

// document is one Markdown file. It is parsed again for each page, since its tree is many times its size.
type document struct {
	name, lang, title string
	// summary is the front matter's description, and description that or else the first paragraph.
	summary, description string
	source               []byte
}

func markdown(options ...renderer.Option) goldmark.Markdown {
	return goldmark.New(goldmark.WithExtensions(extension.GFM, extension.Footnote), goldmark.WithRendererOptions(options...))
}

func (c *contents) readDocument(name string, data []byte) *document {
	d := &document{name: name}
	if !utf8.Valid(data) || bytes.ContainsRune(data, 0) {
		c.fault(name, 1, errors.New("this is not UTF-8 text: save it as UTF-8"))
		return d
	}
	whole := withPlainLineEnds(data)
	m, fault := readMatter(whole)
	if fault != nil {
		c.fault(name, fault.line, fault)
	}
	d.title, d.summary = oneLine(m.Title), oneLine(m.Description)
	d.description = d.summary
	// Front matter gives way to as many blank lines, to keep the line numbers.
	d.source = []byte(strings.Repeat("\n", strings.Count(whole[:m.length], "\n")) + whole[m.length:])
	tree, heading := d.parse()
	d.title = cmp.Or(d.title, heading)
	counted, line := 0, 1
	lineAt := func(offset int) int {
		if offset < counted {
			counted, line = 0, 1
		}
		offset = max(offset, 0)
		counted, line = offset, line+bytes.Count(d.source[counted:offset], []byte("\n"))
		return line
	}
	for n := range nodes(tree) {
		if paragraph, is := n.(*ast.Paragraph); is && d.description == "" {
			d.description = d.plain(paragraph)
		}
		if block := d.sceneBlock(n); block != nil {
			c.check(name, lineAt(block.Info.Segment.Start), string(block.Lines().Value(d.source)))
		}
		if link, file := d.link(n); file != "" {
			if err := c.attach(file, link.Path); err != nil {
				c.fault(name, lineAt(n.Pos()), err)
			}
		}
	}
	return d
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// parse takes out a heading at the top, and returns its text, unless it says something else than the title.
func (d *document) parse() (tree ast.Node, title string) {
	tree = markdown().Parser().Parse(text.NewReader(d.source))
	heading, is := tree.FirstChild().(*ast.Heading)
	if !is || heading.Level > 1 {
		return tree, ""
	}
	if title = d.plain(heading); d.title == "" || strings.EqualFold(d.title, title) {
		tree.RemoveChild(tree, heading)
	} else {
		heading.Level = 2
	}
	return tree, title
}

func nodes(tree ast.Node) iter.Seq[ast.Node] {
	return func(yield func(ast.Node) bool) {
		// The visitor returns no error.
		_ = ast.Walk(tree, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
			if entering && !yield(n) {
				return ast.WalkStop, nil
			}
			return ast.WalkContinue, nil
		})
	}
}

// sceneBlock returns the node if it is a fenced scene, and otherwise nil.
func (d *document) sceneBlock(n ast.Node) *ast.FencedCodeBlock {
	if block, is := n.(*ast.FencedCodeBlock); is && strings.EqualFold(string(block.Language(d.source)), "scene") {
		return block
	}
	return nil
}

// ScenesIn yields an article's fenced scenes. Blank lines stand for what is above each, to keep the line numbers.
func ScenesIn(article string) iter.Seq[string] {
	return func(yield func(string) bool) {
		d := &document{source: []byte(withPlainLineEnds([]byte(article)))}
		tree, _ := d.parse()
		for n := range nodes(tree) {
			if block := d.sceneBlock(n); block != nil {
				above := 1 + bytes.Count(d.source[:block.Info.Segment.Start], []byte("\n"))
				if !yield(strings.Repeat("\n", above) + string(block.Lines().Value(d.source))) {
					return
				}
			}
		}
	}
}

// plain returns a node's text without its markup.
func (d *document) plain(n ast.Node) string {
	var out strings.Builder
	for n := range nodes(n) {
		switch n := n.(type) {
		case *ast.Text:
			out.WriteString(html.UnescapeString(string(util.UnescapePunctuations(n.Value(d.source)))))
			if n.SoftLineBreak() || n.HardLineBreak() {
				out.WriteByte(' ')
			}
		case *ast.AutoLink:
			out.Write(n.Label(d.source))
		case *ast.RawHTML:
			out.Write(htmlComment.ReplaceAll(n.Segments.Value(d.source), nil))
		}
	}
	return oneLine(out.String())
}

// destination returns where a link or an image leads, or nil for any other node.
func destination(n ast.Node) *[]byte {
	switch n := n.(type) {
	case *ast.Link:
		return &n.Destination
	case *ast.Image:
		return &n.Destination
	}
	return nil
}

// link returns a node's link if that stays within the sources, and the name of the file if it leads to one.
func (d *document) link(n ast.Node) (link *url.URL, file string) {
	to := destination(n)
	if to == nil {
		return nil, ""
	}
	link, err := url.Parse(string(*to))
	switch {
	case err != nil || link.Scheme != "" || link.Host != "" || strings.HasPrefix(link.Path, "/"):
		return nil, ""
	case link.Path == "":
		return link, ""
	}
	return link, path.Join(path.Dir(d.name), link.Path)
}

// attach publishes a file that an article refers to, unless it is a page.
func (c *contents) attach(file, typed string) error {
	if _, isPage := c.addresses[file]; isPage {
		return nil
	}
	c.attachments[file] = true
	switch err := c.source.check(file); {
	case errors.Is(err, errTooLarge):
		return fmt.Errorf("%s is too large: %w", typed, err)
	case err != nil:
		return fmt.Errorf("the link to %s leads to no readable file within %s", typed, c.source.Folder)
	}
	return nil
}

// sceneNode stands in the place of a fenced scene.
type sceneNode struct {
	ast.BaseBlock
	text string
}

var sceneKind = ast.NewNodeKind("Scene")

func (*sceneNode) Kind() ast.NodeKind              { return sceneKind }
func (n *sceneNode) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

func (d *document) render(p *page) (template.HTML, error) {
	tree, _ := d.parse()
	ids := headingIDs{}
	var blocks []*ast.FencedCodeBlock
	for n := range nodes(tree) {
		if heading, is := n.(*ast.Heading); is {
			heading.SetAttributeString("id", []byte(ids.of(d.plain(heading))))
		}
		if block := d.sceneBlock(n); block != nil {
			blocks = append(blocks, block)
		}
		if link, file := d.link(n); file != "" || link != nil && link.Fragment != "" {
			*destination(n) = []byte(p.linkTo(file, link.EscapedFragment()))
		}
	}
	for _, block := range blocks {
		block.Parent().ReplaceChild(block.Parent(), block, &sceneNode{text: string(block.Lines().Value(d.source))})
	}
	var out bytes.Buffer
	err := markdown(renderer.WithNodeRenderers(util.Prioritized(nodeRenderer{d, p}, 0))).Renderer().Render(&out, d.source, tree)
	return template.HTML(out.String()), err
}

// linkTo links to a source, or without one to this page.
func (p *page) linkTo(file, fragment string) string {
	href := ""
	switch address, isPage := p.b.addresses[file]; {
	case file == "":
		fragment = authorsID(fragment)
	case isPage:
		href, fragment = p.To(address), authorsID(fragment)
	default:
		href = p.File(attachmentFolder + file)
	}
	return strings.TrimSuffix(href+"#"+fragment, "#")
}

var htmlComment = regexp.MustCompile(`(?s)<!--.*?-->`)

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
		raw = htmlComment.ReplaceAll(raw, nil)
		if len(bytes.TrimSpace(raw)) == 0 {
			return "", nil
		}
		return template.HTML(open + html.EscapeString(string(raw)) + end), nil
	}
	register(sceneKind, func(n ast.Node) (template.HTML, error) {
		return render(r.p, "example", r.p.scene(r.p.play(n.(*sceneNode).text)))
	})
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
