// The ways out of the position editor.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, startApp } from "./harness.mjs";

const SFEN = "8k/9/9/9/9/9/9/9/K8 b G 1";

test("a position that was just pasted is the one that is studied or played", async (t) => {
  const tab = await (await startApp(t)).open("/study/edit", PHONE);
  await tab.holds("5i", "K");
  await tab.page.fill("#sfen", SFEN);
  await tab.page.tap("#study");
  await tab.page.locator("#analyse").waitFor();
  assert.deepEqual((await tab.boardState()).squares, { "1a": "k", "9i": "K" });

  const other = await tab.duplicate();
  await other.page.click("#setup");
  await other.page.locator("#box").waitFor();
  await other.holds("9i", "K");
  await other.page.fill("#sfen", SFEN.replace("K8", "8K"));
  await other.page.tap("#play");
  await other.page.tap("#play-on .primary");
  await other.sees("#status", "Sua vez");
  await other.holds("1i", "K");
});

test("a link that holds a position is taken like its SFEN", async (t) => {
  const tab = await (await startApp(t)).open("/study/edit");
  await tab.holds("5i", "K");
  await tab.page.fill("#sfen", `https://lishogi.org/analysis/${SFEN.replaceAll(" ", "_")}`);
  await tab.page.keyboard.press("Enter");
  await tab.holds("9i", "K");
});

test("text that is no position keeps the user in the editor, with the reason", async (t) => {
  const tab = await (await startApp(t)).open("/study/edit");
  await tab.holds("5i", "K");
  await tab.page.fill("#sfen", "9/9 b -");
  await tab.page.click("#study");
  await tab.sees("#problem", "SFEN");
  await tab.page.click("#study");
  await tab.page.fill("#sfen", "position startpos moves 7g7f");
  await tab.page.keyboard.press("Enter");
  await tab.holds("7f", "P");
  assert.match(tab.page.url(), /study\/edit/);
});
