// The static site's figures, which `docs/site.md` gives with their method. It needs Linux.
//
//   node crates/narikin-web/benches/site.mjs [start] [paused] [game] [engine]    Without names, all.
//
// It builds the site and the program, unless NARIKIN_SITE and NARIKIN name release builds of them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { loadavg, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const RUNS = 5;
const SLOWER = 4;
const BITS_A_SECOND = 10e6;
const ROUND_TRIP_MS = 40;
const MOVES = 100;
const LESSON = "/learn/next";

const ALL = ["start", "paused", "game", "engine"];
const asked = process.argv.length > 2 ? process.argv.slice(2) : ALL;

process.chdir(fileURLToPath(new URL("../../..", import.meta.url)));
const target = resolve(process.env.CARGO_TARGET_DIR ?? "target");
if (!process.env.NARIKIN_SITE) {
  process.env.NARIKIN_SITE = join(target, "site/release-site");
  execFileSync("scripts/site", [process.env.NARIKIN_SITE], { stdio: "inherit" });
}
if (!process.env.NARIKIN && asked.includes("engine")) {
  process.env.NARIKIN = join(target, "release/narikin");
  execFileSync("cargo", ["build", "--release", "-p", "narikin"], { stdio: "inherit" });
}
const { Program, StaticHost } = await import("../../narikin/tests/browser/forms.mjs");
const { Tab } = await import("../../narikin/tests/browser/tab.mjs");

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
const show = (figure, value) => console.log(`| ${figure} | ${value} |`);

/** A browser on a profile that lies on the disk, as a user's does. */
async function withBrowser(profile, baseURL, work) {
  const executablePath = process.env.CHROMIUM ?? "/usr/bin/chromium";
  const viewport = { width: 390, height: 664 };
  const options = { executablePath, baseURL, viewport, locale: "en" };
  const context = await chromium.launchPersistentContext(profile, options);
  const session = await context.browser().newBrowserCDPSession();
  const processes = async () => (await session.send("SystemInfo.getProcessInfo")).processInfo;
  const tab = await Tab.open(context, "about:blank");
  // The browser's own start is not ours to measure.
  await sleep(3000);
  return work(tab, processes).finally(() => context.close());
}

/** Chrome's own throttle, as in its developer tools. It slows the page, and spares workers. */
async function throttled({ page }, _, work) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWER });
  return work();
}

/** Every process of the browser is paused for all but a part of the time. */
async function paused(_, processes, work) {
  const group = -(await processes()).find((it) => it.type === "browser").id;
  let isDone = false;
  const pausing = (async () => {
    while (!isDone) {
      const start = performance.now();
      await sleep(4);
      process.kill(group, "SIGSTOP");
      await sleep((performance.now() - start) * (SLOWER - 1));
      process.kill(group, "SIGCONT");
    }
  })();
  try {
    return await work();
  } finally {
    isDone = true;
    await pausing;
  }
}

/** Seconds from asking for the first lesson until its board has its pieces and takes a move. */
async function openLesson(tab) {
  const start = performance.now();
  await tab.page.goto(LESSON, { waitUntil: "commit" });
  await tab.page.waitForFunction(() => {
    const board = document.querySelector("shogi-board");
    const pieces = [...(board?.shadowRoot?.querySelectorAll("img") ?? [])];
    return board?.state?.legal.length && pieces.length && pieces.every((it) => it.complete);
  });
  return (performance.now() - start) / 1000;
}

/** Milliseconds from the board's report of a move until it stands in the list, for each move. */
async function playGame(tab, moves) {
  const times = [];
  for (let ply = 0; ply < moves; ply++) {
    const { legal } = await tab.boardState();
    if (legal.length === 0) break;
    const usi = legal[(ply * 7919) % legal.length];
    const play = (board, usi) =>
      new Promise((done) => {
        const start = performance.now();
        const shown = new MutationObserver(() => done(performance.now() - start));
        shown.observe(document.querySelector("#moves"), { childList: true, subtree: true });
        board.dispatchEvent(new CustomEvent("board-move", { detail: { usi } }));
      });
    times.push(await tab.page.locator("shogi-board").evaluate(play, usi));
    await sleep(100);
  }
  return times;
}

/** What all the processes hold, but for pages of the browser's own files. */
async function megabytes(processes) {
  const each = (await processes()).map(async ({ id }) => {
    const memory = await readFile(`/proc/${id}/smaps_rollup`, "utf8").catch(() => "");
    const parts = [...memory.matchAll(/Pss_(?:Anon|Shmem):\s+(\d+)/g)];
    return parts.reduce((sum, [, kibibytes]) => sum + (kibibytes * 1024) / 1e6, 0);
  });
  return (await Promise.all(each)).reduce((a, b) => a + b);
}

