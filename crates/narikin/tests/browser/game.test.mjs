// Whole games, as a player plays them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, PROGRAM_ONLY, startApp } from "./harness.mjs";

const FRIEND = { opponent: "friend" };

async function secondsLeft(tab, color) {
  const [minutes, seconds] = (await tab.page.textContent(`#${color} .time`)).split(":");
  return minutes * 60 + Number(seconds);
}

test("a game is played to mate with a promotion and a drop, then replayed", async (t) => {
  const tab = await (await startApp(t)).newGame(FRIEND);
  await tab.play("7g7f 6a7b 8h3c+");
  await tab.sees("#status", "Xeque! Vez das brancas");
  await tab.sees("shogi-board [role=log]", "Pretas: bispo de 88 para 33, capturando peão");
  await tab.play("4a4b 3c4b 5a6a G*5b");
  await tab.sees("#detail", "Xeque-mate. As pretas vencem.");
  const moves = await tab.moves();
  assert.deepEqual([moves[0], moves[2], moves[6]], ["P-76", "Bx33+", "G*52"]);

  await tab.page.click("#moves li:nth-child(3) button");
  await tab.holds("3c", "+B");
  await tab.page.keyboard.press("ArrowLeft");
  await tab.holds("3c", "p");
  await tab.page.click("#first");
  await tab.holds("7g", "P");
  await tab.page.click("#return");
  await tab.holds("5b", "G");

  await tab.page.click("#rematch");
  await tab.page.waitForURL("/games/2");
  await tab.sees("#status", "Vez das pretas");
});

test("one click starts a game against the computer, with hint, takeback and resignation", async (t) => {
  const tab = await (await startApp(t)).newGame();
  await tab.cell("2h").click();
  await tab.sees("#piece-card", /Torre.*飛車 hisha.*Anda quantas casas/);
  await tab.page.keyboard.press("Escape");
  await tab.play("7g7f");
  await tab.page.locator("#moves li").nth(1).waitFor();

  await tab.page.click("#hint");
  await tab.sees("#detail", "Dica: ");
  const { arrows, legal } = await tab.boardState();
  assert.ok(legal.some((usi) => usi.startsWith(arrows[0].from + arrows[0].to)));

  await tab.page.click("#takeback");
  await tab.holds("7g", "P");
  assert.deepEqual(await tab.moves(), []);
  await tab.page.click("#flip");
  assert.equal((await tab.boardState()).orientation, "white");

  await tab.page.click("#resign");
  await tab.page.click("dialog .danger");
  await tab.sees("#detail", "As pretas desistiram.");

  // The rematch changes sides, so the computer opens.
  await tab.page.click("#rematch");
  await tab.sees("#white", "Você");
  await tab.sees("#status", "Sua vez");
  assert.equal((await tab.moves()).length, 1);
});

test("a reload remembers Flip, for that page alone", async (t) => {
  const tab = await (await startApp(t)).newGame(FRIEND);
  await tab.page.click("#flip");
  await tab.page.reload();
  assert.equal((await tab.boardState()).orientation, "white");
  await tab.page.click("#flip");
  await tab.page.reload();
  assert.equal((await tab.boardState()).orientation, "black");
  await tab.page.click("#flip");
  await tab.page.click("#study");
  await tab.page.locator("#analyse").waitFor();
  assert.equal((await tab.boardState()).orientation, "black");
});

test("under king capture a check may be ignored, and the king is taken", async (t) => {
  const tab = await (await startApp(t)).newGame({ ...FRIEND, rules: "king-capture" });
  await tab.play("7g7f 6a7b 8h3c+ 1c1d 3c5a");
  await tab.sees("#detail", "O rei foi capturado. As pretas vencem.");
});

test("the computer takes a king that is left to it", async (t) => {
  const sfen = "8k/4r4/9/9/9/9/4G4/9/4K4 b - 1";
  const tab = await (await startApp(t)).newGame({ rules: "king-capture", sfen });
  await tab.play("5g4g");
  await tab.sees("#detail", "O rei foi capturado. As brancas vencem.");
  await tab.sees("#status", "Você perdeu");
});

test("a refusal says why and marks its cause", async (t) => {
  const tab = await (await startApp(t)).newGame({ sfen: "8k/4r4/9/9/9/9/2P1G4/9/4K4 b P 1" });
  await tab.attempt("P*7d");
  await tab.sees("#detail", "Peão duplo");
  assert.deepEqual(await tab.marked("cause"), ["7g"]);
  await tab.attempt("5g4g");
  await tab.sees("#detail", "a torre em 52 atacaria o seu rei");
  assert.deepEqual(await tab.marked("cause"), ["5b"]);
  assert.deepEqual(await tab.moves(), []);
});

test("a declaration is explained until it is valid, and then wins", async (t) => {
  const sfen = "+R+B7/3GKG1+P1/2+PS1S+P2/8+P/9/9/9/4k4/9 b R5Pb2g2s4n4l9p 1";
  const tab = await (await startApp(t)).newGame({ ...FRIEND, sfen });
  await tab.page.click("#declare");
  await tab.sees("#detail", "Você tem 9.");
  await tab.play("1d1c 5h5i");
  await tab.page.click("#declare");
  await tab.sees("#detail", "As pretas vencem por declaração");
});

