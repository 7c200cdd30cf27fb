/** Each player's face, name and points, and what they are doing or saying. */

import { face } from "../../shell/faces.js";
import { classMap, html, nothing, repeat } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { levelOf, playerName } from "../../shell/names.js";
import { figure, signed, t } from "../../shell/words.js";
import { hasPartners, sideOf } from "../../table/sheet.js";
import { hidesPoints } from "../../table/table.js";
import { placeOf, takings } from "./scene.js";

/**
 * @import {SeatState} from "../../link/wire.js"
 * @import {Dealt} from "../../shell/session.js"
 * @import {Layout} from "../../table/layout.js"
 * @import {Director} from "./director.js"
 */

/** A longer countdown than this would only be a distraction. */
const COUNTDOWN_FROM = 30;

export class Seats {
  #table;

  /** @param {import("../../table/table.js").Table} table @param {() => void} draw */
  constructor(table, draw) {
    this.#table = table;
    const clock = setInterval(() => table.state?.seats.some((seat) => seat.seconds_left !== null) && draw(), 1000);
    table.signal.addEventListener("abort", () => clearInterval(clock));
  }

  /** @param {Dealt} view @param {Layout} layout @param {Director["cue"]} cue */
  template(view, layout, cue) {
    return html`<ul class="seats" aria-label=${t("play-players")}>
      ${view.seats.map((_, seat) => this.#plate(view, seat, layout, cue))}
    </ul>`;
  }

  /** @param {Dealt} view @param {number} seat @param {Layout} layout @param {Director["cue"]} cue */
  #plate(view, seat, layout, cue) {
    const { deal, standings, you } = view;
    const team = sideOf(standings, seat);
    const total = standings.totals[team];
    const isPartner = you.seat !== null && seat !== you.seat && team === sideOf(standings, you.seat);
    // Who is there is never behind, even while the cards are.
    const player = this.#table.state.seats[seat] ?? view.seats[seat];
    const place = placeOf(view, seat);
    const { x, y, flat } = layout.places[place];
    const isHidden = hidesPoints(view);
    const known = takings(view);
    const points = isHidden ? 0 : known.points[seat];
    const hasQueen = !isHidden && known.taken[seat].includes("QS");
    const hasKitty = deal.kitty?.taker === seat;
    const isActive =
      view.phase === "passing" ? !deal.has_passed[seat] && !cue.dealing : (cue.winner ?? deal.turn) === seat;
    const classes = { seat: true, flat, active: isActive, away: !player.connected, you: seat === you.seat, partner: isPartner };
    const side = place > view.seats.length / 2 ? "right" : place === view.seats.length / 2 ? "top" : "left";
    const bubble = this.#table.bubbles.get(seat);
    const status = this.#status(player);
    const name = playerName(player.name);
    const facts = [
      player.bot ? t("play-seat-bot", { name, level: levelOf(player.bot), isPartner }) : t("play-seat-person", { name, isPartner }),
      ...(isHidden ? [] : [t(hasQueen ? "play-seat-points-and-queen" : "play-seat-points", { points })]),
      ...(hasKitty ? [t("play-seat-kitty")] : []),
      t(hasPartners(standings) ? "play-seat-side-total" : "play-seat-total", { total }),
      ...(status && !player.bot ? [status.spoken] : []),
    ];
    return html`<li class=${classMap(classes)} data-seat=${seat} data-side=${hasPartners(standings) ? team : nothing} .style=${`left:${Math.round(x)}px;top:${Math.round(y)}px`}>
      <span class="visually-hidden">${t("play-seat", { facts })}</span>
      <div class="seat-face" aria-hidden="true">
        ${face(player, this.#table.state.seats)}
        ${repeat(points ? [points] : [], String, () => html`<b class="seat-points ${points < 0 ? "bonus" : ""}">${signed(points)}</b>`)}
        ${hasKitty ? html`<b class="seat-kitty">${t("play-kitty")}</b>` : nothing}
        ${hasQueen ? html`<b class="seat-queen">Q♠&#xFE0E;</b>` : nothing}
      </div>
      <div class="seat-label" aria-hidden="true" title=${player.bot ? t("shell-bot", { level: levelOf(player.bot) }) : name}>
        <span class="seat-name">${name}</span>
        <span class="seat-line">${isPartner && (player.bot || !status) ? html`<small class="seat-tag">${t("play-tag-partner")}</small>` : status?.shown}<b class="seat-total">${figure(total)}</b></span>
      </div>
      ${bubble ? html`<p class="seat-bubble ${side} ${bubble.text.length < 5 ? "big" : ""}" aria-hidden="true"><span>${bubble.text}</span></p>` : nothing}
    </li>`;
  }

  /** @param {SeatState} player */
  #status({ bot, connected, stand_in, seconds_left }) {
    /** @param {unknown} content @param {string} spoken */
    const tag = (content, spoken, kind = "") => ({
      shown: html`<small class="seat-tag ${kind}">${content}</small>`,
      spoken,
    });
    if (bot) return tag(t("play-tag-bot"), t("play-tag-bot"));
    if (stand_in) return tag(html`${icon("bot")}${t("play-tag-stand-in")}`, t("play-seat-stand-in"), "alert");
    const left =
      seconds_left === null
        ? null
        : Math.max(0, Math.ceil(seconds_left - (performance.now() - this.#table.session.heardAt) / 1000));
    if (!connected) return tag(left === null ? t("play-tag-away") : html`${icon("offline")}${left}`, t("play-tag-away"), "alert");
    if (left !== null && left <= COUNTDOWN_FROM)
      return tag(html`${icon("clock")}${left}`, t("play-seat-seconds", { seconds: left }), "alert");
    return null;
  }
}
