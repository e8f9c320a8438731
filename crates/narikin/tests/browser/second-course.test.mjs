// The second course, and the pictures in written moves.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, startApp } from "./harness.mjs";

/** Makes a move, and waits for the verdict, which comes after the opponent's answer. */
async function move(tab, usi, stage) {
  await tab.page.locator(".speech").evaluate((speech) => delete speech.dataset.stage);
  await tab.attempt(usi);
  await tab.page.locator(`.speech[data-stage="${stage}"]`).waitFor();
}

/** The address of each picture that stands for a letter, without its folders. */
const pictures = (tab, selector) =>
  tab.page.$$eval(`${selector} .figurine`, (all) =>
    all.map(
      (it) =>
        /pieces\/(.*)"/.exec(getComputedStyle(it, "::before").backgroundImage)?.[1] ?? "letter",
    ),
  );

test("written moves show pieces, in the chosen set, until letters are chosen", async (t) => {
  const tab = await (await startApp(t)).newGame({ opponent: "friend" });
  await tab.play("7g7f 3c3d 8h2b+ 8b4b 2b3a");
  assert.deepEqual(await tab.moves(), ["P-76", "P-34", "Bx22+", "R-42", "+Bx31"]);
  await tab.page.getByRole("button", { name: "+Bx31" }).waitFor();
  const pieces = ["P", "P", "B", "R", "+B"];
  const inSet = (set) => pieces.map((piece) => `${set}/up/${piece}`);
  assert.deepEqual(await pictures(tab, "#moves"), inSet("symbols"));

  await tab.page.click(".settings");
  await tab.page.click("#preferences [name=pieces][value=kanji]");
  await tab.page.locator("html[data-pieces=kanji]").waitFor();
  assert.deepEqual(await pictures(tab, "#moves"), inSet("kanji"));
  await tab.page.click("[name=figurines][value=false]");
  await tab.page.locator("html[data-figurines=false]").waitFor();
  await tab.page.reload();
  await tab.sees("#moves", "+Bx31");
  assert.deepEqual(await pictures(tab, "#moves"), Array(5).fill("letter"));
});

test("an example of what to type keeps its letters", async (t) => {
  const tab = await (await startApp(t)).open("/library");
  await tab.page.click("header [data-import]");
  await tab.page.fill("#pasted", "bom dia");
  await tab.page.click("#import-text");
  await tab.sees("#import-problems", "P-76 P-34");
  assert.deepEqual(await pictures(tab, "#import-problems"), []);
});

test("a lesson on a notation labels its board in it, and only one shows letters", async (t) => {
  const tab = await (await startApp(t)).open("/learn/notation");
  await tab.sees("#task", "Jogue P-76.");
  assert.deepEqual(await pictures(tab, "#task"), ["symbols/up/P"]);

  await tab.page.goto("/learn/letters");
  await tab.sees("#task", "Jogue R-6h.");
  await move(tab, "5i6h", "refusal");
  await tab.sees("#detail", "Esse seria K-6h. R é a torre.");
  await tab.sees("shogi-board .ranks", "abcdefghi");
  assert.deepEqual(await pictures(tab, ".speech"), []);

  await tab.page.goto("/learn/kanji");
  await tab.sees("#task", "▲７六歩");
  await tab.sees("shogi-board .ranks", "一二三四五六七八九");
});

test("a defence that fails is mated on the board, and any that works passes", async (t) => {
  const tab = await (await startApp(t)).open("/learn/early-escape", PHONE);
  await tab.page.locator(".pip").nth(1).click();
  await move(tab, "1g1f", "wrong");
  await tab.sees("#detail", "dá mate à força");
  await tab.page.goto("/learn/threat");
  await tab.page.locator(".pip").nth(1).click();
  await move(tab, "9g9f", "wrong");
  await tab.holds("8h", "g");
  await tab.page.click("#retry");
  await tab.holds("9g", "P");
  await move(tab, "8i7i", "solved");
});

test("an opening ends in a game from its last position", async (t) => {
  const tab = await (await startApp(t)).open("/learn/fourth-counter");
  await tab.page.locator(".pip").nth(2).click();
  await move(tab, "7h7g", "solved");
  const { squares } = await tab.boardState();
  await tab.page.click("#onward");
  await tab.page.waitForFunction(() => document.querySelector("img.position")?.naturalWidth > 0);
  await tab.page.click("#play-on");
  await tab.sees("#white", "Nível 4");
  assert.deepEqual((await tab.boardState()).squares, squares);
  await tab.play("P*7f");
});
