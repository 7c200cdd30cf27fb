/** Australia, with the tour's road across it. The list beside it says all that it shows. */

import { html, svg } from "../../shell/html.js";
import { figure } from "../../shell/words.js";

/** Degrees east, and south. @type {Record<string, [number, number]>} */
const TOWNS = {
  hobart: [147.3, 42.9],
  melbourne: [145, 37.8],
  sydney: [151.2, 33.9],
  brisbane: [153, 27.5],
  cairns: [145.8, 16.9],
  darwin: [130.8, 12.5],
  "alice-springs": [133.9, 23.7],
  adelaide: [138.6, 34.9],
  kalgoorlie: [121.5, 30.7],
  perth: [115.9, 32],
};
/** Where the road bends on its way to a town, to keep out of the sea. @type {Record<string, number[]>} */
const BENDS = { brisbane: [151.7, 31], cairns: [149.4, 24, 145.5, 20], darwin: [140, 19.2, 134.5, 17], adelaide: [135.5, 29, 138.7, 31.5], kalgoorlie: [137.6, 31.6, 131, 30.3] };
const MAINLAND = [
  114.1, 21.8, 116.7, 20.6, 118.6, 20.3, 121, 19.6, 122.2, 18.1, 122.9, 16.4, 123.6, 17.3, 124.4, 15.6, 126, 14, 127.3, 13.9, 128.2, 15, 129.6, 15.1, 130.1, 13.2,
  131, 12.2, 132.6, 12.1, 132, 11.2, 135, 12.2, 136.9, 12.2, 135.9, 13.5, 135.5, 14.9, 138, 16.6, 140.6, 17.6, 141.6, 15.2, 141.7, 12.5, 142.5, 10.7, 143.7, 14.3,
  145.3, 14.9, 146.3, 18.9, 148.8, 20.3, 149.6, 22.3, 150.8, 22.6, 151.3, 23.9, 153, 25.3, 153.6, 28.6, 152.5, 32.4, 151.2, 33.9, 150.1, 36, 149.9, 37.5, 148, 37.9,
  146.4, 39.1, 144.9, 38.1, 143.5, 38.8, 140.6, 38, 139.4, 35.9, 138.2, 35.6, 138.2, 34.3, 137, 35.2, 137.8, 32.7, 135.7, 34.9, 134.1, 32.4, 131.2, 31.5, 126, 32.2,
  124.2, 33, 123.5, 33.9, 120, 33.9, 118, 35.1, 116, 34.8, 115, 34.1, 115.7, 32.6, 114.9, 29.2, 113.3, 26.1, 114.2, 26.2, 113.4, 24.3,
];
const TASMANIA = [144.7, 40.7, 146.4, 41.1, 148.2, 40.8, 148.2, 42.3, 147.8, 43.2, 146.7, 43.6, 145.4, 42.6];

/** @param {readonly number[]} degrees east and south, in turn */
const onMap = (degrees) => degrees.map((each, at) => Math.round(at % 2 ? (each - 9) * 11 : (each - 111) * 10));

/** @param {import("../../link/wire.js").StopLine[]} stops @param {string} [next] */
export function map(stops, next) {
  const towns = stops.map(({ id, best }, at) => {
    const [x, y] = onMap(TOWNS[id]);
    return svg`<g class="tour-town ${best === 1 ? "won" : id === next ? "next" : ""}"><circle cx=${x} cy=${y} r="14"></circle><text x=${x} y=${y + 5.5}>${figure(at + 1)}</text></g>`;
  });
  return html`<svg class="tour-map" viewBox="0 0 450 400" aria-hidden="true">
    ${[MAINLAND, TASMANIA].map((coast) => svg`<polygon points=${onMap(coast).join(" ")}></polygon>`)}
    <polyline points=${onMap(stops.flatMap(({ id }) => [...(BENDS[id] ?? []), ...TOWNS[id]])).join(" ")}></polyline>
    ${towns}
  </svg>`;
}
