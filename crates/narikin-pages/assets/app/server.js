/** Requests and pushed updates. Failures are shown to the user here, so callers only carry on. */

import { find, site } from "./page.js";

const RETRY_MS = 500;
const FAILURE_SHOWN_MS = 8000;
const PROBE_MS = 4000;
/** More than two of the server's pulses. */
const SILENCE_MS = 12000;

/** @type {Promise<void> | null} */
let waiting = null;
let failureTimer = 0;

/** Whether what the page shows has been deleted, so that nothing more can be saved. */
export const isGone = () => !find("#gone").hidden;

/**
 * Says so for good if this is the answer of a server that no longer has what the page shows.
 * A guest is refused instead, since the link goes with the game.
 * @param {Response | null} response
 */
function noticeLoss(response) {
  const status = document.querySelector(".top.guest") ? 403 : 404;
  if (response?.status === status) find("#gone").hidden = false;
  return response?.status === status;
}

/**
 * Gets JSON or, given a body, posts it.
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>} The answer (`true` if it is empty), or null after a failure.
 */
export async function request(path, body) {
  const post = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  try {
    const response = await fetch(path, body && post);
    const answer = response.status === 204 || (await response.json());
    if (response.ok) return answer;
    if (!noticeLoss(response)) showFailure(answer.error.message);
  } catch {
    void serverBack();
  }
  return null;
}

/**
 * Hears each message of a WebSocket, for as long as the page is open and across restarts.
 * Once the server has sent an empty message as a pulse, a long silence counts as a lost connection.
 * @param {string} path
 * @param {(message: any) => void} onMessage
 * @param {() => void} [onLost]
 */
export function listen(path, onMessage, onLost) {
  if (site) return void listenToSite(site.fetchStream, path, onMessage, onLost);
  const socket = new WebSocket(`ws://${location.host}${path}`);
  const hearing = new AbortController();
  const { signal } = hearing;
  let watchdog = 0;
  // Closing a socket whose network has gone takes minutes, so nothing waits for that.
  const lost = async () => {
    hearing.abort();
    clearTimeout(watchdog);
    socket.close();
    onLost?.();
    await serverBack();
    // A socket that is refused is not told why.
    if (!noticeLoss(await fetch(path).catch(() => null))) listen(path, onMessage, onLost);
  };
  /** @param {MessageEvent} event */
  const hear = ({ data }) => {
    clearTimeout(watchdog);
    if (watchdog || data === "") watchdog = setTimeout(lost, SILENCE_MS);
    if (data !== "") onMessage(JSON.parse(data));
  };
  socket.addEventListener("message", hear, { signal });
  socket.addEventListener("close", lost, { signal });
  // A guest has then lost the host. On this computer, losing the network is no matter.
  if (location.pathname.startsWith("/join/")) addEventListener("offline", lost, { signal });
  // A page that the browser keeps for its Back button must not keep a clock running.
  addEventListener("pagehide", () => socket.close(), { signal });
}

/**
 * A service worker has no WebSockets, and sends the same messages as a stream.
 * @param {(path: string) => Promise<Response>} open
 * @param {string} path
 * @param {(message: any) => void} onMessage
 * @param {() => void} [onLost]
 */
async function listenToSite(open, path, onMessage, onLost) {
  for (;;) {
    try {
      const response = await open(path);
      if (noticeLoss(response)) return;
      for await (const message of messages(response)) {
        if (message.error) showFailure(message.error.message);
        else onMessage(message);
      }
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "NetworkError")) throw error;
    }
    onLost?.();
    await serverBack();
  }
}

/** The lines of JSON in a response, as they come. @param {Response} response */
export async function* messages(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop() ?? "";
    yield* lines.map((line) => JSON.parse(line));
  }
  if (unfinished) yield JSON.parse(unfinished);
}

/** @param {string} message */
export function showFailure(message) {
  const banner = find("#failure");
  banner.textContent = message;
  banner.hidden = false;
  clearTimeout(failureTimer);
  failureTimer = setTimeout(() => {
    banner.hidden = true;
  }, FAILURE_SHOWN_MS);
}

/** Settles once the server answers, and meanwhile says that it is gone. */
export function serverBack() {
  waiting ??= (async () => {
    const banner = find("#offline");
    do {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      const signal = AbortSignal.timeout(PROBE_MS);
      const probe = fetch("/assets/app/logo.svg", { method: "HEAD", cache: "no-store", signal });
      banner.hidden = (await probe.catch(() => null)) !== null;
    } while (!banner.hidden);
    waiting = null;
  })();
  return waiting;
}
