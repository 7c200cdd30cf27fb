/** Links to a table: the invite for anyone, and the private link that carries one person's seat. */

import { call } from "../../link/link.js";
import { copyText } from "../../shell/clipboard.js";
import { html, nothing } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { reasonFor, toast, toastError } from "../../shell/toast.js";

/** @import {Party} from "./party.js" */
/** @import {Invitation} from "../../link/wire.js" */

const EXPOSES =
  "A tunnel puts this game on the internet until you close it or stop the game. Anyone with its address can play here, and with your link or code " +
  "can join you. They cannot see your history or files. Cloudflare carries the traffic, and can read it.";

export class Invite {
  /** @type {Invitation | null} */
  #details = null;
  #problem = "";
  #isOpening = false;
  #party;

  /** @param {Party} party */
  constructor(party) {
    this.#party = party;
  }

  get isPrivate() {
    return Boolean(this.#details?.private);
  }

  async load() {
    try {
      this.#details = await call("invite", { table_id: this.#party.state.id });
      this.#problem = "";
    } catch (error) {
      this.#problem = reasonFor(error);
    }
    this.#party.redraw();
  }

  view() {
    const details = this.#details;
    const problem = this.#problem ? html`<p class="notice bad" role="alert">${this.#problem}</p>` : nothing;
    if (!details) return html`${problem}<button class="button" @click=${() => this.load()}>Show the invite</button>`;
    const typed = new URL(details.join_url);
    return html`${details.private ? this.#privacy(details) : nothing} ${problem}
      <div class="invite-ways ${details.private ? "unreachable" : ""}">
        <img class="invite-qr" src=${details.qr} alt="QR code for this table" />
        <div>
          <p class="muted">${details.private ? "On this computer, go to" : "Scan this, or go to"} <strong>${typed.host}<wbr />${typed.pathname}</strong> and type</p>
          <p class="invite-code" translate="no">${details.code}</p>
        </div>
      </div>
      ${linkBox("Invite link", details.link)}
      ${details.opened && details.can_open
        ? html`<p class="invite-open">
            <span>${icon("wifi")} Open to your Wi-Fi</span>
            <button class="button quiet small" @click=${() => this.#setOpen(false)}>Make private</button>
          </p>`
        : nothing}
      ${this.#farAway(details)}`;
  }

  async open() {
    await this.load();
    this.#party.open("Invite friends", () => this.view());
  }

  /** @param {Invitation} details */
  #privacy({ can_open }) {
    const advice = can_open
      ? "Open it up, and anyone on your Wi-Fi can join."
      : html`To let others in, run plain <code>rickety-kate</code> and use the page that it opens, or give <code>serve</code> the option <code>--host 0.0.0.0</code>.`;
    return html`<div class="notice stack invite-private">
      <p>${icon("lock")} <strong>This table is private to this computer.</strong> ${advice}</p>
      ${can_open
        ? html`<button class="button" @click=${() => this.#setOpen(true)}>${icon("wifi")}Open to the home network</button>`
        : nothing}
    </div>`;
  }

  /** @param {Invitation} details */
  #farAway({ tunnel }) {
    const tunnelTo = async (/** @type {boolean} */ open) => {
      this.#isOpening = open;
      this.#party.redraw();
      await this.#setOpen(open, "open_tunnel");
      this.#isOpening = false;
      this.#party.redraw();
    };
    if (tunnel === null) return nothing;
    if (tunnel === "open") {
      return html`<p class="invite-open">
        <span>${icon("share")} Open to the internet</span>
        <button class="button quiet small" @click=${() => tunnelTo(false)}>Close the tunnel</button>
      </p>`;
    }
    const press = tunnel === "missing" ? () => this.#explainInstalling() : () => tunnelTo(true);
    return html`<div class="stack invite-far">
      ${tunnel === "closed" ? html`<p class="muted" id="far-warning">${EXPOSES}</p>` : nothing}
      <button class="button" aria-describedby=${tunnel === "closed" ? "far-warning" : nothing} ?disabled=${this.#isOpening} @click=${press}>
        ${this.#isOpening ? html`<span class="spinner"></span>Opening the tunnel` : html`${icon("share")}Invite someone far away`}
      </button>
    </div>`;
  }

  async #explainInstalling() {
    const body = () =>
      html`<p>That needs <strong>cloudflared</strong>, a free program from Cloudflare, on this computer. It needs no account.</p>
        <ul>
          <li>macOS: <code>brew install cloudflared</code></li>
          <li>Windows: <code>winget install Cloudflare.cloudflared</code></li>
          <li>Linux: a package from <a href="https://github.com/cloudflare/cloudflared/releases" target="_blank" rel="noreferrer">its releases</a></li>
        </ul>
        <p>Then come back here. If it is still not found, start Rickety Kate again.</p>`;
    await this.#party.open("Invite someone far away", body).closed;
    await this.load();
  }

  /** @param {boolean} open @param {"open_network" | "open_tunnel"} [what] */
  async #setOpen(open, what = "open_network") {
    try {
      await call(what, { open });
      await this.load();
    } catch (error) {
      this.#problem = reasonFor(error);
      this.#party.redraw();
    }
  }
}

/** @param {Party} party @param {Invite} invite */
export async function showPrivateLink(party, invite) {
  const [made] = await Promise.all([call("seat_link", { table_id: party.state.id }).catch(toastError), invite.load()]);
  if (!made) return;
  party.open(
    "Use another device",
    () =>
      html`${invite.isPrivate ? html`<p class="notice bad">Only this computer can reach the table until it is opened up, under Invite friends.</p>` : nothing}
        <div class="invite-ways">
          <img class="invite-qr" src=${made.qr} alt="QR code for your seat" />
          <p>Scan this, or open the link, to carry on as <strong>${party.me?.name}</strong> on another phone or computer.</p>
        </div>
        ${linkBox("Private link", made.link)}
        <p class="notice">${icon("key")} Keep it to yourself: whoever has it can see and play your cards. Any earlier private link has stopped working.</p>`,
  );
}

/** @param {string} label @param {string} link */
function linkBox(label, link) {
  const copy = async () => toast((await copyText(link)) ? "Link copied." : "Select the link and copy it by hand.");
  /** @param {{target: HTMLInputElement}} event */
  const select = ({ target }) => target.select();
  // Sharing fails when its sheet is dismissed, which is no fault.
  const share = () => navigator.share({ title: "Rickety Kate", url: link }).catch(() => {});
  return html`<div class="invite-link">
    <label class="field"><span>${label}</span><input readonly value=${link} @focus=${select} /></label>
    <button class="button" @click=${copy}>${icon("copy")}Copy</button>
    ${"share" in navigator ? html`<button class="icon-button" aria-label="Share" @click=${share}>${icon("share")}</button>` : nothing}
  </div>`;
}
