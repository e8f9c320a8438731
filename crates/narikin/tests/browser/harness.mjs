// What the browser tests share: the built program on a data folder of its own, and Chromium.
//
//   test("…", async (t) => {
//     const app = await startApp(t);
//     const tab = await app.newGame({ opponent: "friend" });
//     await tab.play("7g7f 3c3d");
//   });
//
// A test fails on any uncaught exception, console error or breach of the content security policy.
// NARIKIN names another binary than the debug build, and CHROMIUM another browser.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));
export const BINARY =
  process.env.NARIKIN ?? resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/narikin");

export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

let launched;
after(async () => (await launched)?.close());

/** Starts `narikin serve` with these further arguments, until the test ends. */
export async function startApp(t, args = []) {
  launched ??= chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
  const app = new App(await launched, await mkdtemp(join(tmpdir(), "narikin-")), args);
  t.after(() => app.close());
  await app.start();
  return app;
}

class App {
  #browser;
  #args;
  #server;
  #contexts = [];
  #errors = [];
  #allowed = [];

  constructor(browser, dataDir, args) {
    this.#browser = browser;
    this.#args = args;
    this.dataDir = dataDir;
  }

  /** Starts the server, after `kill` on the port that it had. */
  async start() {
    const port = this.url ? new URL(this.url).port : "0";
    const args = ["serve", "--no-open", "--port", port, "--data-dir", this.dataDir, ...this.#args];
    this.#server = spawn(BINARY, args, { cwd: tmpdir(), stdio: ["ignore", "pipe", "inherit"] });
    await once(this.#server, "spawn");
    for await (const line of createInterface(this.#server.stdout)) {
      this.url = /http:\S+/.exec(line)[0];
      return;
    }
    assert.fail("the server did not start");
  }

  /** As `kill -9`. Pages will then fail to connect, which is no longer an error. */
  async kill() {
    this.allow(/ERR_CONNECTION_|ERR_EMPTY_RESPONSE|ERR_SOCKET_|WebSocket connection/);
    if (this.#server.kill("SIGKILL")) await once(this.#server, "exit");
  }

  /** Lets a console error pass that the test provokes. */
  allow(pattern) {
    this.#allowed.push(pattern);
  }

  /** A page in a new browser profile, by default a Brazilian's desktop. Options are Playwright's. */
  async open(path = "/", options = {}) {
    const defaults = { locale: "pt-BR", viewport: { width: 1280, height: 760 } };
    const context = await this.#browser.newContext({ ...defaults, baseURL: this.url, ...options });
    this.#contexts.push(context);
    context.on("weberror", (error) => this.#errors.push(error.error().stack));
    context.on("console", (line) => line.type() === "error" && this.#errors.push(line.text()));
    await context.addInitScript(() => {
      addEventListener("securitypolicyviolation", (it) => console.error(it.violatedDirective));
    });
    return Tab.open(context, path);
  }

  /** Starts a game from the home page's form, with these fields changed. */
  async newGame(fields = {}, options = {}) {
    const tab = await this.open("/", options);
    await tab.fillNewGame(fields);
    await tab.page.click("#start");
    await tab.cell("5e").waitFor();
    return tab;
  }

  async close() {
    for (const context of this.#contexts) await context.close();
    const errors = this.#errors.filter((text) => !this.#allowed.some((it) => it.test(text)));
    await this.kill();
    await rm(this.dataDir, { recursive: true });
    assert.deepEqual(errors, []);
  }
}

/** A Playwright `page`, with ways to use the board on it. Places are as in `7f` and `P*`. */
class Tab {
  static async open(context, path) {
    const tab = new Tab();
    tab.page = await context.newPage();
    await tab.page.goto(path);
    return tab;
  }

  /** Another tab of the same browser, at the same address. */
  duplicate() {
    return Tab.open(this.page.context(), this.page.url());
  }

  cell(place) {
    return this.page.locator(`[data-place="${place}"]`);
  }

  /** Waits until an element shows this text. */
  async sees(selector, text) {
    await this.page.locator(selector).filter({ hasText: text }).first().waitFor();
  }

  /** Waits until a place holds this piece, as in SFEN, or with "" none. */
  async holds(place, piece) {
    await this.page.locator(`[data-place="${place}"][data-piece="${piece}"]`).waitFor();
  }

  /** The places with a mark of this kind. */
  marked(kind) {
    const cells = this.page.locator(`[data-marks~="${kind}"]`);
    return cells.evaluateAll((all) => all.map((cell) => cell.dataset.place));
  }

  /** What the board shows, once it has been given something. */
  boardState() {
    return this.page.locator("shogi-board").evaluate(async (board) => {
      while (!board.state) await new Promise((resolve) => setTimeout(resolve, 20));
      return board.state;
    });
  }

  /** Tries a move in USI by two taps, and answers the promotion question if there is one. */
  async attempt(usi) {
    const { turn, legal } = await this.boardState();
    const [from, to] = [usi.slice(0, 2), usi.slice(2, 4)];
    await this.cell(turn === "white" ? from.toLowerCase() : from).click();
    await this.cell(to).click();
    if (legal.includes(from + to) && legal.includes(`${from + to}+`)) {
      const faces = this.page.locator("shogi-board button:not([slot] *)");
      await faces.nth(usi.endsWith("+") ? 0 : 1).click();
    }
  }

  /** Plays moves in USI, each once the one before stands in the move list. */
  async play(moves) {
    for (const usi of moves.split(" ")) {
      const lines = this.page.locator("#moves li");
      const before = await lines.count();
      await this.attempt(usi);
      await lines.nth(before).waitFor();
    }
  }

  moves() {
    return this.page.locator("#moves span").allTextContents();
  }

  async fillNewGame(fields) {
    for (const [name, value] of Object.entries(fields)) {
      const control = this.page.locator(`#new-game [name="${name}"]`).first();
      if (!(await control.isVisible())) await this.page.click("#new-game summary");
      const type = await control.evaluate((it) => it.type);
      if (type === "radio") await this.page.check(`#new-game [name="${name}"][value="${value}"]`);
      else if (type === "select-one") await control.selectOption(value);
      else await control.fill(String(value));
    }
  }
}
