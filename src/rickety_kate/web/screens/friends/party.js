/** What every friends screen needs of a table: its people, a way to act, and dialogs that keep up with it. */

import { call } from "../../link/link.js";
import { openDialog } from "../../shell/dialog.js";
import { face } from "../../shell/faces.js";
import { toastError } from "../../shell/toast.js";
import { t } from "../../shell/words.js";
import { partyTitle } from "../../widgets/party-title.js";

/** @import {Dialog} from "../../shell/dialog.js" */
/** @import {FriendsState, Home, MemberState, Party as Details} from "../../link/wire.js" */
/** @import {Command} from "../../shell/session.js" */
/** @import {Table} from "../../table/table.js" */

export class Party {
  /** @type {Set<Dialog>} */
  #dialogs = new Set();
  /** The ladder, score pads, saved rules and one's devices: too much to send with every card. @type {Details | null} */
  details = null;
  #detailsFor = "";
  #fetches = 0;
  /** Whether this page has seen a score pad under way, and so keeps it in sight when it ends. */
  isWatchingPad = false;

  /** @param {Table} table */
  static async at(table) {
    const party = new Party(table, await call("home"));
    await party.#keepUp();
    return party;
  }

  /** @param {Table} table @param {Home} offer */
  constructor(table, offer) {
    this.table = table;
    this.offer = offer;
    table.listen(({ type }) => {
      if (type === "state" || type === "dropped") this.#updateDialogs();
      if (type === "state") this.#keepUp();
    });
  }

  get state() {
    return this.table.state;
  }

  get friends() {
    return /** @type {FriendsState} */ (this.state.friends);
  }

  get me() {
    return this.member(this.state.you.member);
  }

  get hostName() {
    return this.member(this.friends.host)?.name ?? t("party-the-host");
  }

  get title() {
    const { name, founder } = this.friends.party;
    return partyTitle(name, this.member(founder)?.name);
  }

  /** Its members, and those who have left but are on a ladder. */
  get everyone() {
    return [...this.friends.members, ...(this.details?.former ?? [])];
  }

  /** In a lobby, those who have a seat but would not be dealt in. */
  get leftOut() {
    return this.state.phase === "lobby" ? this.friends.members.filter(({ id, seat }) => seat !== null && !this.friends.dealt_in.includes(id)) : [];
  }

  get watchers() {
    return this.friends.members.filter(({ seat }) => seat === null);
  }

  /** @param {MemberState["id"] | null} id */
  member(id) {
    return this.friends.members.find((member) => member.id === id);
  }

  /** A portrait that nobody else in the party has. @param {import("../../shell/faces.js").Player} player */
  face = (player) => face(player, this.everyone);

  /** Send a command, show any refusal, and say whether it was accepted. @param {Command} command */
  async act(command) {
    try {
      await this.table.send(command);
      return true;
    } catch (error) {
      if (Reflect.get(Object(error), "code") !== "stale") toastError(error);
      this.redraw();
      return false;
    }
  }

  redraw() {
    this.table.refresh();
    this.#updateDialogs();
  }

  /** A dialog that is drawn again whenever the table changes. @type {typeof openDialog} */
  open = (title, body, options) => {
    const dialog = openDialog(title, body, options);
    this.#dialogs.add(dialog);
    dialog.closed.then(() => this.#dialogs.delete(dialog));
    return dialog;
  };

  async fetchDetails() {
    const ticket = ++this.#fetches;
    const details = await call("party", { table_id: this.state.id }).catch(() => null);
    if (ticket !== this.#fetches) return;
    if (details) this.details = details;
    else this.#detailsFor = "";
    this.redraw();
  }

  async #keepUp() {
    const { stamp, is_scoring } = this.friends.party;
    this.isWatchingPad ||= is_scoring;
    const wanted = `${stamp} ${is_scoring}`;
    if (wanted === this.#detailsFor) return;
    this.#detailsFor = wanted;
    await this.fetchDetails();
  }

  #updateDialogs() {
    for (const dialog of this.#dialogs) dialog.update();
  }
}
