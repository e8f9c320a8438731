// People, backups, and pages whose game or record is deleted.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, startApp } from "./harness.mjs";

test("a second person starts afresh, other tabs follow, and the first finds their game", async (t) => {
  const tab = await (await startApp(t)).newGame({ opponent: "friend" }, PHONE);
  const { page } = tab;
  await tab.play("7g7f");
  const other = await tab.duplicate();
  assert.equal(await page.locator(".whoever").count(), 0);

  await page.click(".settings");
  await page.click("#preferences .onward");
  await page.fill("[data-rename] input", "Ana");
  await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
  await page.fill("main .newcomer input", "Bruno");
  await page.keyboard.press("Enter");
  await page.locator('.whoever[title^="Bruno"]').waitFor();
  await other.page.locator('.whoever[title^="Bruno"]').waitFor();
  assert.equal(await page.locator(".unfinished").count(), 0);

  await page.click(".whoever");
  await page.click('#people [data-person="1"]');
  await page.locator(".unfinished").waitFor();
});

test("a backup from the settings brings back what was there", async (t) => {
  const tab = await (await startApp(t)).newGame({ opponent: "friend" });
  const { page } = tab;
  await tab.play("7g7f");
  const game = page.url();
  await page.goto("/settings");
  const [backup] = await Promise.all([page.waitForEvent("download"), page.click("#back-up")]);
  await page.goto(game);
  await tab.play("3c3d");

  await page.goto("/settings");
  await page.setInputFiles("#restore", await backup.path());
  await page.click("#restore-question .danger");
  await tab.sees("#restored", "A cópia foi restaurada");
  await page.goto(game);
  await tab.sees("#status", "brancas");
});

test("tabs on a game and its record say so when it is deleted for good", async (t) => {
  const app = await startApp(t);
  app.allow(/404/);
  const game = await app.newGame({ opponent: "friend", clock: "byoyomi" });
  await game.play("7g7f");
  const [study, library] = [await game.duplicate(), await game.duplicate()];
  await study.page.click("#study");
  await study.page.locator("#comment").waitFor();

  await library.page.goto("/library");
  await library.page.click("[data-delete]");
  await library.page.locator("[data-deleted]").waitFor();
  await library.page.goto("/library?bin=1");
  await library.page.click("#empty-bin");
  await library.sees("#empty-question", "Apagar 1 partida para sempre?");
  await library.page.click("#empty-question .danger");

  await game.sees("#detail", "Esta partida foi apagada");
  await study.page.fill("#comment", "Ainda aqui");
  await study.sees("#gone", "foi apagado");
  assert.equal(await study.page.inputValue("#comment"), "Ainda aqui");
});

test("deleting most of a game asks first, and can be undone after a reload", async (t) => {
  const moves = "7g7f 3c3d 2g2f 8c8d 2f2e 8d8e 6i7h 4a3b 2e2d 2c2d 2h2d";
  const tab = await (await startApp(t)).open(`/study?sfen=startpos moves ${moves}`);
  const { page } = tab;
  await page.click("#moves button");
  await page.locator("#moves li:first-child [aria-current]").waitFor();
  await page.click("#remove");
  await tab.sees("#remove-question", "Excluir 11 lances");
  await page.click("#remove-question .danger");
  await page.waitForURL(/study\/1/);

  await page.reload();
  await page.locator("#step-back:enabled").waitFor();
  await page.keyboard.press("Control+z");
  await page.locator("#moves button").nth(10).waitFor();
  await page.keyboard.press("Control+Shift+z");
  await page.locator("#moves button").first().waitFor({ state: "detached" });
});
