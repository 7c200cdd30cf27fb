import { settingChoice, settingSwitch } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { html, nothing } from "../shell/html.js";
import { CHOICES, watchSettings } from "../shell/settings.js";
import { cardRow, sortCards, SUIT_NAMES, SUIT_SYMBOLS } from "../table/cards.js";

/** @param {string} order */
function suits(order) {
  const symbols = [...order].map((suit) => SUIT_SYMBOLS[suit]).join("");
  return html`<span class="suit-order" role="img" aria-label=${[...order].map((suit) => SUIT_NAMES[suit]).join(", ")}>${symbols}</span>`;
}

export function showSettings() {
  const hasTouch = matchMedia("(any-pointer: coarse)").matches;
  const dialog = openDialog(
    "Settings",
    () =>
      html`${settingChoice("pace", "Pace", CHOICES.pace)}
        <div class="pack-preview">${cardRow(sortCards(["4C", "AC", "TD", "QS", "7H"]))}</div>
        ${settingChoice("suitOrder", "Order of suits", CHOICES.suitOrder, suits)}
        ${settingChoice("rankOrder", "Order of ranks", CHOICES.rankOrder, (order) => (order === "rising" ? "Low to high" : "High to low"))}
        <div class="stack switches">
          ${settingSwitch("largeIndex", "Large-index cards", "Big corners that are easy to read")}
          ${settingSwitch("fourColour", "Four-colour cards", "Green clubs and blue diamonds")}
          ${settingSwitch("hidePoints", "Hide points until the deal ends", "Keep count in your head, as with real cards")}
          ${settingSwitch("sound", "Sound")}
          ${settingSwitch("playForced", "Play forced cards for me", "When only one card is legal")}
          ${hasTouch ? settingSwitch("confirmTaps", "Tap twice to play", "The first tap only lifts the card") : nothing}
          ${settingSwitch("warnBlunders", "Warn me before a blunder", "Marks the game as played with aids")}
        </div>`,
  );
  const open = new AbortController();
  watchSettings(dialog.update, open.signal);
  dialog.closed.then(() => open.abort());
}
