import { href } from "./address.js";
import { html } from "./html.js";
import { icon } from "./icons.js";
import { t } from "./words.js";

/** @param {string} [title] */
export function setTitle(title) {
  document.title = title ? t("shell-tab-title", { title }) : t("shell-game");
}

/**
 * The standard page: a green header with a way back, over a paper body.
 * @param {{title: string, back?: string, actions?: unknown, wide?: boolean}} options
 * @param {unknown} body
 */
export function page({ title, back = "/", actions, wide = false }, body) {
  setTitle(title);
  return html`<div class="page ${wide ? "wide" : ""}">
    <header class="page-header on-felt">
      <div class="page-width">
        <a class="icon-button" href=${href(back)} aria-label=${back === "/" ? t("shell-home") : t("shell-back")}>${icon("back")}</a>
        <h1>${title}</h1>
        <div class="row">${actions}</div>
      </div>
    </header>
    <div class="page-body page-width stack">${body}</div>
  </div>`;
}
