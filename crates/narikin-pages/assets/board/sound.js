/** The board's sounds, synthesised, so that there is nothing to load. */

/** @import { Sound } from "./types.js" */

/** @typedef {[start: number, hertz: number, volume: number, seconds: number]} Tone */

/**
 * A piece on the board: a few inharmonic modes of the wood that die quickly, over a dull thud.
 * @type {(start: number, pitch: number, force: number) => Tone[]}
 */
const knock = (start, pitch, force) => [
  [start, 210, 0.3 * force, 0.07],
  [start, pitch, 0.34 * force, 0.06],
  [start, pitch * 1.83, 0.24 * force, 0.04],
  [start, pitch * 2.71, 0.16 * force, 0.028],
  [start, pitch * 4.13, 0.1 * force, 0.016],
];

/** @type {(start: number, hertz: number, seconds: number) => Tone[]} */
const bell = (start, hertz, seconds) => [
  [start, hertz, 0.14, seconds],
  [start, hertz * 2.76, 0.03, seconds / 3],
];

/** @type {Record<Sound, Tone[]>} */
const SOUNDS = {
  move: knock(0, 1050, 0.7),
  capture: [...knock(0, 1500, 0.4), ...knock(0.07, 900, 0.85)],
  check: [...knock(0, 1050, 0.8), ...bell(0.06, 1175, 0.6)],
  refusal: [
    [0, 247, 0.25, 0.16],
    [0.11, 196, 0.25, 0.24],
  ],
  end: [...bell(0.15, 587, 1.2), ...bell(0.31, 784, 1.2), ...bell(0.47, 880, 1.8)],
  beep: [[0, 988, 0.16, 0.22]],
};

/** @type {AudioContext | null} */
let audio = null;

/** @param {Sound} sound */
export function play(sound) {
  // Before the user's first gesture a browser holds sounds back, then plays them all at once.
  const activation = "userActivation" in navigator ? navigator.userActivation : {};
  if ("hasBeenActive" in activation && !activation.hasBeenActive) return;
  audio ??= new AudioContext();
  if (audio.state === "suspended") void audio.resume();
  for (const [start, frequency, volume, seconds] of SOUNDS[sound]) {
    const at = audio.currentTime + 0.005 + start;
    const oscillator = new OscillatorNode(audio, { frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, at).linearRampToValueAtTime(volume, at + 0.001);
    envelope.gain.exponentialRampToValueAtTime(0.0005, at + seconds);
    oscillator.connect(envelope).connect(audio.destination);
    oscillator.start(at);
    oscillator.stop(at + seconds);
  }
}
