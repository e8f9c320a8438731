// Solving problems. Nothing here depends on which problems the collection holds.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, startApp } from "./harness.mjs";

const read = (name) =>
  readFileSync(new URL(`../../../narikin-app/src/puzzles/${name}.tsv`, import.meta.url), "utf8");
const rows = (read("problems") + read("tactics")).split("\n").map((line) => line.split("\t"));

/** The solution of the problem on show, found by the position in its link to the study board. */
async function solution(tab) {
  const link = await tab.page.locator('a[href^="/study?"]').evaluate((it) => it.href);
  const sfen = new URL(link).searchParams.get("sfen");
  return rows.find((row) => row[1] === sfen)[2].split(" ");
}

/** A problem's address, which is made from its position alone. */
function address(sfen) {
  const mix = (hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  const hash = Buffer.from(sfen).reduce(mix, 0xcbf29ce484222325n);
  return `/puzzles/${hash.toString(16).padStart(16, "0").slice(0, 10)}`;
}

/** Opens a mate in 3 that a gold on the king's head does not solve, and gives that move. */
async function openTemptingGold(tab) {
  for (const [, sfen, line] of rows) {
    if (!(/^[^G]\S+ \S+ \S+$/.test(line) && / b \w*G/.test(sfen))) continue;
    await tab.page.goto(address(sfen));
    await tab.cell("5e").waitFor();
    const { squares, legal } = await tab.boardState();
    const king = Object.keys(squares).find((square) => squares[square] === "k");
    const gold = `G*${king[0]}${String.fromCharCode(king.charCodeAt(1) + 1)}`;
    if (legal.includes(gold) && legal.includes("G*9i")) return gold;
  }
}

test("a beginner solves a first problem, errs in a longer one, and is helped through it", async (t) => {
  const app = await startApp(t);
  const tab = await app.open("/puzzles", PHONE);
  await tab.sees("#status", /^Mate em 1$/);
  await tab.attempt((await solution(tab))[0]);
  await tab.sees("#detail", "Sua pontuação sobe");
  const solved = tab.page.url();
  await tab.page.click("#onward");
  await tab.page.waitForURL((url) => url.href !== solved);
  await tab.sees("#note", /Resolvidos:\s1\sde/);

  await tab.page.getByLabel("Mate em 3").click();
  await tab.sees("#status", /^Mate em 3$/);
  const gold = await openTemptingGold(tab);
  await tab.attempt("G*9i");
  await tab.sees("#detail", "não dá xeque");
  assert.equal(await tab.page.locator("#recent li").count(), 1);

  await tab.attempt(gold);
  await tab.sees("#detail", "não há mais mate");
  assert.equal((await tab.boardState()).turn, "black", "the escape is on the board");
  await tab.sees("#change", "−");
  const rating = await tab.page.textContent("#rating");

  const [check, defence, mate] = await solution(tab);
  await tab.page.click("#retry");
  await tab.sees("#status", /^Mate em 3$/);
  await tab.page.click("#near-hint");
  await tab.sees("#detail", "outra dica");
  assert.deepEqual(await tab.marked("target"), [check.slice(0, 2)]);
  await tab.attempt(check);
  await tab.sees("#detail", "Certo!");
  assert.equal((await tab.boardState()).lastMove, defence);
  await tab.attempt(mate);
  await tab.sees("#status", "Xeque-mate!");

  await app.kill();
  await app.start();
  await tab.page.reload();
  await tab.sees("#rating", rating);
  assert.deepEqual(await tab.page.locator("#recent li").allTextContents(), ["Acertou", "Errou"]);
  await tab.page.click("#solution");
  await tab.page.locator('#moves li:nth-child(3) [aria-current="true"]').waitFor();
  assert.equal((await tab.boardState()).lastMove, mate);
});

test("a fork is reached by its theme, and named once it is found", async (t) => {
  const tab = await (await startApp(t)).open("/puzzles", PHONE);
  await tab.page.click("#more");
  await tab.page.click('[href="/puzzles?theme=fork"]');
  await tab.sees("#status", "Ganhe material");
  await tab.attempt((await solution(tab))[0]);
  await tab.sees("#detail", /Um garfo: .* ao mesmo tempo. Sua pontuação sobe/);
  assert.equal((await tab.marked("target")).length, 2);
  await tab.page.goto("/");
  await tab.sees("#plan-problems", "1 feito até agora");
  await tab.page.click("#to-progress");
  await tab.sees("#themes", /Garfo.*1 de 1/);
});

test("a run goes on by itself after each problem", async (t) => {
  const app = await startApp(t);
  const tab = await app.open("/puzzles/themes", PHONE);
  await tab.page.click("#start-run");
  await tab.sees("#clock", /^[23]:\d\d$/);
  const { squares, legal } = await tab.boardState();
  // A run has no link to the study board, so its problem is known by its pieces.
  const isShown = ([, sfen = "", line = ""]) =>
    legal.includes(line) &&
    sfen.split(" ")[0].replace(/[\d/]/g, "") === inReadingOrder(squares).join("");
  await tab.attempt(rows.find(isShown)[2]);
  await tab.sees("#solved", "1");
});

test("a chosen folder of problems becomes a set", async (t) => {
  const app = await startApp(t);
  const files = mkdtempSync(join(tmpdir(), "narikin-"));
  t.after(() => rmSync(files, { recursive: true }));
  const folder = join(files, "Clube & cia");
  mkdirSync(folder);
  writeFileSync(join(folder, "1.txt"), "sfen 4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1");
  const tab = await app.open("/library");
  await tab.page.setInputFiles("#folder", folder);
  await tab.page.locator("#import-open").waitFor();
  await tab.page.goto("/puzzles/themes");
  await tab.page.getByRole("link", { name: "Clube & cia 0/1" }).click();
  await tab.attempt("G*5b");
  await tab.sees("#note", "Clube & cia · 1.txt. Resolvidos: 1 de 1.");
  await tab.page.click("#onward");
  await tab.sees("h1", "coleção inteira");
});

/** The pieces on the board, in the order of an SFEN. */
function inReadingOrder(squares) {
  const order = (a, b) => a[1].localeCompare(b[1]) || b[0].localeCompare(a[0]);
  return Object.keys(squares)
    .sort(order)
    .map((square) => squares[square]);
}
