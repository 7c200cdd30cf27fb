/** The form behind "Customise": a control for every house rule, over a draft that may not yet add up. */

import { html, live, nothing, repeat } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { plain, prose, t } from "../../shell/words.js";
import { cardFace, cardName, cardText, RANKS, SUITS } from "../../table/cards.js";

/** @import {Catalogue, Rules} from "./descriptions.js" */
/** @typedef {{draft: Rules, catalogue: Catalogue, change(fields: Rules): void}} Form */

const suitCards = (/** @type {string} */ suit) => [...RANKS].map((rank) => rank + suit);
const HEARTS = suitCards("H");
const STEPS = ["left", "right", "across", "hold"];

/** What rules mean by leaving a key out. */
const UNSAID = { partners: "none", partners_moon: "one-player", kitty: "none", queen_lead: "any-time", rebate: 0 };

/** @param {(card: string, index: number) => number} points */
const heartsAt = (points) => Object.fromEntries(HEARTS.map((card, index) => [card, points(card, index)]));
/** @param {Rules} draft @param {string} step */
const isPossible = (draft, step) => step !== "across" || draft.players % 2 === 0;

/** @param {Rules} rules */
export function draftOf(rules) {
  const values = { QS: 13, ...heartsAt(() => 1), ...rules.values };
  const inPack = HEARTS.filter((card) => !rules.removed.includes(card));
  const atRank = inPack.every((card) => values[card] === RANKS.indexOf(card[0]) + 2);
  const hearts = new Set(inPack.map((card) => values[card])).size === 1 ? "same" : atRank ? "rank" : "each";
  const sun = typeof rules.sun === "number" ? { sun: "worth", sunWorth: rules.sun } : { sunWorth: 39 };
  const moon = { hasMoonWorth: "moon_worth" in rules, moon_worth: rules.moon_worth ?? 150 };
  return { ...UNSAID, ...rules, ...sun, ...moon, values, hearts };
}

/**
 * What a draft means. It remembers choices that do not apply just now, so that they come back.
 * @param {Rules} draft
 */
export function rulesOf({ hearts, sunWorth, hasMoonWorth, ...draft }) {
  const partners = draft.players % 2 ? "none" : draft.partners;
  const cycle = draft.pass_cycle.filter((/** @type {string} */ step) => isPossible(draft, step));
  return {
    ...draft,
    pass_cycle: cycle.length ? cycle : ["hold"],
    sun: draft.moon === "none" ? "same" : draft.sun === "worth" ? sunWorth : draft.sun,
    moon_worth: hasMoonWorth && draft.moon !== "none" ? draft.moon_worth : undefined,
    queen_lead: draft.hearts_broken_by === "not-needed" ? "any-time" : draft.queen_lead,
    partners,
    partners_moon: partners === "none" || draft.moon === "none" ? "one-player" : draft.partners_moon,
    exact_target: draft.deals ? "ends" : draft.exact_target,
    values: Object.fromEntries(Object.entries(draft.values).filter(([card]) => !draft.removed.includes(card))),
  };
}

