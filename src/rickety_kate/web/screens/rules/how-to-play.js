/** How to play, by the rules chosen on the home screen or by any others. */

import { href } from "../../shell/address.js";
import { html, render } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { page } from "../../shell/page.js";
import { toastError } from "../../shell/toast.js";
import { chosenRules } from "../home/new-game.js";
import { describe } from "./descriptions.js";
import { handbook } from "./handbook.js";
import { pickRules } from "./picker.js";
import { nameOf } from "./saved.js";

/** @type {import("../../shell/router.js").Screen} */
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
        <a class="button primary" href=${href("/learn")}>${icon("learn")}Learn with a guided deal</a>
        <a class="button" href=${href("/")}>Home</a>
      </div>`;
    render(page({ title: "How to play" }, body), root);
  }

  draw();
}
