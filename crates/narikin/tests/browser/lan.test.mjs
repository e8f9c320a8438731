// A game over the network. Guests come by 127.0.0.2, which only Linux has.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, PROGRAM_ONLY, startApp } from "./harness.mjs";

const LINUX = { skip: PROGRAM_ONLY.skip || process.platform !== "linux" };

/** The host's page with its invitation open, and the links in it. */
async function host(t, fields) {
  const app = await startApp(t, ["--lan=127.0.0.2"]);
  const tab = await app.newGame({ opponent: "network", ...fields });
  await tab.page.locator("#invitation .qr svg").first().waitFor();
  const fieldsOfLinks = tab.page.locator("#invitation .link input");
  return { app, tab, links: await fieldsOfLinks.evaluateAll((all) => all.map((it) => it.value)) };
}

test(
  "a friend joins by the link, and both must agree to a takeback and a rematch",
  LINUX,
  async (t) => {
    const { app, tab, links } = await host(t, {});
    const friend = await app.open(links[0], { ...PHONE, locale: "en" });
    await tab.page.locator("#invitation").waitFor({ state: "hidden" });
    const watcher = await app.open(links[1]);
    for (const guest of [friend, watcher]) {
      assert.equal(await guest.page.locator("a[href], #hint, #invite").count(), 0);
    }
    await tab.play("7g7f");
    await friend.sees("#status", "Your move");
    await friend.play("3c3d");
    await watcher.holds("3d", "p");

    await friend.page.click("#takeback");
    await tab.sees("#detail", "pede para desfazer");
    await tab.page.click("#agree");
    await watcher.holds("3c", "p");
    await tab.page.click("#takeback");
    await friend.page.click("#decline");
    await tab.sees("#detail", "não aceitou");
    await friend.page.check(".piece-switch [value=kanji]");
    await friend.cell("7f").locator("img[src*=kanji]").waitFor();

    assert.ok(await tab.page.isHidden("#further"));
    await friend.page.click("#resign");
    await friend.page.click("dialog .danger");
    await tab.page.locator('#further [href="/study?game=1&ply=1"]').waitFor();
    await friend.page.click("#rematch");
    await tab.page.click("#agree");
    await tab.page.waitForURL("/games/2");
    await friend.sees("#black", "You");
    await friend.play("2g2f");
    await tab.holds("2f", "P");
    await watcher.sees("#detail", "As brancas desistiram");
  },
);

test("the game resumes after a lost connection and after a restart", LINUX, async (t) => {
  const { app, tab, links } = await host(t, { clock: "byoyomi" });
  app.allow(/ERR_INTERNET_DISCONNECTED|WebSocket connection/);
  await tab.sees("#company", "Os relógios esperam");
  const friend = await app.open(links[0], PHONE);
  await tab.page.locator("#invitation").waitFor({ state: "hidden" });

  await friend.page.context().setOffline(true);
  await friend.sees("#offline", "A conexão caiu");
  await tab.play("7g7f");
  await friend.page.context().setOffline(false);
  await friend.holds("7f", "P");
  await friend.play("3c3d");

  await app.kill();
  await friend.sees("#offline", "A conexão caiu");
  await app.start();
  await tab.page.locator("#offline").waitFor({ state: "hidden" });
  await tab.play("2g2f");
  await friend.holds("2f", "P");
  assert.deepEqual(await friend.moves(), ["P-76", "P-34", "P-26"]);
  await friend.sees("#white .time", /^9:/);

  await friend.page.close();
  await tab.sees("#company", "Seu adversário não está conectado");
});
