/** Knows the second half of a double tap on a button, which lands on whatever has taken the button's place. */

/** In milliseconds and pixels. */
const SOON = 500;
const NEAR = 40;

/** The last press, if it was on a button. @type {PointerEvent | null} */
let first = null;
/** @type {PointerEvent | null} */
let echo = null;

/** @param {PointerEvent} press */
export function hearPress(press) {
  const { target, timeStamp, clientX, clientY } = press;
  if (first && timeStamp - first.timeStamp < SOON && Math.hypot(clientX - first.clientX, clientY - first.clientY) < NEAR) echo = press;
  const isButton = target instanceof Element && target.closest("button, a, dialog") && !target.closest(".piece");
  first = isButton || echo === press ? press : null;
}

/** @param {PointerEvent} press */
export const isEcho = (press) => press === echo;
