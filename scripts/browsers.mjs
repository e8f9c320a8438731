// Finds what our style sheets and scripts use and the oldest supported browsers lack, by MDN's tables.
//
//   node scripts/browsers.mjs [FILE…]    Without files, all of the pages' assets.
//
// A style may use a newer feature inside `@supports`, and a script after testing `"name" in …`.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { parse as parseScript } from "acorn";
import { parse as parseStyle, walk } from "css-tree";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = { safari_ios: "16.4", chrome: "110", firefox: "115" };
/** The newest syntax that all three read. */
const ECMASCRIPT = 2023;

/** A browser that ignores one of these shows the same page, a little less polished. */
const HARMLESS = new Set([
  "-webkit-tap-highlight-color",
  "::-moz-progress-bar",
  "::-moz-range-thumb",
  "::-webkit-progress-bar",
  "::-webkit-progress-value",
  "::-webkit-slider-runnable-track",
  "::-webkit-slider-thumb",
  "@page",
  "cursor",
  "forced-color-adjust",
  "print-color-adjust",
  "resize",
  "scrollbar-width",
]);

const isOlder = (a, b) => a.localeCompare(b, "en", { numeric: true }) < 0;

/** The browsers that lack a feature. `prefixes` are those that the source also writes. */
function lacking(feature, prefixes = [], versions = OLDEST) {
  const has = (version) => (it) =>
    it.version_added &&
    !isOlder(version, it.version_added.replace("≤", "")) &&
    (!it.version_removed || isOlder(version, it.version_removed)) &&
    !it.flags &&
    !it.alternative_name &&
    (!it.prefix || prefixes.includes(it.prefix));
  const support = feature?.__compat?.support;
  return Object.entries(versions)
    .filter(([browser, version]) => support && ![support[browser]].flat().some(has(version)))
    .map((browser) => browser.join(" "));
}

/** Every feature in a tree of MDN's, by name. */
function byName(tree, depth = Infinity, found = new Map()) {
  for (const [key, feature] of Object.entries(tree)) {
    if (key === "__compat") continue;
    const name = key.replace(/_static$/, "");
    found.set(name, [...(found.get(name) ?? []), feature]);
    if (depth > 1) byName(feature, depth - 1, found);
  }
  return found;
}

const TYPES = byName(css.types);
const MEMBERS = byName(javascript.builtins, 2, byName(api, 2));

/** What a node of a style sheet uses, each as its name and its entry. */
function featuresOf(node, { declaration, rule }) {
  const { type, name, property, unit } = node;
  if (type === "Atrule") return [[`@${name}`, css["at-rules"][name]]];
  if (type === "Feature") return [[name, css["at-rules"].media[name]]];
  if (type === "PseudoClassSelector") return [[`:${name}`, css.selectors[name]]];
  if (type === "PseudoElementSelector") return [[`::${name}`, css.selectors[name]]];
  if (type === "Function") return [[`${name}()`, TYPES.get(name)?.[0]]];
  if (type === "Dimension") return [[unit, css.types.length[unit]]];
  if (type === "Declaration") return [[property, css.properties[property]]];
  if (type === "Identifier" && declaration && !HARMLESS.has(declaration.property)) {
    return [[name, css.properties[declaration.property]?.[name]]];
  }
  const nests = (child) => child.type !== "Declaration";
  return type === "Block" && rule && node.children.some(nests)
    ? [["nesting", css.selectors.nesting]]
    : [];
}

function checkStyle(source, report) {
  walk(parseStyle(source, { positions: true, parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    for (const [name, feature] of featuresOf(node, this)) {
      const prefixed = `-webkit-${node.property ?? this.declaration?.property}`;
      const twin = this.block?.children.some((it) => it.property === prefixed);
      if (!HARMLESS.has(name)) report(node, name, lacking(feature, twin ? ["-webkit-"] : []));
    }
  });
}

/**
 * Without types, a name is a fault if every standard interface that has it is too new.
 * It is taken for our own if our scripts declare it, or if some browser lacks it even today.
 */
function checkScript(source, report, own) {
  const tokens = [];
  const options = { ecmaVersion: ECMASCRIPT, sourceType: "module", locations: true };
  parseScript(source, { ...options, onToken: tokens });
  const today = Object.fromEntries(Object.keys(OLDEST).map((browser) => [browser, "9999"]));
  for (const [index, token] of tokens.entries()) {
    const name = token.value;
    const isMember = [".", "?."].includes(tokens[index - 1]?.type.label) && !own.has(name);
    const isGlobal = token.type.label === "name" && /^[A-Z]/.test(name);
    if (!(isMember || isGlobal) || source.includes(`"${name}" in `)) continue;
    const features = MEMBERS.get(name) ?? [];
    const isStandard = features.some((it) => lacking(it, [], today).length === 0);
    const gaps = features.map((it) => lacking(it)).sort((a, b) => a.length - b.length);
    if (isStandard) report(token, name, gaps[0]);
  }
}

function assets() {
  const folders = readdirSync("crates").flatMap((crate) =>
    readdirSync(join("crates", crate))
      .filter((name) => name === "assets" || name === "browser")
      .map((name) => join("crates", crate, name)),
  );
  const files = (folder) => readdirSync(folder, { recursive: true }).map((it) => join(folder, it));
  return folders.flatMap(files).filter((file) => /\.(css|js)$/.test(file));
}

/** A key, a field, a method, or a property of a JSDoc type. */
const DECLARED = /(?<![.\w])\w+(?=\??:| = |\(.*\) \{$)|(?<=@property \{.*\} \[?)\w+/gm;

const files = process.argv.length > 2 ? process.argv.slice(2) : assets();
const scripts = files.filter((file) => file.endsWith(".js"));
const own = new Set(scripts.flatMap((file) => readFileSync(file, "utf8").match(DECLARED)));
for (const file of files) {
  const fail = (line, message) => {
    console.log(`${file}:${line}: ${message}`);
    process.exitCode = 1;
  };
  const report = ({ loc }, name, browsers) =>
    browsers.length > 0 && fail(loc.start.line, `${name} is missing in ${browsers.join(", ")}`);
  const check = file.endsWith(".css") ? checkStyle : checkScript;
  try {
    check(readFileSync(file, "utf8"), report, own);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    fail(error.loc.line, error.message);
  }
}