test(
  "after kill -9 the open page and a new one resume, clocks included",
  PROGRAM_ONLY,
  async (t) => {
    const app = await startApp(t);
    const tab = await app.newGame({ ...FRIEND, clock: "fischer", minutes: 10, seconds: 60 });
    await tab.play("7g7f");
    await tab.sees("#white .time", /9:[0-5][0-7]/);
    const black = await secondsLeft(tab, "black");
    await app.kill();
    await tab.sees("#offline", "não está respondendo");
    const white = await secondsLeft(tab, "white");
    // The page probes twice a second, so the outage outlasts the two seconds that may be charged.
    for (let probes = 0; probes < 8; probes++) await tab.page.waitForEvent("requestfailed");

    const restarted = Date.now();
    await app.start();
    const other = await app.open();
    await other.page.click(".game-card");
    await other.holds("7f", "P");
    assert.ok(black > 600);
    assert.equal(await secondsLeft(other, "black"), black);
    const resumed = await secondsLeft(other, "white");
    const sinceRestart = (Date.now() - restarted) / 1000;
    assert.ok(resumed < 600, "the time already used is kept");
    assert.ok(resumed >= white - sinceRestart - 1, "the time without a server is not charged");

    await tab.page.locator("#offline").waitFor({ state: "hidden" });
    await tab.play("3c3d");
    await other.holds("3d", "p");
  },
);

test("eight tabs show one game, and a move sent by two is played once", async (t) => {
  const tabs = [await (await startApp(t)).newGame(FRIEND)];
  while (tabs.length < 8) tabs.push(await tabs[0].duplicate());
  const send = ({ page }) =>
    page.evaluate(async () => {
      const { request } = await import("/assets/app/server.js");
      const move = { version: 0, seat: "black", action: "play", usi: "7g7f" };
      return (await request("/games/1/actions", move)).notice?.kind ?? "played";
    });
  assert.deepEqual((await Promise.all(tabs.slice(0, 2).map(send))).sort(), ["played", "stale"]);
  await tabs[7].holds("7f", "P");
  await tabs[7].play("3c3d");
  for (const tab of tabs) {
    await tab.holds("3d", "p");
    assert.deepEqual(await tab.moves(), ["P-76", "P-34"]);
  }
});

test("the computer answers a move that was waiting when the program died", async (t) => {
  const app = await startApp(t);
  const tab = await app.newGame();
  await tab.play("7g7f");
  await app.kill();
  await app.start();
  await tab.page.locator("#moves li").nth(1).waitFor();
  await tab.sees("#just-played", "Brancas: ");
});

test("byoyomi runs out", async (t) => {
  const tab = await (await startApp(t)).newGame({ clock: "byoyomi", minutes: 0, seconds: 1 });
  await tab.sees("#detail", "O tempo das pretas acabou.");
  await tab.sees("#black .clock.byoyomi", "0:00 +1s");
});

test("moves are typed in any notation, and one that fails is explained", async (t) => {
  const tab = await (await startApp(t)).newGame(FRIEND);
  const entry = tab.page.locator("shogi-board input");
  const type = async (text) => {
    await entry.fill(text);
    await entry.press("Enter");
  };
  await type("P*55");
  await tab.sees("#detail", "na mão");
  await type("G-58");
  await tab.page.locator("shogi-board input:invalid").waitFor();
  assert.match(await entry.evaluate((it) => it.validationMessage), /G69-58/);
  for (const [index, text] of ["P-7f", "△３四歩", "２二角成", "同銀", "５八金右"].entries()) {
    await type(text);
    await tab.page.locator("#moves li").nth(index).waitFor();
  }
  assert.deepEqual(await tab.moves(), ["P-76", "P-34", "Bx22+", "Sx22", "G49-58"]);
});

test("refusals and lessons name squares as the board is labelled", async (t) => {
  const tab = await (await startApp(t)).newGame(FRIEND);
  await tab.page.click(".settings");
  await tab.page.click("[name=notation][value=hodges]");
  await tab.sees("shogi-board .ranks", "abcdefghi");
  await tab.attempt("2h2f");
  await tab.sees("#detail", "em 2g");
  await tab.page.goto("/learn/welcome");
  await tab.page.locator(".pip").nth(1).click();
  await tab.sees(".panel", "A casa 7f fica na coluna 7, linha f.");
});

test("while looking back, a phone says that it is your turn and your clock runs", async (t) => {
  const tab = await (await startApp(t)).newGame({ clock: "byoyomi" }, PHONE);
  await tab.play("7g7f");
  await tab.page.locator("#moves li").nth(1).waitFor();
  await tab.page.keyboard.press("Home");
  await tab.sees("#replaying", "É a sua vez, e o seu relógio está correndo");
  for (const part of ["#looking-back", "#return"]) {
    const { y, height } = await tab.page.locator(part).boundingBox();
    assert.ok(y >= 0 && y + height <= PHONE.viewport.height, part);
  }
});

test("on a phone the board, hands, clocks and a refusal fit without scrolling", async (t) => {
  const tab = await (await startApp(t)).newGame({ clock: "byoyomi" }, PHONE);
  await tab.attempt("2h2f");
  await tab.sees("#detail", "está no caminho");
  const { width, height } = PHONE.viewport;
  for (const part of ["#white .clock", "#black .clock", '[data-place="P*"]', "#detail"]) {
    const box = await tab.page.locator(part).boundingBox();
    assert.ok(box.y >= 0 && box.y + box.height <= height && box.x + box.width <= width, part);
  }
  assert.ok((await tab.cell("5e").boundingBox()).width > width / 10);
  const overflow = () => [scrollY, document.documentElement.scrollWidth - innerWidth];
  assert.deepEqual(await tab.page.evaluate(overflow), [0, 0]);
});
