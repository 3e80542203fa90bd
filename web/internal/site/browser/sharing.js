// @ts-check
// Fills a lesson's snippets and runs its downloads. site.js loads it when the reader opens their fold.
/** @param {HTMLElement} panel */
globalThis.inresponseSnippets = (panel) => {
  "use strict";

  const { lang } = document.documentElement;
  const fragment = panel.dataset.share ?? "";
  /** @param {string} selector */
  const one = (selector) => /** @type {Element} */ (document.querySelector(selector));
  /** @param {string} selector */
  const text = (selector) => one(selector)?.textContent ?? "";

  const link = inresponseShare.link(fragment, lang);
  const told = document.querySelectorAll(".plays > .steps > li:not(.detail) > p:first-child, .branch:first-child li:not(.detail) > p:first-child");
  /** @type {Record<string, string>} */
  const snippets = {
    link,
    script: inresponseShare.script(text(".sharing pre"), lang),
    frame: inresponseShare.frame(fragment, lang, text("h1")),
    html: inresponseShare.html({ title: text("h1"), question: text(".question"), steps: [...told].map((p) => p.textContent ?? ""), answer: text(".printed"), link }),
  };
  for (const area of panel.querySelectorAll("textarea")) {
    area.value = snippets[area.name];
    area.onfocus = area.select;
  }

  /** What each button makes, by the file's extension. @type {Record<string, () => Promise<Blob>>} */
  const downloads = {
    png() {
      const picture = /** @type {Element} */ (one(".felt svg").cloneNode(true));
      picture.prepend(one(".defs defs").cloneNode(true));
      const other = getComputedStyle(panel).getPropertyValue("--if-dark") === "none" ? ".dark" : ".light";
      picture.querySelectorAll(`${other}, .hint`).forEach((part) => part.remove());
      return inresponseShare.png(new XMLSerializer().serializeToString(picture));
    },
    html: () => inresponseShare.page(fragment, lang),
  };
  const alert = one("[data-share] [role=alert]");
  alert.textContent = "";
  for (const button of panel.querySelectorAll("button")) {
    button.hidden = false;
    button.onclick = () => inresponseShare.save(downloads[button.name](), `${location.href.match(/.*\/([^/?#]+)\/(?:index\.html)?(?:$|[?#])/)?.[1] ?? "lesson"}.${button.name}`)
      .catch(() => (alert.textContent = panel.dataset.failed ?? ""));
  }
};
