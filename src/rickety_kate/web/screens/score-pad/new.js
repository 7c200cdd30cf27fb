/** Starting a score pad. */

import { call } from "../../link/link.js";
import { html, live, nothing } from "../../shell/html.js";
import { navigate } from "../../shell/router.js";
import { padList } from "../../widgets/pad-list.js";
import { showSetup } from "../../widgets/players-setup.js";

/** @type {import("../../shell/router.js").Screen} */
export default async function newPad(root, { query, signal }) {
  const partyId = query.get("party");
  const [{ pads }, { parties }, party] = await Promise.all([
    call("list_pads"),
    call("parties"),
    partyId ? call("party", { table_id: partyId }) : null,
  ]);
  /** Whoever is not one of the party by name is a guest. @param {string} name */
  const memberCalled = (name) => party?.people.find((each) => each.name.toLowerCase() === name.toLowerCase())?.id ?? null;
  const people = [...(party?.people ?? [])].sort((a, b) => (a.seat ?? 9) - (b.seat ?? 9)).map(({ name }) => name);
  /** @type {number | null} */
  let dealer = null;
  /** @param {string[]} names */
  const firstDealer = (names) => Math.min(dealer ?? Infinity, names.length - 1);
  /** @param {{target: HTMLSelectElement}} event */
  const choose = ({ target }) => (dealer = target.selectedIndex);

  /** @param {string[]} names */
  function partyField(names) {
    if (!parties.length && !party) return nothing;
    /** @param {{target: HTMLSelectElement}} event */
    const go = ({ target }) => navigate(`/score-pad${target.value && `?party=${target.value}`}`, { replace: true });
    const guests = party ? names.filter((name) => name && memberCalled(name) === null) : [];
    return html`<label class="number-field">
        <span>Counts toward</span>
        <select @change=${go}>
          <option value="">No party</option>
          ${parties.map(({ id, name, host }) => html`<option value=${id} .selected=${id === party?.id}>${name ?? `${host}’s party`}</option>`)}
        </select>
      </label>
      ${guests.length ? html`<p class="muted small-print">Not in the party, so not on its ladder: ${guests.join(", ")}.</p>` : nothing}`;
  }

  await showSetup(root, signal, {
    title: "Score pad",
    about: "Play with real cards, and let the pad add up, spot the moons and say whose deal it is.",
    key: "score-pad-names",
    given: party ? { names: people, rules: party.rules } : undefined,
    suggestions: [...new Set([...people, ...pads.flatMap(({ names }) => names)])],
    more: (names) =>
      html`<label class="number-field">
        <span>Who deals first</span>
        <select @change=${choose}>
          ${names.map((name, seat) => html`<option .selected=${live(seat === firstDealer(names))}>${name || `Player ${seat + 1}`}</option>`)}
        </select>
      </label>
      ${partyField(names)}`,
    async start(names, rules) {
      const { id } = await call("open_pad", {
        names,
        rules,
        first_dealer: firstDealer(names),
        party: party && { id: party.id, members: names.map(memberCalled) },
      });
      return `/score-pad/${id}`;
    },
    after: padList(pads.filter(({ next }) => next), "Unfinished pads"),
  });
}
