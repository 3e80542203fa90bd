// What our own scripts share. None of it is public.

/** The single file has no address to give a frame, and fills it in its own way. */
declare var inresponseFillFrame: ((frame: HTMLIFrameElement) => void) | undefined;

interface Navigator {
  /** Only Chromium has it. */
  connection?: { saveData: boolean };
}

/** The single file gives the text of a file that its pages would fetch, by its address from the site's top. */
declare var inresponseFile: ((path: string) => Promise<string>) | undefined;

/** A fragment is that of a link to a scene, without its "#". */
interface InResponseShare {
  /** Whether other people can reach the table's address. */
  readonly hosted: boolean;
  /** Whether it is unknown where the table's files are served, so that embeds need them to be copied. */
  homeless: boolean;
  /** The address of this copy of the table, with a query and fragment. */
  here(rest: string): string;
  /** The address of a page of the site around the table, or "" if there is none. */
  site(path: string, lang: string): string;
  link(fragment: string, lang: string): string;
  script(scene: string, lang: string, branch?: string, step?: number, at?: string): string;
  frame(fragment: string, lang: string, title: string): string;
  html(scene: { title: string; question: string; steps: string[]; answer: string; link: string }): string;
  /** Goes to the editor. */
  edit(fragment: string, lang: string): void;
  /** Takes the scene out of the editor's address, so that a reload opens the draft that has been made of it. */
  forgetLink(): void;
  png(svg: string): Promise<Blob>;
  /** The files that a page needs in order to carry the table inside it, but for the wasm. */
  parts: string[];
  /** Joins the texts of the parts. The data become attributes of its root, for the loader. */
  inline(parts: string[], data: Record<string, string>): string;
  /** One file that holds the table and opens at a scene. */
  page(fragment: string, lang: string): Promise<Blob>;
  save(blob: Blob | Promise<Blob>, name: string): Promise<void>;
}

/** Fills the snippets of a lesson's page, and readies its downloads. */
declare var inresponseSnippets: ((panel: HTMLElement) => void) | undefined;

declare var inresponseShare: InResponseShare;
