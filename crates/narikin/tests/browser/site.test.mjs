// What only the static site has to get right: its addresses, its storage and its versions.

import assert from "node:assert/strict";
import { cp, mkdtemp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { parse } from "acorn";
import { chromium } from "playwright-core";
import { CHROMIUM, Program, SITE, StaticHost } from "./forms.mjs";
import { PHONE, SITE_ONLY, startApp } from "./harness.mjs";
import { Tab } from "./tab.mjs";

const ASSETS = new URL("../../../narikin-pages/assets/", import.meta.url);
const FRIEND = { opponent: "friend" };
const site = (name, body) => test(name, SITE_ONLY, body);

/** The very first page of a new browser profile. */
const firstVisit = async (app, path, options) => Tab.open(await app.profile(options), path);

/** The version that the page was given. */
async function version(tab) {
  const script = await tab.page.getAttribute('script[src$="/page.js"][src*=version-]', "src");
  return /version-\w+/.exec(script)[0];
}

/** Waits until the engine's weights are in the browser's cache. */
async function hasNetwork(tab) {
  const path = `${await version(tab)}/network.bin`;
  await tab.page.evaluate(async (path) => {
    const url = new URL(path, (await navigator.serviceWorker.ready).scope);
    for (let tries = 0; !(await caches.match(url)); tries++) {
      if (tries > 600) throw new Error("the weights did not come");
      await new Promise((done) => setTimeout(done, 100));
    }
  }, path);
}

test("no script changes the address but through `fullAddress`", async () => {
  const change =
    /location(?:\.assign\(|\.replace\(|(?:\.href)? = )|State\(\s*null,\s*"",|\bopen\((?=["`]\/)/g;
  let found = 0;
  for (const name of await readdir(ASSETS, { recursive: true })) {
    const source = name.endsWith(".js") ? await readFile(new URL(name, ASSETS), "utf8") : "";
    for (const match of source.matchAll(change)) {
      const address = source.slice(match.index + match[0].length).trimStart();
      assert.match(address.split("\n")[0], /^(fullAddress\(|["`][#?])/, `in ${name}`);
      found++;
    }
  }
  assert.ok(found > 0);
});

site("a link is a first visit, after which everything works with the host gone", async (t) => {
  const app = await startApp(t);
  const tab = await firstVisit(app, "/learn/head-gold", PHONE);
  await tab.cell("5e").waitFor();
  assert.equal(tab.page.url(), `${app.url}learn/head-gold`);
  await hasNetwork(tab);

  await app.kill();
  await tab.page.click('.top [href="/puzzles"]');
  await tab.page.waitForURL(/shogi\/puzzles\/\w+/);
  await tab.page.goBack();
  await tab.page.waitForURL("/learn/head-gold");
  await tab.page.goto("/index.html");
  await tab.page.click("#start");
  await tab.play("7g7f");
  await tab.page.locator("#moves li").nth(1).waitFor();
});

site("a first visit does not wait for the engine's weights, and a search does", async (t) => {
  const app = await startApp(t);
  let [release, sent] = [null, 0];
  const held = new Promise((done) => (release = done));
  app.form.alter = (name, bytes) =>
    name.endsWith("network.bin") && ++sent ? held.then(() => bytes) : bytes;
  const tab = await app.newGame();
  const started = tab.page.waitForEvent("worker");
  await tab.play("7g7f");
  await started;
  release();
  await tab.page.locator("#moves li").nth(1).waitFor();
  assert.equal(sent, 1);

  const unpacked = async (name) => gunzipSync(await readFile(join(SITE, await version(tab), name)));
  const [program, network] = await Promise.all(["narikin.bin", "network.bin"].map(unpacked));
  assert.ok(!program.includes(network.subarray(0, 100)), "the program holds the weights too");
});

site("weights that did not come at the first visit come at the next", async (t) => {
  const app = await startApp(t);
  app.form.alter = (name, bytes) => !name.endsWith("network.bin") && bytes;
  const tab = await app.open();
  await app.kill();
  app.form.alter = (_, bytes) => bytes;
  await app.start();
  await tab.page.reload();
  await hasNetwork(tab);
});

site("a browser would offer it for the home screen", async (t) => {
  const app = await startApp(t);
  // The headless shell has no home screen, and so would find no fault.
  const browser = await chromium.launch({
    executablePath: CHROMIUM.replace("-headless-shell", ""),
  });
  t.after(() => browser.close());
  const tab = await Tab.open(await browser.newContext({ baseURL: app.url }), "about:blank");
  await tab.install();
  const session = await tab.page.context().newCDPSession(tab.page);
  const { errors, manifest } = await session.send("Page.getAppManifest");
  assert.deepEqual([errors, manifest.startUrl], [[], app.url]);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // Every profile of these tests is a private one.
  assert.deepEqual(
    installabilityErrors.map((it) => it.errorId),
    ["in-incognito"],
  );
});

site("any other address is a first visit too, where the host has a page for it", async (t) => {
  const app = await startApp(t);
  app.allow(/status of 404/);
  app.form.has404 = true;
  const puzzle = (await app.open("/puzzles")).page.url();
  const tab = await firstVisit(app, puzzle);
  await tab.cell("5e").waitFor();
  assert.equal(tab.page.url(), puzzle);
});

for (const path of ["/", "/games/"]) {
  site(`it works at ${path}, which is also an address of its own`, async (t) => {
    const app = await startApp(t, [], new StaticHost(SITE, path));
    const tab = await app.newGame(FRIEND);
    await tab.play("7g7f");
    await tab.page.reload();
    await tab.holds("7f", "P");
    assert.equal(tab.page.url(), `${app.url}games/1`);
  });
}

site("a move that was shown survives the tab and the worker, as do preferences", async (t) => {
  const app = await startApp(t);
  const tab = await app.newGame(FRIEND);
  const blank = await tab.page.context().newPage();
  await tab.page.check(".piece-switch [value=kanji]");
  await tab.play("7g7f 3c3d");
  await tab.page.close();
  await app.kill();
  const again = await Tab.open(blank.context(), "/games/1");
  await again.holds("3d", "p");
  await again.cell("7f").locator("img[src*=kanji]").waitFor();
});

site("a review goes on when the tab that ran its searches is closed", async (t) => {
  const tab = await (await startApp(t)).newGame(FRIEND);
  await tab.play("7g7f 3c3d 2g2f 8c8d 2f2e 8d8e");
  const started = tab.page.waitForEvent("worker");
  const other = await Tab.open(tab.page.context(), "/review/game/1");
  await started;
  await tab.page.close();
  await other.page.locator('[data-finished="true"]').waitFor({ timeout: 120_000 });
});

site("with no room left a move is refused in words, and nothing is damaged", async (t) => {
  const app = await startApp(t);
  app.allow(/status of 500/);
  const context = await app.profile();
  const session = await context.newCDPSession(await context.newPage());
  const { origin } = new URL(app.url);
  const room = 64 << 20;
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: room });
  const tab = await Tab.open(context, "about:blank");
  await tab.install();
  await tab.fillNewGame(FRIEND);
  await tab.page.click("#start");
  await tab.play("7g7f");
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  // Chrome remembers that there was room, until it is asked for more than that.
  await tab.page.evaluate(async (room) => {
    const opening = indexedDB.open("filler");
    opening.onupgradeneeded = () => opening.result.createObjectStore("all");
    await new Promise((opened) => (opening.onsuccess = opened));
    const filling = opening.result.transaction("all", "readwrite");
    filling.objectStore("all").put(new Blob([new Uint8Array(room)]), 0);
    await new Promise((refused) => (filling.onabort = refused));
  }, room);
  await tab.attempt("3c3d");
  await tab.sees("#failure", "Não há mais espaço");
  await tab.page.reload();
  assert.deepEqual(await tab.moves(), ["P-76"]);

  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await tab.play("8c8d");
  await app.kill();
  await tab.page.reload();
  await tab.holds("8d", "p");
  assert.deepEqual(await tab.moves(), ["P-76", "P-84"]);
});

site(
  "whoever has data that the browser may clear is reminded of backups, once a week",
  async (t) => {
    const tab = await (await startApp(t)).newGame(FRIEND);
    await tab.page.click(".brand");
    await tab.sees("#reminder", "cópia de segurança");
    await tab.page.click("#reminder a");
    await tab.page.waitForURL(/settings/);
    await tab.page.goto("/learn", { waitUntil: "networkidle" });
    assert.equal(await tab.page.locator("#reminder").count(), 0);
    await tab.page.clock.setSystemTime(Date.now() + 8 * 24 * 3600 * 1000);
    await tab.page.reload();
    await tab.page.click("#reminder button");
    await tab.page.locator("#reminder").waitFor({ state: "detached" });
  },
);

site("a backup from either form restores in the other", async (t) => {
  const apps = [await startApp(t), await startApp(t, [], new Program())];
  const [here, there] = [await apps[0].newGame(FRIEND), await apps[1].open()];
  const carry = async (from, to) => {
    for (const { page } of [from, to]) await page.goto("/settings");
    const backup = from.page.waitForEvent("download");
    await from.page.click("#back-up");
    await to.page.setInputFiles("#restore", await (await backup).path());
    await to.page.click("#restore-question .danger");
    await to.sees("#restored", "A cópia foi restaurada");
    await to.page.goto("/games/1");
  };
  await here.play("7g7f");
  await carry(here, there);
  await there.play("3c3d");
  const handedOver = here.page.waitForEvent("download");
  await carry(there, here);
  await here.play("2g2f");
  await apps[0].kill();
  await here.page.reload();
  await here.holds("2f", "P");
  assert.deepEqual(await here.moves(), ["P-76", "P-34", "P-26"]);

  // What the restore replaced was handed over, and is a backup too.
  await here.page.goto("/settings");
  await here.page.setInputFiles("#restore", await (await handedOver).path());
  await here.page.click("#restore-question .danger");
  await here.sees("#restored", "A cópia foi restaurada");
  await here.page.goto("/games/1");
  await here.holds("3c", "p");
  assert.deepEqual(await here.moves(), ["P-76"]);
});

/** Makes a database's file what this tab's browser has stored, as if an earlier visit had left it. */
async function leave(app, tab, file) {
  await tab.page.goto("/icon.png");
  await tab.page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (it) => it.charCodeAt(0));
    const opening = indexedDB.open((await indexedDB.databases())[0].name);
    await new Promise((opened) => (opening.onsuccess = opened));
    const all = opening.result.transaction(["facts", "blocks"], "readwrite");
    const facts = { revision: 1, size: bytes.length, cookies: new Map(), hasData: true };
    all.objectStore("facts").put(facts, 0);
    all.objectStore("blocks").clear();
    for (let index = 0; index << 15 < bytes.length; index++) {
      const block = new Uint8Array(1 << 15);
      block.set(bytes.subarray(index << 15, (index + 1) << 15));
      all.objectStore("blocks").put(block, index);
    }
    await new Promise((stored) => (all.oncomplete = stored));
  }, file.toString("base64"));
  await app.kill();
}

site("an older version's data is migrated, and a newer one's is left alone", async (t) => {
  const app = await startApp(t);
  app.allow(/status of (404|500)/);
  const tab = await app.open();
  const file = await readFile(new URL("../serve/data/schema-6.sqlite", import.meta.url));
  // In its header: that it has no write-ahead log, and further on the schema's version.
  file.fill(1, 18, 20);
  await leave(app, tab, file);
  await tab.page.goto("/library");
  await tab.sees("#games a", "");

  file.writeUInt32BE(9999, 60);
  await leave(app, tab, file);
  await tab.page.goto("/library");
  await tab.sees("[role=alert]", /Narikin mais novo|newer Narikin/);
});

site("a browser that cannot run it is told why, in its language", async (t) => {
  const app = await startApp(t);
  const loader = /<script>(.*)<\/script>/s.exec(await readFile(join(SITE, "index.html"), "utf8"));
  assert.doesNotThrow(() => parse(loader[1], { ecmaVersion: 2017 }));
  const lacks = [
    ["delete self.DecompressionStream", "pt-BR", "antigo demais"],
    ["delete Navigator.prototype.serviceWorker", "en", "private window"],
    ["Object.defineProperty(self, 'isSecureContext', { value: false })", "ja", "https"],
  ];
  for (const [script, locale, words] of lacks) {
    const context = await app.profile({ locale });
    await context.addInitScript(script);
    await (await Tab.open(context, "/")).sees("[role=status]", words);
  }
});

site("a download that breaks off is explained, and a reload mends it", async (t) => {
  const app = await startApp(t);
  app.allow(/ERR_|Failed to fetch|compressed/i);
  app.form.alter = (name, bytes) => (name.endsWith(".bin") ? bytes.subarray(0, 99_999) : bytes);
  const tab = await firstVisit(app, "/");
  await tab.sees("[role=status]", "Não foi possível baixar");
  app.form.alter = (_, bytes) => bytes;
  await tab.page.reload();
  await tab.page.waitForSelector("#start");
});

site("a new version comes whole or not at all, and never during a game", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "narikin-site-"));
  t.after(() => rm(folder, { recursive: true }));
  await cp(SITE, folder, { recursive: true });
  const app = await startApp(t, [], new StaticHost(folder));
  app.allow(/ERR_|Failed to fetch/);
  const tab = await app.newGame(FRIEND);
  const [old, next] = [await version(tab), "version-next"];

  await rename(join(folder, old), join(folder, next));
  for (const name of await readdir(folder, { recursive: true })) {
    if (!name.endsWith(".js")) continue;
    const path = join(folder, name);
    await writeFile(path, (await readFile(path, "utf8")).replaceAll(old, next));
  }
  const update = () =>
    tab.page.evaluate(async () => {
      const registration = await (await navigator.serviceWorker.ready).update();
      const worker = registration.installing ?? registration.waiting;
      while (worker.state === "installing") await new Promise((it) => (worker.onstatechange = it));
      return worker.state;
    });
  for (const missing of ["search.js", "network.bin"]) {
    app.form.alter = (name, bytes) => !name.endsWith(missing) && bytes;
    assert.equal(await update(), "redundant");
  }
  app.form.alter = (_, bytes) => bytes;
  assert.equal(await update(), "installed");

  // Neither a reload of the game nor the home page in another tab lets it in.
  const home = await Tab.open(tab.page.context(), "/");
  await tab.page.reload();
  await tab.play("7g7f");
  assert.deepEqual([await version(tab), await version(home)], [old, old]);
  await home.page.close();

  await tab.page.click(".brand");
  await tab.page.waitForSelector(`script[src*=${next}]`, { state: "attached" });
  await tab.page.click(".game-card");
  await tab.holds("7f", "P");
  const caches = await tab.page.evaluate(() => self.caches.keys());
  assert.deepEqual(caches, [`narikin /clube/shogi/ ${next}/`]);
});

site("another site's form cannot start a game", async (t) => {
  const app = await startApp(t);
  app.allow(/status of 40[45]/);
  const tab = await app.open();
  await tab.page.goto("about:blank");
  await tab.page.setContent(
    `<form method=post action="${app.url}games"><button>Go</button></form>`,
  );
  await tab.page.click("button");
  await tab.sees("main.message", "");
  assert.equal(await tab.status("/games/1"), 404);
});

test("a game and a position are shared as links that hold them", async (t) => {
  const tab = await (await startApp(t)).newGame(FRIEND);
  await tab.play("7g7f 3c3d 8h2b+");
  await tab.page.goto("/study?game=1&ply=1");
  await tab.page.click("#share");
  const links = ["game", "position"].map((name) => tab.page.inputValue(`#${name}-link input`));
  const [game, position] = await Promise.all(links);

  // Someone else, who has never been here, and whose data is their own.
  const app = await startApp(t);
  const here = (link) => app.url + link.slice(link.indexOf("study?"));
  const other = await firstVisit(app, here(game));
  await other.holds("2b", "+B");
  await other.sees("#moves", "P-34");
  await other.page.goto(here(position));
  await other.holds("7f", "P");
  await other.holds("3c", "p");
});
