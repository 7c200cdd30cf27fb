import { href } from "../shell/address.js";
import { html, render } from "../shell/html.js";
import { page } from "../shell/page.js";

/** @type {import("../shell/router.js").Screen} */
export default async function needsServer(root) {
  const body = html`<div class="panel stack">
    <p class="lead">
      Playing on several devices needs a server: start one with <code>./run</code> in a copy of Rickety Kate on a computer, and open
      its invite link.
    </p>
    <div class="row"><a class="button primary" href=${href("/")}>Go home</a></div>
  </div>`;
  render(page({ title: "Play with friends" }, body), root);
}
