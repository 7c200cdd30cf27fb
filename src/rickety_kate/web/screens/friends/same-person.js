/** One person under two names: asking a newcomer whether they have been here before, and the host's merging two. */

import { html, live, nothing } from "../../shell/html.js";
import { store, stored } from "../../shell/settings.js";
import { t } from "../../shell/words.js";
import { commandButton, newsItem, rulesOver } from "../../widgets/party-requests.js";

/** @import {Party} from "./party.js" */
/** @typedef {{id: number, name: string, seat?: number | null, there?: boolean}} Known one who has left has no seat, and is not there */

const DENIALS_KEY = "not-me/1";
const DENIALS_KEPT = 50;

/** Someone who gives a name that is taken becomes "Bo 2". @param {string} name @param {string} other */
export const isCalled = (name, other) => [name, name.replace(/ \d+$/, "")].some((each) => each.toLowerCase() === other.toLowerCase());

/** For someone who typed their old name at the door. @param {Party} party */
export function haveYouBeenHere(party) {
  const { me } = party;
  if (!me || party.state.you.stand_in) return null;
  const denials = stored(DENIALS_KEY, /** @type {string[]} */ ([]));
  /** @param {Known} person */
  const denial = ({ id }) => `${party.friends.party.id} ${me.id} ${id}`;
  const earlier = party.everyone.find((each) => each.id < me.id && isCalled(me.name, each.name) && !denials.includes(denial(each)));
  if (!earlier) return null;
  const deny = () => {
    store(DENIALS_KEY, [...denials, denial(earlier)].slice(-DENIALS_KEPT));
    party.redraw();
  };
  const { name, id } = earlier;
  return newsItem("key", t("party-been-here", { name }), [
    commandButton(party, t("lobby-i-am", { name }), { type: "ask_to_be", member: id }),
    html`<button class="button small" @click=${deny}>${t("party-someone-else")}</button>`,
  ]);
}

/** @param {Party} party @returns {Known[]} */
const mergeable = (party) => party.everyone.filter(({ id }) => rulesOver(party, id));

/** @param {Party} party */
export const mayMerge = (party) => mergeable(party).length > 1;

/** Why two cannot be one just now, if they cannot. @param {Party} party @param {Known} one @param {Known} other */
function obstacle({ state: { phase } }, one, other) {
  if (one.there && other.there) return t("ladder-merge-both-here");
  return phase !== "lobby" && phase !== "over" && one.seat != null && other.seat != null ? t("ladder-merge-both-playing") : "";
}

/** @param {Party} party */
export function offerMerge(party) {
  const people = mergeable(party);
  const namesakes = people.flatMap((one) => people.flatMap((other) => (other.id < one.id && isCalled(one.name, other.name) ? [[one.id, other.id]] : [])));
  /** Who goes, and who stays. @type {(number | null)[]} */
  const chosen = namesakes[0] ?? [null, null];
  /** @param {Known} person */
  function described({ id, name }) {
    const lines = party.details?.seasons.flatMap(({ ladder }) => ladder.filter(({ member }) => member === id)) ?? [];
    const games = lines.reduce((sum, line) => sum + line.games, 0);
    return t(party.member(id) ? "ladder-merge-member" : "ladder-merge-former", { name, games });
  }
  /** @param {string} label @param {number} at */
  function field(label, at) {
    /** @param {{target: HTMLSelectElement}} event */
    const choose = ({ target }) => {
      chosen[at] = target.value ? Number(target.value) : null;
      dialog.update();
    };
    return html`<label class="field">
      <span>${label}</span>
      <select @change=${choose}>
        <option value="" .selected=${live(chosen[at] === null)}>${t("ladder-merge-choose")}</option>
        ${mergeable(party).map(
          (each) => html`<option value=${each.id} ?disabled=${each.id === chosen[1 - at]} .selected=${live(each.id === chosen[at])}>${described(each)}</option>`,
        )}
      </select>
    </label>`;
  }
  function body() {
    const [one, other] = chosen.map((id) => mergeable(party).find((each) => each.id === id));
    const problem = one && other && obstacle(party, one, other);
    const merge = async () => one && other && (await party.act({ type: "merge", member: one.id, into: other.id })) && dialog.close();
    return html`<p class="muted">${t("ladder-merge-about")}</p>
      ${field(t("ladder-merge-one"), 0)}${field(t("ladder-merge-other"), 1)}
      <div role="status">
        ${problem ? html`<p class="notice">${problem}</p>` : one && other ? html`<p>${t("ladder-merge-outcome", { name: other.name })}</p>` : nothing}
      </div>
      <div class="row end">
        <button class="button" @click=${() => dialog.close()}>${t("shell-cancel")}</button>
        <button class="button danger" ?disabled=${!one || !other || Boolean(problem)} @click=${merge}>${t("ladder-merge-yes")}</button>
      </div>`;
  }
  const dialog = party.open(t("ladder-merge"), body, { isForm: true });
}
