/** From what is on the table to where each card lies, where it came from and where it will go. */

import { spread, TALL } from "./fan.js";

/**
 * @import {Pose} from "./fan.js"
 * @import {Layout, Place} from "./layout.js"
 * @import {Placement} from "./pieces.js"
 */

/**
 * Seats are counted clockwise from the bottom of the screen.
 * @typedef {object} Scene
 * @property {string[] | null} hand in order; null for a spectator
 * @property {number[]} handSizes
 * @property {[number, string][]} trick
 * @property {number | null} winner of the trick that is lying there complete
 * @property {boolean} dealing
 * @property {number[]} piles how many cards each seat has put out to pass
 * @property {number} passStep how many seats clockwise they go
 * @property {string[]} outgoing the player's own pile
 * @property {string[]} incoming cards that have been passed to the player, and are not yet picked up
 * @property {ReadonlySet<string>} lifted
 * @property {{backs: number, faces: string[], taker: number | null}} kitty what of it is on the table, and who is taking it
 */

/** The share of a deal's animation by which its last card leaves the pack, in glides. */
export const DEAL_SPAN = 2.4;
const LAYER = { backs: 10, kitty: 60, piles: 110, hand: 140, trick: 170, pack: 190 };

/**
 * @param {Scene} scene
 * @param {Layout} layout
 * @returns {Placement[]}
 */
export function arrange(scene, layout) {
  const pack = { ...layout.middle, turn: 0, width: layout.cardWidth * 0.8 };
  const players = scene.handSizes.length;
  /** @param {number} seat @param {number} index */
  const dealt = (seat, index) => {
    if (!scene.dealing) return {};
    return {
      from: pack,
      delay: (DEAL_SPAN * (index + ((seat + players - 1) % players) / players)) / scene.handSizes[seat],
    };
  };
  /** A few cards stand for a whole hand on its way, as fifty at once would stutter. @param {number} seat @param {number} count */
  const theirs = (seat, count) => {
    const fan = backs(seat, count, layout);
    if (!scene.dealing) return fan;
    const flying = fan.map((back, i) => ({ ...back, key: `dealt ${back.key}`, bundle: undefined, ...dealt(seat, i) }));
    return flying.filter((_, i) => i % 3 === 0);
  };
  return [
    ...scene.handSizes.flatMap((count, seat) => (seat === 0 && scene.hand ? [] : theirs(seat, count))),
    ...hand(scene, layout).map((card, i) => ({ ...card, ...dealt(0, i) })),
    ...kitty(scene, layout, pack),
    ...passes(scene, layout),
    ...trick(scene, layout),
    ...(scene.dealing ? [{ key: "pack", pose: { ...pack, width: pack.width * 1.04 }, layer: LAYER.pack }] : []),
  ];
}

/**
 * A card tucked behind a player's face.
 * @param {Place} place
 * @param {number} face
 * @param {number} lean degrees from the middle of their fan
 * @returns {Pose}
 */
function held({ x, y, flat, facing = 0 }, face, lean = 0) {
  const turn = flat ? lean * 0.55 - 90 : lean + facing;
  const width = face * (flat ? 0.56 : 0.64);
  const out = face * (flat ? 0.92 : 0.96) - (width * TALL) / 2;
  const angle = (turn * Math.PI) / 180;
  return { x: x + out * Math.sin(angle), y: y - out * Math.cos(angle), turn, width };
}

/**
 * Cards join and leave a fan at its ends, so the rest need not move.
 * @param {number} seat
 * @param {number} count
 * @param {Layout} layout
 * @returns {Placement[]}
 */
function backs(seat, count, { places, face }) {
  const step = places.length === 3 ? 4.6 : 6;
  return Array.from({ length: count }, (_, i) => {
    const slot = i % 2 ? (i + 1) / 2 : -i / 2;
    const pose = held(places[seat], face, slot * step);
    return { key: `back ${seat} ${i}`, bundle: `backs ${seat}`, pose, layer: LAYER.backs + 10 + slot };
  });
}

/** @param {Scene} scene @param {Layout} layout @returns {Placement[]} */
function hand({ hand, lifted }, { fan }) {
  const cards = hand ?? [];
  return spread(fan, cards).map(({ pose, strip }, i) => ({
    key: cards[i],
    card: cards[i],
    pose: lifted.has(cards[i]) ? { ...pose, y: pose.y - fan.lift } : pose,
    layer: LAYER.hand,
    strip,
  }));
}

