/** How long things take, in milliseconds at normal pace, and the sounds that go with them. */

import { PACES, settings } from "../../shell/settings.js";
import { playSound } from "../../table/sound.js";

export const BEATS = {
  glide: 320,
  deal: 1050,
  /** From one card landing to the next being played. */
  play: 520,
  /** From the last card of a trick to its winner being marked, and from then until it is gathered. */
  land: 380,
  read: 780,
  gather: 520,
  received: 1400,
  queen: 1500,
  moon: 2900,
};

/** Nobody is watching a hidden tab, so it keeps up instead. */
export const pace = () => (document.hidden ? 0 : PACES[settings.pace]);

/** @param {import("../../table/sound.js").Sound} name */
export function sound(name) {
  if (settings.sound) playSound(name);
}
