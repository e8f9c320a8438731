// <shogi-board> alone, on a page as strict as the app's, with states written by hand.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import { CHROMIUM } from "./forms.mjs";

const PAGE = `<!doctype html><meta name="viewport" content="width=device-width">
  <link rel="stylesheet" href="/app/tokens.css">
  <script type="module" src="/board/board.js"></script><shogi-board></shogi-board>`;
const PIECE = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 11 12"><path d="M1 11L5.5 1L10 11"/></svg>`;
const TYPES = { js: "text/javascript", css: "text/css", svg: "image/svg+xml" };

const STATE = {
  squares: { "5i": "K", "5a": "k", "7g": "P", "8h": "B", "2b": "b", "1b": "P" },
  hands: { G: 2, p: 1 },
  turn: "black",
  movable: ["black"],
  legal: ["7g7f", "5i5h", "8h9g", "8h2b", "8h2b+", "1b1a+", "G*5h", "G*5e"],
  typing: { sfen: "one" },
  labels: {
    board: "Board",
    instructions: "Use the arrows",
    entry: "Type a move",
    entryClosed: "Not now",
    hands: { black: "Black's hand", white: "White's hand" },
    pieces: { P: "black pawn", G: "black gold", k: "white king" },
    empty: "empty",
    selected: "selected",
    destination: "can move here",
    lastMove: "last move",
    check: "in check",
    marks: { cause: "cause", target: "target", good: "good", circle: "circle" },
    promotion: "Promote?",
    promote: "Promote",
    keep: "Keep",
  },
};

const server = createServer(async ({ url }, response) => {
  const send = (type, body) =>
    response
      .writeHead(200, { "content-type": type, "content-security-policy": "default-src 'self'" })
      .end(body);
  const [, name, extension] = /^\/(\w+\/\w+\.(js|css|svg))$/.exec(url) ?? [];
  if (name)
    send(
      TYPES[extension],
      await readFile(new URL(`../../../narikin-pages/assets/${name}`, import.meta.url)),
    );
  else if (url === "/") send("text/html", PAGE);
  else send(TYPES.svg, PIECE);
});
let browser;

before(async () => {
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  browser = await chromium.launch({ executablePath: CHROMIUM });
});

after(async () => {
  await browser?.close();
  server.close();
});