/** @param {Scene} scene @param {Layout} layout @returns {Placement[]} */
function passes({ hand, piles, passStep, outgoing, incoming }, { slots, places, face, middle }) {
  const players = piles.length;
  /** @param {Pose} pose @param {number} i @param {number} count @param {number} gap */
  const inPile = (pose, i, count, gap) => {
    const offset = i - (count - 1) / 2;
    return { ...pose, x: pose.x + offset * pose.width * gap, turn: offset * 5 };
  };
  /** @param {number} seat @param {number} i */
  const faceDown = (seat, i) => inPile({ ...slots[seat], width: slots[seat].width * 0.6 }, i, piles[seat], 0.16);
  /** @param {number} seat */
  const toReceiver = (seat) => [held(places[(seat + passStep) % players], face)];

  const theirs = piles.flatMap((count, seat) =>
    Array.from({ length: seat === 0 && hand ? 0 : count }, (_, i) => ({
      key: `pile ${seat} ${i}`,
      pose: faceDown(seat, i),
      layer: LAYER.piles + i,
      from: held(places[seat], face),
      // The pile that comes to the player turns face up where it lies.
      exit: hand && (seat + passStep) % players === 0 ? undefined : toReceiver(seat),
    })),
  );
  const mine = outgoing.map((card, i) => ({
    key: card,
    card,
    pose: inPile({ ...slots[0], width: slots[0].width * 0.7 }, i, outgoing.length, 0.32),
    layer: LAYER.trick + i,
    exit: toReceiver(0),
  }));
  const arriving = incoming.map((card, i) => ({
    key: card,
    card,
    pose: inPile({ ...slots[0], ...middle }, i, incoming.length, 0.72),
    layer: LAYER.trick + 5 + i,
    from: faceDown((players - passStep) % players, 1),
    marks: "received",
  }));
  return [...theirs, ...mine, ...arriving];
}

/** @param {Scene} scene @param {Layout} layout @param {Pose} pack @returns {Placement[]} */
function kitty({ kitty: { backs, faces, taker }, dealing, hand }, { kitty: spot, slots, places, face, middle }, pack) {
  /** @param {Pose} pose @param {number} i @param {number} count @param {number} gap */
  const inRow = (pose, i, count, gap) => {
    const offset = i - (count - 1) / 2;
    return { ...pose, x: pose.x + offset * pose.width * gap, turn: offset * 4 };
  };
  const exit = taker === null ? undefined : [{ ...places[taker], turn: 0, width: face * 0.5 }];
  const down = Array.from({ length: backs }, (_, i) => ({
    key: `kitty ${i}`,
    pose: inRow(spot, i, backs, 0.2),
    layer: LAYER.kitty + i,
    ...(dealing && { from: pack, delay: DEAL_SPAN }),
    // The player's own turns face up where it lies.
    exit: hand && taker === 0 ? undefined : exit,
  }));
  const up = faces.map((card, i) => ({
    key: card,
    card,
    pose: inRow({ ...slots[0], ...middle }, i, faces.length, Math.min(0.72, 2.2 / faces.length)),
    layer: LAYER.piles + i,
    from: spot,
    exit,
  }));
  return [...down, ...up];
}

/** @param {Scene} scene @param {Layout} layout @returns {Placement[]} */
function trick({ trick, winner }, { slots, places, face }) {
  return trick.map(([seat, card], i) => {
    // No two cards land at quite the same angle, but each always lands at its own.
    const turn = ((card.charCodeAt(0) * 7 + card.charCodeAt(1) * 3) % 7) - 3;
    const won = seat === winner;
    return {
      key: card,
      card,
      pose: { ...slots[seat], turn: won ? 0 : turn, width: slots[seat].width * (won ? 1.06 : 1) },
      layer: LAYER.trick + (won ? 9 : i),
      from: held(places[seat], face),
      exit:
        winner === null
          ? undefined
          : [
              { ...slots[winner], turn },
              { ...places[winner], turn, width: face * 0.5 },
            ],
      marks: won ? "winning" : "",
    };
  });
}
