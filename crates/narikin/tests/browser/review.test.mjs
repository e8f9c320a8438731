import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { startApp } from "./harness.mjs";

test("a game is reviewed, explained, exported and kept", async (t) => {
  const app = await startApp(t);
  const tab = await app.newGame({ opponent: "friend" });
  const { page } = tab;
  const [game, review] = [page.url(), page.url().replace("/games/", "/review/game/")];
  await page.goto(review);
  await tab.sees("main", "não tem lances");

  await page.goto(game);
  await tab.play("7g7f 3c3d 7i6h 2b8h+");
  await page.goto(review);
  await page.locator('[data-finished="true"]').waitFor({ timeout: 120_000 });
  await tab.sees("#accuracy-black", /\d+%/);

  // The turning point leads to its sentence and arrows.
  await page.click('.turning-points [data-ply="3"]');
  await tab.sees("#comment", "Este lance deixa o bispo em 88 sem proteção");
  const { arrows } = await tab.boardState();
  assert.deepEqual(arrows.map((arrow) => arrow.kind).sort(), ["bad", "best"]);
  assert.deepEqual(await tab.marked("cause"), ["8h"]);

  // A line can be played through, and left, with the keys.
  await page.click('[data-line="follows"][data-step="1"]');
  await tab.holds("8h", "+b");
  await page.keyboard.press("ArrowRight");
  await page.locator('[data-line="follows"][data-step="2"][aria-current="true"]').waitFor();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await tab.holds("8h", "B");
  await page.keyboard.press("Home");
  await tab.holds("7g", "P");

  await page.locator("#scrubber").fill("2");
  await page.click("#next-fault");
  await tab.sees("#verdict h2", "3. S-68");
  await page.check('[name="tab"][value="moves"]');
  await tab.sees('#moves [aria-current="true"]', "S-68?");

  await page.check('[name="tab"][value="summary"]');
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#export")]);
  assert.match(await readFile(await download.path(), "utf8"), /sem proteção[\s\S]*変化：3手/);

  // After a restart the review is there with the page, at the same move.
  await app.kill();
  await app.start();
  await page.reload();
  assert.equal(JSON.parse(await page.locator("#data").textContent()).progress.finished, true);
  await tab.sees("#comment", "sem proteção");
});
