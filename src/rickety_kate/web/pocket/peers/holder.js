/** Holding parties on this device: listening for each, and joining its guests' lines to Python. */

import { keepAwake } from "../../shell/awake.js";
import { store, stored } from "../../shell/settings.js";
import { openLine, post, request } from "../own.js";
import { change, state, watch } from "../state.js";
import { difference } from "./differences.js";
import { allKnown, known, note } from "./known.js";
import { BEAT } from "./line.js";
import { dial, listen } from "./meeting.js";
import { deedFor, isDeed } from "./proof.js";

/** @import {Holding} from "../../link/wire.js" */
/** @import {Line} from "./line.js" */
/** @import {Why} from "./trouble.js" */

const PULSE = 500;
const QUIET = BEAT + 2 * PULSE; // after so long with no guest heard, it may be this device that has lost its signal
const AN_EVENING = 12 * 3600_000;
const UNSENT = 2 ** 21; // bytes waiting for one guest, past which their line is cut
const ASKING = 10_000;

/** @type {Map<string, Holder>} */
const holders = new Map();
let pulsing = 0;
/** @type {AbortController | null} */
let awake = null;

/** Bring what the page knows of held parties up to date with Python. */
export async function heldParties() {
  /** @type {{held: Holding[]}} */
  const { held } = await request("held_parties", {});
  for (const { mark, party } of held) if (!known(mark)?.isHeld) note(mark, { isHeld: true, party });
  for (const { mark, isHeld } of allKnown()) if (isHeld && !held.some((each) => each.mark === mark)) release(mark);
  change({});
  return held;
}

/** Listen for a party's guests from now on, if this device holds it. @param {string} table any of the party's */
export async function hold(table) {
  const held = await heldParties();
  const id = held.some(({ party }) => party === table) ? table : (await request("party", { table_id: table })).id;
  const holding = held.find(({ party }) => party === id);
  if (!holding || state.problem) return null;
  const { mark, term } = holding;
  store("hosting", { party: id, at: Date.now() });
  if (holders.get(mark)?.holding.term !== term) {
    holders.get(mark)?.stop();
    holders.set(mark, new Holder(holding));
  }
  pulsing ||= setInterval(pulse, PULSE);
  return mark;
}

/** A host who was cut off in the evening and opens the game again has guests waiting, whatever screen it opens at. */
export async function holdAgain() {
  const last = stored("hosting", /** @type {{party: string, at: number} | null} */ (null));
  await (last && Date.now() - last.at < AN_EVENING ? hold(last.party) : heldParties());
}

/** This device no longer holds it. Its guests dial again, and so find the one that does. @param {string} mark */
export function release(mark) {
  holders.get(mark)?.stop();
  holders.delete(mark);
  if (known(mark)) note(mark, { isHeld: false });
  change({});
}

/** Stop listening for a party that everyone has left. @param {string} mark */
export async function restIfDeserted(mark) {
  const holder = holders.get(mark);
  const party = holder && (await request("party", { table_id: holder.holding.party }).catch(() => null));
  if (!party || party.people.length || state.visiting === mark) return;
  holder.stop();
  holders.delete(mark);
  store("hosting", null);
}

/** What keeps guests from this device. */
export const holdersTrouble = () => [...holders.values()].find(({ why }) => why)?.why ?? null;

// Another tab has taken over, or Python has stopped.
watch(() => state.problem && holders.forEach((holder) => holder.stop()));

function pulse() {
  const all = [...holders.values()];
  const guests = all.reduce((sum, { lines }) => sum + lines.size, 0);
  if (guests !== state.guests) change({ guests });
  if (guests || holders.has(state.visiting ?? "")) awake ?? keepAwake((awake = new AbortController()).signal);
  else awake = (awake?.abort(), null);
  if (all.filter((holder) => holder.checkTouch()).length && !document.hidden) post({ kind: "pulse" });
  if (all.length) return;
  clearInterval(pulsing);
  pulsing = 0;
  post({ kind: "rest" });
}

