import { href } from "../shell/address.js";
import { html, render } from "../shell/html.js";
import { page } from "../shell/page.js";
import { say, t } from "../shell/words.js";

/** @type {import("../shell/router.js").Screen} */
export default async function needsServer(root) {
  const body = html`<div class="panel stack">
    <p class="lead">${say("device-needs-server")}</p>
    <div class="row"><a class="button primary" href=${href("/")}>${t("shell-go-home")}</a></div>
  </div>`;
  render(page({ title: t("home-friends") }, body), root);
}
