/** The beginner's tips and common questions, less any that the rules in force make untrue. */

import { html } from "../../shell/html.js";
import { withCards } from "../../shell/prose.js";
import { cardRow } from "../../table/cards.js";

/** @import {Description} from "./descriptions.js" */

/** @param {Description} description */
export function tips({ rules, pack, penalties }) {
  const queenHurts = penalties.includes("QS");
  const heartsHurt = penalties.includes("AH");
  const dangers = [queenHurts && "Q♠, A♠ and K♠", heartsHurt && "high hearts"].filter(Boolean).join(", and ");
  const guards = " Keep your low spades, though: a queen with four or more of them is safe to hold.";
  const bonus = pack.find((card) => rules.values[card] < 0);
  const all = [
    {
      applies: rules.pass_cycle.some((/** @type {string} */ step) => step !== "hold"),
      title: "Pass the dangerous cards",
      cards: queenHurts ? ["QS", "KS", "AS"] : penalties.slice(-3),
      text: `${rules.moon === "none" ? "Give" : "Unless you mean to shoot, give"} away what wins bad tricks: ${dangers || "your high cards"}.${queenHurts ? guards : ""}`,
    },
    {
      applies: rules.moon !== "none",
      title: "Stop the moon",
      cards: penalties.filter((card) => card !== "QS").slice(-3),
      text: "When one player has every penalty so far and keeps winning tricks, take a penalty card yourself. A few points now are cheaper than a moon.",
    },
    {
      applies: queenHurts,
      title: "Lead spades with care",
      cards: ["JS", "QS"],
      text: "Do not lead Q♠ into hands you know nothing about: everyone may duck. Until somebody shows out of spades, even a middling spade lead can hand someone the queen.",
    },
    {
      applies: true,
      title: "Keep a low card in each suit",
      cards: ["4C", "4D", "3S"],
      text: "A low card ducks under a dangerous trick, and gets you off lead when you are stuck with it.",
    },
    {
      applies: Boolean(bonus),
      title: "Chase the bonus",
      cards: [bonus ?? ""],
      text: "Hold on to the cards that can win it, but do not take more in penalties than it gives back.",
    },
  ];
  return html`<section class="stack">
    <h2>Tips for your first games</h2>
    <ol class="tips">
      ${all
        .filter(({ applies }) => applies)
        .map(
          ({ title, cards, text }) =>
            html`<li class="panel">
              <h3>${title}</h3>
              ${cardRow(cards.filter((card) => pack.includes(card)), { fan: true, large: true })}
              <p>${withCards(text)}</p>
            </li>`,
        )}
    </ol>
  </section>`;
}

/** @param {Description} description */
export function questions({ rules, penalties }) {
  const all = [
    [
      "Who is Rickety Kate?",
      `The queen of spades. ${penalties.includes("QS") ? `Whoever takes her in a trick gets ${rules.values.QS}.` : "She is usually the card to avoid, but under these rules she does no harm."}`,
    ],
    [
      "Is this the same as Hearts?",
      "Yes, with one habit of its own: Rickety Kate passes before every deal, where most Hearts programs skip the pass on every fourth. The Classic rules play it their way.",
    ],
    rules.hearts_broken_by !== "not-needed" && [
      "Does the queen break hearts?",
      rules.hearts_broken_by === "heart"
        ? "No. Only a heart does. Q♠ herself may be led whether or not hearts are broken."
        : "Yes, under these rules: once Q♠ or a heart has been played, hearts may be led.",
    ],
    [
      "Can the bots see my cards?",
      "No. A bot is told only what a player in its seat would know: its own hand, the passes it gave and got, and the cards played. Review any finished deal to see every hand.",
    ],
    [
      "My family plays it differently.",
      "Most do. Choose the rules on the home screen, then Customise: you can change the players, the pass, what each card costs, the moon and the ending, and save it all under a name.",
    ],
    ["What if I have to stop?", "Just leave. Every card is saved as it is played, and Continue brings you back to it."],
  ];
  return html`<section class="stack">
    <h2>Questions</h2>
    <div class="panel questions">
      ${all.map((pair) => (pair ? html`<details><summary>${pair[0]}</summary><p>${withCards(pair[1])}</p></details>` : ""))}
    </div>
  </section>`;
}
