/** Starting a score pad. */

import { call } from "../../link/link.js";
import { html, live, nothing } from "../../shell/html.js";
import { toastError } from "../../shell/toast.js";
import { t } from "../../shell/words.js";
import { padList } from "../../widgets/pad-list.js";
import { partyTitle } from "../../widgets/party-title.js";
import { showSetup } from "../../widgets/players-setup.js";
import { sameRules } from "../../widgets/rules/saved.js";
import { Keeper } from "./keeper.js";

/** @import {Party} from "../../link/wire.js" */
/** @import {Form} from "../../widgets/players-setup.js" */

/** A party's people as they sit, and its rules. @param {Party} party */
const asPlayedBy = ({ people, rules }) => ({ names: [...people].sort((a, b) => (a.seat ?? 9) - (b.seat ?? 9)).map(({ name }) => name), rules });

/** @type {import("../../shell/router.js").Screen} */
export default async function newPad(root, { query, signal }) {
  const partyId = query.get("party");
  const [{ pads }, { parties }, linked] = await Promise.all([
    call("list_pads"),
    call("parties"),
    partyId ? call("party", { table_id: partyId }) : null,
  ]);
  // Whoever has come from the lobby is still at the party while they type.
  if (linked && !signal.aborted) new Keeper(linked.id, signal, () => {});
  const choices = linked && !parties.some(({ id }) => id === linked.id) ? [linked, ...parties] : parties;
  let chosen = choices.find(({ id }) => id === linked?.id);
  /** The names and rules of the party that was last asked for. */
  let details = linked;
  /** Whoever is not one of the party by name is a guest. @param {string} name */
  const memberCalled = (name) => chosen?.people.find((each) => each.name.toLowerCase() === name.toLowerCase())?.id ?? null;
  /** @type {number | null} */
  let dealer = null;
  /** @param {string[]} names */
  const firstDealer = (names) => Math.min(dealer ?? Infinity, names.length - 1);
  /** @param {{target: HTMLSelectElement}} event */
  const chooseDealer = ({ target }) => (dealer = target.selectedIndex);
  /** The form as it was last drawn, since typing goes on while a party is fetched. @type {Form} */
  let form;

  /** Only a blank form is filled in unasked. @param {{target: HTMLSelectElement}} event */
  async function chooseParty({ target }) {
    chosen = choices.find(({ id }) => id === target.value);
    form.draw();
    const fetched = chosen && (await call("party", { table_id: chosen.id }).catch(toastError));
    if (!fetched || fetched.id !== chosen?.id) return;
    details = fetched;
    if (form.isBlank) form.fill(asPlayedBy(fetched));
    else form.draw();
  }

  /** @param {string[]} names */
  function offerToFill(names) {
    if (!details || details.id !== chosen?.id) return nothing;
    const given = asPlayedBy(details);
    const named = new Set(names.map(memberCalled).filter((id) => id !== null));
    if (sameRules(given.rules, form.rules) && named.size >= Math.min(names.length, given.names.length)) return nothing;
    return html`<button class="button small" type="button" @click=${() => form.fill(given)}>${t("pad-use-party")}</button>`;
  }

  /** @param {string[]} names */
  function partyField(names) {
    if (!choices.length) return nothing;
    const guests = chosen ? names.filter((name) => name && memberCalled(name) === null) : [];
    return html`<label class="number-field">
        <span>${t("pad-counts-toward")}</span>
        <select @change=${chooseParty}>
          <option value="">${t("pad-no-party")}</option>
          ${choices.map(({ id, name, host }) => html`<option value=${id} .selected=${id === chosen?.id}>${partyTitle(name, host)}</option>`)}
        </select>
      </label>
      ${guests.length ? html`<p class="muted small-print">${t("pad-guests", { names: guests })}</p>` : nothing} ${offerToFill(names)}`;
  }

  await showSetup(root, signal, {
    title: t("pad-title"),
    about: t("pad-about"),
    key: "score-pad-names",
    given: linked ? asPlayedBy(linked) : undefined,
    suggestions: [...new Set([...choices.flatMap(({ people }) => people.map(({ name }) => name)), ...pads.flatMap(({ names }) => names)])],
    more(names, drawn) {
      form = drawn;
      return html`<label class="number-field">
          <span>${t("pad-first-dealer")}</span>
          <select @change=${chooseDealer}>
            ${names.map((name, seat) => html`<option .selected=${live(seat === firstDealer(names))}>${name || t("setup-player", { number: seat + 1 })}</option>`)}
          </select>
        </label>
        ${partyField(names)}`;
    },
    async start(names, rules) {
      const { id } = await call("open_pad", {
        names,
        rules,
        first_dealer: firstDealer(names),
        party: chosen ? { id: chosen.id, members: names.map(memberCalled) } : null,
      });
      return `/score-pad/${id}`;
    },
    after: padList(pads.filter(({ next }) => next), t("pad-unfinished-list")),
  });
}
