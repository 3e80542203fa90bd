// @ts-check
// In Response: the <in-response> element. It shows a poster, and on request a frame with the live table, which it
// finds in the folder "table" beside this script.
(() => {
  "use strict";
  if (customElements.get("in-response")) return;

  const here = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src || document.baseURI;

  /** A table takes about 70 MB, and one of the 16 WebGL contexts that a page may have. */
  const mostAwake = 5;
  /** The one used last comes last. @type {Set<InResponse>} */
  const awake = new Set();
  /** The first frame downloads the wasm for all. Null if it failed. @type {Promise<ArrayBuffer | null> | undefined} */
  let wasm;

  /** The one whose table has been started ahead, out of sight. @type {InResponse | undefined} */
  let prepared;

  const english = {
    play: "Play it out", resume: "Continue", retry: "Try again", failed: "Could not be loaded:",
    unreachable: "Check your connection.",
    unframed: "Its host or this page forbids frames (X-Frame-Options, Content-Security-Policy).",
    mistyped: "Its host does not send it as HTML.", or: "or it is not sent as HTML.",
  };
  /** @type {Record<string, typeof english>} */
  const labels = {
    en: english,
    de: {
      play: "Durchspielen", resume: "Weiterspielen", retry: "Noch einmal versuchen", failed: "Konnte nicht geladen werden:",
      unreachable: "Prüfe deine Verbindung.",
      unframed: "Der Server oder diese Seite verbietet Frames (X-Frame-Options, Content-Security-Policy).",
      mistyped: "Der Server sendet es nicht als HTML.", or: "oder es wird nicht als HTML gesendet.",
    },
    fr: {
      play: "Jouer la scène", resume: "Reprendre", retry: "Réessayer", failed: "Chargement impossible :",
      unreachable: "Vérifiez votre connexion.",
      unframed: "Le serveur ou cette page interdit les cadres (X-Frame-Options, Content-Security-Policy).",
      mistyped: "Le serveur ne l’envoie pas en HTML.", or: "ou la page n’est pas envoyée en HTML.",
    },
  };

  const light = "--line:#d8d2c2;--text:#1d1b26;--glow:#e9e1fb;--card:#fffdf8;--focus:#08675d";
  const dark = "--line:#333955;--text:#f1f0f7;--glow:#33296b;--card:#12141f;--focus:#6fe0d2";
  // An adopted sheet passes a content security policy that forbids inline styles. Inside a shadow root, !important
  // outranks the page's own. A frame that starts ahead lies in the window, since browsers draw none that is outside.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`
:host{display:block!important;height:auto!important;min-width:0;padding:0!important;margin:1.5em 0}
:host([hidden]),[hidden]{display:none!important}
.poster,.problem{all:initial;box-sizing:border-box;display:grid;gap:12px;justify-items:start;
padding:28px min(28px,5%);border:1px solid var(--line);border-radius:14px;overflow-wrap:anywhere;
font:16px/1.45 Inter,system-ui,sans-serif;color:var(--text);
background:radial-gradient(at 85% 0,var(--glow),var(--card) 70%);${light}}
.problem{margin-top:8px;padding-block:14px;background:var(--card)}
@media(prefers-color-scheme:dark){:host(:not([theme=light])) div{${dark}}}
:host([theme=dark]) div{${dark}}
p{margin:0}
p:empty{display:none}
.title{font:500 24px/1.2 "Iowan Old Style",Palatino,Georgia,serif}
button{min-height:44px;padding:0 20px;border:0;border-radius:10px;background:#ecc667;color:#1d1608;font:inherit;font-weight:650;cursor:pointer}
.poster button::after{content:" ▸"/""}
button:focus-visible{outline:2px solid var(--focus);outline-offset:2px}
iframe{display:block;width:100%;border:0;border-radius:14px;box-shadow:0 0 0 1px #8886}
iframe[inert]{position:fixed;top:0;left:0;opacity:0;pointer-events:none}`);

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
   */
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

  /** Blog editors turn line breaks into markup. @param {Node} node @returns {string} */
  function textOf(node) {
    if (node instanceof Text) return node.data;
    if (node instanceof Element && node.slot) return "";
    const text = [...node.childNodes].map(textOf).join("");
    return node.nodeName === "BR" ? "\n" : /^(P|DIV)$/.test(node.nodeName) ? `\n${text}\n` : text;
  }

  /** @param {unknown} value @returns {value is number} */
  const count = (value) => Number.isInteger(value) && Number(value) >= 0;

  /** @implements {InResponseElement} */
  class InResponse extends HTMLElement {
    static observedAttributes = ["src", "lesson", "branch", "step", "at", "lang", "theme"];

    #poster = make("slot", { name: "poster", onclick: () => this.#start() });
    #title = make("p", { className: "title" });
    #question = make("p");
    #button = make("button", { type: "button" });
    #problem = make("div", { className: "problem", hidden: true });
    /** @type {HTMLIFrameElement | undefined} */
    #frame;
    /** @type {InResponsePlace | null} */
    #place = null;
    /** The scene's text, once it has been asked for. @type {Promise<string> | undefined} */
    #text;
    /** @type {Promise<void> | undefined} */
    #opening;
    /** @type {((error?: Error) => void) | undefined} */
    #opened;
    /** Set while this element's frame downloads the wasm. @type {((bytes: ArrayBuffer | null) => void) | undefined} */
    #downloaded;
    #listening = false;
    /** What the frame was last asked to open, and the number of that request. */
    #asked = "";
    #serial = 0;
    /** What a frame that has started ahead would have the page know. @type {Record<string, unknown>[] | undefined} */
    #held;
    /** Ends the wait for the frame's first word. */
    #deadline = 0;
    #watcher = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && this.#start());

    constructor() {
      super();
      const root = this.attachShadow({ mode: "open" });
      const card = make("div", { className: "poster" });
      card.append(this.#title, this.#question, this.#button);
      this.#poster.append(card);
      root.adoptedStyleSheets = [sheet];
      root.append(this.#poster, this.#problem);
      // Only a pointer that has moved shows intent. One may lie on the poster as the page opens.
      let resting = 0;
      this.#poster.onpointerleave = () => clearTimeout(resting);
      this.#poster.onpointermove = () => {
        clearTimeout(resting);
        resting = setTimeout(() => this.prepare(), 150);
      };
      this.#poster.addEventListener("focusin", () => this.prepare());
    }

    connectedCallback() {
      addEventListener("message", this.#hear);
      // The parser has not reached the element's content yet.
      whenParsed(() => {
        this.#describe();
        if (this.getAttribute("load") === "visible") this.#watcher.observe(this);
      });
    }

    disconnectedCallback() {
      removeEventListener("message", this.#hear);
      this.#watcher.disconnect();
      this.sleep();
    }

    /** @param {string} name @param {string | null} before @param {string | null} now */
    attributeChangedCallback(name, before, now) {
      if (before === now) return;
      if (name === "src") this.#text = undefined;
      if (name === "lang" || name === "theme") this.#send("set", { [name]: this.#look()[name] });
      else this.place = null;
      if (this.isConnected) whenParsed(() => this.#describe());
    }

    get place() { return this.#place; }

    set place(place) {
      this.#place = place;
      if (this.#listening) this.#open();
    }

    prepare() {
      if (this.#frame || !this.isConnected || !this.#problem.hidden || navigator.connection?.saveData) return;
      prepared?.sleep();
      prepared = this;
      this.#held = [];
      const frame = this.#makeFrame("");
      frame.inert = true;
      frame.style.width = `${this.clientWidth}px`;
    }

    load() {
      if (!this.isConnected) return Promise.reject(new Error("The element is not in the page."));
      this.#use();
      return (this.#opening ??= new Promise((resolve, reject) => {
        this.#opened = (error) => (error ? reject(error) : resolve());
        const focused = this.matches(":focus-within");
        if (prepared === this) prepared = undefined;
        if (!this.#frame) this.#makeFrame("");
        else if (this.#listening) this.#open(true);
        else this.#held = undefined;
        const frame = /** @type {HTMLIFrameElement} */ (this.#frame);
        frame.inert = false;
        frame.style.width = this.style.minHeight = "";
        this.#poster.hidden = this.#problem.hidden = true;
        this.setAttribute("awake", "");
        // The button that had the focus is gone.
        if (focused) frame.focus({ preventScroll: true });
      }));
    }

    sleep() {
      if (!this.#frame) return;
      // Keeping the height keeps the article still.
      if (this.#place && this.#opening) this.style.minHeight = `${this.offsetHeight}px`;
      if (!this.#close(new Error("The table was put to sleep."))) return;
      this.#describe();
      this.#emit("sleep", null);
    }

    next() { return this.#press("next"); }
    back() { return this.#press("back"); }
    restart() { return this.#press("restart"); }
    play() { return this.#press("play"); }
    pause() { return this.#press("pause"); }

    /** @param {ParentNode} root */
    static upgrade(root) {
      const marked = ".language-scene,.lang-scene,pre.scene,[lang=scene],[data-lang=scene],[data-language=scene]";
      for (const block of root.querySelectorAll(marked)) {
        const pre = block.closest("pre") ?? block.querySelector("pre");
        if (!pre || pre.closest("in-response")) continue;
        const element = document.createElement("in-response");
        pre.replaceWith(element);
        element.append(pre);
      }
    }

    /** @param {string} page The table's page within its folder. */
    #makeFrame(page) {
      const before = this.#frame;
      const frame = (this.#frame = make("iframe", { title: this.#title.textContent || "In Response", allow: "clipboard-write" }));
      frame.style.height = `${Math.max(this.offsetHeight, 420)}px`;
      if (globalThis.inresponseFillFrame) {
        globalThis.inresponseFillFrame(frame);
      } else {
        frame.src = new URL(`${page}?wait&${new URLSearchParams(this.#look())}${document.querySelector("[data-inresponse-site]") ? "&site" : ""}`, this.#folder()).href;
        // Some hosts drop the query of index.html, and others have no page for a folder.
        const silent = () => (page ? this.#unframed() : this.#makeFrame("index.html"));
        /** @param {number} time */
        const allow = (time) => {
          clearTimeout(this.#deadline);
          if (!this.#listening) this.#deadline = setTimeout(silent, time);
        };
        allow(30_000);
        // A frame that was refused loads too. The table's own has spoken by then.
        frame.onload = () => allow(1500);
      }
      if (before) Object.assign(frame, { inert: before.inert }).style.cssText = before.style.cssText;
      before?.remove();
      this.shadowRoot?.append(frame);
      return frame;
    }

    /** Removes the frame, and returns whether the reader had asked for it. @param {Error} reason */
    #close(reason) {
      const wanted = Boolean(this.#opening);
      clearTimeout(this.#deadline);
      this.#frame?.remove();
      this.#opened?.(reason);
      this.#downloaded?.(null);
      this.#frame = this.#opening = this.#held = undefined;
      this.#listening = this.#poster.hidden = false;
      if (prepared === this) prepared = undefined;
      awake.delete(this);
      this.removeAttribute("awake");
      return wanted;
    }

    /** Finds out why the frame has stayed silent. Another origin may not tell more than that it is there. */
    async #unframed() {
      const frame = this.#frame;
      const { unreachable, unframed, mistyped, or } = this.#labels();
      const address = new URL("index.html", this.#folder());
      const signal = AbortSignal.timeout(5000);
      const cause = await fetch(address, { signal }).then(
        async (page) => {
          if (!page.ok) return `HTTP ${page.status}`;
          if (!page.headers.get("Content-Type")?.includes("html")) return mistyped;
          const script = await fetch(new URL("table.js", address), { signal });
          return script.ok ? unframed : `table.js: HTTP ${script.status}`;
        },
        () => fetch(address, { signal, mode: "no-cors" }).then(() => unframed.replace(/\.$/, `, ${or}`)),
      ).catch(() => unreachable);
      if (frame === this.#frame && !this.#listening) this.#fail(`${this.#folder()} – ${cause}`);
    }

    /** Goes back to the poster, and says below it what could not be loaded. @param {string} what */
    #fail(what) {
      const { failed, retry } = this.#labels();
      const message = `${failed} ${what}`;
      const focused = this.matches(":focus-within");
      // If nobody has asked for the table yet, their click will try again.
      if (this.#frame && !this.#close(new Error(message))) return;
      const again = make("button", { type: "button", textContent: retry, onclick: () => this.#start() });
      this.#problem.replaceChildren(make("p", { role: "alert", textContent: message }), again);
      this.#problem.hidden = false;
      if (focused) again.focus({ preventScroll: true });
      this.#emit("error", { kind: "load", message });
    }

    /** @param {string} control */
    async #press(control) {
      await this.load();
      this.#send("press", { control });
    }

    /** A failure is shown in place, and told as an event. */
    #start() { this.load().catch(() => {}); }

    #use() {
      awake.delete(this);
      const idle = [...awake].find((other) => !other.#inSight()) ?? [...awake][0];
      if (awake.add(this).size > mostAwake) idle.sleep();
    }

    #inSight() {
      const box = this.getBoundingClientRect();
      return box.bottom > 0 && box.top < innerHeight;
    }

    #folder() {
      const given = this.getAttribute("table");
      return given ? new URL(given.replace(/\/?$/, "/"), document.baseURI) : new URL("table/", here);
    }

    #look() {
      const lang = this.closest("[lang]")?.getAttribute("lang") || navigator.language;
      return { lang: lang.slice(0, 2).toLowerCase(), theme: this.getAttribute("theme") || "auto" };
    }

    #labels() { return labels[this.#look().lang] ?? english; }

    /** Returns null if the text can't be had, and says so. */
    async #scene() {
      const src = this.getAttribute("src");
      if (!src) return textOf(this).trim();
      return (this.#text ??= fetch(src).then((response) => {
        if (!response.ok) throw new Error(String(response.status));
        return response.text();
      })).catch((error) => {
        if (this.#text) this.#fail(`${src} ${error instanceof TypeError ? `– ${this.#labels().unreachable}` : `(${error.message})`}`);
        this.#text = undefined;
        return null;
      });
    }

    async #describe() {
      const { lang } = this.#look();
      this.#button.textContent = this.#labels()[this.#place ? "resume" : "play"];
      this.#problem.hidden = true;
      const scene = (await this.#scene()) ?? "";
      /** @param {string} key */
      const header = (key) => scene.match(new RegExp(`^\\s*${key}[^\\S\\n]*:(.*)`, "im"))?.[1].trim();
      const suffix = labels[lang] ? lang : "en";
      this.#title.textContent = header(`title\\.${suffix}`) ?? header("title") ?? (this.title || "In Response");
      this.#question.textContent = header(`question\\.${suffix}`) ?? header("question") ?? "";
    }

    /** @param {boolean} [shown] The frame has started ahead, and may well have the right scene open. */
    async #open(shown) {
      const frame = this.#frame;
      const scene = await this.#scene();
      if (scene === null || frame !== this.#frame) return;
      const [lesson, branch, step, at] = ["lesson", "branch", "step", "at"].map((name) => this.getAttribute(name));
      const request = this.#place ?? { scene, lesson, branch, step, at };
      const held = this.#held;
      this.#held = this.#opening ? undefined : [];
      if (shown && this.#asked === JSON.stringify(request)) return held?.forEach((data) => this.#heed(data));
      this.#asked = JSON.stringify(request);
      const serial = ++this.#serial;
      /** @type {ArrayBuffer | null} */
      let bytes = null;
      while (wasm && !bytes && !this.#downloaded) bytes = await wasm;
      if (frame !== this.#frame || serial !== this.#serial) return;
      wasm ??= new Promise((resolve) => {
        this.#downloaded = (got) => {
          this.#downloaded = undefined;
          if (!got) wasm = undefined;
          resolve(got);
        };
      });
      this.#send("open", { ...request, more: !scene && !lesson, ...this.#look(), wasm: bytes, keep: !bytes, serial });
    }

    /** @param {string} name @param {Record<string, string | number | boolean | ArrayBuffer | null>} fields */
    #send(name, fields) {
      // A frame in a sandboxed page has no origin to name.
      if (this.#listening) this.#frame?.contentWindow?.postMessage({ inresponse: name, ...fields }, "*");
    }

    /** @param {string} name @param {InResponsePlace | InResponseLook | InResponseError | null} detail */
    #emit(name, detail) {
      this.dispatchEvent(new CustomEvent(`inresponse-${name}`, { detail, bubbles: true, composed: true }));
    }

    /** @param {MessageEvent<Record<string, unknown> | null>} event */
    #hear = ({ source, data }) => {
      if (!this.#frame || source !== this.#frame.contentWindow || !data) return;
      const { inresponse: name, height, kind, serial = this.#serial } = data;
      if (name === "waiting") {
        clearTimeout(this.#deadline);
        this.#listening = true;
        this.#open();
      } else if (name === "downloaded" && data.wasm instanceof ArrayBuffer) {
        this.#downloaded?.(data.wasm);
      } else if (name === "height" && count(height) && height > 0) {
        this.#frame.style.height = `${height}px`;
      } else if (name === "error" && kind !== "scene" && !this.#opening) {
        this.sleep();
      } else if (serial === this.#serial || name === "error") {
        if (kind === "load") this.#downloaded?.(null);
        if (this.#held) this.#held.push(data);
        else this.#heed(data);
      }
    };

    /** Passes on to the page what the frame has said. @param {Record<string, unknown>} data */
    #heed(data) {
      const { inresponse: name, scene, branch, step, at, kind, message } = data;
      if (name === "change" && typeof scene === "string" && count(branch) && count(step)) {
        this.#use();
        this.#emit("change", (this.#place = { scene, branch, step, at: String(at ?? "") }));
      } else if (name === "look") {
        for (const part of ["lang", "theme"]) if (typeof data[part] === "string") this.setAttribute(part, data[part]);
        this.#emit("look", this.#look());
      } else if (name === "ready") {
        this.#opened?.();
        this.#opening = Promise.resolve();
        this.#emit("ready", null);
      } else if (name === "drawn") {
        this.#emit("drawn", null);
      } else if (name === "error" && typeof kind === "string" && typeof message === "string") {
        this.#opened?.(new Error(message));
        this.#emit("error", { kind, message });
      }
    }
  }

  /** @param {() => void} then */
  function whenParsed(then) {
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", then);
    else queueMicrotask(then);
  }

  customElements.define("in-response", InResponse);
  whenParsed(() => InResponse.upgrade(document));
})();
