// @ts-check
// Gets the wasm and compiles it while the rest arrives.

/** A failure whose cause a reader can be told. */
class LoadFailure extends Error {
  /** @param {LoaderMessage} id @param {string} [detail] */
  constructor(id, detail = "") {
    super(detail);
    this.id = id;
  }
}

/**
 * Hosts may inflate a .gz on the way, or send Brotli in its place, so the first byte decides.
 * @param {Response} response
 * @param {(loaded: number, total: number) => void} progress
 */
async function compileWasm(response, progress) {
  if (!response.ok || !response.body) throw new LoadFailure("answered", `table.wasm.gz: ${response.status}`);
  const first = (await response.clone().body?.getReader().read())?.value?.[0];
  const gzipped = first === 0x1f;
  if (!gzipped && first !== 0) throw new LoadFailure("garbled");
  const total = gzipped ? inresponseBuild.size : inresponseBuild.inflatedSize;
  let loaded = 0;
  const body = response.body.pipeThrough(new TransformStream({
    /** @param {Uint8Array} chunk @param {TransformStreamDefaultController<BufferSource>} out */
    transform(chunk, out) {
      progress(Math.min((loaded += chunk.length), total), total);
      out.enqueue(/** @type {BufferSource} */ (chunk));
    },
  }));
  const inflated = gzipped ? body.pipeThrough(new DecompressionStream("gzip")) : body;
  return WebAssembly.compileStreaming(new Response(inflated, { headers: { "Content-Type": "application/wasm" } }));
}

/** Whether this browser and the page's policy let the table run at all. */
function canRunWasm() {
  try {
    return Boolean(new WebAssembly.Module(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0)) && DecompressionStream);
  } catch {
    return false;
  }
}
