// The library and the study board.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { startApp } from "./harness.mjs";

const JOAO = "Sente: João\nGote: <b>Ana</b>\nDate: 2025-08-30\nP-76 P-34 P-26 resigns";

/** Plays moves on the study board, each once the one before has been answered. */
async function study(tab, moves) {
  for (const usi of moves.split(" ")) {
    await tab.attempt(usi);
    await tab.page.locator(`[data-place="${usi.slice(2, 4)}"].arrived`).waitFor();
  }
}

async function saved(tab, link) {
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.page.click(link)]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

test("games are played, pasted and dropped, then found, exported, deleted and restored", async (t) => {
  const tab = await (await startApp(t)).newGame({ opponent: "friend" });
  const { page } = tab;
  await tab.play("7g7f 8c8d");
  await page.goto("/library");
  await tab.sees("#games", "Jogada aqui");

  await page.click("header [data-import]");
  await page.fill("#pasted", JOAO);
  await page.click("#import-text");
  await page.locator("#import-open").waitFor();
  const dataTransfer = await page.evaluateHandle(
    (again) => {
      const dropped = new DataTransfer();
      const files = {
        "a.txt": again,
        "bad.kif": "1 ７六象(77)",
        "c.psn": "Date: 03/04/2020\nP-76 P-34",
      };
      for (const [name, text] of Object.entries(files)) dropped.items.add(new File([text], name));
      return dropped;
    },
    JOAO.replace("João", "JOAO"),
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await tab.sees("#import-tally", /1 partida acrescentada · 1 já estava.* · 1 não pôde/);
  await tab.sees("#import-problems", "bad.kif");
  await tab.sees("#import-remarks", "c.psn: A data “03/04/2020”");
  await page.getByRole("button", { name: "Fechar" }).click();
  await tab.sees("#totals", "3 partidas");

  await page.click("#by-position");
  await page.click('[data-usi="7g7f"]');
  await tab.sees('[data-usi="3c3d"] .count', "2");
  await page.fill("[name=player]", "joao");
  await page.press("[name=player]", "Enter");
  await page.waitForURL(/player=joao/);
  await tab.sees("#totals", /^1 partida · pretas venceram 1$/);
  await tab.sees("#games .players", "<b>Ana</b>");

  await page.click("#games [data-download]");
  await tab.sees("#readers", "A escolha mais segura");
  await page.selectOption("#format", "csa");
  await tab.sees("#readers", "escolha CSA 2.2");
  await page.selectOption("#format", "kif");
  await tab.sees("#losses.problem", "“ã”");
  await page.selectOption("#format", "kifu");
  const file = await saved(tab, "#save");
  assert.equal(file.name, "000002-20250830-João-bAnab.kifu");
  assert.match(file.bytes.toString(), /先手：João[\s\S]*２六歩/);
  await page.click("header [data-download]");
  const archive = await saved(tab, "#save");

  await page.click("[data-delete]");
  await page.locator("[data-restore]").waitFor();
  await page.click("#bin");
  await page.waitForURL(/bin=1/);
  await page.click("[data-restore]");
  await page.click("[data-delete]");
  await page.locator("[data-restore]").waitFor();
  await page.click("#empty-bin");
  await page.click("#empty-question [value=yes]");
  await tab.sees(".nothing", "A lixeira está vazia");

  await page.goto("/library");
  await tab.sees("#totals", "2 partidas");
  const zip = { name: archive.name, mimeType: "application/zip", buffer: archive.bytes };
  await page.setInputFiles("#files", zip);
  await page.click("#import-open");
  await tab.sees("#title", "João × <b>Ana</b>");
});

test("a study is saved as it is made, in two tabs, and can be played on from", async (t) => {
  const tab = await (await startApp(t)).open("/study");
  const { page } = tab;
  await study(tab, "7g7f 3c3d");
  await page.keyboard.press("ArrowLeft");
  await tab.holds("3c", "p");
  await study(tab, "8c8d");
  await tab.sees(".variation", "P-84");
  await page.click("#promote");
  await tab.sees(".variation", "P-34");

  await tab.cell("8h").hover();
  await page.mouse.down({ button: "right" });
  await tab.cell("3c").hover();
  await page.mouse.up({ button: "right" });
  await page.locator(".noted").waitFor();
  await page.waitForURL(/study\/1\?node=2-/);
  const other = await tab.duplicate();
  await other.page.locator(".arrows .drawn").waitFor();
  await other.page.fill("#comment", "Torre estática.");
  await other.page.click("#remove");
  await tab.holds("3d", "p");
  await other.page.click("#undo");
  await other.holds("8d", "p");
  assert.equal(await other.page.inputValue("#comment"), "Torre estática.");
  await other.page.close();

  await page.getByRole("button", { name: "P-84" }).click();
  await tab.holds("8d", "p");
  await page.check("#analyse");
  await page.locator(".arrows .best").waitFor();
  await page.click("#lines button");
  await page.uncheck("#analyse");
  await tab.sees("#moves [aria-current] small", "3");

  await page.click("#share");
  assert.equal((await saved(tab, "[data-diagram=svg]")).bytes.subarray(0, 4).toString(), "<svg");
  await page.keyboard.press("Escape");
  const { squares } = await tab.boardState();
  await page.click("#play");
  await page.check("#play-on [value=friend]");
  await page.click("#play-on .primary");
  await page.waitForURL(/games\/1/);
  await tab.holds("8d", "p");
  assert.deepEqual((await tab.boardState()).squares, squares);

  await tab.play("1c1d");
  await page.goto("/study?game=1&ply=0");
  await page.check("[name=tab][value=games]");
  await page.click('[data-usi="1c1d"]');
  await tab.holds("1d", "p");
  assert.equal(await page.getAttribute("#review", "href"), "/review/record/2");
});

test("a problem is set up, corrected and solved, and a long search is stopped", async (t) => {
  const tab = await (await startApp(t)).open("/study/edit");
  const { page } = tab;
  await page.selectOption("#start", "problem");
  await tab.holds("2a", "k");
  await page.check("#box [value=P]");
  for (const square of ["2c", "2e"]) await tab.cell(square).click();
  await tab.sees("#problem", /dois peões.*23 e 25/);
  assert.deepEqual(await tab.marked("cause"), ["2c", "2e"]);
  await page.check("#box [value=erase]");
  await tab.cell("2e").click();
  await page.check("#box [value=G]");
  await tab.cell("G*").click();
  await page.waitForURL(/9\+b\+G\+1/);
  await page.click("#study");
  await page.waitForURL(/study\?sfen/);

  await page.check("[name=tab][value=mate]");
  await page.click("#report");
  await tab.sees("#solution", /Mate em 1.*G\*22.*Não há outra solução/);
  await page.click("#add-solution");
  await tab.holds("2b", "G");

  // Far too many checks to try: the king roams an empty board.
  await page.goto("/study?sfen=9/9/9/9/4k4/9/9/9/9_b_R2B2N9Pr4g4s2n4l9p");
  await page.check("[name=tab][value=mate]");
  await page.click("#report");
  await page.click("#stop");
  await tab.sees("#solution", /busca parou|Faltou tempo/);
});