async function open(t, changes = {}, options = { viewport: { width: 1000, height: 760 } }) {
  const page = await browser.newPage(options);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  await page.evaluate(() => {
    globalThis.heard = [];
    for (const name of ["move", "select", "draw", "edit", "turn"]) {
      document.addEventListener(`board-${name}`, ({ detail }) => heard.push({ name, detail }));
    }
  });
  const cell = (place) => page.locator(`[data-place="${place}"]`);
  const centre = async (place) => {
    const { x, y, width, height } = await cell(place).boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const board = {
    page,
    cell,
    centre,
    show: (more = {}) =>
      page.evaluate(
        (state) => void Object.assign(document.querySelector("shogi-board"), { state }),
        {
          ...STATE,
          ...changes,
          ...more,
        },
      ),
    heard: (name) =>
      page.evaluate((name) => heard.filter((it) => it.name === name).map((it) => it.detail), name),
    moves: async () => (await board.heard("move")).map(({ usi }) => usi),
    places: (selector) =>
      page.locator(selector).evaluateAll((cells) => cells.map((it) => it.dataset.place)),
    piece: (place) => cell(place).getAttribute("data-piece"),
    async tap(...places) {
      for (const place of places) await page.mouse.click(...(await centre(place)));
    },
    async drag(from, to, button = "left") {
      await page.mouse.move(...(await centre(from)));
      await page.mouse.down({ button });
      await page.mouse.move(...(Array.isArray(to) ? to : await centre(to)), { steps: 2 });
      await page.mouse.up({ button });
    },
    async keys(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
  };
  await board.show();
  await cell("5e").waitFor();
  return board;
}

test("taps select, show destinations and move", async (t) => {
  const board = await open(t);
  await board.tap("8h");
  assert.deepEqual(await board.places(".destination"), ["2b", "9g"]);
  await board.tap("8h");
  assert.deepEqual(await board.places(".selected"), []);
  await board.tap("8h", "7g", "7f");
  assert.deepEqual(await board.heard("move"), [{ usi: "7g7f", legal: true }]);
  assert.deepEqual(
    (await board.heard("select")).map(({ piece }) => piece),
    ["B", null, "B", "P", null],
  );
  assert.equal(await board.piece("7f"), "P");
  // Until the page answers, nothing else moves; and the answer decides what is shown.
  await board.tap("5i", "5h");
  assert.deepEqual(await board.moves(), ["7g7f"]);
  await board.show();
  assert.deepEqual([await board.piece("7g"), await board.piece("7f")], ["P", ""]);
});

test("an illegal move is reported and not shown", async (t) => {
  const board = await open(t);
  await board.drag("7g", "7e");
  await board.drag("7g", [2, 2]);
  assert.deepEqual(await board.heard("move"), [{ usi: "7g7e", legal: false }]);
  assert.equal(await board.piece("7g"), "P");
});

test("drags and taps drop, from either side of the board", async (t) => {
  const board = await open(t);
  await board.drag("G*", "5e");
  assert.equal(await board.cell("G*").getAttribute("data-count"), "1");
  await board.show({ orientation: "white", turn: "white", movable: ["white"], legal: ["P*4d"] });
  assert.ok((await board.centre("5a"))[1] > (await board.centre("5i"))[1]);
  await board.tap("p*", "4d");
  assert.deepEqual(await board.moves(), ["G*5e", "P*4d"]);
  assert.equal(await board.piece("4d"), "p");
});

test("promotion is asked, can be cancelled, and is not asked when forced", async (t) => {
  const board = await open(t);
  const dialog = board.page.getByRole("dialog");
  await board.drag("8h", "2b");
  assert.deepEqual(await dialog.getByRole("button").allTextContents(), ["Promote", "Keep"]);
  await board.keys("Escape");
  await board.tap("8h", "2b", "9i");
  assert.deepEqual(
    [await dialog.count(), await board.piece("8h"), await board.piece("2b")],
    [0, "B", "b"],
  );
  for (const name of ["Promote", "Keep"]) {
    await board.tap("8h", "2b");
    await board.show();
    await dialog.getByRole("button", { name }).click();
    await board.show();
  }
  await board.tap("1b", "1a");
  assert.deepEqual(await board.moves(), ["8h2b+", "8h2b", "1b1a+"]);
});

test("a double tap does not answer the promotion question", async (t) => {
  const board = await open(t);
  await board.page.clock.install({ time: 0 });
  await board.page.clock.pauseAt(60_000);
  await board.tap("8h");
  // Off the middle, where the gap between the two answers lies.
  const [x, y] = await board.centre("2b");
  await board.page.mouse.dblclick(x - 15, y);
  assert.deepEqual([await board.moves(), await board.page.getByRole("dialog").count()], [[], 1]);
  await board.page.clock.runFor(500);
  await board.page.mouse.click(x - 15, y);
  assert.deepEqual(await board.moves(), ["8h2b+"]);
});

test("the end of the game withdraws the promotion question", async (t) => {
  const board = await open(t);
  await board.tap("8h", "2b");
  await board.show({ movable: [] });
  assert.deepEqual(
    [await board.page.getByRole("dialog").count(), await board.piece("8h")],
    [0, "B"],
  );
});

test("on a phone the board fills the width, and fingers tap and drag", async (t) => {
  const board = await open(
    t,
    {},
    { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true },
  );
  const frame = await board.page.locator(".frame").boundingBox();
  assert.ok(frame.width > 370);
  assert.ok(
    (await board.centre("p*"))[1] < frame.y &&
      (await board.centre("G*"))[1] > frame.y + frame.height,
  );
  for (const place of ["8h", "2b"])
    await board.page.touchscreen.tap(...(await board.centre(place)));
  assert.deepEqual(await board.moves(), []);
  await board.page.getByRole("button", { name: "Promote" }).tap();
  await board.show();
  const session = await board.page.context().newCDPSession(board.page);
  for (const [type, place] of [
    ["touchStart", "G*"],
    ["touchMove", "5g"],
    ["touchMove", "5e"],
  ]) {
    const [x, y] = await board.centre(place);
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  assert.deepEqual(await board.moves(), ["8h2b+", "G*5e"]);
});

test("the keyboard reaches squares, hands and the promotion question", async (t) => {
  const board = await open(t);
  await board.keys(
    "Tab",
    "ArrowLeft",
    "ArrowLeft",
    "ArrowDown",
    "ArrowDown",
    "Enter",
    "ArrowUp",
    "Space",
  );
  await board.show();
  await board.keys("8", "8", "Enter", "2", "b", "Enter", "ArrowRight", "Enter");
  assert.deepEqual(await board.places(".cell:focus"), ["2b"]);
  await board.show();
  await board.keys("1", "7", "ArrowRight", "Enter");
  assert.deepEqual(await board.places(".selected"), ["G*"]);
  await board.keys("Escape");
  assert.deepEqual(await board.places(".selected"), []);
  assert.deepEqual(await board.moves(), ["7g7f", "8h2b"]);
});

test("a typed square is read here, and a typed move by the page", async (t) => {
  const board = await open(t);
  await board.page.evaluate(() => {
    const readings = {
      "7f": { usi: "7g7f", open: true },
      keep: { usi: "8h2b", open: false },
      ask: { usi: "8h2b+", open: true },
      forced: { usi: "1b1a", open: true },
      unheld: { usi: "R*5e", open: true },
    };
    document.querySelector("shogi-board").reader = async ({ sfen, text, square }) =>
      readings[square ?? text] ?? { refusal: `${text} in ${sfen}?` };
  });
  const entry = board.page.getByRole("textbox", { name: "Type a move" });
  const type = async (text) => {
    await entry.fill(text);
    await entry.press("Enter");
  };
  const complaint = () => entry.evaluate((input) => [input.value, input.validationMessage]);
  for (const text of ["76", "7F", "７六", "keep", "forced", "unheld", "88", "97"]) {
    await type(text);
    await board.show();
  }
  const played = ["7g7f", "7g7f", "7g7f", "8h2b", "1b1a+", "R*5e", "8h9g"];
  assert.deepEqual(await board.moves(), played);

  await type("ask");
  await board.keys("ArrowRight", "Enter");
  assert.deepEqual(await board.moves(), [...played, "8h2b"]);
  assert.equal(await board.page.locator("input:focus").count(), 1);
  await board.show();
  await type("what");
  assert.deepEqual(await complaint(), ["what", "what in one?"]);
  await board.show({ movable: [] });
  await type("keep");
  assert.deepEqual(await complaint(), ["keep", "Not now"]);
});

test("every square is spoken, and a screen reader's clicks move", async (t) => {
  const board = await open(t, {
    check: "5a",
    lastMove: "7h7g",
    marks: [{ place: "7g", kind: "cause" }],
  });
  assert.equal(await board.page.getByRole("gridcell").count(), 81);
  await board.cell("7g").dispatchEvent("click");
  const labels = ["7g", "7f", "5a", "G*"].map((place) =>
    board.cell(place).getAttribute("aria-label"),
  );
  assert.deepEqual(await Promise.all(labels), [
    "7 7, black pawn, selected, last move, cause",
    "7 6, empty, can move here",
    "5 1, white king, in check",
    "black gold, 2",
  ]);
  await board.cell("7f").dispatchEvent("click");
  assert.deepEqual(await board.moves(), ["7g7f"]);
});

test("a watcher selects and moves nothing", async (t) => {
  const board = await open(t, { movable: [] });
  await board.drag("7g", "7f");
  await board.tap("7g", "7f");
  assert.deepEqual((await board.heard("select"))[0], { place: "7g", piece: "P" });
  assert.deepEqual(await board.moves(), []);
});

test("right-drags draw, and arrows start from a hand", async (t) => {
  const board = await open(t, { drawable: true, arrows: [{ from: "G*", to: "5e", kind: "best" }] });
  await board.drag("7g", "7d", "right");
  await board.drag("3c", "3c", "right");
  assert.deepEqual(await board.heard("draw"), [
    { from: "7g", to: "7d" },
    { from: "3c", to: "3c" },
  ]);
  const arrow = await board.page.locator(".arrows path").boundingBox();
  const [[tip], [tail]] = [await board.centre("5e"), await board.centre("G*")];
  assert.ok(Math.abs(arrow.x - tip) < 35 && Math.abs(arrow.x + arrow.width - tail) < 35);
});

test("editing takes any piece anywhere", async (t) => {
  const board = await open(t, { editing: true });
  await board.drag("5a", "7g");
  await board.drag("7g", "r*");
  await board.drag("G*", [2, 2]);
  await board.tap("2b", "2b", "B*");
  assert.deepEqual(await board.heard("edit"), [
    { from: "5a", to: "7g" },
    { from: "7g", to: "white" },
    { from: "G*", to: null },
    { from: "2b", to: "black" },
  ]);
  assert.deepEqual(await board.heard("turn"), [{ square: "2b" }]);
  assert.deepEqual(await board.moves(), []);
});

test("a move slides, unless the user asked for less motion", async (t) => {
  const board = await open(t);
  const { "7g": pawn, ...others } = STATE.squares;
  const slides = (state) =>
    board.page.evaluate((state) => {
      const element = document.querySelector("shogi-board");
      for (const animation of element.shadowRoot.getAnimations()) animation.finish();
      element.state = state;
      return element.shadowRoot
        .getAnimations()
        .map(({ effect }) => effect.target.parentNode.dataset.place);
    }, state);
  assert.deepEqual(await slides({ ...STATE, squares: { ...others, "7f": pawn } }), ["7f"]);
  await board.page.emulateMedia({ reducedMotion: "reduce" });
  assert.deepEqual(await slides(STATE), []);
});

test("every sound is audible and none clips", async (t) => {
  const board = await open(t);
  await board.tap("5e");
  const peaks = await board.page.evaluate(async () => {
    const peaks = [];
    for (const sound of ["move", "capture", "check", "refusal", "end", "beep"]) {
      const tape = Object.assign(new OfflineAudioContext(1, 44100, 44100), { resume() {} });
      globalThis.AudioContext = new Proxy(AudioContext, { construct: () => tape });
      // A fresh copy of the module for each tape.
      (await import(`/board/sound.js#${sound}`)).play(sound);
      const samples = (await tape.startRendering()).getChannelData(0);
      peaks.push(samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0));
    }
    return peaks;
  });
  assert.ok(
    peaks.every((peak) => peak > 0.1 && peak < 1),
    String(peaks),
  );
});
