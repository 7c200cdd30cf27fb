import { call } from "../link/link.js";
import { settingChoice, settingSwitch } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { html, nothing } from "../shell/html.js";
import { CHOICES, watchSettings } from "../shell/settings.js";
import { t } from "../shell/words.js";
import { cardRow, sortCards, SUIT_SYMBOLS } from "../table/cards.js";
import { lookChoice } from "./looks.js";

/** @param {string} order */
function suits(order) {
  const symbols = [...order].map((suit) => SUIT_SYMBOLS[suit]).join("");
  return html`<span class="suit-order" role="img" aria-label=${t("settings-suit-order-choice", { suits: [...order] })}>${symbols}</span>`;
}

export function showSettings() {
  const hasTouch = matchMedia("(any-pointer: coarse)").matches;
  /** @type {import("../link/wire.js").LookLine[]} */
  let looks = [];
  const dialog = openDialog(
    t("settings-title"),
    () =>
      html`${settingChoice("pace", t("settings-pace"), CHOICES.pace, (pace) => t("settings-pace-choice", { pace }))}
        <div class="pack-preview">${cardRow(sortCards(["4C", "AC", "TD", "QS", "7H"]))}</div>
        ${settingChoice("suitOrder", t("settings-suit-order"), CHOICES.suitOrder, suits)}
        ${settingChoice("rankOrder", t("settings-rank-order"), CHOICES.rankOrder, (order) => t("settings-rank-order-choice", { order }))}
        <div class="stack switches">
          ${settingSwitch("largeIndex", t("settings-large-index"), t("settings-large-index-detail"))}
          ${settingSwitch("fourColour", t("settings-four-colour"), t("settings-four-colour-detail"))}
          ${settingSwitch("hidePoints", t("settings-hide-points"), t("settings-hide-points-detail"))}
          ${settingSwitch("sound", t("settings-sound"))}
          ${settingSwitch("rivalsTalk", t("settings-rivals-talk"), t("settings-rivals-talk-detail"))}
          ${settingSwitch("playForced", t("settings-play-forced"), t("settings-play-forced-detail"))}
          ${hasTouch ? settingSwitch("confirmTaps", t("settings-confirm-taps"), t("settings-confirm-taps-detail")) : nothing}
          ${settingSwitch("warnBlunders", t("settings-warn-blunders"), t("settings-warn-blunders-detail"))}
        </div>
        ${lookChoice("felt", looks)}${lookChoice("back", looks)}`,
  );
  // The other settings need no game behind them.
  call("honours").then((honours) => ((looks = honours.looks), dialog.update()), () => {});
  const open = new AbortController();
  watchSettings(dialog.update, open.signal);
  dialog.closed.then(() => open.abort());
}
