// @ts-check
// Runs a whole site inside one file. A page's address follows "#/", and the table's frames are filled from memory.
(() => {
  "use strict";

  const data = /** @type {HTMLElement} */ (document.querySelector("meta[name=inresponse]")).dataset;
  const site = "https://site.invalid/";

  /** @param {string | undefined} base64 @param {string} [type] */
  const blobOf = async (base64, type = "") => (await fetch(`data:${type};base64,${base64}`)).blob();

  /** @type {Pack} */
  let files = {};
  // For inresponseShare, in the pages and in the table's frames.
  const own = Object.assign(document.documentElement.dataset, { table: `${location.href.split("#")[0]}#/table/` });
  const unpacked = (async () => {
    const pack = await blobOf(data.pack);
    files = await new Response(pack.stream().pipeThrough(new DecompressionStream("gzip"))).json();
    own.wasm = URL.createObjectURL(await blobOf(data.wasm));
  })();

  /** @param {HTMLIFrameElement} frame @param {string} address */
  async function fill(frame, address) {
    await unpacked;
    const parts = inresponseShare.parts.map((name) => files[`table/${name}`].text ?? "");
    frame.srcdoc = inresponseShare.inline(parts, { address, wasm: own.wasm ?? "", table: own.table });
  }
  globalThis.inresponseFillFrame = (frame) => fill(frame, "?wait&site");

  globalThis.inresponseFile = (path) => unpacked.then(() => files[decodeURIComponent(path)].text ?? "");

  /** @param {URL} url */
  const fileAt = (url) => files[decodeURIComponent(url.pathname).slice(1).replace(/(?<=^|\/)$/, "index.html")];

  /** @param {Document} page @param {URL} base */
  async function relink(page, base) {
    for (const element of page.body.querySelectorAll("a[href], form, img")) {
      const name = { A: "href", FORM: "action" }[element.tagName] ?? "src";
      const url = new URL(element.getAttribute(name) ?? "", base);
      const file = url.href.startsWith(site) && fileAt(url);
      if (!file) continue;
      const attached = url.pathname.startsWith("/files/");
      const blob = attached && (file.bytes ? await blobOf(file.bytes, file.type) : new Blob([file.text ?? ""], { type: file.type }));
      element.setAttribute(name, blob ? URL.createObjectURL(blob) : `#/${url.href.slice(site.length)}`);
    }
  }

  let shown = "";

  async function show() {
    await unpacked;
    const asked = new URL(location.hash.startsWith("#/") ? location.hash.slice(1) : data.start ?? "", site);
    const url = fileAt(asked) ? asked : new URL(site);
    if (url.pathname === "/table/") {
      const frame = Object.assign(document.createElement("iframe"), { title: "In Response", allow: "clipboard-write" });
      await fill(frame, `?${url.search.slice(1)}&site${url.hash}`);
      document.body.replaceChildren(frame);
    } else if (shown !== url.pathname + url.search) {
      const page = new DOMParser().parseFromString(fileAt(url).text ?? "", "text/html");
      await relink(page, url);
      document.title = page.title;
      document.documentElement.lang = page.documentElement.lang;
      document.body.replaceChildren(...page.body.childNodes);
      scrollTo(0, 0);
      document.dispatchEvent(new Event("site-page"));
    }
    shown = url.pathname + url.search;
    const part = document.getElementById(decodeURIComponent(url.hash.slice(1)));
    if (part) Object.assign(part, { tabIndex: -1 }).focus({ preventScroll: true });
    part?.scrollIntoView();
  }

  addEventListener("hashchange", show);
  document.addEventListener("DOMContentLoaded", show);
  document.addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    event.preventDefault();
    location.hash = `${form.getAttribute("action")}?q=${encodeURIComponent(form.q.value)}`;
  });
})();
