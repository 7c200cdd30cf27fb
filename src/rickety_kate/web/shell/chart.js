/** Small charts. Lines stretch in an SVG while text and dots are HTML, so they stay legible at any width. */

import { html, nothing, svg } from "./html.js";
import { figure } from "./words.js";

const MOST_X_LABELS = 8;
const MOST_DOTS = 24;

/**
 * Round numbers from below a range to its top, in about four steps.
 * @param {number} low
 * @param {number} high
 */
function ticksFor(low, high) {
  const rough = (high - low || 1) / 5;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 2.5, 5].find((size) => size * power >= rough && (size !== 2.5 || power >= 10)) ?? 10);
  const first = Math.floor(low / step);
  const count = Math.max(1, Math.floor(high / step) - first);
  return Array.from({ length: count + 1 }, (_, i) => Number(((first + i) * step).toPrecision(10)));
}

/** With as many decimals as it has. @param {number} tick */
const tickText = (tick) => figure(tick, String(tick).split(".")[1]?.length);

/**
 * @typedef {object} LineChart
 * @property {string} label what a screen reader is told
 * @property {{name: string, values: (number | null)[]}[]} series a null leaves a gap
 * @property {(string | number)[]} [xLabels]
 * @property {string} [xTitle]
 * @property {{index: number, series?: number}[]} [marks] points to ring
 * @property {number} [selected] the index under the cursor
 * @property {(index: number) => void} [onSelect]
 * @property {{value: number, label: string}} [rule] a dashed level, such as the target
 * @property {{value: number, label: string}[]} [levels] the scale, lowest first, in place of round numbers from zero
 * @property {number[]} [margins] of a band about the first line, which is cut off at the chart's edges
 */

/** @param {LineChart} chart */
export function lineChart({ label, series, xLabels, xTitle, marks = [], selected, onSelect, rule, levels, margins }) {
  const count = Math.max(1, ...series.map((line) => line.values.length));
  const values = [...(levels?.map((level) => level.value) ?? [0, rule?.value ?? 0]), ...series.flatMap((line) => line.values.map((value) => value ?? 0))];
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const ticks = levels ? [] : ticksFor(least, most);
  const room = (most - least) / 8;
  const [low, high] = levels ? [least - room, most + room] : [ticks[0], Math.max(...ticks, ...values)];
  /** @param {number} index */
  const x = (index) => (count === 1 ? 50 : (100 * index) / (count - 1));
  /** @param {number} value */
  const y = (value) => (100 * (high - value)) / (high - low);
  /** @param {(number | null)[]} line */
  const path = (line) =>
    line.map((value, i) => (value === null ? "" : `${(line[i - 1] ?? null) === null ? "M" : "L"}${x(i)} ${y(value)}`));
  /** @param {1 | -1} side */
  const bandEdge = (side) => series[0].values.map((value, i) => `${x(i)},${Math.max(0, Math.min(100, y((value ?? 0) + side * (margins?.[i] ?? 0))))}`);
  /** The top two may be close, so the last is named above its line and the others below. @param {{value: number, label: string}} level */
  const levelLine = (level) =>
    html`<div class="chart-level ${level === levels?.at(-1) ? "top" : ""}" .style=${`top:${y(level.value)}%`}><span>${level.label} <b>${level.value}</b></span></div>`;
  /** @param {string} kind @param {number} line @param {number} index */
  const dot = (kind, line, index) => {
    const value = series[line]?.values[index] ?? null;
    if (value === null) return nothing;
    return html`<i class="${kind} series-${line % 6}" .style=${`left:${x(index)}%;top:${y(value)}%`}></i>`;
  };
  /** @param {MouseEvent} click */
  const select = (click) => {
    const plot = /** @type {Element} */ (click.currentTarget).getBoundingClientRect();
    onSelect?.(Math.max(0, Math.min(count - 1, Math.round(((click.clientX - plot.left) / plot.width) * (count - 1)))));
  };
  const labelled = Array.from({ length: count }, (_, i) => i).filter((i) => i % Math.ceil(count / (levels ? MOST_X_LABELS / 2 : MOST_X_LABELS)) === 0);

  return html`<figure class="chart ${levels ? "levelled" : ""}">
    <div class="chart-plot ${onSelect ? "selectable" : ""}" role="img" aria-label=${label} @click=${select}>
      ${ticks.map((tick) => html`<div class="chart-tick" .style=${`top:${y(tick)}%`}><span>${tickText(tick)}</span></div>`)}
      ${rule ? html`<div class="chart-rule" .style=${`top:${y(rule.value)}%`}><span>${rule.label}</span></div>` : nothing}
      ${levels?.map(levelLine)}
      ${selected === undefined ? nothing : html`<div class="chart-cursor" .style=${`left:${x(selected)}%`}></div>`}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        ${margins ? svg`<polygon class="series-0" points=${[...bandEdge(1), ...bandEdge(-1).reverse()].join(" ")} />` : nothing}
        ${series.map((line, i) => svg`<path class="series-${i % 6}" d=${path(line.values).join("")} />`)}
      </svg>
      ${count > MOST_DOTS ? nothing : series.map((line, s) => line.values.map((_, i) => dot("chart-dot", s, i)))}
      ${marks.map((mark) => dot("chart-mark", mark.series ?? 0, mark.index))}
      ${labelled.map((i) => html`<span class="chart-x" .style=${`left:${x(i)}%`}>${xLabels?.[i] ?? i + 1}</span>`)}
    </div>
    <figcaption>
      ${series.length > 1 ? series.map((line, i) => html`<span class="chart-key series-${i % 6}">${line.name}</span>`) : nothing}
      ${xTitle ? html`<span class="chart-title">${xTitle}</span>` : nothing}
    </figcaption>
  </figure>`;
}

/** @param {{label: string, bars: {name: string, value: number, text?: string}[]}} chart */
export function barChart({ label, bars }) {
  const longest = Math.max(...bars.map((bar) => bar.value)) || 1;
  return html`<ul class="bars" aria-label=${label}>
    ${bars.map(
      ({ name, value, text }) =>
        html`<li>
          <span>${name}</span>
          <span class="bar"><i .style=${`width:${(100 * Math.max(0, value)) / longest}%`}></i></span>
          <strong>${text ?? value}</strong>
        </li>`,
    )}
  </ul>`;
}