/** @param {Form} form */
export function rulesForm(form) {
  const { draft, catalogue, change } = form;
  const { limits } = catalogue;
  const topics = worded(catalogue.topics);
  const [least] = limits.no_trick_bonus;
  const hasPartners = rulesOf(draft).partners !== "none";
  /** Only a table with no kitty needs cards left out. @param {number} players @param {string} kitty */
  const usuallyRemoved = (players, kitty) => (kitty === "none" ? catalogue.usually_removed[players] : []);
  /** @param {Rules} fields */
  function changeKitty({ kitty }) {
    const isUsual = `${draft.removed}` === `${usuallyRemoved(draft.players, draft.kitty)}`;
    change({ kitty, removed: isUsual ? usuallyRemoved(draft.players, kitty) : draft.removed });
  }
  /** @param {string} key @param {Record<string, string>} [more] choices */
  const choice = (key, more, set = change) =>
    html`<label class="field">
      <span>${prose(catalogue.topics[key])}</span>
      <select @change=${(/** @type {any} */ event) => set({ [key]: event.target.value })}>
        ${Object.entries({ ...worded(catalogue.choices[key]), ...more }).map(
          ([value, label]) => html`<option value=${value} .selected=${live(value === draft[key])}>${label}</option>`,
        )}
      </select>
    </label>`;
  return html`<div class="rules-form">
    ${group(t("house-table"), [
      segments(topics.players, upTo(limits.players), draft.players, (players) =>
        change({ players, removed: usuallyRemoved(players, draft.kitty) }),
      ),
      draft.players % 2 ? nothing : choice("partners"),
      choice("kitty", {}, changeKitty),
      removedCards(form),
    ])}
    ${group(t("house-passing"), [
      passCycle(form),
      segments(topics.pass_count, upTo(limits.pass_count), draft.pass_count, (count) => change({ pass_count: count })),
    ])}
    ${group(t("house-play"), [
      choice("first_lead"),
      choice("first_trick_penalties"),
      choice("hearts_broken_by"),
      draft.hearts_broken_by === "not-needed" ? nothing : [choice("queen_lead"), choice("only_queen_and_hearts")],
    ])}
    ${group(t("house-values"), cardValues(form))}
    ${group(t("house-moons"), [
      choice("moon"),
      draft.moon === "none"
        ? nothing
        : segments(topics.moon_worth, [[false, t("house-moon-all")], [true, t("house-moon-number")]], draft.hasMoonWorth, (hasMoonWorth) =>
            change({ hasMoonWorth }),
          ),
      draft.moon !== "none" && draft.hasMoonWorth
        ? numberField(t("house-moon-worth"), draft.moon_worth, limits.moon_worth, (worth) => change({ moon_worth: worth }))
        : nothing,
      draft.moon !== "none" && hasPartners ? choice("partners_moon") : nothing,
      draft.moon === "none" ? nothing : choice("sun", { worth: t("house-sun-number") }),
      draft.moon !== "none" && draft.sun === "worth"
        ? numberField(t("house-sun-worth"), draft.sunWorth, limits.sun, (sunWorth) => change({ sunWorth }))
        : nothing,
      // People write this bonus as 5 and as -5.
      numberField(t("house-no-trick"), -draft.no_trick_bonus, [least, -least], (points) =>
        change({ no_trick_bonus: -Math.abs(points) }),
      ),
    ])}
    ${group(t("house-end"), [
      segments(topics.target, [[false, t("house-at-a-target")], [true, t("house-after-deals")]], Boolean(draft.deals), (fixed) =>
        change({ deals: fixed ? 2 * draft.players : undefined }),
      ),
      endField(draft, limits, change),
      draft.deals ? nothing : choice("exact_target"),
      numberField(topics.rebate, draft.rebate, limits.rebate, (rebate) => change({ rebate })),
      html`<p class="muted small-print">${t("house-rebate-detail")}</p>`,
      choice("tie"),
    ])}
  </div>`;
}

/**
 * The target, or the number of deals where that ends the game instead.
 * @param {Rules} rules @param {Catalogue["limits"]} limits @param {Form["change"]} change
 */
export function endField(rules, limits, change) {
  const [key, label] = rules.deals ? ["deals", t("house-deals")] : ["target", t("home-target")];
  return numberField(label, rules[key], limits[key], (value) => change({ [key]: value }));
}

/** @param {string} title @param {unknown} fields */
const group = (title, fields) => html`<section class="panel stack"><h3>${title}</h3>${fields}</section>`;

/** @param {[number, number]} limits @returns {[number, string][]} */
export const upTo = ([least, most]) => Array.from({ length: most - least + 1 }, (_, n) => [least + n, `${least + n}`]);

/**
 * @template T
 * @param {string} label @param {[T, string][]} options @param {T} chosen @param {(value: T) => void} choose
 */
export function segments(label, options, chosen, choose) {
  return html`<fieldset class="field">
    <legend>${label}</legend>
    <div class="segmented">
      ${options.map(
        ([value, text]) =>
          html`<label>
            <input type="radio" name=${label} .checked=${live(value === chosen)} @change=${() => choose(value)} />
            <span>${text}</span>
          </label>`,
      )}
    </div>
  </fieldset>`;
}

/** @param {unknown} label @param {number} value @param {[number, number]} limits @param {(value: number) => void} set */
function numberField(label, value, [least, most], set) {
  /** @param {{target: HTMLInputElement}} event */
  function typed({ target }) {
    // A number out of range stays as it was typed, and is refused with the reason.
    if (target.value === "") target.value = `${value}`;
    else set(target.valueAsNumber);
  }
  return html`<label class="number-field">
    <span>${label}</span>
    <input type="number" min=${least} max=${most} .value=${`${value}`} @change=${typed} />
  </label>`;
}

/** A list of the cards not among `taken`. Choosing one adds it.
 * @param {string} label @param {string[]} taken @param {(card: string) => void} add */
function cardAdder(label, taken, add) {
  /** Arrow keys choose every card on the way, so from a keyboard it is added on Enter or on leaving. @param {any} event */
  function handle({ type, key, currentTarget: select }) {
    if (type === "keydown" || type === "pointerdown") select.toggleAttribute("data-browsing", Boolean(key) && key !== "Enter");
    const card = select.value;
    if (!card || (type !== "blur" && select.hasAttribute("data-browsing"))) return;
    select.value = "";
    add(card);
  }
  const suits = [...SUITS].map((suit) => ({ suit, cards: suitCards(suit).filter((card) => !taken.includes(card)) }));
  return html`<select aria-label=${label} @change=${handle} @blur=${handle} @keydown=${handle} @pointerdown=${handle}>
    <option value="">${t("house-prompt", { label })}</option>
    ${suits.map(({ suit, cards }) =>
      cards.length
        ? html`<optgroup label=${t("board-suit", { suit })}>
            ${cards.map((card) => html`<option value=${card}>${cardName(card)}</option>`)}
          </optgroup>`
        : nothing,
    )}
  </select>`;
}

