// The two forms of the app, as a test starts and stops them: the program, and the static site.
//
// NARIKIN names another binary than the debug build. NARIKIN_SITE names a folder that
// `scripts/site` has built, and has the tests run against that.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { readFile, rm, stat } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));
export const BINARY =
  process.env.NARIKIN ?? resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/narikin");
export const CHROMIUM = process.env.CHROMIUM ?? "/usr/bin/chromium";
export const SITE = process.env.NARIKIN_SITE && resolve(process.env.NARIKIN_SITE);

/** `narikin serve` with these further arguments, on a data folder of its own. */
export class Program {
  dataDir = mkdtempSync(join(tmpdir(), "narikin-"));
  #args;
  #server;

  constructor(args = []) {
    this.#args = args;
  }

  /** After `kill`, on the port that it had. */
  async start() {
    const port = this.url ? new URL(this.url).port : "0";
    const args = ["serve", "--no-open", "--port", port, "--data-dir", this.dataDir, ...this.#args];
    this.#server = spawn(BINARY, args, { cwd: tmpdir(), stdio: ["ignore", "pipe", "inherit"] });
    await once(this.#server, "spawn");
    for await (const line of createInterface(this.#server.stdout)) {
      this.url = new URL("/", /http:\S+/.exec(line)[0]).href;
      return;
    }
    assert.fail("the server did not start");
  }

  async kill() {
    if (this.#server.kill("SIGKILL")) await once(this.#server, "exit");
  }

  async close() {
    await this.kill();
    await rm(this.dataDir, { recursive: true });
  }
}

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };

/** The plainest of file hosts: no compression, no headers but the type, and a sub-path. */
export class StaticHost {
  /** Whether it answers unknown addresses with the site's `404.html`, as some hosts do. */
  has404 = false;
  /** May give other bytes for a file, or none to break the connection. */
  alter = (_name, bytes) => bytes;
  #server = createServer((request, response) => this.#answer(request, response));
  #folder;
  #path;

  constructor(folder = SITE, path = "/clube/shogi/") {
    this.#folder = folder;
    this.#path = path;
  }

  /** After `kill`, on the port that it had. */
  async start() {
    if (this.#server.listening) return;
    await once(
      this.#server.listen(this.url ? new URL(this.url).port : 0, "127.0.0.1"),
      "listening",
    );
    this.url = `http://127.0.0.1:${this.#server.address().port}${this.#path}`;
  }

  async #answer(request, response) {
    const { pathname, search } = new URL(request.url, this.url);
    const name = pathname.slice(this.#path.length) + (pathname.endsWith("/") ? "index.html" : "");
    const isInside = pathname.startsWith(this.#path);
    const found = isInside ? await stat(join(this.#folder, name)).catch(() => null) : null;
    if (found?.isDirectory()) {
      return response.writeHead(301, { location: `${pathname}/${search}` }).end();
    }
    if (!found && !(isInside && this.has404)) return response.writeHead(404).end();
    const file = found ? name : "404.html";
    const bytes = await this.alter(file, await readFile(join(this.#folder, file)));
    if (!bytes) return response.destroy();
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    response.writeHead(found ? 200 : 404, { "content-type": type }).end(bytes);
  }

  async kill() {
    const closed = new Promise((done) => this.#server.close(done));
    this.#server.closeAllConnections();
    await closed;
  }

  close() {
    return this.kill();
  }
}

/** Whichever form the tests are run against. */
export const chosenForm = (args) => (SITE ? new StaticHost() : new Program(args));
