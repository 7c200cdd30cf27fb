/** Choosing a card from the hand: by mouse, finger, drag, keyboard or screen reader. */

import { isEcho } from "../shell/echo.js";

/**
 * @typedef {"key" | "mouse" | "tap" | "drag"} Gesture
 * @typedef {{name: string, enabled: boolean, pressed: boolean | null, note: string | null}} CardControl
 */

/** Pixels that a pointer may wander and still be a tap. */
const SLOP = 12;
/** @type {Record<string, (at: number, count: number) => number>} */
const KEYS = {
  ArrowLeft: (at, count) => (at + count - 1) % count,
  ArrowRight: (at, count) => (at + 1) % count,
  Home: () => 0,
  End: (_, count) => count - 1,
};

/** @param {EventTarget | null} target */
const pieceOf = (target) =>
  /** @type {HTMLElement | null} */ (target instanceof Element ? target.closest(".piece") : null);

export class Hand {
  /** The index of the card that is the hand's one tab stop. */
  #stop = 0;
  /** Whether the focus should follow the play. It starts true if a key press brought the player here. */
  #byKeyboard = document.activeElement?.matches(":focus-visible") ?? false;
  #couldChoose = false;
  /** @type {{piece: HTMLElement, id: number, x: number, y: number, touch: boolean, dragged: boolean, echo: boolean} | null} */
  #press = null;
  #pieces;
  #choose;

