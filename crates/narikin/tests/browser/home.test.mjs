// The home page and the preferences.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, startApp } from "./harness.mjs";

test("the language is the browser's until the user picks another", async (t) => {
  const tab = await (await startApp(t)).open("/", { locale: "ja-JP" });
  await tab.sees("#start", "対局開始");
  await tab.page.click(".settings");
  await tab.page.getByLabel("English").click();
  await tab.sees("#start", "Play");
  await (await tab.duplicate()).sees("#start", "Play");
});

test("a change of language keeps the form, also after a refusal", async (t) => {
  const app = await startApp(t);
  app.allow(/status of 422/);
  const tab = await app.open();
  const entered = () => tab.page.$eval("#new-game", (form) => [...new FormData(form)]);
  const switchTo = async (language, word) => {
    const before = await entered();
    await tab.page.click(".settings");
    await tab.page.getByLabel(language).click();
    await tab.sees("#start", word);
    await tab.page.waitForLoadState();
    assert.deepEqual(await entered(), before);
    assert.ok(await tab.page.isVisible("[name=minutes]"));
  };
  await tab.fillNewGame({ level: 7, side: "white", clock: "fischer", minutes: 3, sfen: "9/9" });
  await switchTo("English", "Play");
  await tab.page.click("#start");
  await tab.sees(".problem", "SFEN");
  await tab.fillNewGame({ handicap: "rook" });
  await switchTo("Português", "Jogar");
});

test("pieces, theme, sound and notation apply at once and are remembered", async (t) => {
  const tab = await (await startApp(t)).newGame({ opponent: "friend" });
  await tab.play("7g7f");
  await tab.page.check(".piece-switch [value=kanji]");
  await tab.cell("7f").locator("img[src*=kanji]").waitFor();
  await tab.page.click(".settings");
  await tab.page.check("[name=theme][value=dark]");
  await tab.page.check("[name=sound][value=false]");
  await tab.page.locator("html[data-theme=dark][data-sound=false]").waitFor();
  await tab.page.click("[name=notation][value=japanese]");
  await tab.sees("#moves", "７六歩");

  const other = await tab.duplicate();
  const kept = await other.page.evaluate(() => ({ ...document.documentElement.dataset }));
  const chosen = { theme: "dark", pieces: "kanji", notation: "japanese", sound: "false" };
  assert.deepEqual(kept, { ...chosen, figurines: "true" });
});

test("a handicap game opens with the computer's move, and its options are offered again", async (t) => {
  const app = await startApp(t);
  const tab = await app.newGame({ level: 3, handicap: "two-pieces" });
  await tab.sees("#white", "Nível 3");
  await tab.sees("#status", "Sua vez");
  const pieces = Object.values((await tab.boardState()).squares);
  assert.deepEqual(
    [pieces.length, pieces.includes("r"), (await tab.moves()).length],
    [38, false, 1],
  );

  await tab.page.click(".brand");
  await tab.sees(".game-card", /Você × Nível 3.*1 lance.*Duas peças/);
  assert.equal(await tab.page.inputValue("[name=level]"), "3");
  assert.ok(await tab.page.isVisible("[name=handicap]"));
});

test("furigoma shows the toss that gave the side", async (t) => {
  const tab = await (await startApp(t)).newGame({ side: "furigoma" });
  const pawns = await tab.page.locator('.toss img[src$="/P"]').count();
  await tab.sees(pawns >= 3 ? "#black" : "#white", "Você");
  await tab.sees(".toss", pawns >= 3 ? "com as pretas" : "com as brancas");
});

test("furigoma says who moves first in a position with White to move", async (t) => {
  const sfen = "position startpos moves 7g7f";
  const tab = await (await startApp(t)).newGame({ side: "furigoma", sfen });
  await tab.sees(".toss", /as brancas começam|brancas, que começam/);
  assert.equal((await tab.boardState()).squares["7f"], "P");
});