class Holder {
  /** @type {Set<Line>} */
  lines = new Set();
  /** @type {Why | null} */
  why = null;
  #stopping = new AbortController();
  /** @type {import("./switchboard.js").Switchboard | null} */
  #switchboard = null;
  #wasQuiet = false;
  #askedAt = -Infinity;

  /** @param {Holding} holding */
  constructor(holding) {
    this.holding = holding;
    post({ kind: "pulse" });
    const handlers = { met: (/** @type {Line} */ line) => this.#admit(line), trouble: (/** @type {Why | null} */ why) => this.#trouble(why) };
    listen(holding, handlers, this.#stopping.signal).then((switchboard) => (this.#switchboard = switchboard));
  }

  stop() {
    this.#stopping.abort();
    for (const line of this.lines) line.close();
  }

  /** Whether guests can reach this device now. When they all fall quiet, the PeerServer tells whose fault that is. */
  checkTouch() {
    const isHeard = [...this.lines].some(({ heardAt }) => performance.now() - heardAt < QUIET);
    const isQuiet = this.lines.size > 0 && !isHeard;
    if (isQuiet && !this.#wasQuiet) this.#switchboard?.check();
    this.#wasQuiet = isQuiet;
    return isHeard || Boolean(this.#switchboard?.isUp);
  }

  /** @param {Why | null} why */
  #trouble(why) {
    if (why === "taken") this.#askWhoHasIt();
    if (why === this.why || (why === "taken" && this.why === "held-twice")) return;
    this.why = why;
    change({});
  }

  /** Whoever has this party's id may be its later holder, or an earlier one. */
  async #askWhoHasIt() {
    if (performance.now() - this.#askedAt < ASKING) return;
    this.#askedAt = performance.now();
    const { mark, key, term } = this.holding;
    const line = await dial(mark, { trouble() {} }, AbortSignal.timeout(ASKING)).catch(() => null);
    line?.send({ deed: await deedFor(key, term) });
    line?.close();
    if (line) await this.#compare(line.deed);
  }

  /** @param {any} deed that someone has shown */
  async #compare(deed) {
    const { mark, key, party, term } = this.holding;
    if (!(await isDeed(key.public, deed)) || deed.term < term || this.#stopping.signal.aborted) return;
    // Every guest has been shown this device's own deed, so a twin is believed only from whoever has the id.
    if (deed.term === term) return this.why === "taken" && this.#trouble("held-twice");
    this.stop(); // first, or its guests would be told that their table has gone
    const givenUp = await request("give_up_party", { table_id: party, term: deed.term }).catch(() => null);
    if (!givenUp) return this.#trouble("held-twice"); // as when storage is full. It tries again when the page next opens
    note(mark, { deed, holder: "" });
    release(mark);
    change({ hasLostParty: true, isCopyKept: givenUp.is_copy_kept });
  }

  /** @param {Line} line */
  async #admit(line) {
    /** What comes while its address is being found. @type {unknown[]} */
    const early = [];
    const first = await line.greeting();
    if (!first || first.deed) return (line.close(), this.#compare(first?.deed));
    line.onmessage = (message) => (early.push(message) > 100 ? line.close() : null);
    const address = await line.address();
    if (!line.isOpen || this.#stopping.signal.aborted) return line.close();

    /** The last state sent to each of its visits. @type {Map<number, unknown>} */
    const sent = new Map();
    const python = openLine(this.holding.party, address, (text) => {
      if (text === null || line.unsent > UNSENT) return line.close();
      const answer = JSON.parse(text);
      const { id, kind, body } = answer;
      if (kind === "welcome") this.lines.add(line);
      if (kind === "closed") sent.delete(id);
      if (kind === "message" && body.type === "state") {
        const before = sent.get(id) ?? {};
        sent.set(id, body.state);
        body.state = difference(before, body.state);
      }
      line.send(answer);
    });
    line.onmessage = (message) => {
      if (message.kind === "stop") sent.delete(message.id);
      try {
        python.send(JSON.stringify(message));
      } catch {
        line.close(); // nested too deeply to write
      }
    };
    [first, ...early].forEach(line.onmessage);
    await line.closed;
    python.close();
    this.lines.delete(line);
  }
}
