// @ts-check
// A host sends 404.html from any depth, so its links start at the top of the host. This moves them to the nearest
// folder above the page that holds a site.
(async () => {
  // A limit keeps a long address from costing a request for each of its parts.
  const parts = location.pathname.split("/").slice(1, -1).slice(0, 12);
  for (; parts.length > 0; parts.pop()) {
    const root = `${location.origin}/${parts.join("/")}`;
    const found = await fetch(`${root}/table/icon.svg`, { method: "HEAD" }).catch(() => undefined);
    if (found?.ok && found.headers.get("Content-Type")?.includes("svg")) {
      for (const link of document.links) link.href = root + link.getAttribute("href");
      return;
    }
  }
})();
