// @ts-check
// The site's header, where the table fills the window. It is taken from the front page, so that it lists the
// sections that this site has. Language and theme are left to the table's own menu.
(() => {
  "use strict";

  const root = document.documentElement;
  const page = new URL(root.dataset.address ?? location.href, "file:///").searchParams.get("page");
  // In the single file, Play and the editor fill the window from a frame.
  if (parent !== window && !(page && root.dataset.address)) return;
  const header = Object.assign(document.createElement("header"), { className: "top" });

  /** @param {string} home @param {string} folder */
  async function frontPage(home, folder) {
    const file = root.dataset.address ? /** @type {typeof window} */ (parent).inresponseFile?.(`${folder}index.html`) : fetch(home).then((response) => response.text());
    return new DOMParser().parseFromString((await file) ?? "", "text/html");
  }

  async function fill() {
    const lang = root.lang;
    const home = inresponseShare.site("", lang);
    if (!home || header.lang === lang) return;
    // It takes its room at once, so that the table does not jump.
    document.body.prepend(Object.assign(header, { lang }));
    header.replaceChildren(Object.assign(document.createElement("a"), { className: "brand", href: home, target: "_top", textContent: "In Response" }));
    const folder = lang === "en" ? "" : `${lang}/`;
    const front = await frontPage(home, folder).catch(() => null);
    if (!front || header.lang !== lang) return;
    for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (front.querySelectorAll(".top a"))) {
      const to = new URL(link.getAttribute("href") ?? "", `file:///${folder}`);
      if (page && to.searchParams.get("page") === page) link.ariaCurrent = "true";
      Object.assign(link, { href: inresponseShare.site(to.pathname.slice(1) + to.search, "en"), target: "_top" });
    }
    header.append(...front.querySelectorAll(".top .sections, .top a.tool"));
  }

  new MutationObserver(fill).observe(root, { attributeFilter: ["lang", "data-site"] });
})();
