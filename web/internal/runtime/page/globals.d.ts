// What make puts ahead of loader.js, and what the loader shares with the wasm.

declare class Go {
  env: Record<string, string>;
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

type LoaderMessage =
  | "loading" | "failed" | "connection" | "answered" | "garbled" | "unable" | "retry" | "crashed" | "undrawn" | "onward"
  | "notice" | "refused" | "scene" | "demonstration" | "lessons" | "untranslated" | "back";

/** What data.js has fetched: messages by their ids, and the texts of lessons by their names. */
declare var inresponseData: Record<string, Record<string, string | { one: string; other: string }>>;

declare const inresponseBuild: { size: number; inflatedSize: number; messages: Record<string, Record<LoaderMessage, string>> };

interface SceneRequest { scene: string; link: string; lesson: string; branch: string; step: string; at: string; more: boolean; page: string }

/** What an entry of the browser's history keeps over a reload. */
interface Visit { place?: { scene: string; branch: number; step: number; at: string }; lang?: string; theme?: string }

interface LiveTable {
  /** Returns why the scene can't be opened, or "". */
  open(request: SceneRequest): string;
  press(control: string): boolean;
  refresh(nothing: null): void;
}

declare var inresponseBridge: {
  started(table: LiveTable): void;
  changed(scene: string, branch: number, step: number, at: string): void;
  /** The text, "whose" and "where" of Ask's address. */
  question(): string[];
  /** The reader has asked another question, or revised this one. */
  asked(text: string, whose: string, where: string, revised: boolean): void;
  /** Drawing has failed, and the text board has taken over. */
  undrawn(cause: string): void;
};
