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

  /** @type {Record<string, string[]>} */
  const labels = {
    en: ["Play it out", "Continue", "Could not be loaded:"],
    de: ["Durchspielen", "Weiterspielen", "Konnte nicht geladen werden:"],
    fr: ["Jouer la scène", "Reprendre", "Chargement impossible :"],
  };

  // An adopted sheet passes a content security policy that forbids inline styles. Inside a shadow root, !important
  // outranks the page's own.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`
:host{display:block!important;height:auto!important;min-width:0;padding:0!important;margin:1.5em 0}
:host([hidden]),[hidden]{display:none!important}
.poster{all:initial;color-scheme:light dark;box-sizing:border-box;display:grid;gap:12px;justify-items:start;
padding:28px min(28px,5%);border:1px solid light-dark(#d8d2c2,#333955);border-radius:14px;overflow-wrap:anywhere;
font:16px/1.45 Inter,system-ui,sans-serif;color:light-dark(#1d1b26,#f1f0f7);
background:radial-gradient(at 85% 0,light-dark(#e9e1fb,#33296b),light-dark(#fffdf8,#12141f) 70%)}
:host([theme=light]) .poster{color-scheme:light}
:host([theme=dark]) .poster{color-scheme:dark}
p{margin:0}
p:empty{display:none}
.title{font:500 24px/1.2 "Iowan Old Style",Palatino,Georgia,serif}
button{min-height:44px;padding:0 20px;border:0;border-radius:10px;background:#ecc667;color:#1d1608;font:inherit;font-weight:650;cursor:pointer}
button::after{content:" ▸"/""}
button:focus-visible{outline:2px solid light-dark(#08675d,#6fe0d2);outline-offset:2px}
iframe{display:block;width:100%;border:0;border-radius:14px;box-shadow:0 0 0 1px #8886}`);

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
    #problem = make("p", { role: "alert" });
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
    #watcher = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && this.#start());

    constructor() {
      super();
      const root = this.attachShadow({ mode: "open" });
      const card = make("div", { className: "poster" });
      card.append(this.#title, this.#question, this.#button, this.#problem);
      this.#poster.append(card);
      root.adoptedStyleSheets = [sheet];
      root.append(this.#poster);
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

    load() {
      if (!this.isConnected) return Promise.reject(new Error("The element is not in the page."));
      this.#use();
      return (this.#opening ??= new Promise((resolve, reject) => {
        this.#opened = (error) => (error ? reject(error) : resolve());
        const frame = (this.#frame = make("iframe", { title: this.#title.textContent || "In Response", allow: "clipboard-write" }));
        frame.style.height = `${Math.max(this.offsetHeight, 420)}px`;
        if (globalThis.inresponseFillFrame) globalThis.inresponseFillFrame(frame);
        else frame.src = new URL(`index.html?wait&${new URLSearchParams(this.#look())}`, this.#folder()).href;
        const focused = this.matches(":focus-within");
        this.shadowRoot?.append(frame);
        this.#poster.hidden = true;
        this.style.minHeight = "";
        this.setAttribute("awake", "");
        // The button that had the focus is gone.
        if (focused) frame.focus({ preventScroll: true });
      }));
    }

    sleep() {
      if (!this.#frame) return;
      // Keeping the height keeps the article still.
      if (this.#place) this.style.minHeight = `${this.offsetHeight}px`;
      this.#frame.remove();
      this.#opened?.(new Error("The table was put to sleep."));
      this.#downloaded?.(null);
      this.#frame = this.#opening = undefined;
      this.#listening = this.#poster.hidden = false;
      awake.delete(this);
      this.removeAttribute("awake");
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

    async #scene() {
      const src = this.getAttribute("src");
      if (!src) return textOf(this).trim();
      return (this.#text ??= fetch(src).then((response) => {
        if (!response.ok) throw new Error(String(response.status));
        return response.text();
      }));
    }

    async #describe() {
      const { lang } = this.#look();
      const [play, resume, failed] = labels[lang] ?? labels.en;
      this.#button.textContent = this.#place ? resume : play;
      this.#problem.textContent = "";
      const scene = await this.#scene().catch((error) => {
        this.#text = undefined;
        this.#emit("error", { kind: "load", message: (this.#problem.textContent = `${failed} ${this.getAttribute("src")} (${error.message})`) });
        return "";
      });
      /** @param {string} key */
      const header = (key) => scene.match(new RegExp(`^\\s*${key}[^\\S\\n]*:(.*)`, "im"))?.[1].trim();
      const suffix = labels[lang] ? lang : "en";
      this.#title.textContent = header(`title\\.${suffix}`) ?? header("title") ?? (this.title || "In Response");
      this.#question.textContent = header(`question\\.${suffix}`) ?? header("question") ?? "";
    }

    async #open() {
      const frame = this.#frame;
      const scene = await this.#scene().catch(() => null);
      // The poster says what failed.
      if (scene === null) return this.sleep();
      /** @type {ArrayBuffer | null} */
      let bytes = null;
      while (wasm && !bytes && !this.#downloaded) bytes = await wasm;
      if (frame !== this.#frame) return;
      wasm ??= new Promise((resolve) => {
        this.#downloaded = (got) => {
          this.#downloaded = undefined;
          if (!got) wasm = undefined;
          resolve(got);
        };
      });
      const [lesson, branch, step, at] = ["lesson", "branch", "step", "at"].map((name) => this.getAttribute(name));
      const more = !scene && !lesson;
      this.#send("open", { ...(this.#place ?? { scene, lesson, branch, step, at }), more, ...this.#look(), wasm: bytes, keep: !bytes });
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
      const { inresponse: name, scene, branch, step, at, height, kind, message } = data;
      if (name === "waiting") {
        this.#listening = true;
        this.#open();
      } else if (name === "downloaded" && data.wasm instanceof ArrayBuffer) {
        this.#downloaded?.(data.wasm);
      } else if (name === "height" && count(height) && height > 0) {
        this.#frame.style.height = `${height}px`;
      } else if (name === "change" && typeof scene === "string" && count(branch) && count(step)) {
        this.#use();
        this.#emit("change", (this.#place = { scene, branch, step, at: String(at ?? "") }));
      } else if (name === "look") {
        for (const part of ["lang", "theme"]) if (typeof data[part] === "string") this.setAttribute(part, data[part]);
        this.#emit("look", this.#look());
      } else if (name === "ready") {
        this.#opened?.();
        this.#opening = Promise.resolve();
        this.#emit("ready", null);
      } else if (name === "error" && typeof kind === "string" && typeof message === "string") {
        if (kind === "load") this.#downloaded?.(null);
        this.#opened?.(new Error(message));
        this.#emit("error", { kind, message });
      }
    };
  }

  /** @param {() => void} then */
  function whenParsed(then) {
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", then);
    else queueMicrotask(then);
  }

  customElements.define("in-response", InResponse);
  whenParsed(() => InResponse.upgrade(document));
})();
