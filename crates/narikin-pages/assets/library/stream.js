/** Reading a response of `src/stream.rs` as it comes. */

import { site } from "../app/page.js";
import { messages, serverBack, showFailure } from "../app/server.js";

/**
 * Posts a body, and hears each message of the answer. Failures are shown to the user here.
 * @param {string} path
 * @param {Blob | object} body Sent as JSON, unless it is a Blob.
 * @param {(message: any) => void} onMessage
 * @param {AbortSignal | null} [signal] Also ends the server's work.
 * @returns {Promise<boolean>} Whether it ran to its end.
 */
export async function stream(path, body, onMessage, signal = null) {
  const json = () => new Blob([JSON.stringify(body)], { type: "application/json" });
  try {
    const sent = body instanceof Blob ? body : json();
    const response = await (site?.fetchStream ?? fetch)(path, {
      method: "POST",
      body: sent,
      signal,
    });
    for await (const message of messages(response)) {
      signal?.throwIfAborted();
      if (message.error) {
        showFailure(message.error.message);
        return false;
      }
      onMessage(message);
    }
    return true;
  } catch {
    if (!signal?.aborted) void serverBack();
    return false;
  }
}
