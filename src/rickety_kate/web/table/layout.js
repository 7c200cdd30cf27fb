/** Where everything goes, for any screen and three to six players. All in pixels from the stage's top left. */

import { planFan, TALL } from "./fan.js";

/**
 * @typedef {import("./fan.js").Pose} Pose
 * @typedef {{left: number, top: number, right: number, bottom: number}} Box
 * @typedef {{x: number, y: number, flat: boolean, facing?: number}} Place the centre of a face.
 *   A flat one has its label beside it, and `facing` leans its cards away from the edge of the screen.
 * @typedef {ReturnType<typeof layOut>} Layout
 */

/**
 * Each player's card in the trick, clockwise from the bottom, in card widths and heights from the middle.
 * @type {Record<number, [number, number][]>}
 */
const TRICK = {
  3: [
    [0, 0.55],
    [-0.58, -0.53],
    [0.58, -0.53],
  ],
  4: [
    [0, 0.54],
    [-1.08, 0],
    [0, -0.54],
    [1.08, 0],
  ],
  5: [
    [0, 0.57],
    [-1.09, 0.48],
    [-0.56, -0.57],
    [0.56, -0.57],
    [1.09, 0.48],
  ],
  6: [
    [0, 0.57],
    [-1.09, 0.5],
    [-1.09, -0.54],
    [0, -0.57],
    [1.09, -0.54],
    [1.09, 0.5],
  ],
};
/**
 * Where a kitty lies, likewise: in a corner that the trick leaves free, or under a trick that leaves none.
 * @type {Record<number, [number, number]>}
 */
const KITTY = { 3: [-1.12, 0.62], 4: [-1.1, -0.84], 5: [-1.36, -0.5], 6: [0, 0] };
/** How far left of its middle a flat seat's face is, in units. */
const FLAT_LEAN = 22;
const TRICK_BOX = { width: 3.3, height: 2.24 };

/** @param {number} low @param {number} value @param {number} high */
const clamp = (low, value, high) => Math.max(low, Math.min(value, high));

/**
 * The sizes that follow from the screen alone.
 * @param {number} width
 * @param {number} height
 */
export function measure(width, height) {
  const wide = width >= 540 && width > height * 1.15;
  const short = wide && height < 500;
  const room = clamp(0, Math.min(width / (wide ? 760 : 400), height / (wide ? 480 : 700)) - 1, 2.4);
  const unit = 1 + room * 0.36;
  const face = (short ? 40 : 44) * (1 + room * 0.85);
  const plate = { width: Math.max(70 * unit, face * 1.7), above: face * 1.02, below: face / 2 + 32 * unit };
  const panelWidth = short ? width * 0.36 : clamp(250, width * 0.25, 330 * unit);
  return { wide, short, unit, face, plate, panelWidth, bar: 46 * unit };
}

/**
 * @param {{width: number, height: number, players: number, handSize: number, panelHeight: number}} screen
 *   a spectator's `handSize` is 0, and `panelHeight` is 0 while there is no panel
 */
