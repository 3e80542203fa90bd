// @ts-check
// The forms in which a scene is passed on, for the site's lesson pages and for the table's editor.
globalThis.inresponseShare = (() => {
  "use strict";

  const root = document.documentElement;
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  /** The table's address. A page that carries the table inside it is told, or is that address itself. */
  const table = () => (script.src ? new URL(script.dataset.table ?? ".", script.src).href : root.dataset.table ?? location.href.replace(/[?#].*/, ""));
  /** The folder that the table's files are served from. An offline page knows where it came from; the single file has none. */
  const home = script.src ? table() : root.dataset.home;
  const hosted = /^https?:\/\/(?!(localhost|127\.0\.0\.1|\[::1\])[:/])/;
  /** Links lead to a place that others can reach, if there is one. */
  const linked = () => (home && hosted.test(home) ? home : table());
  /** Without a home, embeds look where the manual's examples do. */
  const folder = home ?? "/inresponse/table/";

  /** Also drops blank lines, for the sake of Markdown. @param {string} text */
  const escaped = (text) => text.replace(/[&<>"]/g, (c) => `&#${c.charCodeAt(0)};`).replace(/\s*\n/g, "\n");

  /** @param {string} open @param {string} text @param {string} close */
  const unlessEmpty = (open, text, close) => (text ? `${open}${escaped(text)}${close}\n` : "");

  /** @param {string} name */
  async function get(name) {
    const response = await fetch(new URL(name, home));
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    return response;
  }

  /** @param {Blob} blob @returns {Promise<string>} */
  const dataURL = (blob) => new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });

  /** A page that carries the table inside it, as it was loaded, before the panel fills it. */
  const pristine = root.dataset.wasm ? /** @type {Document} */ (document.cloneNode(true)) : undefined;

  /** @param {Document} page @param {Record<string, string>} data */
  function written(page, data) {
    Object.assign(page.documentElement.dataset, data);
    return `<!doctype html>\n${page.documentElement.outerHTML}`;
  }

  /** @type {InResponseShare} */
  const share = {
    get hosted() { return hosted.test(linked()); },

    homeless: !home,

    here: (rest) => table() + rest,

    site: (path, lang) => ("site" in root.dataset ? table().replace(/table\/$/, lang === "en" ? "" : `${lang}/`) + path : ""),

    link: (fragment, lang) => `${linked()}?lang=${lang}#${fragment}`,

    // In Markdown, a tag of ours starts an HTML block only if it is alone on its line, and a blank line ends the block.
    script: (scene, lang, branch, step, at) => `<script src="${escaped(folder.replace(/[^/]*\/$/, "inresponse.js"))}" defer><\/script>\n` +
      `<in-response lang="${lang}"${branch ? ` branch="${escaped(branch)}"` : ""}${step ? ` step="${step}"` : ""}${at ? ` at="${at}"` : ""}>\n` +
      `<pre>\n${escaped(scene.trim())}\n</pre>\n</in-response>`,

    frame: (fragment, lang, title) => `<iframe src="${escaped(`${folder}?lang=${lang}#${fragment}`)}" title="${escaped(title || "In Response")}" ` +
      `width="100%" height="900" loading="lazy" style="border:0"></iframe>`,

    html: ({ title, question, steps, answer, link }) => "<blockquote>\n" +
      unlessEmpty("<p><strong>", title, "</strong></p>") + unlessEmpty("<p>", question, "</p>") +
      `<ol>\n${steps.map((step) => unlessEmpty("<li>", step, "</li>")).join("")}</ol>\n` + unlessEmpty("<p>", answer, "</p>") +
      `<p><a href="${escaped(link)}">In Response ▸</a></p>\n</blockquote>`,

    // A frame is too small to write in, but a sandboxed one may not open a tab.
    edit(fragment, lang) {
      const address = `${table()}?page=edit&lang=${lang}#${fragment}`;
      if (parent === window || !open(address)) location.assign(address);
    },

    forgetLink() {
      // In the single file, the address is that of the page around the table.
      const { history, location } = document.URL === "about:srcdoc" ? parent : window;
      const bare = location.href.replace(/#s\d+\.[^#]*$/, "").replace(/(?<=[?&])(lesson|branch|step|at)=[^&#]*&?/g, "");
      if (bare !== location.href) history.replaceState(history.state, "", bare);
    },

    async png(svg) {
      const image = new Image();
      image.src = await dataURL(new Blob([svg], { type: "image/svg+xml" }));
      await image.decode();
      const canvas = new OffscreenCanvas(image.width * 2, image.height * 2);
      canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
      return canvas.convertToBlob();
    },

    parts: ["index.html", "table.css", "en.js", "de.js", "fr.js", "lessons.js", "table.js"],

    inline([html, css, ...scripts], data) {
      const page = new DOMParser().parseFromString(html, "text/html");
      delete page.documentElement.dataset.built;
      page.querySelectorAll("link, script").forEach((element) => element.remove());
      page.body.append(Object.assign(page.createElement("script"), { textContent: scripts.join("") }));
      // A strict policy objects to a style element even in a document that is only written out.
      return written(page, data).replace("</head>", () => `<style>${css}</style></head>`);
    },

    async page(fragment, lang) {
      const sent = await (await (root.dataset.wasm ? fetch(root.dataset.wasm) : get("table.wasm.gz"))).arrayBuffer();
      // From a host that sends Brotli it arrives inflated, at four times the size.
      const packed = new Uint8Array(sent)[0] === 0x1f ? sent
        : await new Response(new Blob([sent]).stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
      const data = { address: `?lang=${lang}#${fragment}`, wasm: await dataURL(new Blob([packed])), ...(home && { home }) };
      delete pristine?.documentElement.dataset.table;
      /** @param {string} name */
      const part = async (name) => globalThis.inresponseFile?.(`table/${name}`) ?? (await get(name)).text();
      const page = pristine ? written(pristine, data) : share.inline(await Promise.all(share.parts.map(part)), data);
      return new Blob([page], { type: "text/html" });
    },

    async save(blob, name) {
      const href = URL.createObjectURL(await blob);
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
  };
  return share;
})();
