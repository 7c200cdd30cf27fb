/** Table talk: chat, and quick reactions that pop up at a seat. */

import { html, live, nothing } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { announce, toast } from "../../shell/toast.js";
import { playerName, t } from "../../shell/words.js";
import { carryMutes, isAllMuted, isMuted, muteAll } from "./mutes.js";

/** @import {ChatLine, Reaction} from "../../link/wire.js" */
/** @import {Party} from "./party.js" */

const BUBBLE_LENGTH = 60;

export class Chat {
  unread = 0;
  #isOpen = false;
  /** Sent, and not yet answered. The session sends each again after a drop. @type {Set<{text: string}>} */
  #unsent = new Set();
  #party;

  /** @param {Party} party */
  constructor(party) {
    this.#party = party;
    carryMutes(party.state);
    party.table.listen((news) => {
      if (news.type !== "state") return;
      for (const event of news.events) if (event.type === "chat" || event.type === "react") this.#hear(event);
    });
  }

  /** The lines so far, and the box to add one. */
  view() {
    const party = this.#party;
    const lines = party.table.session.chat.filter((line) => this.#isWanted(line));
    const unsent = (party.table.session.connected ? [] : [...this.#unsent]).map(
      ({ text }) => html`<div class="chat-line mine unsent"><p><bdi>${text}</bdi><small>${t("chat-unsent")}</small></p></div>`,
    );
    const empty = isAllMuted() ? t("chat-muted") : t("chat-empty");
    return html`<div class="chat-log" role="log" aria-label=${t("chat-title")} tabindex="0">
        <div>${lines.map((line) => this.#line(line))}${unsent}${lines.length || unsent.length ? nothing : html`<p class="muted">${empty}</p>`}</div>
      </div>
      <form class="chat-form" @submit=${this.#submit}>
        <input name="text" aria-label=${t("chat-message")} placeholder=${t("chat-placeholder")} autocomplete="off" enterkeyhint="send" maxlength=${party.offer.limits.chat} />
        <button class="icon-button" aria-label=${t("chat-send")}>${icon("send")}</button>
      </form>`;
  }

  muteButton() {
    const toggle = () => {
      muteAll(!isAllMuted());
      this.#party.redraw();
    };
    return html`<label class="switch chat-mute">
      <span>${t("chat-mute")}</span>
      <input type="checkbox" role="switch" .checked=${live(isAllMuted())} @change=${toggle} />
    </label>`;
  }

  async open() {
    const party = this.#party;
    /** @param {string} emoji */
    const reaction = (emoji) => {
      const react = () => {
        dialog.close();
        party.act({ type: "react", emoji });
      };
      return html`<button @click=${react}>${emoji}</button>`;
    };
    const body = () => {
      const { seats, you, phase } = party.state;
      const isAwaited = you.seat !== null && seats[you.seat].waiting && phase !== "scores" && !party.friends.paused;
      return html`${this.muteButton()}
        ${isAwaited ? html`<button class="button primary" @click=${() => dialog.close()}>${t("chat-your-turn")}</button>` : nothing}
        ${this.view()}
        <div class="chat-reactions" role="group" aria-label=${t("chat-reactions")}>${party.offer.reactions.map(reaction)}</div>`;
    };
    const dialog = party.open(t("chat-title"), body, { kind: "drawer" });
    // On a phone the keyboard would cover the reactions.
    if (matchMedia("(pointer: fine)").matches) /** @type {HTMLElement} */ (document.querySelector("dialog .chat-form input")).focus();
    this.#isOpen = true;
    this.unread = 0;
    party.redraw();
    await dialog.closed;
    this.#isOpen = false;
  }

  /** @param {ChatLine | Reaction} line */
  #isWanted({ member }) {
    const { state } = this.#party;
    return member === state.you.member || !(isAllMuted() || isMuted(state, member));
  }

  /** @param {ChatLine | Reaction} event */
  #hear(event) {
    const { state, table } = this.#party;
    // The lobby shows its chat all the time.
    if (!this.#isWanted(event) || state.phase === "lobby" || state.you.member === null) return;
    if (event.type === "chat") {
      if (this.#isOpen) return;
      this.unread += Number(event.member !== state.you.member);
    }
    const letters = [...(event.type === "chat" ? event.text : event.emoji)];
    const brief = letters.slice(0, BUBBLE_LENGTH).join("") + (letters.length > BUBBLE_LENGTH ? "…" : "");
    // A watcher has no seat to speak from, and the score sheet covers the seats.
    if (event.seat === null || ["scores", "over"].includes(table.shown.phase)) {
      toast(t("chat-said", { name: event.name, text: brief }));
    } else {
      table.say(event.seat, brief);
      announce(t("chat-said", { name: event.name, text: letters.join("") }));
    }
    table.refresh();
  }

  /** @param {ChatLine} line */
  #line({ member, name, text }) {
    const isMine = member === this.#party.state.you.member;
    return html`<div class="chat-line ${isMine ? "mine" : ""}">
      ${isMine ? nothing : this.#party.face({ name, animal: this.#party.member(member)?.animal })}
      <p><bdi class=${isMine ? "visually-hidden" : "chat-name"}>${playerName(name)}</bdi> <bdi>${text}</bdi></p>
    </div>`;
  }

  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  #submit = async (event) => {
    event.preventDefault();
    const box = /** @type {HTMLInputElement} */ (event.target.elements.namedItem("text"));
    const text = box.value.trim();
    box.value = "";
    if (!text) return;
    const line = { text };
    this.#unsent.add(line);
    this.#party.redraw();
    const isSent = await this.#party.act({ type: "chat", text });
    this.#unsent.delete(line);
    // A refused message comes back to be sent again.
    if (!isSent) box.value ||= text;
  };
}
