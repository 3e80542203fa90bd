// @ts-check
// Loads the live table, and speaks for it with the page that holds its frame. One frame holds one table.
//
// The address
//   table/?lesson=NAME            a built-in lesson; without a lesson or a link, the opening demonstration
//   table/#s1.…                   a scene packed into a link
//   table/?page=play              whole games
//   table/?page=edit              the editor, at a lesson or link if there is one, or else at the last draft
//   &branch=NAME or INDEX from 0  &step=NUMBER  &at=AT  &lang=en|de|fr  &theme=light|dark
//   &site                         the folder is part of a built site, to which the footer leads back
//   &wait                         load nothing until the parent sends "open"
// Language and theme default to the reader's last choice, or else the browser's. After a reload or Back, what the reader
// has done since takes the place of the address. A page without an address of its own (srcdoc) gives one as
// <html data-address>, and the wasm's as <html data-wasm>.
//
// Messages are objects whose field `inresponse` names them. The frame heeds only its parent, of any origin.
//
// From the parent
//   open   {scene | link | lesson, branch?, step?, at?, more?, lang?, theme?, wasm?, keep?}
//          Shows a scene, at any time. If it can't be opened, the last good one stays. `wasm` spares the download: a
//          WebAssembly.Module, or an ArrayBuffer, gzipped or not. `keep: true` asks for "downloaded". `more: true`
//          offers the opening demonstration's companions.
//   set    {lang?, theme?}        A theme of "auto" follows the reader's system.
//   press  {control}              "next", "back", "restart", "play" or "pause".
//
// To the parent
//   waiting                       The frame is listening.
//   progress    {loaded, total}   Bytes of the wasm.
//   downloaded  {wasm}            The ArrayBuffer, for the parent to hand to its other frames.
//   ready                         A scene has opened.
//   look        {lang | theme}    The reader has chosen it in the table's menu.
//   change      {scene, branch, step, at}  Where the reader is, as "open" takes it: enough to wake a removed frame.
//   height      {height}          The frame's content, in CSS pixels.
//   error       {kind, message}   kind is "load", "scene", "crash" or "message".
//
// All of it works under `default-src 'self'; script-src 'self' 'wasm-unsafe-eval'`, under any path, and in a frame
// sandboxed with allow-scripts alone if the server sends the wasm with CORS or the parent sends it along.
(() => {
  "use strict";

  const root = document.documentElement;
  const status = /** @type {HTMLElement} */ (document.getElementById("status"));
  const app = /** @type {HTMLElement} */ (document.getElementById("app"));
  const here = new URL(location.search ? location.href : root.dataset.address ?? location.href, "file:///");
  const query = here.searchParams;
  const prefersLight = matchMedia("(prefers-color-scheme: light)");

  /** @type {LiveTable | undefined} */
  let table;
  /** What to open next, or where the reader is. */
  let request = requestFrom({});
  /** Controls that were pressed before the table had started. @type {string[]} */
  const pressed = [];
  let loading = false;
  /** The language as it was last set, to tell which of the two the reader has changed. */
  let language = "";

  /** A frame that waits for its parent has no history of its own, and one in the single file has that of its page. */
  const visit = query.has("wait") ? undefined : (document.URL === "about:srcdoc" ? parent : window).history;

  /** A browser may refuse storage, or so many changes to its history; then it forgets. @template T @param {() => T} use */
  function attempt(use) {
    try { return use(); } catch { return undefined; }
  }

  /** @param {Visit} fields */
  const remember = (fields) => attempt(() => visit?.replaceState({ ...visit.state, ...fields }, ""));

  /** The site's pages keep the theme under the same key. @param {"lang" | "theme"} name */
  const chosen = (name) => attempt(() => localStorage.getItem(`inresponse-${name}`));

  /** @param {string} name @param {Record<string, string | number | ArrayBuffer>} [fields] */
  function tell(name, fields) {
    if (parent !== window) parent.postMessage({ inresponse: name, ...fields }, "*");
  }

  /** @param {LoaderMessage} id */
  const say = (id) => inresponseBuild.messages[root.lang][id];

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} properties
   * @returns {HTMLElementTagNameMap[Tag]}
   */
  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

  /** @param {HTMLElement[]} content */
  function showStatus(...content) {
    status.replaceChildren(...content);
    status.hidden = false;
    app.hidden = true;
  }

  /** @param {LoaderMessage} id @param {string} cause @param {HTMLElement[]} more */
  function showFailure(id, cause, ...more) {
    showStatus(element("p", { role: "alert", textContent: say(id) }), element("p", { className: "cause", textContent: cause }), ...more);
  }

  /** @param {LoaderMessage} id @param {() => void} onclick */
  const button = (id, onclick) => element("button", { type: "button", textContent: say(id), onclick });

  /** A fault of ours. @param {LoaderMessage} id @param {string} cause @param {HTMLElement} onward */
  function showFault(id, cause, onward) {
    showFailure(id, cause, element("textarea", { readOnly: true, value: request.scene, ariaLabel: say("scene") }), onward);
    tell("error", { kind: "crash", message: say(id) });
  }

  function showApp() {
    status.hidden = true;
    app.hidden = false;
  }

  /** @param {Record<string, unknown>} fields @returns {SceneRequest} */
  function requestFrom(fields) {
    /** @param {string} name */
    const text = (name) => String(fields[name] ?? "");
    return {
      scene: text("scene"), link: text("link"), lesson: text("lesson"), branch: text("branch"), step: text("step"), at: text("at"),
      more: Boolean(fields.more), page: query.get("page") ?? "",
    };
  }

  /** @param {Record<string, unknown>} fields */
  function set({ lang, theme }) {
    if (typeof lang === "string" && lang) {
      const base = lang.toLowerCase().split("-")[0];
      root.lang = language = Object.hasOwn(inresponseBuild.messages, base) ? base : "en";
    }
    if (theme === "auto") theme = chosen("theme") ?? theme;
    if (theme === "light" || theme === "dark") {
      root.dataset.theme = theme;
      prefersLight.onchange = null;
    } else if (theme) {
      root.dataset.theme = prefersLight.matches ? "light" : "dark";
      prefersLight.onchange = () => set({ theme: "auto" });
    }
    table?.refresh(null);
  }

  /** @param {HTMLProgressElement} bar */
  async function download(bar) {
    const response = await fetch(root.dataset.wasm ?? "table.wasm.gz");
    if (!response.ok || !response.body) throw new Error(`table.wasm.gz: ${response.status} ${response.statusText}`);
    let loaded = 0;
    const counter = new TransformStream({
      /** @param {Uint8Array} chunk @param {TransformStreamDefaultController<Uint8Array>} out */
      transform(chunk, out) {
        loaded += chunk.length;
        bar.value = Math.min(loaded, bar.max);
        tell("progress", { loaded: bar.value, total: bar.max });
        out.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counter));
  }

  /** Compiles while the rest arrives. Hosts may inflate a .gz on the way, so the first byte decides. @param {Response} response */
  async function compile(response) {
    const first = await response.clone().body?.getReader().read();
    const body = first?.value?.[0] === 0x1f ? response.body?.pipeThrough(new DecompressionStream("gzip")) : response.body;
    return WebAssembly.compileStreaming(new Response(body, { headers: { "Content-Type": "application/wasm" } }));
  }

  /** @param {Record<string, unknown>} fields */
  async function load({ wasm, keep }) {
    loading = true;
    const bar = element("progress", { max: inresponseBuild.size, value: 0, ariaLabel: say("loading") });
    showStatus(element("p", { role: "status", textContent: say("loading") }), bar);
    const go = new Go();
    // Go collects garbage on the page's one thread, so fewer collections mean fewer dropped frames.
    go.env = { GOGC: "300" };
    let instance;
    try {
      if (!(wasm instanceof WebAssembly.Module)) {
        const response = wasm instanceof ArrayBuffer ? new Response(wasm) : await download(bar);
        const kept = keep && !(wasm instanceof ArrayBuffer) ? response.clone() : undefined;
        wasm = await compile(response);
        if (kept) tell("downloaded", { wasm: await kept.arrayBuffer() });
      }
      instance = await WebAssembly.instantiate(/** @type {WebAssembly.Module} */ (wasm), go.importObject);
    } catch (error) {
      loading = false;
      showFailure("failed", String(error), button("retry", () => load({})));
      tell("error", { kind: "load", message: String(error) });
      return;
    }
    // The program never ends by itself, so an end is a crash.
    const cause = await go.run(instance).then(() => "", String);
    table = undefined;
    showFault("crashed", cause, button("retry", () => location.reload()));
  }

  /** @param {LiveTable} live */
  function open(live) {
    const first = app.hidden;
    showApp();
    const message = live.open(request);
    if (!message) {
      tell("ready");
      pressed.splice(0).forEach(press);
      return;
    }
    if (first || parent === window) showFailure("refused", message);
    tell("error", { kind: "scene", message });
  }

  /** @param {string} control */
  function press(control) {
    if (!table) pressed.push(control);
    else if (!table.press(control)) tell("error", { kind: "message", message: `there is no control "${control}"` });
  }

  /** @param {Record<string, unknown>} fields */
  function show(fields) {
    request = requestFrom(fields);
    set(fields);
    if (table) open(table);
    else if (!loading) load(fields);
  }

  /** @param {Record<string, unknown>} fields */
  function wellFormed(fields) {
    /** @param {string[]} names @param {string[]} types */
    const are = (names, types) => names.every((name) => fields[name] == null || types.includes(typeof fields[name]));
    return are(["scene", "link", "lesson", "lang", "theme", "control", "at"], ["string"]) && are(["branch", "step"], ["string", "number"]);
  }

  globalThis.inresponseBridge = {
    started(live) {
      table = live;
      // Go is still in the middle of this call.
      queueMicrotask(() => open(live));
    },
    changed(scene, branch, step, at) {
      const place = { scene, branch, step, at };
      request = requestFrom(place);
      // Games and drafts are saved in their own ways.
      if (!request.page) remember({ place });
      tell("change", place);
    },
    undrawn(cause) {
      showFault("undrawn", cause, button("onward", showApp));
    },
  };

  addEventListener("message", (/** @type {MessageEvent<Record<string, unknown> | null>} */ { source, data }) => {
    if (source !== parent || parent === window || typeof data?.inresponse !== "string") return;
    const name = wellFormed(data) ? data.inresponse : "";
    if (name === "open") show(data);
    else if (name === "set") set(data);
    else if (name === "press") press(String(data.control));
    else tell("error", { kind: "message", message: `the message "${data.inresponse}" is unknown or has a field of the wrong type` });
  });

  const heights = new ResizeObserver(() => tell("height", { height: Math.ceil((app.hidden ? status : app).getBoundingClientRect().height) }));
  heights.observe(app);
  heights.observe(status);

  // The table's menu changes the language too.
  new MutationObserver(() => {
    const home = element("a", { href: root.lang === "en" ? "../" : `../${root.lang}/`, textContent: "← In Response" });
    document.querySelector("footer")?.replaceChildren(query.has("site") ? home : "", element("p", { textContent: say("notice") }));
  }).observe(root, { attributeFilter: ["lang"] });

  root.addEventListener("inresponse-look", () => {
    const [name, value] = root.lang === language ? ["theme", root.dataset.theme ?? ""] : ["lang", root.lang];
    attempt(() => localStorage.setItem(`inresponse-${name}`, value));
    remember({ [name]: value });
    set({ [name]: value });
    tell("look", { [name]: value });
  });

  /** @returns {Visit} */
  const visited = () => attempt(() => visit?.state) ?? {};
  root.toggleAttribute("data-framed", parent !== window);
  set({
    lang: visited().lang || query.get("lang") || chosen("lang") || navigator.language,
    theme: visited().theme || query.get("theme") || "auto",
  });
  /** @param {string} hash */
  function address(hash) {
    const [lesson, branch, step, at] = ["lesson", "branch", "step", "at"].map((name) => query.get(name));
    const link = hash.slice(1);
    show({ ...(visited().place ?? { lesson, branch, step, at, link }), more: !lesson && !link });
  }
  addEventListener("hashchange", () => address(location.hash));
  if (query.has("wait")) showStatus(element("p", { role: "status", textContent: say("loading") }));
  else address(here.hash);
  tell("waiting");
})();
