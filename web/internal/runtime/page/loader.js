// @ts-check
// Loads the live table, and speaks for it with the page that holds its frame. One frame holds one table.
//
// The address
//   table/?lesson=NAME            a built-in lesson; without a lesson or a link, the opening demonstration
//   table/#s1.…                   a scene packed into a link
//   table/?page=play              whole games
//   table/?page=edit              the editor, at a lesson or link if there is one, or else at the last draft
//   table/?page=ask&q=TEXT        Ask; &whose=mine,theirs,either and &where=battlefield,any say more of each card
//   &branch=NAME or INDEX from 0  &step=NUMBER  &at=AT  &lang=en|de|fr  &theme=light|dark
//   &site                         the folder is part of a built site, to which links lead; on its own, a page that
//                                 a build has marked with <html data-built> looks for that site
//   &wait                         load nothing until the parent sends "open"
// Language and theme default to the reader's last choice, or else the browser's. After a reload or Back, what the reader
// has done since takes the place of the address. A page without an address of its own (srcdoc) gives one as
// <html data-address>, and the wasm's as <html data-wasm>.
//
// Messages are objects whose field `inresponse` names them. The frame heeds only its parent, of any origin.
//
// From the parent
//   open   {scene | link | lesson, branch?, step?, at?, more?, lang?, theme?, wasm?, keep?, serial?}
//          Shows a scene, at any time. If it can't be opened, the last good one stays. `wasm` spares the download: a
//          WebAssembly.Module, or an ArrayBuffer, gzipped or not. `keep: true` asks for "downloaded". `more: true`
//          offers the opening demonstration's companions. Each message to the parent carries the last `serial`.
//   set    {lang?, theme?}        A theme of "auto" follows the reader's system.
//   press  {control}              "next", "back", "restart", "play" or "pause".
//
// To the parent
//   waiting                       The frame is listening.
//   progress    {loaded, total}   Bytes of the wasm.
//   downloaded  {wasm}            The ArrayBuffer, for the parent to hand to its other frames.
//   ready                         A scene has opened.
//   drawn                         Its table can be seen.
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
  /** Whether the scene that has opened is still to be drawn. */
  let undrawn = false;
  /** The parent's number for its last "open". */
  let serial = 0;
  /** The language as it was last set, to tell which of the two the reader has changed. */
  let language = "";
  /** The language that was last asked for. A running table takes it on once its messages have come. */
  let wanted = "";
  /** The request that waits for its messages or lesson. @type {SceneRequest | undefined} */
  let opening;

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
    if (parent !== window) parent.postMessage({ inresponse: name, serial, ...fields }, "*");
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
    showFooter();
  }

  /** The text of the scene that is asked for, as far as it can be had without the wasm. */
  async function requestedText() {
    if (request.lesson && !request.scene && !request.link) {
      await fetchData("lessons");
      return Object.hasOwn(inresponseData.lessons, request.lesson) ? String(inresponseData.lessons[request.lesson]) : "";
    }
    if (!request.link) return request.scene;
    const packed = Uint8Array.from(atob(request.link.split(".")[1].replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
    const bytes = new Uint8Array(await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate-raw"))).arrayBuffer());
    // Two varints come first.
    let ends = 0;
    return new TextDecoder().decode(bytes.subarray(bytes.findIndex((byte) => byte < 0x80 && ++ends === 2) + 1));
  }

  /** Shows the scene's title and question above whatever stands in for its table. @param {HTMLElement[]} content */
  async function showWaiting(...content) {
    showStatus(...content);
    const text = await requestedText().catch(() => "");
    /** @param {string} key */
    const header = (key) => text.match(new RegExp(`^\\s*${key}[^\\S\\n]*:(.*)`, "im"))?.[1].trim();
    for (const [key, tag] of /** @type {const} */ ([["title", "h1"], ["question", "p"]])) {
      const textContent = header(`${key}\\.${root.lang}`) ?? header(key);
      if (textContent) content[0].before(element(tag, { className: key, textContent }));
    }
  }

  /** @param {LoaderMessage} id @param {string} cause */
  const failure = (id, cause) => [element("p", { role: "alert", textContent: say(id) }), element("p", { className: "cause", textContent: cause })];

  /** Links that lead on from a page of the table's own: to the site around it, if any, and to something playable. */
  function waysOn() {
    // An address that is given as data is that of a frame in the single file.
    const own = document.URL === "about:srcdoc" ? "_top" : "";
    const demonstration = element("a", { href: inresponseShare.here(`?lang=${root.lang}`), target: own, textContent: say("demonstration") });
    const lessons = inresponseShare.site("lessons/", root.lang);
    return [demonstration, ...(lessons ? [element("a", { href: lessons, target: "_top", textContent: say("lessons") })] : [])];
  }

  function showFooter() {
    const home = inresponseShare.site("", root.lang);
    const shared = !query.has("page") && (query.has("lesson") || here.hash);
    document.querySelector("footer")?.replaceChildren(
      home && element("a", { href: home, target: "_top", textContent: "← In Response" }),
      ...(shared && status.hidden ? waysOn() : []),
      element("p", { textContent: say("notice") }),
    );
  }

  /** @param {LoaderMessage} id @param {() => void} onclick */
  const button = (id, onclick) => element("button", { type: "button", textContent: say(id), onclick });

  /** A fault of ours. @param {LoaderMessage} id @param {string} cause @param {HTMLElement} onward */
  function showFault(id, cause, onward) {
    showStatus(...failure(id, cause), element("textarea", { readOnly: true, value: request.scene, ariaLabel: say("scene") }), onward);
    tell("error", { kind: "crash", message: say(id) });
  }

  function showApp() {
    status.hidden = true;
    app.hidden = false;
    showFooter();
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
      wanted = Object.hasOwn(inresponseBuild.messages, base) ? base : "en";
    }
    root.lang = language = table && !hasData(wanted) ? language : wanted;
    // A request that is opening fetches its own.
    if (language !== wanted && !opening) fetchLanguage(wanted);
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

  /** @param {string} lang */
  function fetchLanguage(lang) {
    fetchData(lang).then(() => set({}), () => {
      if (wanted !== lang || opening) return;
      wanted = language;
      const retry = button("retry", () => {
        showApp();
        set({ lang });
      });
      showStatus(...failure("untranslated", say("connection")), retry, button("back", showApp));
      tell("error", { kind: "message", message: say("untranslated") });
    });
  }

  /** The data that the wasm needs to open a request. @param {SceneRequest} asked */
  function needs({ page, scene, link, more }) {
    // An answer is written in every language, for whoever it is passed on to.
    if (page === "ask") return [...Object.keys(inresponseBuild.messages), "lessons"];
    return page !== "play" && (more || !(scene || link)) ? [wanted, "lessons"] : [wanted];
  }

  /** @param {string} cause @param {() => void} retry */
  function showLoadFailure(cause, retry) {
    showWaiting(...failure("failed", cause), button("retry", retry));
    tell("error", { kind: "load", message: `${say("failed")} ${cause}` });
  }

  /** @param {Record<string, unknown>} fields */
  async function load({ wasm, keep }) {
    loading = true;
    // These come beside the wasm. If one fails, open tries again and tells.
    for (const name of needs(request)) fetchData(name).catch(() => {});
    const bar = element("progress", { value: 0, ariaLabel: say("loading") });
    showWaiting(element("p", { role: "status", textContent: say("loading") }), bar);
    let go, instance;
    try {
      if (!canRunWasm()) throw new LoadFailure("unable");
      go = new Go();
      // Go collects garbage on the page's one thread, so fewer collections mean fewer dropped frames.
      go.env = { GOGC: "300" };
      if (wasm instanceof ArrayBuffer) {
        wasm = await compileWasm(new Response(wasm), () => {});
      } else if (!(wasm instanceof WebAssembly.Module)) {
        const response = await fetch(root.dataset.wasm ?? "table.wasm.gz");
        const kept = keep ? response.clone() : undefined;
        wasm = await compileWasm(response, (loaded, total) => {
          bar.value = loaded / total;
          tell("progress", { loaded, total });
        });
        if (kept) tell("downloaded", { wasm: await kept.arrayBuffer() });
      }
      instance = await WebAssembly.instantiate(/** @type {WebAssembly.Module} */ (wasm), go.importObject);
    } catch (error) {
      loading = false;
      // What the browser itself says of a broken download helps no reader.
      const cause = error instanceof LoadFailure ? say(error.id).replace("{answer}", error.message) : say("connection");
      showLoadFailure(cause, () => load({}));
      return;
    }
    // The program never ends by itself, so an end is a crash.
    const cause = await go.run(instance).then(() => "", String);
    table = undefined;
    showFault("crashed", cause, button("retry", () => location.reload()));
  }

  /** @param {LiveTable} live @param {SceneRequest} asked */
  function open(live, asked = request) {
    opening = asked;
    if (!needs(asked).every(hasData)) {
      Promise.all(needs(asked).map(fetchData)).then(
        () => opening === asked && open(live, asked),
        () => opening === asked && showLoadFailure(say("connection"), () => open(live, asked)),
      );
      return;
    }
    opening = undefined;
    root.lang = language = wanted;
    const first = app.hidden;
    showApp();
    const message = live.open(asked);
    if (!message) {
      tell("ready");
      undrawn = true;
      tellIfDrawn();
      pressed.splice(0).forEach(press);
      return;
    }
    if (first || parent === window) {
      // An article's reader has the article to go on with.
      showStatus(...failure("refused", message), ...(query.has("wait") ? [] : waysOn()));
    }
    tell("error", { kind: "scene", message });
  }

  function tellIfDrawn() {
    if (!undrawn || !document.querySelector("[data-canvas=off], .overlay[data-rest]:not([data-rest='0'])")) return;
    undrawn = false;
    tell("drawn");
  }

  /** @param {string} control */
  function press(control) {
    if (!table || opening) pressed.push(control);
    else if (!table.press(control)) tell("error", { kind: "message", message: `there is no control "${control}"` });
  }

  /** @param {Record<string, unknown>} fields */
  function show(fields) {
    request = requestFrom(fields);
    serial = Number(fields.serial ?? 0);
    if (table) opening = request;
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

  const questionParts = ["q", "whose", "where"];

  globalThis.inresponseBridge = {
    started(live) {
      table = live;
      opening = request;
      // Go is still in the middle of this call.
      queueMicrotask(() => open(live));
    },
    changed(scene, branch, step, at) {
      const place = { scene, branch, step, at };
      request = requestFrom(place);
      // Games and drafts are saved in their own ways.
      if (!request.page || request.page === "ask") remember({ place });
      tell("change", place);
    },
    question: () => questionParts.map((name) => query.get(name) ?? ""),
    asked(text, whose, where, revised) {
      [text, whose, where].forEach((value, i) => (value ? query.set(questionParts[i], value) : query.delete(questionParts[i])));
      const address = document.URL === "about:srcdoc" ? inresponseShare.here(here.search) : here.search;
      attempt(() => visit?.[revised ? "replaceState" : "pushState"]({ ...visit.state, place: undefined }, "", address));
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
  new MutationObserver(showFooter).observe(root, { attributeFilter: ["lang"] });
  new MutationObserver(tellIfDrawn).observe(root, { attributeFilter: ["data-rest", "data-canvas"], subtree: true });

  // Ebitengine asks for gamepads at each frame, which throws where a host's Permissions-Policy forbids them.
  navigator.getGamepads = () => [];

  // The folder may have been copied out of the site that it was built with. A file or a sandboxed page may not look.
  if ("built" in root.dataset && parent === window && !query.has("site") && origin.startsWith("http")) {
    fetch("../site.css").then((response) => {
      root.toggleAttribute("data-site", response.ok && Boolean(response.headers.get("Content-Type")?.includes("css")));
      if (status.querySelector("a") && table) open(table);
      showFooter();
    }, () => {});
  }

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
  root.toggleAttribute("data-fixed", parent !== window && !query.has("wait") && !query.has("page") && !root.dataset.address);
  root.toggleAttribute("data-site", query.has("site"));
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
  addEventListener("popstate", () => {
    if (request.page !== "ask") return;
    here.search = location.search;
    address("");
  });
  if (query.has("wait")) showStatus(element("p", { role: "status", textContent: say("loading") }));
  else address(here.hash);
  tell("waiting");
})();