  /**
   * @param {import("./pieces.js").Pieces} pieces
   * @param {(card: string, gesture: Gesture) => void} choose
   * @param {() => void} putBack called when a dragged card is let go too soon
   * @param {AbortSignal} signal
   * @param {{takesFocus?: boolean}} [options] whether the hand is where the keyboard goes when it is nowhere else
   */
  constructor(pieces, choose, putBack, signal, { takesFocus = true } = {}) {
    this.#pieces = pieces;
    this.#choose = choose;
    const { hand } = pieces;
    hand.addEventListener("click", (click) => this.#click(click));
    hand.addEventListener("keydown", (key) => this.#key(key));
    hand.addEventListener("focusin", ({ target }) => this.#stopAt(this.#buttons.findIndex((each) => each === target)));
    hand.addEventListener("contextmenu", (menu) => menu.preventDefault());
    hand.addEventListener("pointerdown", (down) => {
      const { target, pointerId, clientX, clientY, pointerType, isPrimary, button } = down;
      const piece = pieceOf(target);
      if (!piece || !isPrimary || button) return;
      this.#press = { piece, id: pointerId, x: clientX, y: clientY, touch: pointerType !== "mouse", dragged: false, echo: isEcho(down) };
    });
    addEventListener("pointermove", (move) => this.#drag(move), { signal });
    addEventListener("pointerup", (up) => this.#release(up, putBack), { signal });
    addEventListener("pointercancel", (cancel) => this.#release(cancel, putBack), { signal });
    addEventListener("pointerdown", () => (this.#byKeyboard = false), { signal });
    if (takesFocus) addEventListener("keydown", (key) => this.#keyAnywhere(key), { signal });
    else this.#byKeyboard = false;
  }

  /**
   * Name each card and say whether it can be chosen. Call it after the pieces have been shown.
   * @param {(card: string) => CardControl} controlFor
   */
  label(controlFor) {
    const buttons = this.#buttons;
    for (const button of buttons) {
      const { name, enabled, pressed, note } = controlFor(pieceOf(button)?.dataset.card ?? "");
      const attributes = { label: name, disabled: !enabled, pressed, description: note };
      for (const [attribute, value] of Object.entries(attributes)) {
        if (value === null) button.removeAttribute(`aria-${attribute}`);
        else if (button.getAttribute(`aria-${attribute}`) !== String(value))
          button.setAttribute(`aria-${attribute}`, String(value));
      }
    }
    const enabled = buttons.flatMap((button, i) => (button.ariaDisabled === "false" ? [i] : []));
    const focused = buttons.findIndex((button) => button === document.activeElement);
    let stop = focused < 0 ? Math.min(this.#stop, buttons.length - 1) : focused;
    // As a turn begins, go to the nearest card that can be played.
    if (enabled.length && !this.#couldChoose)
      stop = [...enabled].sort((a, b) => Math.abs(a - stop) - Math.abs(b - stop))[0];
    this.#couldChoose = enabled.length > 0;
    this.#stopAt(stop);
    if (this.#byKeyboard && focused !== stop && (focused >= 0 || focusIsLost())) buttons[stop]?.focus({ preventScroll: true });
  }

  /** @param {string} card */
  shake(card) {
    const image = this.#pieces.hand.querySelector(`[data-card="${card}"] img`);
    image?.animate({ translate: ["0", "-5%", "5%", "-3%", "3%", "0"] }, 320);
  }

  get #buttons() {
    return [...this.#pieces.hand.querySelectorAll("button")];
  }

  /** @param {number} index */
  #stopAt(index) {
    this.#stop = Math.max(0, index);
    this.#buttons.forEach((button, i) => {
      const order = i === this.#stop ? 0 : -1;
      if (button.tabIndex !== order) button.tabIndex = order;
    });
  }

  /** @param {MouseEvent} click */
  #click({ target, detail }) {
    const card = pieceOf(target)?.dataset.card;
    const press = this.#press;
    this.#press = null;
    if (!card) return;
    if (!detail) {
      this.#byKeyboard = true;
      this.#choose(card, "key");
    } else if (press?.dragged) {
      return;
    } else if (press?.touch) {
      if (!press.echo) this.#choose(card, "tap");
    } else if (detail === 1) {
      // The second half of a double click would land on whichever card has slid under the pointer.
      this.#choose(card, "mouse");
    }
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (!Object.hasOwn(KEYS, event.key) || event.altKey || event.metaKey) return;
    event.preventDefault();
    const buttons = this.#buttons;
    buttons[KEYS[event.key](this.#stop, buttons.length)].focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  #keyAnywhere(event) {
    this.#byKeyboard = true;
    if (!focusIsLost() || event.altKey || event.metaKey) return;
    if (event.key !== "Enter" && !Object.hasOwn(KEYS, event.key)) return;
    // This press only finds the hand: it must not go on to play the card that it lands on.
    event.preventDefault();
    this.#buttons[this.#stop]?.focus({ preventScroll: true });
  }

  /** @param {PointerEvent} move */
  #drag({ pointerId, clientX, clientY, buttons }) {
    const press = this.#press;
    if (press?.id !== pointerId || !buttons) return;
    const [dx, dy] = [clientX - press.x, clientY - press.y];
    const wasDragged = press.dragged;
    press.dragged ||= dy < -SLOP;
    if (!press.piece.querySelector('[aria-disabled="false"]')) {
      // A card that cannot be chosen stays where it is, and says why as it would for a tap.
      if (press.dragged && !wasDragged) this.#choose(press.piece.dataset.card ?? "", "drag");
    } else if (press.dragged) {
      press.piece.style.translate = `${dx}px ${dy}px`;
    }
  }

  /** @param {PointerEvent} event @param {() => void} putBack */
  #release({ type, pointerId }, putBack) {
    const press = this.#press;
    const moved = press?.piece.style.translate;
    if (press?.id !== pointerId || !moved) return;
    const [dx, dy = 0] = moved.split(" ").map(parseFloat);
    const card = press.piece.dataset.card ?? "";
    this.#pieces.drop(card, dx, dy);
    if (type === "pointerup" && -dy > press.piece.offsetHeight * 0.6) this.#choose(card, "drag");
    else putBack();
  }
}

/** Whether the focus is on nothing in particular, as when the element that had it has gone. */
export const focusIsLost = () => document.activeElement?.matches("body, main") ?? true;