export function layOut({ width, height, players, handSize, panelHeight }) {
  const sizes = measure(width, height);
  const { wide, short, unit, face, plate, bar } = sizes;
  const aside = wide && panelHeight ? sizes.panelWidth + 8 : 0;
  // Sideways on a phone the hand needs the whole width, so the panel ends above it.
  const centre = (short ? width : width - aside) / 2;
  const flank = wide ? plate.width + 14 * unit : 7;
  const fan = planFan({
    centre,
    bottom: height - (short ? 3 : 7 * unit),
    room: 2 * (centre - flank),
    widest: height * (wide ? (short ? 0.172 : 0.15) : 0.125),
    count: handSize || 13,
    mayStack: !wide,
  });

  const dockHeight = wide || !handSize ? 0 : face + 6 * unit;
  const handTop = handSize ? fan.top - fan.lift : height - plate.above - plate.below - 8 * unit;
  const promptBottom = handTop - dockHeight - 2 * unit;
  const arena = {
    left: 0,
    top: wide ? bar : bar + panelHeight,
    right: width - aside,
    bottom: promptBottom - (short ? 30 : 38) * unit,
  };
  const top = topPlace(sizes, arena, centre);
  const ceiling = players % 2 ? arena.top + 4 * unit : top.y + (top.flat ? face / 2 + 3 : plate.below + 2 * unit);
  const middle = { x: arena.right / 2, y: (ceiling + arena.bottom) / 2 };
  const cardWidth = Math.min(
    fan.width * 1.04,
    (arena.right - 2 * plate.width - 4) / TRICK_BOX.width,
    (arena.bottom - ceiling) / TRICK_BOX.height / TALL,
  );

  const feltBottom = handSize ? fan.y : handTop + plate.above;
  const feltTop = Math.max(top.y, arena.top + (short ? -14 : 12));
  const reach = Math.min(middle.x - plate.width / 2 - (wide ? 10 * unit : 3), (feltBottom - feltTop) * 0.98);
  const overhang = wide ? face * 0.1 : plate.width / 2 - 1;
  const felt = {
    left: middle.x - reach - overhang,
    right: middle.x + reach + overhang,
    top: feltTop,
    bottom: feltBottom,
  };

  const inset = clamp(0, reach - (cardWidth * TRICK_BOX.width + plate.width) / 2 - 6, reach * 0.24);
  const left = sidePlaces(
    players,
    { top: arena.top, bottom: wide ? handTop : promptBottom - 34 * unit },
    middle.y,
    plate,
  );
  const flatReach = Math.min(middle.x - 78 * unit, Math.max(reach, (cardWidth * TRICK_BOX.width) / 2 + 100 * unit));
  /** @param {number} side -1 for the left @returns {Place[]} */
  const along = (side) =>
    left.map(({ y, upper, flat = false }) => ({
      x: flat ? middle.x + side * flatReach - FLAT_LEAN * unit : middle.x + side * (reach - upper * inset),
      y,
      flat,
      facing: -side * 16,
    }));
  const beside = Math.min(centre - flank / 2, fan.reach + fan.width / 2 + flank * 0.7);
  const own = wide
    ? { x: centre - beside, y: height - plate.below - 6 * unit, flat: false }
    : {
        x: Math.max(10 * unit, centre - fan.reach - fan.width / 2) + face / 2,
        y: handTop - dockHeight / 2,
        flat: true,
      };
  const bottom = handSize ? own : { x: centre, y: feltBottom, flat: false };

  return {
    ...sizes,
    fan,
    felt,
    middle,
    cardWidth,
    handTop,
    promptBottom,
    /** Where the tools by the hand go: their middle when the screen is wide, else their right edge. */
    tools: wide ? { x: centre + beside, y: height - 8 * unit } : { x: width - own.x + face / 2, y: own.y },
    /** Clockwise from the bottom, like `slots`. @type {Place[]} */
    places: [bottom, ...along(-1), ...(players % 2 ? [] : [top]), ...along(1).reverse()],
    /** @type {Pose} */
    kitty: {
      x: middle.x + KITTY[players][0] * cardWidth,
      y: middle.y + KITTY[players][1] * cardWidth * TALL,
      turn: 0,
      width: cardWidth * 0.44,
    },
    /** @type {Pose[]} */
    slots: TRICK[players].map(([x, y]) => ({
      x: middle.x + x * cardWidth,
      y: middle.y + y * cardWidth * TALL,
      turn: 0,
      width: cardWidth,
    })),
  };
}

/**
 * The seat across the table. It sits in the bar's empty middle when there is one, and lies flat when height is scarce.
 * @param {ReturnType<typeof measure>} sizes
 * @param {Box} arena
 * @param {number} centre
 * @returns {Place}
 */
function topPlace({ wide, short, unit, face, plate }, arena, centre) {
  const flat = short || (!wide && arena.bottom - arena.top < 290 * unit);
  const y = (wide ? 4 * unit : arena.top + 2) + (flat ? face / 2 + 2 : plate.above);
  return { x: centre - (flat ? FLAT_LEAN * unit : 0), y, flat };
}

/**
 * The seats down one side, lowest first. `upper` is how far the table's curve brings one in, from 0 to 1.
 * @param {number} players
 * @param {{top: number, bottom: number}} span
 * @param {number} middle
 * @param {{above: number, below: number}} plate
 * @returns {{y: number, upper: number, flat?: boolean}[]}
 */
function sidePlaces(players, span, middle, { above, below }) {
  const [highest, lowest] = [span.top + above, span.bottom - below];
  if (players === 3) return [{ y: Math.max(highest, middle - (middle - span.top) * 0.42), upper: 0.35 }];
  if (players === 4) return [{ y: clamp(highest, middle - 4, lowest), upper: 0 }];
  if (lowest - highest < above + below) {
    // There is no room for one over the other with their names beneath.
    return [0.62, 0.22].map((share) => ({ y: span.top + (span.bottom - span.top) * share, upper: 0, flat: true }));
  }
  const apart = Math.max(above + below, (lowest - highest) * 0.72);
  const lower = clamp(highest + apart, middle + apart * 0.42, lowest);
  return [
    { y: lower, upper: 0 },
    { y: lower - apart, upper: 1 },
  ];
}
