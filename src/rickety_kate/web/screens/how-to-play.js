/** How to play, by the rules chosen on the home screen or by any others. */

import { html, render } from "../app/html.js";
import { icon } from "../app/icons.js";
import { chosenRules } from "../app/new-game.js";
import { page } from "../app/page.js";
import { toastError } from "../app/toast.js";
import { pickRules } from "./rules-picker.js";
import { handbook } from "./rules/handbook.js";
import { nameOf } from "./rules/saved.js";
import { describe } from "./rules/words.js";

/** @type {import("../app/router.js").Screen} */
export default async function howToPlay(root, { signal }) {
  let description = await describe(chosenRules()).catch(() => describe(null));

  async function readOthers() {
    const choice = await pickRules(description);
    if (choice) description = await describe(choice.rules);
    draw();
  }

  function draw() {
    if (signal.aborted) return;
    const body = html`<div class="well handbook-for">
        <span>Rules: <strong>${nameOf(description)}</strong></span>
        <button class="button small" @click=${() => readOthers().catch(toastError)}>${icon("rules")}Change</button>
      </div>
      ${handbook(description)}
      <div class="row">
        <a class="button primary" href="/learn">${icon("learn")}Learn with a guided deal</a>
        <a class="button" href="/">Home</a>
      </div>`;
    render(page({ title: "How to play" }, body), root);
  }

  draw();
}
