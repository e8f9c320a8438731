/** What wasm-bindgen makes of the Rust in `src`, which `examples/pack` wraps as `bindings.js`. */

/** What `src/disk.rs` imports. */
export interface File {
  size(): number;
  read(offset: number, into: Uint8Array): void;
  write(offset: number, bytes: Uint8Array): void;
  truncate(size: number): void;
}

/** What `src/host.rs` imports. */
export interface Host {
  cores(): number;
  after(milliseconds: number, wake: () => void): void;
  search(worker: number, question: string, search: Search): void;
}

/** What `src/site.rs` writes an answer to. Each header is a name and then a value. */
export interface Reply {
  head(status: number, headers: string[]): void;
  chunk(bytes: Uint8Array): Promise<void>;
  end(isWhole: boolean): void;
}

export interface Site {
  /** Freeing the result calls the request off. */
  respond(method: string, path: string, headers: string[], body: Uint8Array, reply: Reply): Owned;
}

export interface Owned {
  free(): void;
}

/** Freeing it ends the search: with the answer that it has heard, or as a crash. */
export interface Search extends Owned {
  isStopped(): boolean;
  /** @returns Whether that was the answer. */
  hear(progress: string): boolean;
}

export interface Exports {
  (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  Site: new () => Site;
  Searcher: new (network: Uint8Array) => { answer(question: string): void };
}

export interface Imports {
  panic(message: string): void;
  disk?: File;
  host?: Host;
  /** What `src/searcher.rs` imports. */
  asker?: { isStopped(): boolean; tell(progress: string): void };
}

/** Each call gives an instance of its own, so that one that has failed can be replaced. */
export function bindings(imports: Imports): Exports;
