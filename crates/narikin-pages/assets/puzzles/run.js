/** A run's clock, and the step to its next problem. The server keeps the time that counts. */

/** How long the end of a problem stays in view. */
const PAUSE_MS = { solved: 500, wrong: 1500 };
const URGENT_MS = 10_000;

const clock = document.getElementById("clock");
const deadline = performance.now() + Number(clock?.dataset["left"]);

/** @param {HTMLElement} face */
function tick(face) {
  const left = Math.max(0, deadline - performance.now());
  const seconds = Math.ceil(left / 1000);
  face.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  face.classList.toggle("urgent", left < URGENT_MS);
  if (left > 0) setTimeout(tick, left % 1000 || 1000, face);
  else location.reload();
}

if (clock) tick(clock);

document.addEventListener("drill-stage", (event) => {
  const stage = /** @type {CustomEvent<string>} */ (event).detail;
  if (stage !== "solved" && stage !== "wrong") return;
  // With no clock running, there is time to read why.
  if (clock) setTimeout(() => location.reload(), PAUSE_MS[stage]);
});
