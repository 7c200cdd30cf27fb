/** Writing down one deal, with a thumb. The game checks it and scores it at each tap. */

import { call, LinkError } from "../../link/link.js";
import { confirmDialog, openDialog } from "../../shell/dialog.js";
import { html, live, nothing } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { reasonFor } from "../../shell/toast.js";
import { cardName, cardText, prose, say, signed, t, verbatim } from "../../shell/words.js";
import { segments } from "../../widgets/rules/form.js";

/**
 * @import {PadState, Pile, Trial} from "../../link/wire.js"
 * @typedef {{taken: Record<string, (number | null)[]>, trickless: number[], sun: boolean, moon: "add" | "subtract"}} Draft
 */

const STALE = 409;

/** A new deal that was begun and closed, by pad and number. @type {Map<string, Draft>} */
const begun = new Map();

/**
 * @param {PadState} pad
 * @param {number} number
 * @returns {Promise<PadState | null>} the pad, if it has changed
 */
export async function enterDeal(pad, number) {
  const { names, piles, rules } = pad;
  const written = pad.deals[number - 1];
  const blank = Object.fromEntries(piles.map(({ cards }) => [cards[0], names.map(() => null)]));
  /** @type {Draft} */
  const draft = begun.get(`${pad.id} ${number}`) ?? { trickless: [], sun: false, moon: "add", ...structuredClone(written ?? { taken: blank }) };
  /** Whose count each keypad sets. @type {Record<string, number>} */
  const cursors = {};
  /** @type {Trial} */
  let trial = { problem: null, row: null };
  let asked = 0;
  let wantsReason = false;
  /** @type {PadState | null} */
  let newer = null;

  const isFilledIn = () => Object.values(draft.taken).every((counts) => !counts.includes(null));
  /** @param {Pile} pile */
  const uncounted = ({ cards }) => draft.taken[cards[0]].reduce((/** @type {number} */ rest, each) => rest - (each ?? 0), cards.length);
  const isOvercounted = () => piles.some((pile) => uncounted(pile) < 0);
  const deal = () => ({
    ...draft,
    taken: Object.fromEntries(Object.entries(draft.taken).map(([card, counts]) => [card, counts.map((count) => count ?? 0)])),
  });

  async function check() {
    const ticket = ++asked;
    dialog.update();
    const answer = await call("try_pad_deal", { pad: pad.id, number, deal: deal() }).catch(failed);
    if (ticket !== asked) return;
    trial = answer;
    dialog.update();
  }

  /** @param {(revision: number) => Promise<PadState>} change */
  async function commit(change) {
    try {
      const changed = await change((newer ?? pad).revision);
      begun.delete(`${pad.id} ${number}`);
      dialog.close(changed);
    } catch (error) {
      if (error instanceof LinkError && error.status === STALE) newer = await call("show_pad", { pad: pad.id }).catch(() => null);
      [trial, wantsReason] = [failed(error), true];
      dialog.update();
    }
  }

  const save = () => commit((revision) => call("write_pad_deal", { pad: pad.id, number, revision, deal: deal() }));

  async function strike() {
    if (!(await confirmDialog(t("pad-strike-title", { number }), t("pad-strike-detail"), t("pad-strike-yes"), "danger"))) return;
    await commit((revision) => call("strike_pad_deal", { pad: pad.id, number, revision }));
  }

  /** Once a count settles the others they are filled in, and otherwise the keypad moves on. @param {Pile} pile @param {number} count */
  function setCount(pile, count) {
    const { cards } = pile;
    const [counts, seat] = [draft.taken[cards[0]], cursors[cards[0]] ?? 0];
    counts[seat] = count;
    const left = uncounted(pile);
    const open = counts.flatMap((each, at) => (each === null ? [at] : []));
    if (left === 0 || (left > 0 && open.length === 1)) for (const at of open) counts[at] = left;
    else if (open.length) cursors[cards[0]] = open.find((at) => at > seat) ?? open[0];
    draft.sun = false;
    check();
  }

  /** @param {Pile} pile */
  function counter(pile) {
    const { cards, points } = pile;
    const [counts, cursor] = [draft.taken[cards[0]], cursors[cards[0]] ?? 0];
    /** @param {string} name @param {number} seat */
    const cell = (name, seat) =>
      html`<button aria-pressed=${seat === cursor} @click=${() => ((cursors[cards[0]] = seat), dialog.update())}>
        <bdi>${name}</bdi> <b>${counts[seat] ?? "–"}</b>
      </button>`;
    const keys = Array.from({ length: cards.length + 1 }, (_, n) => html`<button @click=${() => setCount(pile, n)}>${n}</button>`);
    return html`<fieldset class="field">
      <legend>${t("pad-hearts-taken", { points })}</legend>
      <div class="pad-players">${names.map(cell)}</div>
      <div class="pad-keys" role="group" aria-label=${t("pad-hearts-for", { points, name: names[cursor] })}>${keys}</div>
    </fieldset>`;
  }

  /** @param {unknown} legend @param {string} label @param {(seat: number) => boolean} isOn @param {(seat: number) => void} press */
  function who(legend, label, isOn, press) {
    return html`<fieldset class="field" aria-label=${label}>
      <legend>${legend}</legend>
      <div class="pad-players">
        ${names.map((name, seat) => html`<button aria-pressed=${isOn(seat)} @click=${() => (press(seat), check())}><bdi>${name}</bdi></button>`)}
      </div>
    </fieldset>`;
  }

  /** @param {Pile} pile */
  const taker = ({ cards: [card], points }) =>
    who(
      html`${say("pad-who-took", { card })} <span class="muted">${signed(points)}</span>`,
      cardName(card),
      (seat) => draft.taken[card][seat] === 1,
      (seat) => Object.assign(draft, { sun: false, taken: { ...draft.taken, [card]: names.map((_, at) => Number(at === seat)) } }),
    );

  /** @param {number} seat */
  function toggleTrickless(seat) {
    draft.trickless = draft.trickless.includes(seat) ? draft.trickless.filter((each) => each !== seat) : [...draft.trickless, seat];
  }

  function moon() {
    const shooter = trial.row?.shooter ?? null;
    if (shooter === null && !draft.sun) return nothing;
    /** @type {[Draft["moon"], string][]} */
    const ways = [["add", t("pad-moon-add")], ["subtract", t("pad-moon-subtract")]];
    return html`${shooter === null ? nothing : html`<p class="pad-moon">${icon("moon")} ${say("pad-moon", { name: html`<bdi>${names[shooter]}</bdi>` })}</p>`}
      ${rules.moon === "choose" ? segments(t("pad-moon-how"), ways, draft.moon, (way) => ((draft.moon = way), check())) : nothing}
      ${rules.sun === "same"
        ? nothing
        : html`<label class="switch">
            <span>${t("pad-sun")}</span>
            <input type="checkbox" role="switch" .checked=${live(draft.sun)} @change=${() => ((draft.sun = !draft.sun), check())} />
          </label>`}`;
  }

  function stillToCount() {
    const left = piles.map(uncounted);
    const parts = piles.flatMap(({ cards }, at) => (left[at] <= 0 ? [] : [cards.length > 1 ? t("pad-hearts", { hearts: left[at] }) : cardText(cards[0])]));
    if (!parts.length) return nothing;
    if (parts.length > 3) return t("pad-cards-to-count", { cards: left.reduce((sum, each) => sum + Math.max(each, 0), 0) });
    return say("pad-to-count", { items: parts });
  }

  function outcome() {
    const { problem, row } = trial;
    if (problem && (wantsReason || isFilledIn() || isOvercounted())) return html`<p class="notice bad">${prose(problem)}</p>`;
    if (!row) return html`<p class="muted">${stillToCount()}</p>`;
    return html`<p>${names.map((name, seat) => html`<span><bdi>${name}</bdi> <b>${signed(row.scores[seat])}</b></span> `)}</p>`;
  }

  const body = () =>
    html`<div class="pad-entry stack players-${names.length}">
        ${rules.kitty ? html`<p class="muted">${t("pad-kitty")}</p>` : nothing}
        ${piles.map((pile) => (pile.cards.length > 1 ? counter(pile) : taker(pile)))}
        ${rules.no_trick_bonus ? who(t("pad-trickless-question"), t("pad-trickless"), (seat) => draft.trickless.includes(seat), toggleTrickless) : nothing}
        ${moon()}
      </div>
      <div class="dialog-footer">
        <div class="pad-outcome" role="status">${outcome()}</div>
        <div class="pad-save">
          ${written ? html`<button class="icon-button" aria-label=${t("pad-strike")} @click=${strike}>${icon("trash")}</button>` : nothing}
          <button class="button primary large" @click=${save}>${icon("check")}${t("pad-save")}</button>
        </div>
      </div>`;

  if (!written) begun.set(`${pad.id} ${number}`, draft);
  const dialog = openDialog(t(written ? "pad-correct" : "shell-deal", { number }), body, { kind: "low", isForm: true });
  check();
  return (await dialog.closed) ?? newer;
}

/** @param {unknown} error @returns {Trial} */
const failed = (error) => ({ problem: verbatim(reasonFor(error)), row: null });
