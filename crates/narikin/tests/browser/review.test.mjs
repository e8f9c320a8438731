import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { startApp } from "./harness.mjs";

/** Opens the review of the game that the tab shows, and waits for its end. */
async function review({ page }) {
  await page.goto(page.url().replace("/games/", "/review/game/"));
  await page.locator('[data-finished="true"]').waitFor({ timeout: 120_000 });
}

const arrows = async (tab) => (await tab.boardState()).arrows.map((it) => it.kind).sort();

test("a game is reviewed, explained, exported and kept", async (t) => {
  const app = await startApp(t);
  const tab = await app.newGame({ opponent: "friend" });
  const { page } = tab;
  const game = page.url();
  await page.goto(game.replace("/games/", "/review/game/"));
  await tab.sees("main", "não tem lances");

  await page.goto(game);
  await tab.play("7g7f 3c3d 7i6h 2b8h+");
  await review(tab);
  await tab.sees("#accuracy-black", /\d+%/);

  // A moment asks first, and gives nothing away, even after a reload.
  await page.click('.turning-points [data-ply="3"]');
  await tab.sees("#comment", "Faça um lance melhor");
  await page.reload();
  await tab.sees("#comment", "Faça um lance melhor");
  assert.deepEqual(await arrows(tab), ["bad"]);
  await tab.attempt("7i6h");
  await tab.sees("#comment", "Esse é o lance da partida");
  await tab.attempt("2g2e");
  await tab.sees("#comment", /peão/i);
  await tab.attempt("8h5e");
  await tab.sees("#verdict h2", "Há um lance melhor");
  await page.click("#verdict .again");
  await page.click("#verdict .hint");
  await tab.sees("#comment", "Peça outra dica");

  // A good try brings the reason, and the way to its lesson and puzzles.
  await tab.attempt("2g2f");
  await tab.sees("#verdict .praise", "Isso!");
  await tab.sees("#comment", "Este lance deixa o bispo em 88 sem proteção");
  assert.deepEqual(await tab.marked("cause"), ["8h"]);
  const links = await page
    .locator("#verdict > .topic a")
    .evaluateAll((all) => all.map((a) => a.href));
  assert.equal(links.length, 2);
  for (const link of links) assert.equal(await tab.status(link), 200);

  // A line can be played through, and left, with the keys.
  await page.click('[data-line="follows"][data-step="1"]');
  await tab.holds("8h", "+b");
  await page.keyboard.press("ArrowRight");
  await page.locator('[data-line="follows"][data-step="2"][aria-current="true"]').waitFor();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await tab.holds("8h", "B");
  await page.click("#onward");
  await tab.sees("#verdict .advice", "Para treinar");
  await page.keyboard.press("Home");
  await tab.holds("7g", "P");

  // Any move can be asked about.
  await page.locator("#scrubber").fill("2");
  await tab.sees("#verdict h2", "2. P-34");
  await tab.attempt("8h5e");
  await tab.sees("#verdict h2", "Por que não B-55?");
  await tab.sees("#comment", "deixa o bispo em 55 sem proteção");

  await page.locator("#scrubber").fill("1");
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

test("a review shows the race, and follows its game to a takeback and to the bin", async (t) => {
  const app = await startApp(t);
  app.allow(/404/);
  const game = await app.newGame({ opponent: "friend", sfen: "4k4/9/4P4/9/9/9/9/9/K8 b G 1" });
  await game.play("9i8h 5a4a");
  const tab = await game.duplicate();
  await review(tab);
  await tab.sees("#race", "As pretas têm mate, começando por G*52");

  // A missed mate is judged by the solver.
  await tab.page.click("#onward");
  await tab.sees("#comment", "Havia um mate");
  await tab.page.locator("#race").waitFor({ state: "hidden" });
  await tab.attempt("G*5b");
  await tab.sees("#verdict .praise", "O lance era G*52");
  await tab.holds("9i", "K");

  await game.page.click("#takeback");
  await tab.page.locator('#scrubber[max="1"]').waitFor();
  await tab.page.locator('[data-finished="true"]').waitFor({ timeout: 120_000 });
  await tab.sees("#race", "As pretas ameaçam mate");

  await game.page.goto("/study?game=1&ply=1");
  await game.page.check('[name="tab"][value="mate"]');
  await game.sees("#race", "As pretas ameaçam mate");

  await game.page.goto("/library");
  await game.page.click("[data-delete]");
  await game.page.locator("[data-deleted]").waitFor();
  await game.page.goto("/library?bin=1");
  await game.page.click("#empty-bin");
  await game.page.click("#empty-question .danger");
  await tab.page.locator("#gone").waitFor();
});
