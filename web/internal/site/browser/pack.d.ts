/** A site's files by their paths. Each has either text, or bytes in base64. */
type Pack = Record<string, { type: string; text?: string; bytes?: string }>;

/** What the build puts ahead of the worker: each file's path, and the SHA-256 of its inflated content. */
declare const release: { pack: string[]; wasm: string[] };
