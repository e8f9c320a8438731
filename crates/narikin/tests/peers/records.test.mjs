// What `narikin convert` writes, read by the libraries behind ShogiHome (tsshogi) and Kifu for JS
// (json-kifu-format). NARIKIN names another binary than the debug build.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import kifuForJs from "json-kifu-format";
import * as tsshogi from "tsshogi";

const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));
const BINARY =
  process.env.NARIKIN ?? resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/narikin");

const PLAYED = `V3.0\nN+林\nN-Ana\n$START_TIME:2025/08/30 14:04:20\n$TIME:600+30+0\nPI\n+
+7776FU,T13.749\n-3334FU,T2.001\n+8822UM,T61.5\n-3122GI,T1\n+0045KA,T0.2\n%TORYO,T3`;
const MIDGAME = "lnsgkgsnl/1r5b1/pppppp1pp/6p2/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL b - 3";
const ENDS = [
  ["resigns 1-0", "black"],
  ["resigns 0-1", "white"],
  ["timeout 1-0", "black"],
  ["timeout 0-1", "white"],
  ["forfeit 1-0", "black"],
  ["declaration 0-1", "white"],
  ["false-declaration 1-0", "black"],
  ["perpetual-check 0-1", "white"],
  ["walkover 1-0", "black"],
  ["walkover 0-1", "white"],
  ["repetition"],
  ["impasse"],
  ["draw"],
  ["move-limit"],
  ["no-mate"],
  ["interruption"],
  ["Postponed"],
];

/** Each game's name, its text, how many moves its variations have, and its winner. */
const GAMES = [
  ["a played game", PLAYED, 0, "black"],
  ["a game with an increment", PLAYED.replace("+30+0", "+0+10"), 0, "black"],
  ["a rated game", "V2\nN+a\nN-b\nPI\n+\n'black_rate:a:3500.0\n+7776FU\n%TORYO", 0, "black"],
  ["no moves", "startpos", 0],
  ["a start after move 1", `[SFEN "${MIDGAME}"]\nP-26 P-84 (P-44 P-25) P-25`, 2],
  ["a start with White to move", "4k4/9/4+P4/9/9/9/9/9/4K4 w G2p 2 moves 5a4a", 0],
  ["a mate problem", "4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1 moves G*5b", 0],
  ["a handicap", "Handicap: 2-piece\nS-62 P-76 resigns", 0, "black"],
  ["a handicap with a diagram", "Handicap: 5-piece\nS-62 P-76", 0],
  ["variations", "{a} P-76 {b} P-34 (P-84 P-26 (S-68) resigns) (P-44) P-66 (G69-58) G41-52", 5],
  ["a recapture in a nested variation", "P-76 P-34 P-26 (Bx22+ Sx22 (Rx22))", 3],
  ["notes on the end", "1 ７六歩(77)\n*a\n&x\n&y\n2 投了\n*b\n&z", 0, "black"],
  ["a variation after the end", "P-76 resigns {too soon} (P-34 P-26)", 2, "black"],
  ["a variation after an end with a note", "P-76 declaration 0-1 (P-34)", 1, "white"],
  ...ENDS.map(([end, winner]) => [`the end ${end}`, `1.P-76 2.${end}`, 0, winner]),
];

function convert(game, format) {
  const options = { input: game, stdio: ["pipe", "pipe", "ignore"] };
  const bytes = execFileSync(BINARY, ["convert", "-", "--to", format], options);
  const encoding = ["kif", "ki2", "csa22"].includes(format) ? "shift_jis" : "utf-8";
  return new TextDecoder(encoding, { fatal: true }).decode(bytes);
}

const unnumbered = (sfen) => sfen.split(" ").slice(0, 3).join(" ");
const other = (color) => (color === "black" ? "white" : "black");

function byTsshogi(read) {
  return (text) => {
    const record = read(text.trimEnd());
    if (record instanceof Error) throw record;
    let moves = 0;
    record.forEach((node) => {
      moves += node.move instanceof tsshogi.Move ? 1 : 0;
    });
    record.resetAllBranchSelection();
    record.goto(Number.MAX_SAFE_INTEGER);
    const [mover, first] = [record.position.color, record.initialPosition.color];
    const winners = {
      resign: other(mover),
      timeout: other(mover),
      foulLose: other(mover),
      foulWin: mover,
      enteringOfKing: mover,
      winByDefault: first,
      loseByDefault: other(first),
    };
    return { sfen: record.position.sfen, moves, winner: winners[record.current.move.type] };
  };
}

