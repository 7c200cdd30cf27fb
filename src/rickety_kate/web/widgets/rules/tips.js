/** The coach's tips with their pictures, and common questions, as the rules in force answer them. */

import { html } from "../../shell/html.js";
import { prose } from "../../shell/prose.js";
import { cardRow, cardText } from "../../table/cards.js";

/** @import {Description} from "./descriptions.js" */

/** @param {Description} description */
export function tips({ rules, pack, penalties, tips: given }) {
  const pictures = [["QS", "KS", "AS"], penalties.filter((card) => card !== "QS").slice(-3), ["JS", "QS"], ["4C", "4D", "3S"]];
  const all = given.map(({ number, title, said }) => ({ title, said, cards: pictures[number - 1] ?? [] }));
  const bonus = pack.find((card) => rules.values[card] < 0);
  if (bonus) {
    const said = ["Hold on to the cards that can win it, but do not take more in penalties than it gives back."];
    all.push({ title: "Chase the bonus", said, cards: [bonus] });
  }
  return html`<section class="stack">
    <h2>Tips for your first games</h2>
    <ol class="tips">
      ${all.map(
        ({ title, cards, said }) =>
          html`<li class="panel">
            <h3>${title}</h3>
            ${cardRow(cards.filter((card) => pack.includes(card)), { fan: true, large: true })}
            <p>${prose(said)}</p>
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
      `The queen of spades. ${penalties.includes("QS") ? `Whoever takes her gets ${rules.values.QS}.` : "She is usually the card to avoid, but under these rules she does no harm."}`,
    ],
    [
      "Is this the same as Hearts?",
      "Yes, with one habit of its own: Rickety Kate passes before every deal, where most Hearts programs skip the pass on every fourth. The Classic rules play it their way.",
    ],
    rules.hearts_broken_by !== "not-needed" && [
      "Does the queen break hearts?",
      rules.hearts_broken_by === "heart"
        ? html`No. Only a heart does. ${cardText("QS")} herself ${rules.queen_lead ? "may not be led until" : "may be led whether or not"} hearts are broken.`
        : html`Yes, under these rules: once ${cardText("QS")} or a heart has been played, hearts may be led.`,
    ],
    [
      "Can the bots see my cards?",
      `No. A bot is told only what a player in its seat would know: its own hand, the passes it gave and got, and the cards played.${rules.kitty ? " It sees the kitty only if it takes it." : ""} Review any finished deal to see every hand.`,
    ],
    [
      "My family plays it differently.",
      "Most do. Choose the rules on the home screen, then Customise: you can change the players, the pass, a kitty, what each card costs, the moon and the ending, and save it all under a name.",
    ],
    ["What if I have to stop?", "Just leave. Every card is saved as it is played, and Continue brings you back to it."],
  ];
  return html`<section class="stack">
    <h2>Questions</h2>
    <div class="panel questions">
      ${all.map((pair) => (pair ? html`<details><summary>${pair[0]}</summary><p>${pair[1]}</p></details>` : ""))}
    </div>
  </section>`;
}
