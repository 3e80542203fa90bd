// What the site's pages gain from a script: the theme, keeping the position, snippets and offline use.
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

  /** Few readers open the snippets, so their script waits until one does. @param {HTMLElement} panel */
  function offerSnippets(panel) {
    panel.ontoggle = function load() {
      panel.ontoggle = null;
      if (globalThis.inresponseSnippets) return globalThis.inresponseSnippets(panel);
      const script = Object.assign(document.createElement("script"), { src: new URL("sharing.js", self).href });
      script.dataset.table = "table/";
      script.onload = () => globalThis.inresponseSnippets?.(panel);
      script.onerror = () => {
        all("[role=alert]", panel)[0].textContent = panel.dataset.failed ?? "";
        panel.ontoggle = load;
      };
      document.head.append(script);
    };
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

  /** @type {Record<string, () => void>} */
  const actions = {
    theme() {
      const theme = isDark() ? "light" : "dark";
      stored(() => localStorage.setItem("inresponse-theme", theme));
      setTheme(theme);
    },
    keep,
    update: () => registration?.waiting?.postMessage("update"),
  };

  // Another language, a reload and Back keep the position: on the page, in its folds, and on each table.

  /** @typedef {{scrolled: number, query: string, opened: boolean[], watched: string[], places: (InResponsePlace | null)[]}} Position */
  const folds = () => /** @type {(HTMLDetailsElement | HTMLInputElement)[]} */ (all("main details, .depth input"));
  const searchField = () => /** @type {HTMLInputElement | null} */ (document.querySelector("main:has(#results) input"));

  /** @param {string} address The page's own, or nothing for whichever comes next. */
  function leave(address) {
    /** @type {Position} */
    const position = {
      scrolled: scrollY, query: searchField()?.value ?? "",
      opened: folds().map((fold) => ("open" in fold ? fold.open : fold.checked)),
      watched: all(".stage").map((stage) => stage.dataset.at ?? ""),
      places: tables().map((table) => (table.hasAttribute("awake") ? table.place : null)),
    };
    stored(() => sessionStorage.setItem(`inresponse-position${address}`, JSON.stringify(position)));
  }

  let returning = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"))[0]?.type !== "navigate";

  function arrive() {
    /** @param {string} address */
    const taken = (address) => stored(() => {
      const kept = sessionStorage.getItem(`inresponse-position${address}`);
      sessionStorage.removeItem(`inresponse-position${address}`);
      return kept;
    });
    const [brought, left] = [taken(""), taken(location.href)];
    /** @type {Position | null} */
    const position = JSON.parse(brought ?? (returning && left ? left : "null"));
    returning = false;
    if (!position) return;
    Object.assign(searchField() ?? {}, { value: position.query });
    folds().forEach((fold, i) => Object.assign(fold, { ["open" in fold ? "open" : "checked"]: position.opened[i] }));
    all(".stage").forEach((stage, i) => position.watched?.[i] && (stage.dataset.at = position.watched[i]));
    tables().forEach((table, i) => {
      const place = position.places[i];
      // A preview reloads because the scene has changed.
      if (!place || (!brought && !document.getElementById("offline") && self)) return;
      table.place = place;
      table.load().catch(() => {});
    });
    scrollTo(0, position.scrolled);
  }

  addEventListener("pagehide", () => {
    leave(location.href);
    // Should the browser bring this very page back, its tables speak its language again.
    tables().forEach((table) => table.removeAttribute("lang"));
  });

  // A table's own menu sets the page's language and theme too, and so does another tab.
  document.addEventListener("inresponse-look", ({ detail: { lang, theme } }) => {
    if (theme !== "auto") setTheme(theme);
    if (lang !== root.lang) all(`.languages a[lang="${CSS.escape(lang)}"]`)[0]?.click();
  });
  const followTheme = () => setTheme(stored(() => localStorage.getItem("inresponse-theme")));
  addEventListener("storage", followTheme);
  addEventListener("pageshow", followTheme);

  // The front page's table offers more than one lesson.
  document.addEventListener("inresponse-change", ({ detail: { scene } }) => {
    const titles = [...scene.matchAll(/^\s*title[.\w]*\s*:(.*)/gim)].map((line) => line[1].trim());
    const lesson = all(".entries a").find((link) => titles.includes(link.querySelector("b")?.textContent ?? ""));
    for (const link of all(".after a")) {
      link.hidden = !lesson && titles.length > 0;
      if (lesson) link.setAttribute("href", lesson.getAttribute("href") ?? "");
    }
  });

  document.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    all(".languages[open]").forEach((menu) => menu.contains(target) || menu.removeAttribute("open"));
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    const language = /** @type {HTMLElement | null} */ (target.closest(".languages a"));
    if (language) {
      stored(() => localStorage.setItem("inresponse-lang", language.lang));
      leave("");
    }
    const button = target.closest("[data-do]");
    if (!(button instanceof HTMLElement)) return;
    event.preventDefault();
    actions[button.dataset.do ?? ""]();
  });

  function start() {
    setTheme(root.dataset.theme);
    followTheme();
    all("[data-share]").forEach(offerSnippets);
    arrive();
  }

  root.classList.add("js");
  followTheme();
  document.addEventListener("site-page", start);
  if (self) {
    document.addEventListener("DOMContentLoaded", () => {
      document.dispatchEvent(new Event("site-page"));
      if (document.getElementById("offline") && "serviceWorker" in navigator) startOffline().catch(() => {});
    });
  }
})();
