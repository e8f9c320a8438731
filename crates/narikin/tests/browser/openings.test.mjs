// My games, repertoires, books, and the study board's explorer.

import assert from "node:assert/strict";
import { test } from "node:test";
import { startApp } from "./harness.mjs";

const START = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1";

async function paste({ page }, text) {
  await page.goto("/library");
  await page.click("header [data-import]");
  await page.fill("#pasted", text);
  await page.click("#import-text");
  await page.locator("#import-open").waitFor();
}

test("a player's imports are reviewed, reported on, and held to a repertoire", async (t) => {
  const tab = await (await startApp(t)).open("/library");
  const { page } = tab;
  await paste(tab, "Sente: Ana 2級\nGote: Rui\nP-76 P-84 P-66 P-34 R-78 1-0");
  await page.goto("/report");
  await page.fill("#names input", "ana");
  await page.click("#names button");
  await tab.sees("#overall", "1 partida · 1 vitória");
  if (await page.locator("#reviewed").count()) await tab.sees("#reviewed", "1 de 1");
  await page.reload();
  await tab.sees("#phases", "3 lances");
  await page.click("#openings a");
  await tab.sees("h1", "Terceira Coluna");
  await tab.sees("#games", "Rui");

  await paste(tab, "P-76 P-34 P-66 P-84 R-68");
  await page.click("#import-open");
  await page.click("#repertoire");
  await page.click("#repertoire-dialog .primary");
  await tab.sees("#departures", /Você saiu no lance 5, com R-78. Tinha preparado R-68/);
  await tab.sees("#repertoires", "1 para hoje");
  await page.click("#repertoires .primary");
  for (const [usi, reply] of [
    ["7g7f", "3d"],
    ["6g6f", "8d"],
  ]) {
    await tab.attempt(usi);
    await tab.holds(reply, "p");
  }
  await tab.attempt("2h6h");
  await tab.sees("#status", "Linha completa");
  await page.click("#onward");
  await tab.sees("#repertoires", "a próxima em 3 dias");
});

test("the explorer shows our book and an uploaded one, and quoted lines are played", async (t) => {
  const tab = await (await startApp(t)).open("/study");
  const { page } = tab;
  await page.check("[name=tab][value=games]");
  await page.click('.book [data-usi="7g7f"]');
  await tab.holds("7f", "P");

  await page.goto("/openings");
  const buffer = Buffer.from(`sfen ${START}\n9g9f none 7 3 2\n9g9e\n`);
  await page.setInputFiles("#book", { name: "meu.db", mimeType: "text/plain", buffer });
  await tab.sees("#damage", /Linha 3.*ilegal/);
  await page.getByRole("link", { name: "meu.db" }).click();
  await tab.sees(".book", "P-96");
  assert.equal(await page.locator(".book li").count(), 1);

  await page.check("[name=tab][value=comment]");
  await page.fill("#comment", "#評価値=40\n#読み筋=▲２六歩△８四歩");
  await page.click("#quoted button");
  await tab.holds("2f", "P");
  await page.keyboard.press("ArrowRight");
  await tab.holds("8d", "p");

  await page.check("#analyse");
  await page.click("#settings");
  await page.selectOption("[data-choice=lines]", "5");
  await page.locator("#lines button:enabled").nth(4).waitFor();
});
