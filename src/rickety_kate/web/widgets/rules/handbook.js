/** How to play, illustrated. Every figure and example is drawn from the rules it is given. */

import { art } from "../../shell/address.js";
import { counted } from "../../shell/format.js";
import { html, nothing } from "../../shell/html.js";
import { prose } from "../../shell/prose.js";
import { cardFace, cardRow, cardText, sortCards } from "../../table/cards.js";
import { questions, tips } from "./tips.js";

/** @import {Description} from "./descriptions.js" */
/** @import {ScoringCards} from "../../link/wire.js" */

const GOES_WITHOUT_SAYING = ["sun", "exact_target"];

/** @param {Description} description */
export function handbook(description) {
  const { rules, lines, penalties, scoring } = description;
  /** The server's sentence for each of these rules that applies. @param {string[]} keys */
  const say = (...keys) =>
    lines
      .filter(({ key, differs }) => keys.includes(key) && (differs || !GOES_WITHOUT_SAYING.includes(key)))
      .map(({ key, said }) => html`${key === "only_queen_and_hearts" ? html`Holding only ${cardText("QS")} and hearts? ` : nothing}${prose(said)} `);
  const passes = rules.pass_cycle.some((/** @type {string} */ step) => step !== "hold");
  const worst = [...penalties].reverse().sort((a, b) => rules.values[b] - rules.values[a]);
  const dangerous = penalties.includes("QS") ? [...new Set(["QS", "AS", ...worst])] : worst;
  const toPass = dangerous.filter((card) => description.pack.includes(card)).slice(0, rules.pass_count);
  return html`<div class="handbook stack">
    <p class="lead">
      Rickety Kate is Australia’s name for Hearts, which you may also know as Black Lady. Some cards, the penalty
      cards, cost points, so you try <em>not</em> to win the tricks that hold them. The lowest score wins.
    </p>
    ${step(
      "The deal",
      html`<p>${say("players", "removed")}Aces are high and there are no trumps.</p>
        <p>
          ${say("pass_cycle")}${passes ? "Everyone chooses before seeing what is coming, and any card may go." : nothing}
        </p>`,
      passes && toPass.length ? figure(cardRow(toPass), "A pass worth making") : nothing,
    )}
    ${rules.kitty ? kitty(description, say("kitty")) : nothing}
    ${rules.partners === "opposite"
      ? step("Partners", html`<p>${say("partners")}</p><p>You never see your partner’s hand. Keep penalty cards off their tricks as you would off your own.</p>`, nothing)
      : nothing}
    ${step(
      "A trick",
      html`<p>
          One player leads a card, then everyone plays one in turn, clockwise. You must follow the suit led if you can.
          If you cannot, play anything: it is your chance to be rid of a bad card.
        </p>
        <p>The highest card of the suit led takes the trick, and its player leads the next.</p>`,
      trick(description),
    )}
    ${step(
      "What you may lead and play",
      html`<p>${say("first_lead", "first_trick_penalties")}</p>
        <p>${say("hearts_broken_by", "queen_lead", "only_queen_and_hearts")}</p>`,
      following(description),
    )}
    ${step(
      "Scoring",
      html`<p>When the cards run out, count what is in your tricks${rules.kitty ? ", and the kitty if you took it" : ""}. ${say("values", "no_trick_bonus")}</p>
        <p>${say("target", "rebate", "exact_target", "tie")}</p>`,
      scoring.length ? html`<ul class="felt-figure on-felt card-costs">${scoring.map(cost)}</ul>` : nothing,
    )}
    ${step(
      "Shooting the moon",
      html`<p>${say("moon", "moon_worth", "partners_moon", "sun")}</p>
        ${rules.moon === "none" ? nothing : html`<p>Miss by a single card, though, and you keep every point you took.</p>`}`,
      rules.moon === "none" || !penalties.length
        ? nothing
        : figure(html`<span class="spread-cards">${sortCards(penalties).map((card) => cardFace(card))}</span>`, "You need them all"),
    )}
    ${tips(description)} ${questions(description)}
  </div>`;
}

/** @param {string} title @param {unknown} words @param {unknown} picture */
function step(title, words, picture) {
  return html`<section class="panel handbook-step">
    <div class="stack"><h2>${title}</h2>${words}</div>
    ${picture}
  </section>`;
}

/** @param {unknown} cards @param {unknown} caption */
function figure(cards, caption) {
  return html`<figure class="felt-figure on-felt">${cards}<figcaption>${caption}</figcaption></figure>`;
}

/** @param {Description} description @param {unknown} words */
function kitty({ rules, kitty_size }, words) {
  const backs = Array.from({ length: kitty_size }, () => html`<img class="card-face" src=${art("back")} alt="" />`);
  return step(
    "The kitty",
    html`<p>${words}</p>
      <p>
        Its cards are never played, so one that you are waiting for may not come. Everyone sees them on the score sheet.
        ${rules.moon === "none" ? nothing : "They count toward a moon."}
        ${rules.hearts_broken_by === "not-needed" ? nothing : "They do not break hearts."}
      </p>`,
    figure(html`<span class="spread-cards">${backs}</span>`, `${counted(kitty_size, "card")}, face down`),
  );
}

/** @param {Description} description */
function trick({ rules, pack }) {
  const suit = ["8D", "KD", "5D", "9D", "4D"].slice(0, rules.players - 1);
  const cards = [...suit, "AH"];
  if (!cards.every((card) => pack.includes(card))) return nothing;
  return figure(
    html`<span class="spread-cards apart">${cards.map((card) => cardFace(card, { mark: card === "KD" }))}</span>`,
    html`${cardText("8D")} is led and ${cardText("KD")} wins. The last player has no diamonds, so throws ${cardText("AH")}.`,
  );
}

/** @param {Description} description */
function following({ pack }) {
  const hand = ["6C", "QC", "7D", "9S", "4H"].filter((card) => pack.includes(card));
  if (!hand.some((card) => card[1] === "C")) return nothing;
  return figure(
    html`<span class="spread-cards apart">${hand.map((card) => cardFace(card, { dim: card[1] !== "C" }))}</span>`,
    "Clubs were led. Cards you may not play are dimmed, and tapping one tells you why.",
  );
}

/** @param {ScoringCards} group */
function cost({ cards, points }) {
  const each = cards.length > 1 ? " each" : "";
  return html`<li>
    ${cardRow(cards.slice(-3), { fan: true })}
    <strong>${points === null ? "Their rank" : `${points}${each}`.replace("-", "−")}</strong>
  </li>`;
}
