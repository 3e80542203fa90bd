// Types for inresponse.js, which defines the element <in-response>.

/** Where the reader is. The scene holds the author's lines, and whatever the reader has played. */
interface InResponsePlace {
  scene: string;
  /** The branch's index, from 0. */
  branch: number;
  /** How many steps have been shown. */
  step: number;
  /** What the step leaves open, such as a refused play. Pass it on as it is; beside another step it has no effect. */
  at?: string;
}

interface InResponseLook {
  lang: string;
  /** "light", "dark" or "auto". */
  theme: string;
}

interface InResponseError {
  /** "load", "scene", "crash" or "message". More may follow. */
  kind: string;
  message: string;
}

interface InResponseElement extends HTMLElement {
  /** Null until the table has opened. Setting it goes there; null goes back to what the attributes say. */
  place: InResponsePlace | null;
  /** Starts the table out of sight, so that load() has little left to do. Does nothing if the reader saves data. */
  prepare(): void;
  /** Starts or wakes the table. Resolves once the scene is open. */
  load(): Promise<void>;
  /** Frees the table's memory and shows the poster. The place is kept. */
  sleep(): void;
  /** Each of these loads the table if need be, and presses one of its controls. */
  next(): Promise<void>;
  back(): Promise<void>;
  restart(): Promise<void>;
  play(): Promise<void>;
  pause(): Promise<void>;
}

interface HTMLElementTagNameMap {
  "in-response": InResponseElement;
}

/** The events bubble. */
interface GlobalEventHandlersEventMap {
  "inresponse-ready": CustomEvent<null>;
  "inresponse-drawn": CustomEvent<null>;
  "inresponse-change": CustomEvent<InResponsePlace>;
  "inresponse-look": CustomEvent<InResponseLook>;
  "inresponse-sleep": CustomEvent<null>;
  "inresponse-error": CustomEvent<InResponseError>;
}

interface CustomElementRegistry {
  /** upgrade turns the code blocks of fenced scenes under root into elements, for content that is added later. */
  get(name: "in-response"): (CustomElementConstructor & { upgrade(root: ParentNode): void }) | undefined;
}