function byKifuForJs(method) {
  const count = (line) =>
    line.reduce((sum, step) => sum + (step.move ? 1 : 0) + count((step.forks ?? []).flat()), 0);
  return (text) => {
    const player = kifuForJs.JKFPlayer[method](text);
    player.goto(Number.POSITIVE_INFINITY);
    return { sfen: player.shogi.toSFENString(), moves: count(player.kifu.moves) };
  };
}

const usen = (text) => tsshogi.Record.newByUSEN(text);
const READERS = [
  ["tsshogi", ["kif", "kifu"], byTsshogi(tsshogi.importKIF)],
  ["tsshogi", ["ki2", "ki2u"], byTsshogi(tsshogi.importKI2)],
  ["tsshogi", ["csa22", "csa"], byTsshogi(tsshogi.importCSA)],
  ["tsshogi", ["jkf"], byTsshogi(tsshogi.importJKFString)],
  ["tsshogi", ["usen"], byTsshogi(usen)],
  ["json-kifu-format", ["kif", "kifu"], byKifuForJs("parseKIF")],
  ["json-kifu-format", ["ki2", "ki2u"], byKifuForJs("parseKI2")],
  ["json-kifu-format", ["csa22"], byKifuForJs("parseCSA")],
  ["json-kifu-format", ["jkf"], byKifuForJs("parseJKF")],
];

for (const [name, game, variations, winner] of GAMES) {
  test(`other programs read ${name}`, () => {
    const sfen = unnumbered(convert(game, "sfen"));
    const mainLine = convert(game, "usi").split("moves ")[1]?.split(" ").length ?? 0;
    for (const [peer, formats, read] of READERS) {
      for (const format of formats) {
        const text = convert(game, format);
        const context = `${peer} reading ${format}:\n${text}`;
        let got;
        assert.doesNotThrow(() => {
          got = read(text);
        }, context);
        const moves = mainLine + (format.startsWith("csa") ? 0 : variations);
        assert.deepEqual([unnumbered(got.sfen), got.moves], [sfen, moves], context);
        // tsshogi reads the sign of ILLEGAL_ACTION the wrong way round, and USEN has few ends.
        const unfair = text.includes("ILLEGAL_ACTION") || (format === "usen" && !got.winner);
        if ("winner" in got && !unfair) assert.equal(got.winner, winner, context);
      }
    }
  });
}

test("both find the names, the clock and a comment on the end", () => {
  const csa = convert(PLAYED, "csa22");
  const { header } = kifuForJs.JKFPlayer.parseCSA(csa).kifu;
  assert.deepEqual([header["先手"], header["持ち時間"]], ["林", "00:10+30"]);
  assert.equal(tsshogi.importCSA(csa).metadata.getStandardMetadata("timeLimit"), "00:10+30");

  const ki2 = convert("P-76 resigns {too soon}", "ki2u");
  assert.deepEqual(kifuForJs.JKFPlayer.parseKI2(ki2).kifu.moves[1].comments, ["too soon"]);
  assert.equal(tsshogi.importKI2(ki2).moves[1].comment.trim(), "too soon");
});

test("both read a game that ends in a foul", () => {
  const game = "P-76 P-34 B-33+ P-84 1-0";
  for (const [peer, formats, read] of READERS) {
    for (const format of formats.filter((format) => format !== "usen")) {
      assert.equal(read(convert(game, format)).moves, 4, `${peer} reading ${format}`);
    }
  }
});

test("we read the USEN that tsshogi writes", () => {
  const game = "P-76 P-34 (P-84 P-26 (S-68) P-85) Bx22+ (P-66) Sx22 B*45";
  const [written] = tsshogi.importKIF(convert(game, "kifu")).usen;
  assert.equal(convert(written, "western"), convert(game, "western"));
});
