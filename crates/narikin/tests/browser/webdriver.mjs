// Firefox and WebKit as a system installs them, which Playwright cannot drive.
//
// Each is opened as a function that takes one of WebDriver's commands, by Firefox's name for it.
// FIREFOX names another program than `firefox-esr`.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 120_000;
/** With no graphics card, WebKit paints through Mesa's software driver, which crashes now and then. */
const WITHOUT_OPENGL = {
  WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  WEBKIT_DISABLE_DMABUF_RENDERER: "1",
  WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
};

/** Tries until it gives something, and at last fails as the last try did. */
export async function until(attempt, what = attempt) {
  let cause;
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await sleep(50)) {
    const result = await attempt().catch((error) => {
      cause = error;
    });
    if (result) return result;
  }
  throw new Error(`waited in vain for ${what}`, { cause });
}

/** Runs a program with a home of its own, until the test ends. */
async function launch(t, home, command, args) {
  const env = {
    ...process.env,
    ...WITHOUT_OPENGL,
    HOME: home,
    LANGUAGE: "en",
    LANG: "en_US.UTF-8",
  };
  const child = spawn(command, args, { env, stdio: "ignore", detached: true });
  await once(child, "spawn");
  t.after(async () => {
    process.kill(-child.pid, "SIGTERM");
    await once(child, "exit");
    await rm(home, { recursive: true, force: true, maxRetries: 10 });
  });
}

/** Firefox has its driver built in, behind a socket with messages of `LENGTH:JSON`. */
async function firefox(t) {
  const home = await mkdtemp(join(tmpdir(), "narikin-firefox-"));
  await writeFile(join(home, "user.js"), 'user_pref("marionette.port", 0);');
  const args = ["--headless", "--marionette", "--no-remote", "--profile", home];
  await launch(t, home, process.env.FIREFOX ?? "firefox-esr", args);
  const port = await until(() => readFile(join(home, "MarionetteActivePort"), "utf8"));
  const socket = connect(Number(port), "127.0.0.1");
  const chunks = socket[Symbol.asyncIterator]();
  let unread = Buffer.alloc(0);
  const receive = async () => {
    for (;;) {
      const start = unread.indexOf(":") + 1;
      const end = start + Number.parseInt(unread.subarray(0, start), 10);
      if (unread.length >= end) {
        const message = JSON.parse(unread.subarray(start, end));
        unread = unread.subarray(end);
        return message;
      }
      unread = Buffer.concat([unread, (await chunks.next()).value]);
    }
  };
  const command = async (name, parameters = {}) => {
    const message = JSON.stringify([0, 0, `WebDriver:${name}`, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = await receive();
    if (error) throw new Error(`${error.error}: ${error.message}`);
    return result?.value;
  };
  await receive();
  await command("NewSession");
  return command;
}

async function webkit(t) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const home = await mkdtemp(join(tmpdir(), "narikin-webkit-"));
  // It has no headless mode.
  const driver = ["WebKitWebDriver", `--port=${port}`];
  await launch(t, home, "xvfb-run", ["--auto-servernum", ...driver]);
  const post = async (path, parameters) => {
    const request = { method: "POST", body: JSON.stringify(parameters) };
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  const { sessionId } = await until(() => post("", { capabilities: {} }));
  const paths = { Navigate: "url", ExecuteScript: "execute/sync", PerformActions: "actions" };
  return (name, parameters = {}) =>
    post(`/${sessionId}/${paths[name] ?? name.toLowerCase()}`, parameters);
}

export const BROWSERS = { Firefox: firefox, WebKit: webkit };

/** A tab of one of `BROWSERS`. A selector also finds what lies within the board. */
export class DrivenTab {
  constructor(command) {
    this.command = command;
  }

  goto(url) {
    return this.command("Navigate", { url });
  }

  /** Calls a function in the page, with the element that a selector finds. */
  at(selector, action, ...args) {
    const script = `const [selector, ...args] = arguments;
      const board = document.querySelector("shogi-board")?.shadowRoot;
      return (${action})(document.querySelector(selector) ?? board?.querySelector(selector), ...args);`;
    return this.command("ExecuteScript", { script, args: [selector, ...args] });
  }

  /** Waits until an element is there, and shows this text. */
  sees(selector, text = "") {
    const shows = (it, text) => it?.getClientRects().length && it.textContent.includes(text);
    return until(() => this.at(selector, shows, text), `${selector} with "${text}"`);
  }

  holds(place, piece) {
    return this.sees(`[data-place="${place}"][data-piece="${piece}"]`);
  }

  /** With a real pointer, once the page has loaded and the element has come to rest. */
  async click(selector) {
    const centre = (it) => {
      it.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = it.getBoundingClientRect();
      return document.readyState === "complete" && width > 0 && [x + width / 2, y + height / 2];
    };
    let before;
    const [x, y] = await until(async () => {
      const [was, is] = [before, await this.at(selector, centre)];
      before = is;
      return String(was) === String(is) && is?.map?.(Math.round);
    }, selector);
    const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    const actions = [{ type: "pointerMove", x, y }, ...press];
    await this.command("PerformActions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  /** Tries a move in USI that asks no question. */
  async attempt(usi) {
    await this.sees(`[data-place="${usi.slice(0, 2)}"]:not([data-piece=""])`);
    await this.click(`[data-place="${usi.slice(0, 2)}"]`);
    await this.click(`[data-place="${usi.slice(2, 4)}"]`);
  }
}
