/** Form controls that change a setting. */

import { html, live } from "./html.js";
import { changeSettings, settings } from "./settings.js";

/** @param {string} word */
export const capitalise = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/**
 * @param {"fourColour" | "largeIndex" | "sound" | "playForced" | "confirmTaps" | "warnBlunders"} name
 * @param {string} label
 * @param {string} [detail]
 */
export function settingSwitch(name, label, detail) {
  return html`<label class="switch">
    <span>${label}<small>${detail}</small></span>
    <input
      type="checkbox"
      role="switch"
      .checked=${live(settings[name])}
      @change=${() => changeSettings({ [name]: !settings[name] })}
    />
  </label>`;
}

/**
 * @param {"pace" | "level"} name
 * @param {unknown} legend
 * @param {string[]} choices
 */
export function settingChoice(name, legend, choices) {
  /** @param {string} choice */
  const option = (choice) =>
    html`<label>
      <input
        type="radio"
        name=${name}
        .checked=${live(settings[name] === choice)}
        @change=${() => changeSettings({ [name]: choice })}
      />
      <span>${capitalise(choice)}</span>
    </label>`;
  return html`<fieldset class="field">
    <legend>${legend}</legend>
    <div class="segmented">${choices.map(option)}</div>
  </fieldset>`;
}
