// Fails if the top-level modules of a crate import one another in a circle. Tests are left out.

import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";

const CRATES = ["narikin-app", "narikin-pages", "narikin", "narikin-py"];

/**
 * For each top-level module, those that it names after `crate::`.
 * @param {string} source
 * @returns {Map<string, Set<string>>}
 */
function importsIn(source) {
  const imports = new Map();
  for (const file of readdirSync(source, { recursive: true, encoding: "utf8" })) {
    if (!file.endsWith(".rs") || /(^|\W)test(s|ing)\b/.test(file)) continue;
    const module = file.split(sep)[0].replace(".rs", "");
    const [code] = readFileSync(join(source, file), "utf8").split("#[cfg(test)]\nmod tests {");
    const paths = code.replace(/\/\/.*/g, "").matchAll(/\bcrate::(?:\{([^;]*)\}|(\w+))/g);
    const names = [...paths].flatMap(([, group, name]) => name ?? group.match(/(?<![:\w])\w+/g));
    imports.set(module, new Set([...(imports.get(module) ?? []), ...names]));
    imports.get(module).delete(module);
  }
  return imports;
}

/**
 * A circle that this path of imports leads into, if there is one.
 * @param {Map<string, Set<string>>} imports Loses the modules that lead into none.
 * @param {string[]} path
 * @returns {string[] | undefined}
 */
function circle(imports, path) {
  const last = path[path.length - 1];
  if (path.indexOf(last) < path.length - 1) return path.slice(path.indexOf(last));
  for (const next of imports.get(last) ?? []) {
    const found = circle(imports, [...path, next]);
    if (found) return found;
  }
  imports.delete(last);
}

for (const crate of CRATES) {
  const imports = importsIn(join("crates", crate, "src"));
  for (const module of imports.keys()) {
    const found = circle(imports, [module]);
    if (!found) continue;
    console.error(`${crate}: modules import one another in a circle: ${found.join(" → ")}`);
    process.exitCode = 1;
    break;
  }
}
