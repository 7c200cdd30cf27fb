import { settingChoice, settingSwitch } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { html, nothing } from "../../shell/html.js";
import { PACES, watchSettings } from "../../shell/settings.js";
import { cardRow } from "../../table/cards.js";

export function showSettings() {
  const hasTouch = matchMedia("(any-pointer: coarse)").matches;
  const dialog = openDialog(
    "Settings",
    () =>
      html`${settingChoice("pace", "Pace", Object.keys(PACES))}
        <div class="pack-preview">${cardRow(["AC", "TD", "QS", "7H"])}</div>
        <div class="stack switches">
          ${settingSwitch("largeIndex", "Large-index cards", "Big corners that are easy to read")}
          ${settingSwitch("fourColour", "Four-colour cards", "Green clubs and blue diamonds")}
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
