/** The cards on the screen: lasting elements moved only by transforms, from one arrangement to the next. */

import { art } from "../shell/address.js";
import { useStyles } from "../shell/loading.js";
import { settings } from "../shell/settings.js";
import { t } from "../shell/words.js";
import { TALL } from "./fan.js";

/**
 * @typedef {import("./fan.js").Pose} Pose
 * @typedef {object} Placement
 * @property {string} key
 * @property {string} [card] left out for a card that is face down
 * @property {Pose} pose
 * @property {number} layer
 * @property {Pose} [from] where it comes from, if it is new
 * @property {number} [delay] before it does, in glides
 * @property {Pose[]} [exit] the way it leaves, if it is gone from the next arrangement
 * @property {{width: number, height: number}} [strip] its button, if it is in the player's hand
 * @property {string} [marks] classes
 * @property {string} [bundle] names cards that lie together and seldom change, which are drawn as one
 * @typedef {{element: HTMLElement, image: HTMLImageElement, placed: Placement, size: number, motion?: Animation}} Piece
 */

useStyles(new URL("./pieces.css", import.meta.url));

const EASING = "cubic-bezier(0.25, 0.8, 0.3, 1)";
/** A card that only shifts in the hand does it this much faster than one that crosses the table. */
const NUDGE = 0.45;

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** With reduced motion the pauses stay, so that play can be followed, but nothing travels. */
export const mayMove = () => !stillness.matches;

/** The classes for a placement's `marks`. @param {Record<string, unknown>} marks */
export const marksOf = (marks) => Object.keys(marks).filter((name) => marks[name]).join(" ");

/** @param {Pose} pose @param {number} size the width at which the element is drawn */
function transform({ x, y, turn, width }, size) {
  const [left, top] = [Math.round(x - size / 2), Math.round(y - (size * TALL) / 2)];
  return `translate(${left}px, ${top}px) rotate(${turn.toFixed(2)}deg) scale(${(width / size).toFixed(3)})`;
}

/** @param {Pose} a @param {Pose} b */
const samePose = (a, b) => a.x === b.x && a.y === b.y && a.turn === b.turn && a.width === b.width;

export class Pieces {
  /** Everything but the player's hand, which is described to screen readers in words instead. */
  loose = Object.assign(document.createElement("div"), { className: "pieces", ariaHidden: "true" });
  hand = Object.assign(document.createElement("div"), { className: "hand", role: "toolbar", ariaLabel: t("board-hand") });
  /** @type {Map<string, Piece>} */
  #pieces = new Map();
  /** @type {Map<string, HTMLElement>} */
  #bundles = new Map();
  #imageOf;

  /** @param {(card: string) => string} imageOf */
  constructor(imageOf) {
    this.#imageOf = imageOf;
    this.hand.style.setProperty("--new", JSON.stringify(t("board-new")));
  }

  /**
   * @param {Placement[]} placements
   * @param {{glide: number, faceSize: number, backSize: number}} options `glide` is in milliseconds; 0 jumps
   */
  show(placements, { glide, faceSize, backSize }) {
    const wanted = new Map(placements.map((placement) => [placement.key, placement]));
    // Read where every card in flight has got to before writing anything, so that styles are computed once.
    /** @type {Map<string, string>} */
    const caught = new Map();
    for (const [key, { element, placed, motion }] of this.#pieces) {
      const next = wanted.get(key);
      const turns = next ? !samePose(next.pose, placed.pose) : placed.exit;
      if (glide && turns && motion?.playState === "running") caught.set(key, getComputedStyle(element).transform);
    }
    for (const [key, piece] of this.#pieces) {
      if (wanted.has(key)) continue;
      this.#pieces.delete(key);
      this.#dismiss(piece, glide, caught.get(key));
    }
    for (const placement of placements) {
      this.#place(placement, Math.round(placement.card ? faceSize : backSize), glide, caught.get(placement.key));
    }
    this.#orderHand(placements);
  }

  /** Send a card that was dragged back to where it lies, or on to wherever it goes next. @param {string} key */
  drop(key, dx = 0, dy = 0) {
    const piece = this.#pieces.get(key);
    if (!piece) return;
    const { pose } = piece.placed;
    piece.placed = { ...piece.placed, pose: { ...pose, x: pose.x + dx, y: pose.y + dy } };
    piece.element.style.translate = "";
    piece.element.style.transform = transform(piece.placed.pose, piece.size);
  }

