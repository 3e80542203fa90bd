// @ts-check
// Reloads a previewed page once the server has built a newer one.
(() => {
  const { version } = /** @type {HTMLElement} */ (document.currentScript).dataset;
  setInterval(async () => {
    const response = document.hidden ? null : await fetch("/preview-version", { cache: "no-store" }).catch(() => null);
    if (response && (await response.text()) !== version) location.reload();
  }, 400);
})();