/** A button that takes itself away, and leaves the focus in its group.
 * @param {string} label @param {unknown} content @param {() => void} remove */
function removable(label, content, remove) {
  /** @param {{currentTarget: HTMLElement}} event */
  function click({ currentTarget }) {
    const around = /** @type {HTMLElement | null} */ (currentTarget.closest("[tabindex]"));
    around?.focus({ preventScroll: true });
    remove();
  }
  return html`<button class="token" aria-label=${label} @click=${click}>${content}${icon("close")}</button>`;
}

/** @param {Form} form */
function removedCards({ draft, catalogue, change }) {
  /** @type {string[]} */
  const removed = draft.removed;
  const without = (/** @type {string} */ card) => change({ removed: removed.filter((each) => each !== card) });
  return html`<fieldset class="field" tabindex="-1">
    <legend>${prose(catalogue.topics.removed)}</legend>
    <div class="tokens">
      ${removed.map((card) => removable(t("house-put-back", { card }), cardText(card), () => without(card)))}
      ${removed.length ? nothing : html`<span class="muted">${t("house-whole-pack")}</span>`}
    </div>
    ${cardAdder(t("house-leave-out"), removed, (card) => change({ removed: [...removed, card] }))}
  </fieldset>`;
}

/** @param {Form} form */
function passCycle({ draft, catalogue, change }) {
  /** @type {string[]} */
  const cycle = draft.pass_cycle;
  const isFull = cycle.length >= catalogue.limits.pass_cycle[1];
  const steps = [...cycle.entries()].filter(([, step]) => isPossible(draft, step));
  return html`<fieldset class="field" tabindex="-1">
    <legend>${t("house-cycle")}</legend>
    <div class="tokens">
      ${steps.map(([index, step], place) =>
        removable(t("house-remove-step", { number: place + 1, step }), t("house-step", { step }), () =>
          change({ pass_cycle: cycle.filter((_, other) => other !== index) }),
        ),
      )}
      ${steps.length ? nothing : html`<span class="muted">${t("house-no-pass")}</span>`}
    </div>
    <div class="tokens">
      ${STEPS.map(
        (step) =>
          html`<button
            class="token add"
            aria-label=${t("house-add-step", { step })}
            ?disabled=${isFull || !isPossible(draft, step)}
            @click=${() => change({ pass_cycle: [...cycle, step] })}
          >
            ${icon("add")}${t("house-step", { step })}
          </button>`,
      )}
    </div>
  </fieldset>`;
}

/** @param {Form} form */
function cardValues({ draft, catalogue, change }) {
  const limits = catalogue.limits.value;
  const setValues = (/** @type {Rules} */ values) => change({ values: { ...draft.values, ...values } });
  const listed = Object.keys(draft.values).filter(
    (card) => !draft.removed.includes(card) && (card[1] !== "H" || draft.hearts === "each"),
  );
  /** @param {string} hearts */
  function setHearts(hearts) {
    const values = hearts === "each" ? {} : heartsAt((_, index) => (hearts === "rank" ? index + 2 : 1));
    change({ hearts, values: { ...draft.values, ...values } });
  }
  /** @param {unknown} text @param {string} card */
  const label = (text, card) => html`<span aria-hidden="true">${cardFace(card, { large: true })}</span>${text}`;
  const aHeart = HEARTS.filter((card) => !draft.removed.includes(card)).at(-1) ?? "AH";
  return html`${segments(t("house-hearts"), [["same", t("house-hearts-alike")], ["rank", t("house-hearts-by-rank")], ["each", t("house-hearts-one-by-one")]], draft.hearts, setHearts)}
    ${draft.hearts === "same"
      ? numberField(label(t("house-each-heart"), aHeart), draft.values[aHeart], limits, (n) => setValues(heartsAt(() => n)))
      : nothing}
    ${repeat(
      listed,
      (card) => card,
      (card) => numberField(label(cardName(card), card), draft.values[card], limits, (n) => setValues({ [card]: n })),
    )}
    ${cardAdder(t("house-score-another"), [...listed, ...HEARTS, ...draft.removed], (card) => setValues({ [card]: 10 }))}
    <p class="muted small-print">${t("house-values-detail")}</p>`;
}

/** @param {Record<string, import("../../shell/words.js").Said>} labels */
const worded = (labels) => Object.fromEntries(Object.entries(labels).map(([key, said]) => [key, plain(said)]));
