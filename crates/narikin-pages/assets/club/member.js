/** On every page of a club's member: goes to their board, and shows what waits for them. */

import { find, fullAddress } from "../app/page.js";
import { listen, serverBack } from "../app/server.js";

const [banner, link] = [find("#call"), find("#call a", HTMLAnchorElement)];
const address = `/club/calls/live?${new URLSearchParams({ at: location.pathname })}`;
let wasPlaying = false;

/** @param {string} path */
const isRefused = async (path) => (await fetch(path).catch(() => null))?.status === 403;

/** @param {{ farewell?: string, board?: string, call?: { path: string, text: string } }} message */
async function hear({ farewell, board, call }) {
  if (farewell) {
    document.body.classList.add("dismissed");
    find("#gone").textContent = farewell;
    find("#gone").hidden = false;
  }
  if (board && board !== location.pathname) location.assign(fullAddress(board));
  link.href = call?.path ?? "";
  link.textContent = call?.text ?? "";
  const isOld = sessionStorage.getItem("call") === link.href + link.textContent;
  banner.hidden = !call || isOld || !!board || [call.path, "/club"].includes(location.pathname);
  const hasEnded = wasPlaying && !board && !farewell;
  wasPlaying = board === location.pathname;
  // A game that the host has called off has no page left.
  if (hasEnded && (await isRefused(location.pathname))) location.assign(fullAddress("/club"));
}

listen(address, hear, async () => {
  await serverBack();
  if (await isRefused(address)) location.assign(fullAddress("/club"));
});

find("#call button").addEventListener("click", () => {
  sessionStorage.setItem("call", link.href + link.textContent);
  banner.hidden = true;
});
