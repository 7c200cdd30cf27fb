/** Round portraits: an Australian animal for each bot, and for each person their own choice or a coloured initial. */

import { art } from "./address.js";
import { html } from "./html.js";

/** @type {Map<string, string>} */
const ANIMALS = new Map([
  ["Kev", "koala"],
  ["Matilda", "kangaroo"],
  ["Wal", "wombat"],
  ["Dot", "kookaburra"],
  ["Banjo", "platypus"],
  ["Shazza", "cockatoo"],
  ["Edna", "emu"],
  ["Spike", "echidna"],
]);
const COLOURS = ["#b4481f", "#2b5fa8", "#7c4399", "#8a6200", "#0f6f7c", "#a83260", "#4c6b1d"];

/**
 * The same name always picks the same choice.
 * @param {string[]} choices
 * @param {string} name
 */
function pick(choices, name) {
  const hash = [...name].reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 9973, 0);
  return choices[hash % choices.length];
}

/** @param {{name: string, bot?: unknown, animal?: string | null}} player `bot` is truthy for a bot */
export function face({ name, bot, animal }) {
  if (bot || animal || name === "You") {
    const picture = bot ? (ANIMALS.get(name) ?? pick([...ANIMALS.values()], name)) : (animal ?? "you");
    return html`<img class="face" src=${art(`faces/${picture}`)} alt="" draggable="false" />`;
  }
  const initial = ([...name.trim()][0] ?? "?").toUpperCase();
  return html`<span class="face" aria-hidden="true" .style=${`background:${pick(COLOURS, name)}`}>${initial}</span>`;
}
