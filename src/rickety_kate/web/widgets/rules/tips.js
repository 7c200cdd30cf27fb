/** The coach's tips with their pictures, and common questions, as the rules in force answer them. */

import { html } from "../../shell/html.js";
import { plain, prose, say, t } from "../../shell/words.js";
import { cardRow } from "../../table/cards.js";

/** @import {Description} from "./descriptions.js" */

/** @param {Description} description */
export function tips({ rules, pack, penalties, tips: given }) {
  const pictures = [["QS", "KS", "AS"], penalties.filter((card) => card !== "QS").slice(-3), ["JS", "QS"], ["4C", "4D", "3S"]];
  const all = given.map(({ number, title, said }) => ({ title: plain(title), said: prose(said), cards: pictures[number - 1] ?? [] }));
  const bonus = pack.find((card) => rules.values[card] < 0);
  if (bonus) {
    const said = [t("handbook-bonus-detail")];
    all.push({ title: t("handbook-bonus"), said, cards: [bonus] });
  }
  return html`<section class="stack">
    <h2>${t("handbook-tips")}</h2>
    <ol class="tips">
      ${all.map(
        ({ title, cards, said }) =>
          html`<li class="panel">
            <h3>${title}</h3>
            ${cardRow(cards.filter((card) => pack.includes(card)), { fan: true, large: true })}
            <p>${said}</p>
          </li>`,
      )}
    </ol>
  </section>`;
}

/** @param {Description} description */
export function questions({ rules, penalties }) {
  const all = [
    [
      t("handbook-kate"),
      penalties.includes("QS") ? t("handbook-kate-costs", { points: rules.values.QS }) : t("handbook-kate-harmless"),
    ],
    [
      t("handbook-hearts"),
      t("handbook-hearts-answer"),
    ],
    rules.hearts_broken_by !== "not-needed" && [
      t("handbook-breaking"),
      rules.hearts_broken_by === "heart" ? say("handbook-breaking-no", { mustWait: Boolean(rules.queen_lead) }) : say("handbook-breaking-yes"),
    ],
    [
      t("handbook-bots"),
      t(rules.kitty ? "handbook-bots-answer-with-kitty" : "handbook-bots-answer"),
    ],
    [
      t("handbook-family"),
      t("handbook-family-answer"),
    ],
    [t("handbook-stopping"), t("handbook-stopping-answer")],
  ];
  return html`<section class="stack">
    <h2>${t("handbook-questions")}</h2>
    <div class="panel questions">
      ${all.map((pair) => (pair ? html`<details><summary>${pair[0]}</summary><p>${pair[1]}</p></details>` : ""))}
    </div>
  </section>`;
}
