/** What the pages of rivals, the tour and feats share. */

import { RIVALS } from "../../link/wire.js";
import { href } from "../../shell/address.js";
import { face } from "../../shell/faces.js";
import { html, nothing } from "../../shell/html.js";
import { useStyles } from "../../shell/loading.js";
import { page } from "../../shell/page.js";
import { toastError } from "../../shell/toast.js";
import { t } from "../../shell/words.js";
import { startGame } from "../../widgets/new-game.js";

useStyles(new URL("./rivals.css", import.meta.url));

const TABS = /** @type {const} */ (["rivals", "tour", "feats"]);

/** @param {(typeof TABS)[number]} tab @param {unknown} body */
export function frame(tab, body) {
  const links = TABS.map((each) => html`<a href=${href(`/${each}`)} aria-current=${each === tab ? "page" : nothing}>${t("rivalry-tab", { tab: each })}</a>`);
  return page({ title: t("rivalry-heading", { tab }), wide: true }, html`<nav class="rival-tabs" aria-label=${t("rivalry-title")}>${links}</nav>${body}`);
}

/** @param {string} bot a rival, or a level */
export const portrait = (bot) => face({ name: bot, bot }, []);

/** @param {readonly string[]} rivals */
export const namesOf = (rivals) => rivals.map((id) => RIVALS[id].name);

let isDealing = false;

/** @param {Record<string, any>} rules @param {string[]} bots clockwise */
export async function deal(rules, bots) {
  if (isDealing) return;
  isDealing = true;
  await startGame(rules, bots).catch(toastError);
  isDealing = false;
}
