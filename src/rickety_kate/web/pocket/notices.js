/** What the pocket edition says about itself on any screen: that it is starting, cannot save, or has stopped. */

import { html, nothing, render } from "../shell/html.js";
import { store, stored } from "../shell/settings.js";
import { exportButton, hasSevenDays, SEVEN_DAYS } from "./backup.js";
import { showDevice } from "./home.js";
import { reload } from "./offline.js";
import { change, state, watch } from "./state.js";

export const PROBLEMS = {
  elsewhere: ["Open in another tab", "The game has moved to the tab that you opened last. Nothing is lost.", "Play here"],
  "cannot start": [
    "This browser cannot run the game",
    "It needs WebAssembly, which is missing, switched off or too old here. Update the browser, or try another. On an iPhone, Lockdown Mode switches it off.",
    "Try again",
  ],
  "not downloaded": ["The game did not finish downloading", "Check your connection. It is needed only this once.", "Try again"],
  "no storage": [
    "Games cannot be saved here",
    "This browser refuses to store anything for this site. Allow it to keep site data, or leave private browsing.",
    "Try again",
  ],
  "no room": ["This device is full", "There is no room to save a game. Free some space first.", "Try again"],
  newer: ["Your games are from a newer version", "Go online so that the game can update. They are untouched.", "Try again"],
  crashed: ["The game has stopped", "The browser may have run out of memory. Every card that you saw is saved.", "Carry on"],
};

export const TROUBLES = {
  full: "This device is full, so the last move is not saved yet. Free some space, and play goes on.",
  refused: "This browser has stopped saving, so the last move is not made yet. Reloading usually mends that, and loses nothing else.",
  slow: "This browser is taking a long time over your games. If it stays like this, reload: all that you have seen is saved.",
  "not downloaded": "The strong bots and the coach have not been downloaded yet. Go online for a moment.",
};

let isWarned = stored("seven-days", false);

export function showNotices() {
  const place = document.body.appendChild(document.createElement("div"));
  const stopped = Object.assign(document.createElement("dialog"), { className: "dialog pocket-stopped" });
  stopped.addEventListener("cancel", (event) => event.preventDefault());
  // Changing screens closes every dialog, and this one must stay.
  stopped.addEventListener("close", () => stopped.showModal());
  const draw = () => {
    render(notice(), place);
    if (!state.problem || stopped.isConnected) return;
    const [title, text, again] = PROBLEMS[state.problem];
    stopped.ariaLabel = title;
    render(
      html`<h2>${title}</h2>
        <p role="alert">${text}</p>
        <button class="button primary" @click=${reload}>${again}</button>`,
      stopped,
    );
    document.body.appendChild(stopped).showModal();
  };
  watch(draw);
  draw();
}

function notice() {
  const { problem, trouble, starting, fetching, isAwaited, thinker } = state;
  if (problem) return nothing;
  if (trouble) {
    // Once its network process has died, WebKit gives a page no more storage, even in a new worker.
    const again = html`<button class="button primary" @click=${reload}>Reload</button>`;
    const ways = { full: exportButton(), refused: [again, exportButton()], slow: again, "not downloaded": null }[trouble];
    return html`<div class="pocket-notice trouble" role="alert">${TROUBLES[trouble]}${ways && html`<div class="row">${ways}</div>`}</div>`;
  }
  if (starting !== null && isAwaited) return working("Getting the game ready", starting);
  if (fetching !== null) return working("Fetching the strong bots", fetching);
  if (thinker) return working(`${thinker} is thinking`);
  return state.commits && !state.isMidDeal && !isWarned && hasSevenDays() ? warning() : nothing;
}

/** It is not left to the home screen, which a player may next see when the games have gone. */
function warning() {
  const dismiss = () => {
    store("seven-days", (isWarned = true));
    change({});
  };
  return html`<div class="pocket-notice trouble" role="status">
    ${SEVEN_DAYS}
    <div class="row">
      <button class="button primary small" @click=${() => (dismiss(), showDevice())}>Keep them safe</button>
      <button class="button small" @click=${dismiss}>Not now</button>
    </div>
  </div>`;
}

/** @param {string} what @param {number} [percent] */
const working = (what, percent = 100) =>
  html`<div class="pocket-notice" role="status">
    <span class="spinner"></span>${what}…<span aria-hidden="true">${percent < 100 ? `${percent}%` : ""}</span>
  </div>`;
