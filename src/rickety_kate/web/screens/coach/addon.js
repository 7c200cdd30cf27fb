/** The coach's part of the table: the aids, the guide's notes and the way to a review. */

import { href } from "../../shell/address.js";
import { openDialog } from "../../shell/dialog.js";
import { counted } from "../../shell/format.js";
import { html, nothing } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { useStyles } from "../../shell/loading.js";
import { withCards } from "../../shell/prose.js";
import { Refusal } from "../../shell/session.js";
import { settings } from "../../shell/settings.js";
import { toast, toastError } from "../../shell/toast.js";
import { dailyResult } from "../daily/result.js";
import { costs, slowStart, tipNote } from "./advice.js";
import { guideAt } from "./guide.js";
import { download, gamePath } from "./requests.js";
import { tracker } from "./tracker.js";

/** @import {Blunder, Hint} from "./shapes.js" */

useStyles(new URL("./coach.css", import.meta.url));

/** @type {Record<string, string>} */
const TITLES = { guided: "Your first deal", daily: "Daily deal", retry: "Practice" };

/** @type {import("../play/addons.js").MakeAddon} */
export default function addon(table) {
  const guide = table.state.kind === "guided" ? guideAt(table) : null;
  /** The hint for one position, whose `advice` is null until it comes. @type {{at: unknown, advice: Hint | null} | null} */
  let hint = null;
  /** @type {(() => unknown) | undefined} */
  let daily;

  /**
   * Use an aid, and say so the first time that one marks the game.
   * @param {import("../../link/protocol.js").Message} command
   */
  async function use(command) {
    const wasCounted = !table.state.you.aided && !TITLES[table.state.kind];
    try {
      const reply = await table.send(command);
      if (wasCounted && table.state.you.aided) toast("Aided: left out of your statistics");
      return reply;
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "stale")) toastError(error);
      return null;
    }
  }

  function canAsk() {
    const { phase, deal, you } = table.shown;
    return table.canMove || (phase === "moon" && deal?.turn === you.seat);
  }

  /** A pass leaves `at` as it was, so it also matters that the choice is still open. */
  const shownHint = () => (hint && hint.at === table.shown.at && canAsk() ? hint : null);

  async function toggleHint() {
    if (shownHint()) {
      hint = null;
      table.highlight([]);
    } else if (canAsk()) {
      const asked = (hint = /** @type {NonNullable<typeof hint>} */ ({ at: table.shown.at, advice: null }));
      table.refresh();
      asked.advice = (await use({ type: "hint" }))?.hint ?? null;
      if (!asked.advice && hint === asked) hint = null;
      if (asked.advice && shownHint() === asked) table.highlight(asked.advice.best);
    }
    table.refresh();
  }

  /** @param {Hint | null} advice */
  function hintPanel(advice) {
    if (!advice) return html`<p><span class="spinner"></span> The coach is thinking… ${slowStart}</p>`;
    const choose = html`<button class="button small" @click=${() => table.select(advice.best)}>Choose these</button>`;
    return html`<p class="coach-says">${icon("hint")} ${withCards(advice.reason)} ${advice.kind === "pass" ? choose : nothing}</p>
      ${advice.options.length > 1 ? costs(advice.options) : nothing} ${tipNote(advice.tip)}`;
  }

  const reviewPath = () => `/review/${table.id}`;

  return {
    title: () => TITLES[table.shown.kind] ?? null,

    tools() {
      const { aids, friends, sheet, you } = table.state;
      const isTracking = Boolean(table.state.deal?.tracker);
      /** @type {import("../play/addons.js").Tool[]} */
      const tools = [];
      if (aids.hint) {
        tools.push({ place: "hand", icon: "hint", label: "Hint", action: toggleHint, pressed: Boolean(shownHint()), disabled: !canAsk() });
      }
      if (aids.hint && !friends) {
        tools.push({ place: "hand", icon: "undo", label: "Undo", action: () => use({ type: "undo" }), disabled: !aids.undo });
      }
      if (aids.tracker) {
        tools.push({ place: "hand", icon: "grid", label: "Tracker", action: () => use({ type: "tracker", on: !isTracking }), pressed: isTracking });
      }
      if (sheet.length && you.seat !== null) {
        tools.push(
          { place: "menu", icon: "eye", label: "Review the last deal", action: () => open(href(reviewPath()), friends ? "_blank" : "_self") },
          { place: "menu", icon: "download", label: "Download the record", action: () => download(`${gamePath(table.id)}/record`) },
        );
      }
      return tools;
    },

    panel() {
      if (["scores", "over"].includes(table.shown.phase)) return null;
      const asked = shownHint();
      const note = guide?.panel();
      const words = asked ? hintPanel(asked.advice) : note;
      const cards = table.state.deal?.tracker ? tracker(table.shown) : null;
      if (!words && !cards) return null;
      return html`<div class="coach">
        ${words ? html`<div class="coach" role="status">${words}</div>` : nothing} ${cards ?? nothing}
      </div>`;
    },

    onEvent: (event) => guide?.hear(event),

    async beforeMove(command) {
      const isForced = command.type === "play" && table.shown.deal?.legal.length === 1;
      if (!settings.warnBlunders || !table.state.aids.warning || isForced) return true;
      const reply = await use({ type: "warning", cards: command.type === "pass" ? command.cards : [command.card] });
      return reply?.warning && !table.signal.aborted ? goAhead(reply.warning) : true;
    },

    result() {
      const { kind, meta, sheet, you } = table.shown;
      if (kind === "guided") return guide?.panel();
      if (kind === "daily") return (daily ??= dailyResult(meta.date ?? "", () => table.refresh()))();
      if (kind === "retry") return secondTry(meta.score ?? null, sheet[sheet.length - 1].scores[you.seat ?? 0]);
      return you.aided ? html`<p class="coach-aided muted">Played with aids, so left out of your statistics.</p>` : null;
    },

    resultActions() {
      const { kind, meta, you, friends, deal } = table.shown;
      if (you.seat === null) return null;
      // Leaving a table with friends would hand the seat to a bot.
      const review = html`<a class="button" href=${href(`${reviewPath()}/${deal?.number}`)} target=${friends ? "_blank" : nothing}>${icon("eye")}Review</a>`;
      if (kind === "guided") return html`${review}<a class="button primary" href=${href("/learn")}>On to the lessons</a>`;
      if (kind === "retry") return html`${review}<a class="button" href=${href(`/review/${meta.game}/${meta.deal}`)}>The first try</a>`;
      return review;
    },
  };
}

/** Whether to make the move in spite of the warning. @param {Blunder} blunder */
async function goAhead({ message, tip }) {
  const dialog = openDialog(
    "That looks like a blunder",
    ({ close }) =>
      html`<p>${withCards(message)}</p>
        ${tipNote(tip)}
        <div class="row end">
          <button class="button" @click=${() => close(true)}>Do it anyway</button>
          <button class="button primary" autofocus @click=${() => close(false)}>Take it back</button>
        </div>`,
  );
  return Boolean(await dialog.closed);
}

/** @param {number | null} before null if the first try was never finished @param {number} now */
function secondTry(before, now) {
  if (before === null) return null;
  const change = now === before ? "The same as" : `${counted(Math.abs(now - before), "point")} ${now < before ? "better" : "worse"} than`;
  return html`<p class="coach-aided"><span class="chip ${now < before ? "good" : ""}">${change} the first try</span></p>`;
}