/** When the study board's engine reached each depth, and with which line. */
async function analyse(sfen) {
  const { stream } = await import("/assets/library/stream.js");
  const node = JSON.parse(document.querySelector("#data").textContent).view.node;
  const depths = {};
  const hear = ({ status, lines }) => {
    if (lines) depths[status] ??= { at: performance.now(), line: lines[0].text };
  };
  await stream("/study/lines", { sfen, node }, hear, AbortSignal.timeout(6000));
  return depths;
}

/** The site's speed as a part of the program's: both search each position at the same time. */
async function race(tabs) {
  const positions = await readFile("crates/narikin/src/cli/bench.sfen", "utf8");
  const spent = [0, 0];
  for (const sfen of positions.split("\n").slice(0, 6)) {
    for (const { page } of tabs) await page.goto(`study?${new URLSearchParams({ sfen })}`);
    const both = await Promise.all(tabs.map(({ page }) => page.evaluate(analyse, sfen)));
    const common = Object.keys(both[0]).filter((depth) => depth in both[1]);
    const [first, last] = [common[0], common.at(-1)];
    assert.equal(both[0][last].line, both[1][last].line, "the two must do the same search");
    for (const [index, depths] of both.entries())
      spent[index] += depths[last].at - depths[first].at;
  }
  return spent[1] / spent[0];
}

async function starts(host, profiles, slowed) {
  // One line for all files: each waits its round trip, and then its turn.
  const fetched = new Map();
  let lineFreeAt = 0;
  host.alter = async (name, bytes) => {
    fetched.set(name, bytes.length);
    const start = Math.max(lineFreeAt, performance.now() + ROUND_TRIP_MS);
    lineFreeAt = start + (bytes.length * 8000) / BITS_A_SECOND;
    return sleep(lineFreeAt - performance.now(), bytes);
  };
  const [first, later] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    for (const times of [first, later]) {
      const visit = (tab, processes) => slowed(tab, processes, () => openLesson(tab));
      times.push(await withBrowser(join(profiles, `${run}`), host.url, visit));
    }
  }
  const size = [...fetched.values()].reduce((a, b) => a + b);
  const seconds = (all) => `${median(all).toFixed(2)} s (worst ${Math.max(...all).toFixed(2)})`;
  show("Everything needed offline, as sent", `${(size / 1e6).toFixed(2)} MB`);
  show(`First visit to a usable first lesson, ${slowed.name}`, seconds(first));
  show(`A later start, ${slowed.name}`, seconds(later));
}

/** Each takes the site's host, and a folder for the browser's profiles. */
const PARTS = {
  start: (host, profiles) => starts(host, profiles, throttled),
  paused: (host, profiles) => starts(host, profiles, paused),

  async game(host, profile) {
    const times = await withBrowser(profile, host.url, async (tab) => {
      await tab.install();
      await tab.fillNewGame({ opponent: "friend" });
      await tab.page.click("#start");
      await tab.cell("5e").waitFor();
      return playGame(tab, MOVES);
    });
    const worst = Math.max(...times).toFixed(0);
    show("A move shown as saved", `${median(times).toFixed(0)} ms (worst ${worst})`);

    await withBrowser(profile, host.url, async ({ page }, processes) => {
      const idle = await megabytes(processes);
      await page.goto("/review/game/1");
      let peak = 0;
      while ((await page.locator('[data-finished="true"]').count()) === 0) {
        peak = Math.max(peak, await megabytes(processes));
        await sleep(200);
      }
      const figure = `${(peak - idle).toFixed(0)} MB (the whole browser ${peak.toFixed(0)})`;
      show(`Memory during a review of ${times.length} moves`, figure);
    });
  },

  engine: (host, profile) =>
    withBrowser(profile, host.url, async (tab) => {
      const program = new Program();
      await Promise.all([program.start(), tab.install()]);
      try {
        const browser = tab.page.context().browser();
        const other = await browser.newContext({ baseURL: program.url, locale: "en" });
        const speed = await race([tab, await Tab.open(other, "/")]);
        show("Engine speed against the native build", speed.toFixed(2));
      } finally {
        await program.close();
      }
    }),
};

for (const name of asked) {
  const [host, profiles] = [new StaticHost(), await mkdtemp(join(tmpdir(), "narikin-bench-"))];
  await host.start();
  try {
    await PARTS[name](host, profiles);
  } finally {
    await Promise.all([host.close(), rm(profiles, { recursive: true })]);
  }
}
console.log(`Load average: ${loadavg().map((load) => load.toFixed(1))}`);