  /**
   * @param {Placement} placement
   * @param {number} size
   * @param {number} glide
   * @param {string} [caught]
   */
  #place(placement, size, glide, caught) {
    const old = this.#pieces.get(placement.key);
    const piece = old ?? this.#create(placement);
    const { element, image, placed: before } = piece;
    const source = placement.card ? this.#imageOf(placement.card) : art(`backs/${settings.back}`);
    if (image.getAttribute("src") !== source) image.src = source;
    if (!old || before.marks !== placement.marks) element.className = `piece ${placement.marks ?? ""}`;
    if (!old || before.layer !== placement.layer) element.style.zIndex = String(placement.layer);
    this.#fitButton(piece, placement);
    piece.placed = placement;
    if (piece.size === size && samePose(before.pose, placement.pose)) return;

    if (piece.size !== size) element.style.setProperty("--size", `${size}px`);
    piece.size = size;
    piece.motion?.cancel();
    const end = (element.style.transform = transform(placement.pose, size));
    const start = old ? before.pose : placement.from;
    if (!glide) return;
    if (!start) {
      if (!placement.bundle) element.animate({ opacity: [0, 1] }, glide * NUDGE);
      return;
    }
    const near = Math.hypot(start.x - placement.pose.x, start.y - placement.pose.y) < size * 0.4;
    // A card that waits in the pack need not be drawn.
    const waiting = !old && placement.delay ? [{ opacity: 0 }, { opacity: 1, offset: 0.001 }] : [];
    piece.motion = element.animate(
      [{ transform: caught ?? transform(start, size), ...waiting[0] }, ...waiting.slice(1, 2), { transform: end }],
      {
        duration: old && near && !caught ? glide * NUDGE : glide,
        delay: old ? 0 : glide * (placement.delay ?? 0),
        easing: EASING,
        fill: "backwards",
      },
    );
  }

  /** @param {Placement} placed @returns {Piece} */
  #create(placed) {
    const element = document.createElement("div");
    const image = Object.assign(new Image(), { alt: "", draggable: false });
    if (placed.card) element.dataset.card = placed.card;
    element.append(image);
    if (!placed.strip) this.#holder(placed).append(element);
    const piece = { element, image, placed, size: 0 };
    this.#pieces.set(placed.key, piece);
    return piece;
  }

  /** A machine that draws in software pays for every layer in every frame. @param {Placement} placement */
  #holder({ bundle }) {
    if (!bundle) return this.loose;
    const holder = this.#bundles.get(bundle) ?? Object.assign(document.createElement("div"), { className: "bundle" });
    if (!holder.parentNode) this.#bundles.set(bundle, this.loose.appendChild(holder));
    return holder;
  }

  /**
   * A card is a button only while it is in the hand. The button covers just the part that shows.
   * @param {Piece} piece
   * @param {Placement} placement
   */
  #fitButton({ element, image }, { strip }) {
    let button = element.querySelector("button");
    if (strip) {
      if (!button) {
        button = element.appendChild(document.createElement("button"));
        button.append(image);
      }
      button.style.width = `${Math.floor(strip.width)}px`;
      button.style.height = `${Math.floor(strip.height)}px`;
    } else if (button) {
      element.replaceChildren(image);
      this.loose.append(element);
    }
  }

  /** Moving an element loses its focus, so move only those that are out of order. @param {Placement[]} placements */
  #orderHand(placements) {
    let next = this.hand.firstElementChild;
    for (const { key, strip } of placements) {
      const element = strip && this.#pieces.get(key)?.element;
      if (!element) continue;
      if (element === next) next = element.nextElementSibling;
      else this.hand.insertBefore(element, next);
    }
  }

  /**
   * @param {Piece} piece
   * @param {number} glide
   * @param {string} [caught]
   */
  #dismiss({ element, placed, size }, glide, caught) {
    if (!glide || !placed.exit) return element.remove();
    const way = [caught ?? transform(placed.pose, size), ...placed.exit.map((pose) => transform(pose, size))];
    const frames = way.map((step) => ({ transform: step, opacity: 1, easing: "ease-in-out" }));
    const leaving = element.animate(
      [...frames.slice(0, -1), { opacity: 1, offset: 0.85 }, { ...frames.at(-1), opacity: 0 }],
      {
        duration: glide * (0.7 + 0.5 * placed.exit.length),
        fill: "forwards",
      },
    );
    leaving.onfinish = leaving.oncancel = () => element.remove();
  }
}
