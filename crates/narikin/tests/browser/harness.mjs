// What the browser tests share: the app with data of its own, and Chromium.
//
//   test("…", async (t) => {
//     const app = await startApp(t);
//     const tab = await app.newGame({ opponent: "friend" });
//     await tab.play("7g7f 3c3d");
//   });
//
// A test fails on any uncaught exception, console error or breach of the content security policy.
// CHROMIUM names another browser.
//
// Every test also runs against the static site (see `forms.mjs`), unless it has the option
// `PROGRAM_ONLY`. There each `app.open` has data of its own, as each browser profile does.

import assert from "node:assert/strict";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { CHROMIUM, chosenForm, SITE } from "./forms.mjs";
import { Tab } from "./tab.mjs";

export { BINARY } from "./forms.mjs";

export const PROGRAM_ONLY = { skip: Boolean(SITE) && "it needs the installed program" };
export const SITE_ONLY = { skip: !SITE && "it needs the static site" };
export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

/** Each test's apps. */
const started = new WeakMap();
let launched;
after(async () => (await launched)?.close());

/** Starts `narikin serve` with these further arguments, or the site's host, until the test ends. */
export async function startApp(t, args = [], form = chosenForm(args)) {
  launched ??= chromium.launch({ executablePath: CHROMIUM });
  const app = new App(await launched, form);
  // Node skips the hooks after one that fails, which would leave a second app running.
  if (!started.has(t)) t.after(() => Promise.all(started.get(t).map((it) => it.close())));
  started.set(t, [...(started.get(t) ?? []), app]);
  await app.start();
  return app;
}

class App {
  #browser;
  #contexts = [];
  #errors = [];
  #allowed = [];

  constructor(browser, form) {
    this.#browser = browser;
    this.form = form;
    this.dataDir = form.dataDir;
  }

  /** Starts the server, after `kill` on the port that it had. */
  async start() {
    await this.form.start();
    this.url = this.form.url;
  }

  /** As `kill -9`. Pages will then fail to connect, which is no longer an error. */
  async kill() {
    this.allow(/ERR_CONNECTION_|ERR_EMPTY_RESPONSE|ERR_SOCKET_|ERR_FAILED|WebSocket connection/);
    await this.form.kill();
    for (const context of this.dataDir ? [] : this.#contexts) {
      const session = await context.newCDPSession(context.pages()[0]);
      await session.send("ServiceWorker.enable");
      await session.send("ServiceWorker.stopAllWorkers");
      await session.detach();
    }
  }

  /** Lets a console error pass that the test provokes. */
  allow(pattern) {
    this.#allowed.push(pattern);
  }

  /** A new browser profile, by default a Brazilian's desktop. Options are Playwright's. */
  async profile(options = {}) {
    const defaults = { locale: "pt-BR", viewport: { width: 1280, height: 760 } };
    const context = await this.#browser.newContext({ ...defaults, baseURL: this.url, ...options });
    this.#contexts.push(context);
    context.on("weberror", (error) => this.#errors.push(error.error().stack));
    context.on("console", (line) => line.type() === "error" && this.#errors.push(line.text()));
    await context.addInitScript(() => {
      addEventListener("securitypolicyviolation", (it) => console.error(it.violatedDirective));
    });
    return context;
  }

  /** A page in a new profile, which on the static site has made its first visit. */
  async open(path = "/", options = {}) {
    const isSite = !this.dataDir;
    const tab = await Tab.open(await this.profile(options), isSite ? "about:blank" : path);
    if (isSite) await tab.install();
    if (isSite && path !== "/") await tab.page.goto(path);
    return tab;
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
    await this.form.close();
    assert.deepEqual(errors, []);
  }
}
