/** The pictures of the whole pack, fetched ahead so that each is ready the moment it is played. */

import { cardImage, RANKS, SUITS } from "./cards.js";

const PAUSE = 60;
const CARDS = [...SUITS].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

/** Kept so that the browser keeps them. @type {Map<string, HTMLImageElement>} */
const fetched = new Map();
let isFetching = false;

const isMoving = () => document.getAnimations().some(({ effect }) => effect?.getTiming().iterations === 1);

/** Reading one picture takes a slow machine a whole frame, so they come one at a time, while nothing moves. */
export async function fetchPack() {
  if (isFetching || fetched.has(cardImage("AD"))) return;
  isFetching = true;
  for (const source of CARDS.map((card) => cardImage(card))) {
    while (isMoving()) await new Promise((done) => setTimeout(done, PAUSE));
    const image = Object.assign(new Image(), { fetchPriority: "low", src: source });
    fetched.set(source, image);
    await new Promise((done) => (image.onload = image.onerror = done));
  }
  isFetching = false;
}
