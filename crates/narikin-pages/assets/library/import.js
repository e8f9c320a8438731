/** Importing files that are dropped or chosen, and text that is pasted. */

import { find, fullAddress } from "../app/page.js";
import { element } from "../board/dom.js";
import { stream } from "./stream.js";

/** What one request carries, unless a single file is larger. */
const BATCH = { files: 100, bytes: 2 << 20 };
/** One byte more than a file may have, so that the server refuses it by name. */
const TOO_LARGE = (64 << 20) + 1;
const PROBLEMS_SHOWN = 500;

/** @typedef {{ added: number, duplicates: number, refused: number, last: number | null }} Tally */

const dialog = find("#import", HTMLDialogElement);
const pasted = find("#pasted", HTMLTextAreaElement);
const progress = find("#import-progress", HTMLProgressElement);
const problems = find("#import-problems");
const remarks = find("#import-remarks");
const openGame = find("#import-open", HTMLAnchorElement);
/** @type {AbortController | null} */
let running = null;
let changed = false;

/** @param {File[]} files */
function* batches(files) {
  /** @type {File[]} */
  let batch = [];
  let bytes = 0;
  for (const file of files) {
    if (batch.length === BATCH.files || (batch.length > 0 && bytes + file.size > BATCH.bytes)) {
      yield batch;
      [batch, bytes] = [[], 0];
    }
    batch.push(file);
    bytes += file.size;
  }
  yield batch;
}

/** @param {boolean} choosing */
function showChoices(choosing) {
  find("#import-choose").hidden = find("#import-text").hidden = !choosing;
  if (!dialog.open) dialog.showModal();
}

/** @param {File[] | Promise<File[]>} offered */
async function bringIn(offered) {
  if (running) return;
  running = new AbortController();
  const { signal } = running;
  showChoices(false);
  problems.replaceChildren();
  remarks.replaceChildren();
  problems.hidden = remarks.hidden = openGame.hidden = true;
  progress.hidden = false;
  progress.removeAttribute("value");
  find("#import-tally").textContent = "";

  const files = (await offered).filter((file) => !file.name.startsWith("."));
  /** @type {Tally} */
  let tally = { added: 0, duplicates: 0, refused: 0, last: null };
  /** @param {{ tally: Tally, words: string, problem: string | null, remark: string | null }} news */
  const hear = (news) => {
    tally = news.tally;
    changed ||= tally.added > 0;
    find("#import-tally").textContent = news.words;
    const [list, text] = news.problem ? [problems, news.problem] : [remarks, news.remark];
    if (!text || list.childElementCount >= PROBLEMS_SHOWN) return;
    list.append(element("li", {}, text));
    list.hidden = false;
  };
  let done = 0;
  for (const batch of batches(files)) {
    const listed = batch.map(({ webkitRelativePath, name, size }) => ({
      name: webkitRelativePath || name,
      size: Math.min(size, TOO_LARGE),
    }));
    const contents = batch.map((file) => file.slice(0, TOO_LARGE));
    const body = new Blob([`${JSON.stringify({ tally, files: listed })}\n`, ...contents]);
    if (!(await stream("/library/import", body, hear, signal))) break;
    done += batch.length;
    progress.value = done / (files.length || 1);
  }
  running = null;
  progress.hidden = true;
  openGame.hidden = tally.added + tally.duplicates !== 1;
  openGame.href = `/study/${tally.last}`;
  // What was pasted is still there, to be put right.
  if (tally.last === null && dialog.open) showChoices(true);
}

/** @param {string} text */
function bringInText(text) {
  pasted.value = text;
  return bringIn([new File([text], pasted.dataset["name"] ?? "")]);
}

/**
 * Gives a dropped file the path that a chosen folder's files have, by which problems make a set.
 * @param {File} file
 * @param {string} path
 */
const inFolder = (file, path) =>
  Object.defineProperty(file, "webkitRelativePath", { value: path.slice(1) });

/**
 * Every file under a dropped file or folder.
 * @param {FileSystemEntry} entry
 * @returns {Promise<File[]>}
 */
async function filesUnder(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    // One that cannot be opened goes in empty, and is so reported by name.
    const unopened = () => [new File([], entry.name)];
    return new Promise((give) =>
      file.file(
        (it) => give([inFolder(it, entry.fullPath)]),
        () => give(unopened()),
      ),
    );
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {() => Promise<FileSystemEntry[]>} */
  const more = () => new Promise((give) => reader.readEntries(give, () => give([])));
  const children = [];
  for (let some = await more(); some.length > 0; some = await more()) children.push(...some);
  children.sort((a, b) => a.name.localeCompare(b.name));
  return (await Promise.all(children.map(filesUnder))).flat();
}

for (const opener of document.querySelectorAll("[data-import]")) {
  opener.addEventListener("click", () => showChoices(true));
}
for (const input of [find("#files", HTMLInputElement), find("#folder", HTMLInputElement)]) {
  input.addEventListener("change", () => {
    void bringIn([...(input.files ?? [])]);
    input.value = "";
  });
}
find("#import-text").addEventListener("click", () => bringInText(pasted.value));

document.addEventListener("paste", ({ target, clipboardData }) => {
  if (!clipboardData || (target instanceof Element && target.closest("input, textarea"))) return;
  if (clipboardData.files.length > 0) void bringIn([...clipboardData.files]);
  else void bringInText(clipboardData.getData("text"));
});
document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  if (!running) showChoices(true);
});
document.addEventListener("drop", (event) => {
  const items = [...(event.dataTransfer?.items ?? [])].filter((item) => item.kind === "file");
  if (items.length === 0) return;
  event.preventDefault();
  const found = items.map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesUnder(entry) : file ? [file] : [];
  });
  void bringIn(Promise.all(found).then((lists) => lists.flat()));
});

// Closing stops the import. What has gone in stays in.
dialog.addEventListener("close", () => {
  if (changed || running) location.assign(fullAddress("/library"));
  running?.abort();
});
