/** A code that opens the owner's own games on their phone. */

import { call } from "../../link/link.js";
import { openDialog } from "../../shell/dialog.js";
import { html, nothing } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { toastError } from "../../shell/toast.js";

export async function showPhoneLink() {
  let made = await call("phone_link").catch(toastError);
  if (!made) return;

  /** @param {boolean} open */
  async function setOpen(open) {
    try {
      await call("open_network", { open });
      made = await call("phone_link");
      dialog.update();
    } catch (error) {
      toastError(error);
    }
  }

  function body() {
    const { way, can_open, opened } = made ?? {};
    if (!way) {
      const advice = !can_open
        ? html`Start it without <code>--host</code> to open it to your Wi-Fi.`
        : "Open it up, and a phone on your Wi-Fi can reach it.";
      return html`<p>${icon("lock")} <strong>The game is private to this computer.</strong> ${advice}</p>
        ${can_open ? html`<button class="button primary" @click=${() => setOpen(true)}>${icon("wifi")}Open to the home network</button>` : nothing}`;
    }
    return html`<img class="home-qr" src=${way.qr} alt="QR code for your games" />
      <p>Scan this with a phone on the same Wi-Fi. It opens your own games and history, for as long as the game runs on this computer.</p>
      <label class="field"><span>Private link</span><input readonly .value=${way.link} /></label>
      <p class="notice">${icon("key")} Keep it to yourself: whoever has it can play and delete your games.</p>
      ${can_open && opened ? html`<button class="button quiet" @click=${() => setOpen(false)}>Make private</button>` : nothing}`;
  }

  const dialog = openDialog("Play on my phone", body);
}