test("the reason for refusing a game is in view", async (t) => {
  const app = await startApp(t);
  app.allow(/status of 422/);
  for (const [fields, words, options] of [
    [{ clock: "fischer", minutes: 0 }, "relógio", PHONE],
    [{ sfen: "4k4/4G4/4P4/9/9/9/9/9/4K4 w - 1" }, "já acabou", {}],
  ]) {
    const tab = await app.open("/", options);
    await tab.fillNewGame(fields);
    await tab.page.click("#start");
    await tab.sees(".problem", words);
    await tab.page.waitForLoadState();
    const uncovered = await tab.page.$eval(".problem", (problem) => {
      const { left, right, top, bottom } = problem.getBoundingClientRect();
      const at = (y) => document.elementFromPoint((left + right) / 2, y) === problem;
      return at(top + 2) && at(bottom - 2);
    });
    assert.ok(uncovered, words);
  }
});

test("the settings open over the page, and close with Escape or a press elsewhere", async (t) => {
  const { page } = await (await startApp(t)).open();
  for (const close of [() => page.keyboard.press("Escape"), () => page.click("h1")]) {
    assert.ok(await page.isHidden("#preferences"));
    await page.click(".settings");
    assert.ok(await page.isVisible("#preferences"));
    await close();
  }
  assert.ok(await page.isHidden("#preferences"));
});

test("a side's mark stands out from its ground in the same way in both themes", async (t) => {
  const app = await startApp(t);
  for (const colorScheme of ["light", "dark"]) {
    const tab = await app.newGame({}, { colorScheme });
    const lightness = (color) =>
      tab.page.$eval(`#${color} .side-mark`, (mark) => {
        const paint = (element, part) => getComputedStyle(element, part).backgroundColor;
        const ground = paint(mark).endsWith(" 0)") ? paint(document.body) : paint(mark);
        return [ground, paint(mark, "::after")].map((rgb) => Number(/\d+/.exec(rgb)) > 128);
      });
    assert.deepEqual(await lightness("black"), [true, false], colorScheme);
    assert.deepEqual(await lightness("white"), [true, true], colorScheme);
  }
});

test("a phone's first screen has a picture, a lesson and Play", async (t) => {
  const { page } = await (await startApp(t)).open("/", PHONE);
  await page.waitForFunction(() => document.querySelector("#preview").naturalWidth > 0);
  for (const part of [".picture", "#first-lesson", "#start"]) {
    const { y, height } = await page.locator(part).boundingBox();
    assert.ok(height > 40 && y >= 0 && y + height <= PHONE.viewport.height, part);
  }
});

test("a number that the chosen clock does not use cannot block the form", async (t) => {
  const app = await startApp(t);
  app.allow(/status of 404/);
  const tab = await app.open();
  await tab.fillNewGame({ clock: "byoyomi", seconds: "" });
  await tab.fillNewGame({ clock: "sudden-death", minutes: 90 });
  await tab.page.dblclick("#start");
  await tab.sees("#white .clock", /^1:30:00$/);
  assert.equal(await tab.status("/games/2"), 404);
});

test("a bad position is explained, and what was typed is kept as text", async (t) => {
  const app = await startApp(t);
  app.allow(/status of 422/);
  const tab = await app.open();
  const sfen = '9/9/9/9/9/9/9/9/9 "><b>x -';
  await tab.fillNewGame({ sfen });
  await tab.page.click("#start");
  await tab.sees(".problem", '"><b>x');
  assert.equal(await tab.page.inputValue("[name=sfen]"), sfen);
});

test("on a small phone every section is named, and a lesson and a game are one tap away", async (t) => {
  const tab = await (await startApp(t)).open("/", {
    ...PHONE,
    viewport: { width: 320, height: 568 },
  });
  const parts = await tab.page.locator("nav a span, .settings, #first-lesson, #start").all();
  assert.equal(parts.length, 8);
  for (const part of parts) {
    const { x, y, width, height } = await part.boundingBox();
    assert.ok(
      width > 20 && x >= 0 && x + width <= 320 && y + height <= 568,
      await part.innerText(),
    );
  }
});

test("after three losses the suggested handicap game starts in one click", async (t) => {
  const tab = await (await startApp(t)).open();
  for (const _ of [1, 2, 3]) {
    await tab.page.click("#start");
    await tab.sees("#status", "Sua vez");
    await tab.page.click("#resign");
    await tab.page.click("dialog .danger");
    await tab.page.click('#after [href="/"]');
  }
  await tab.sees("#suggestion", /nível 1 com handicap: Duas peças.*perdeu 3 seguidas/);
  await tab.page.click("#suggestion");
  await tab.sees(".panel-foot", "Handicap: Duas peças");
});
