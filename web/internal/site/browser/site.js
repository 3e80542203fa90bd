// What the site's pages gain from a script: the theme, playing in place, snippets and offline use.
// Listeners sit on the document, since a single file swaps its pages under them.
(() => {
  "use strict";

  const root = document.documentElement;
  const self = /** @type {HTMLScriptElement} */ (document.currentScript).src;

  /**
   * @template {Element} [E=HTMLElement]
   * @param {string} selector @param {ParentNode | null} [within] @returns {E[]}
   */
  const all = (selector, within = document) => /** @type {E[]} */ ([...(within?.querySelectorAll(selector) ?? [])]);
  const tables = () => [...document.querySelectorAll("in-response")];

  /** A browser may refuse storage; then nothing is remembered. @param {() => string | null | void} use */
  function stored(use) {
    try { return use(); } catch { return null; }
  }

  const isDark = () => getComputedStyle(root).getPropertyValue("--if-dark") !== "none";

  /** @param {string | null | void} theme */
  function setTheme(theme) {
    if (!theme) return;
    root.dataset.theme = theme;
    tables().forEach((table) => table.setAttribute("theme", theme));
    for (const link of /** @type {HTMLAnchorElement[]} */ (all('a[href*="table/?lang="]'))) {
      link.href = link.href.replace(/(\?lang=\w+)(&theme=\w+)?/, `$1&theme=${theme}`);
    }
  }

  // Snippets.

  /** @param {HTMLElement} panel */
  function fillSnippets(panel) {
    const { lang } = root;
    const fragment = panel.dataset.share ?? "";
    /** @param {string} selector */
    const text = (selector) => document.querySelector(selector)?.textContent ?? "";
    const link = inresponseShare.link(fragment, lang);
    const steps = all(".plays > .steps > li:not(.detail) > p:first-child, .branch:first-child li:not(.detail) > p:first-child").map((p) => p.textContent ?? "");
    /** @type {Record<string, string>} */
    const snippets = {
      link,
      script: inresponseShare.script(text("in-response pre"), lang),
      frame: inresponseShare.frame(fragment, lang, text("h1")),
      html: inresponseShare.html({ title: text("h1"), question: text(".question"), steps, answer: text(".printed"), link }),
    };
    for (const area of /** @type {HTMLTextAreaElement[]} */ (all("textarea", panel))) {
      area.value = snippets[area.name];
      area.onfocus = area.select;
    }
  }

  /** @param {HTMLElement} button @param {string} extension @param {(fragment: string) => Promise<Blob>} make */
  function download(button, extension, make) {
    const panel = /** @type {HTMLElement} */ (button.closest("[data-share]"));
    inresponseShare.save(make(panel.dataset.share ?? ""), `${location.pathname.split("/").at(-2)}.${extension}`)
      .catch((error) => all("[role=alert]", panel).forEach((alert) => (alert.textContent = String(error))));
  }

  // Offline use. Keeping the site fetches the wasm, so only the front page, which has it anyway, does so unasked.

  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;
  const workerAddress = () => new URL("offline.js", self);

  /** @param {"none" | "saving" | "ready" | "failed" | "update" | "tabs"} state */
  function showOffline(state) {
    const [line] = all("#offline");
    if (state === "ready" && line.dataset.state === "saving") {
      line.classList.add("fresh");
      setTimeout(() => line.classList.remove("fresh"), 5000);
    }
    line.hidden = false;
    line.dataset.state = state;
    all("span", line)[0].textContent = line.dataset[state] ?? "";
    all("[data-do=keep]", line)[0].hidden = state !== "none" && state !== "failed";
    all("[data-do=update]", line)[0].hidden = state !== "update" && state !== "tabs";
  }

  /** @param {ServiceWorkerRegistration} watched */
  function watch(watched) {
    registration = watched;
    const show = () => {
      const { installing, waiting, active } = watched;
      [installing, waiting, active].forEach((worker) => worker && (worker.onstatechange = show));
      showOffline(active ? (waiting ? "update" : "ready") : installing || waiting ? "saving" : "failed");
    };
    watched.onupdatefound = show;
    show();
  }

  function keep() {
    showOffline("saving");
    navigator.serviceWorker.register(workerAddress()).then(watch, () => showOffline("failed"));
  }

  async function startOffline() {
    const workers = navigator.serviceWorker;
    const found = await workers.getRegistration();
    if (found?.scope !== new URL(".", self).href) {
      showOffline("none");
      if (document.querySelector(".opening")) document.addEventListener("inresponse-ready", keep, { once: true });
      return;
    }
    watch(found);
    workers.onmessage = () => showOffline("tabs");
    workers.oncontrollerchange = () => location.reload();
    // If something else is served here now, the kept site must not hide it. Offline, both requests fail.
    await found.update().catch(async () => {
      const response = await fetch(workerAddress(), { method: "HEAD" });
      if (response.status === 404 && (await found.unregister())) location.reload();
    });
  }

  /** @type {Record<string, (button: HTMLElement) => void>} */
  const actions = {
    theme() {
      const theme = isDark() ? "light" : "dark";
      stored(() => localStorage.setItem("inresponse-theme", theme));
      setTheme(theme);
    },
    play(button) {
      const table = button.closest(".scene")?.querySelector("in-response");
      if (!table) return;
      if (button.dataset.branch) table.place = { scene: table.querySelector("pre")?.textContent ?? "", branch: Number(button.dataset.branch), step: 0 };
      // The table itself says if it fails.
      table.load().catch(() => {});
      if (button.dataset.branch) table.shadowRoot?.querySelector("iframe")?.focus({ preventScroll: true });
      table.addEventListener("inresponse-ready", () => table.scrollIntoView({ block: "start" }), { once: true });
    },
    png: (button) => download(button, "png", () => {
      const picture = /** @type {Element} */ (all(".poster svg")[0].cloneNode(true));
      all(isDark() ? ".light" : ".dark", picture).forEach((part) => part.remove());
      return inresponseShare.png(new XMLSerializer().serializeToString(picture));
    }),
    page: (button) => download(button, "html", (fragment) => inresponseShare.page(fragment, root.lang)),
    keep,
    update: () => registration?.waiting?.postMessage("update"),
  };

  // Another language keeps the position: on the page, in its folds, and on each table.

  /** @typedef {{scrolled: number, query: string, opened: boolean[], places: (InResponsePlace | null)[]}} Position */
  const folds = () => /** @type {(HTMLDetailsElement | HTMLInputElement)[]} */ (all("main details, .depth input"));
  const searchField = () => /** @type {HTMLInputElement | null} */ (document.querySelector("main:has(#results) input"));

  function leave() {
    /** @type {Position} */
    const position = {
      scrolled: scrollY, query: searchField()?.value ?? "",
      opened: folds().map((fold) => ("open" in fold ? fold.open : fold.checked)),
      places: tables().map((table) => (table.hasAttribute("awake") ? table.place : null)),
    };
    stored(() => sessionStorage.setItem("inresponse-position", JSON.stringify(position)));
  }

  function arrive() {
    /** @type {Position | null} */
    const position = JSON.parse(stored(() => sessionStorage.getItem("inresponse-position")) ?? "null");
    stored(() => sessionStorage.removeItem("inresponse-position"));
    if (!position) return;
    Object.assign(searchField() ?? {}, { value: position.query });
    folds().forEach((fold, i) => Object.assign(fold, { ["open" in fold ? "open" : "checked"]: position.opened[i] }));
    tables().forEach((table, i) => {
      if (!position.places[i]) return;
      table.place = position.places[i];
      table.load().catch(() => {});
    });
    scrollTo(0, position.scrolled);
  }

  document.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    all(".languages[open]").forEach((menu) => menu.contains(target) || menu.removeAttribute("open"));
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (target.closest(".languages a")) leave();
    const button = target.closest("[data-do]");
    if (!(button instanceof HTMLElement)) return;
    event.preventDefault();
    actions[button.dataset.do ?? ""](button);
  });

  function start() {
    setTheme(root.dataset.theme);
    all("[data-share]").forEach((panel) => (self ? fillSnippets(panel) : (panel.hidden = true)));
    arrive();
  }

  root.classList.add("js");
  setTheme(stored(() => localStorage.getItem("inresponse-theme")));
  document.addEventListener("site-page", start);
  if (self) {
    document.addEventListener("DOMContentLoaded", () => {
      document.dispatchEvent(new Event("site-page"));
      if (document.getElementById("offline") && "serviceWorker" in navigator) startOffline().catch(() => {});
    });
  }
})();
