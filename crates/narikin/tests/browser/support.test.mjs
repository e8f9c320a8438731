// The linter that holds our styles and scripts to the oldest supported browsers.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const LINTER = fileURLToPath(new URL("../../../../scripts/browsers.mjs", import.meta.url));

/** Each line of a file, with what the linter must say of it. */
const FILES = {
  "a.css": [
    ["a { color: light-dark(red, blue); }", /light-dark.* safari_ios 16.4, chrome 110/],
    ["a { --tint: color-mix(in srgb, red, blue); }", /color-mix.* chrome 110$/],
    ["a:not(:has(b)) { color: red; }", /:has .* firefox 115$/],
    ["a { & b { color: red; } }", /nesting/],
    ["a { b { color: red; } }", /nesting/],
    ["a { height: 1lh; }", /lh .* firefox 115$/],
    ["a { display: grid; grid-template-rows: subgrid; }", /subgrid/],
    ["a { user-select: none; }", /user-select/],
    ["a { -webkit-user-select: none; user-select: none; height: 1dvh; }"],
    ["@supports selector(:has(*)) { a:has(b) { color: red; } }"],
  ],
  "a.js": [
    ['document.body.ariaLabel = "";', /ariaLabel .* firefox 115$/],
    ["document.body?.showPopover();", /showPopover/],
    ["Promise.withResolvers();", /withResolvers/],
    ["new Highlight();", /Highlight/],
    ['if ("userActivation" in navigator) navigator.userActivation;'],
    ["({ draw: [].toSorted() }).draw;"],
  ],
  "b.js": [["/a/v;", /flag/]],
};

test("what is too new is named with its line, and nothing else is", (t) => {
  const cwd = mkdtempSync(join(tmpdir(), "narikin-"));
  t.after(() => rmSync(cwd, { recursive: true }));
  for (const [name, lines] of Object.entries(FILES)) {
    writeFileSync(join(cwd, name), lines.map(([source]) => source).join("\n"));
  }
  const { status, stdout } = spawnSync(process.execPath, [LINTER, ...Object.keys(FILES)], { cwd });
  assert.equal(status, 1);
  const said = String(stdout).split("\n");
  for (const [name, lines] of Object.entries(FILES)) {
    for (const [index, [source, fault]] of lines.entries()) {
      const line = said.find((it) => it.startsWith(`${name}:${index + 1}:`));
      assert.match(line ?? "", fault ?? /^$/, source);
    }
  }
});
