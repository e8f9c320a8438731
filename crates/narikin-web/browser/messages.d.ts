/** What passes between a page, its searchers and the service worker. */

export type FromPage =
  /** The page is there, and believes these streams to be open. */
  | { kind: "pulse"; isVisible: boolean; lang: string; streams: string[] }
  | { kind: "gone" }
  /** Comes with a port, which then hears each `Piece` of the answer. */
  | { kind: "stream"; id: string; method: string; path: string; body: Blob | undefined }
  | { kind: "cancel"; id: string }
  | ({ kind: "found" } & Found)
  /** To a version that waits: the page has nothing under way. */
  | { kind: "take-over" };

export type ToPage =
  /** The answer to a pulse: whether the page runs the searches, and the streams that are no more. */
  | { kind: "pulse"; runsSearches: boolean; lost: string[] }
  | ({ kind: "order"; worker: number } & Order);

export type Head = { status: number; headers: [string, string][] };
export type Piece = Head | Uint8Array | "end";

/** Questions and progress are JSON that only Rust reads. */
export type Order = { id: string; question: string };
/** With no progress, the searcher has crashed. */
export type Found = { id: string; progress?: string };
