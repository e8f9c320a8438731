// The course, from a first visit to a first game, and the sheet of pieces.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, startApp } from "./harness.mjs";

/** Makes a move, and waits for the verdict, which comes after the opponent's answer. */
async function move(tab, usi, stage) {
  await tab.page.locator(".speech").evaluate((speech) => delete speech.dataset.stage);
  await tab.attempt(usi);
  await tab.page.locator(`.speech[data-stage="${stage}"]`).waitFor();
}

test("a newcomer errs, is told why, finishes a lesson and finds it saved", async (t) => {
  const app = await startApp(t);
  const tab = await app.open("/", PHONE);
  await tab.page.click('.top [href="/learn"]');
  await tab.page.click("#begin");
  await tab.sees("h1", "O primeiro lance");

  await move(tab, "1g1e", "refusal");
  await tab.sees("#detail", "O peão não pode ir para 15.");
  await move(tab, "1g1f", "solved");
  await tab.holds("3d", "p");
  await tab.page.click("#continue");

  await move(tab, "8g8f", "refusal");
  await tab.sees("#detail", "Essa é a casa 86.");
  await tab.holds("8g", "P");
  await tab.page.click("#hint");
  await tab.sees("#detail", "Dica: peão de 27 para 26.");
  await move(tab, "2g2f", "solved");

  await app.kill();
  await app.start();
  await tab.page.goto("/learn/next");
  await tab.sees("#task", "dê xeque-mate");
  await move(tab, "4c4b", "wrong");
  await tab.sees("#detail", "O adversário captura o general de ouro em 42 com o rei.");
  await tab.holds("4b", "k");
  await tab.page.click("#retry");
  // Not the mate that the arrow shows.
  await move(tab, "5c5b+", "solved");
  await tab.page.click("#onward");
  await tab.sees("h1", "O peão");

  await tab.page.goto("/learn");
  await tab.sees(".invitation", /1 de \d+ lições concluídas.*Continuar: O peão/);
  assert.deepEqual(await tab.page.locator(".finished").allTextContents(), ["O primeiro lance"]);
});

test("the last lesson leads to puzzles and to a first game", async (t) => {
  const tab = await (await startApp(t)).open("/learn/climbing-silver", { locale: "en" });
  await tab.page.getByLabel("Exercise 3").click();
  await move(tab, "2e2d", "open");
  await tab.sees("#detail", "pawn dropped on 23");
  await move(tab, "2d2c", "open");
  await move(tab, "2h2c+", "solved");
  await tab.page.click("#onward");
  assert.equal(await tab.page.getAttribute("#puzzles-link", "href"), "/puzzles");
  assert.equal(await tab.page.getAttribute("#second-link", "href"), "/learn/notation");
  await tab.page.click("#first-game");
  await tab.sees("#white", "Level 1");
  await tab.play("7g7f");
});

test("a step can be solved and left by keyboard alone", async (t) => {
  const tab = await (await startApp(t)).open("/learn/head-gold", { locale: "ja" });
  await tab.page.locator("shogi-board input").fill("５二金打");
  await tab.page.keyboard.press("Enter");
  await tab.page.locator("#continue:focus").waitFor();
  await tab.page.keyboard.press("Enter");
  await tab.sees("#task", "金と銀のどちら");
  await tab.page.locator("shogi-board .cell:focus").waitFor();
});

test("moves that no page would send are refused", async (t) => {
  const app = await startApp(t);
  app.allow(/status of 4/);
  const tab = await app.open();
  const post = (step, moves) => tab.status(`/learn/steps/${step}/move`, { moves });
  for (const moves of [[], ["5g"], ["5g5e", "5e5d"], ["5g5f", "5f5e", "5e5d", "5d5c"]]) {
    assert.equal(await post("pawn-walk", moves), 422, String(moves));
  }
  assert.equal(await post("pawn-run", ["5g5f"]), 404);
  assert.equal(await post("pawn-walk", ["5g5f"]), 200);
});

test("the sheet has all 14 faces, and prints on one page in each language", async (t) => {
  const app = await startApp(t);
  for (const locale of ["pt-BR", "en", "ja"]) {
    const { page } = await app.open("/learn/sheet", { locale });
    assert.equal(await page.locator(".sheet article").count(), 14);
    for (const format of ["A4", "Letter"]) {
      const pages = (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g);
      assert.equal(pages.length, 1, `${locale} on ${format}`);
    }
  }
});
