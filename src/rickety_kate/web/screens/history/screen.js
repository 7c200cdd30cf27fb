/** Every game with a finished deal, and the ways to take the record away, bring it back or delete it. */

import { call, download } from "../../link/link.js";
import { href } from "../../shell/address.js";
import { fileButton } from "../../shell/controls.js";
import { confirmDialog } from "../../shell/dialog.js";
import { counted, dayName, opponentsName, ordinal, rulesName } from "../../shell/format.js";
import { html, nothing, render } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { useStyles } from "../../shell/loading.js";
import { page } from "../../shell/page.js";
import { navigate } from "../../shell/router.js";
import { reasonFor, toastError } from "../../shell/toast.js";
import { padList } from "../../widgets/pad-list.js";
import { exportEverything, importFile } from "./files.js";

/** @import {GameLine as Game} from "../../link/wire.js" */

useStyles(new URL("../../styles/pages.css", import.meta.url));

/** @type {Partial<Record<Game["kind"], string>>} */
const SINGLE_DEALS = { guided: "Guided deal", daily: "Daily deal", retry: "Practice" };
/** @type {Record<string, string>} */
const LEFT_OUT = { aided: "Aids used", covered: "A bot stood in", repeated: "Same cards again", practice: "", uploaded: "Uploaded" };

/** @type {import("../../shell/router.js").Screen} */
export default async function historyScreen(root, { signal }) {
  /** @type {{games: Game[], total: number} | null} */
  let list = null;
  /** @type {import("../../link/wire.js").PadLine[]} */
  let pads = [];
  /** @type {{text: string | string[], bad?: boolean} | null} */
  let outcome = null;
  /** How far the work in hand has got, or null if there is none. @type {number | null} */
  let share = null;

  /** @param {Game[]} kept the games already on show */
  async function load(kept = []) {
    const [{ games, total }, listed] = await Promise.all([call("list_games", { skip: kept.length }), call("list_pads")]);
    pads = listed.pads;
    list = { games: [...kept, ...games], total };
    draw();
  }

  /** @param {() => Promise<string | string[]>} change which says what it did */
  async function attempt(change) {
    [outcome, share] = [null, 0];
    draw();
    outcome = await change().then(
      (text) => ({ text }),
      (error) => ({ text: reasonFor(error), bad: true }),
    );
    share = null;
    if (signal.aborted) return;
    draw();
    await load().catch(toastError);
    root.querySelector(".outcome")?.scrollIntoView({ block: "nearest" }); // only now, since new games push it down
  }

  /** @param {File} file */
  const upload = (file) =>
    attempt(async () => {
      const { id } = await call("upload_record", { file });
      if (!signal.aborted) navigate(`/review/${id}`);
      return "";
    });

  /** @param {File} file */
  const bringIn = (file) => attempt(() => importFile(file, (done) => ((share = done), draw()), signal));

  async function deleteAll() {
    const warning =
      "Your games, score pads, statistics, daily deals and lessons go for good, and so does any game against bots that you have not finished. " +
      "You give up your seat at any table with friends; they keep their own copies.";
    if (!(await confirmDialog("Delete your record?", warning, "Delete everything", "danger"))) return;
    attempt(() => call("delete_everything").then(() => "Your record has been deleted."));
  }

  /** @param {Game} game */
  async function remove(game) {
    if (!(await confirmDialog("Remove this record?", "The file that you uploaded is not touched.", "Remove", "danger"))) return;
    attempt(() => call("remove_upload", { game: game.id }).then(() => "The record has been removed."));
  }

  function games() {
    if (!list) return html`<p role="status"><span class="spinner"></span> Fetching your games…</p>`;
    if (!list.total && pads.length) return nothing;
    if (!list.total) {
      return html`<div class="panel empty">
        ${icon("history")}
        <h2>No games yet</h2>
        <p class="muted">A game shows here once its first deal is over, ready to review.</p>
        <a class="button primary" href=${href("/")}>Play a game</a>
      </div>`;
    }
    const { games, total } = list;
    const more = html`<button class="button" @click=${() => load(games).catch(toastError)}>Show older games (${total - games.length})</button>`;
    return html`<ol class="panel games" aria-label="Your games">${games.map((game) => gameRow(game, remove))}</ol>
      ${games.length < total ? more : nothing}`;
  }

  function draw() {
    if (signal.aborted) return;
    const isBusy = share !== null;
    const body = html`${games()} ${padList(pads, "Score pads", draw)}
      <section class="panel stack">
        <h2>Your record</h2>
        <p class="muted">Export it all to keep it safe or move it to another machine. An export leaves out any deal still being played: a game against bots goes on from its last finished deal.</p>
        <p class="muted">Upload the record of one game, even one typed out from the kitchen table, to review it.</p>
        <div class="grid record-tools">
          <button class="button" ?disabled=${isBusy} @click=${() => attempt(exportEverything)}>${icon("download")}Export everything</button>
          ${fileButton("Import an export", bringIn, { disabled: isBusy })} ${fileButton("Upload a record", upload, { disabled: isBusy })}
          <button class="button danger" ?disabled=${isBusy} @click=${deleteAll}>${icon("trash")}Delete everything</button>
        </div>
        <div class="outcome" role="status">
          ${isBusy ? html`<progress aria-label="Working" value=${share || nothing}></progress>` : nothing}
          ${outcome ? html`<div class="notice stack ${outcome.bad ? "bad" : ""}">${[outcome.text].flat().map((text) => html`<p>${text}</p>`)}</div>` : nothing}
        </div>
      </section>`;
    const actions = html`<a class="button small" href=${href("/statistics")}>${icon("chart")}Statistics</a>`;
    render(page({ title: "History", actions }, body), root);
  }

  draw();
  await load();
}

/**
 * @param {Game} game
 * @param {(game: Game) => void} remove
 */
function gameRow(game, remove) {
  const single = SINGLE_DEALS[game.kind];
  const others = game.names.filter((_, seat) => seat !== game.seat && !game.bots[seat]);
  const company = others.length ? `With ${others.join(", ")}` : `Against ${opponentsName(game.opponents).toLowerCase()}`;
  const isShared = game.kind === "pass-and-play"; // so no seat is "you"
  const people = game.names.filter((_, seat) => !game.bots[seat]).join(", ");
  const title = single ?? (isShared ? `Pass and play: ${people}` : game.kind === "uploaded" ? game.names.join(", ") : company);
  const when = dayName(game.day ?? game.started, game.day ? {} : { hour: "numeric", minute: "2-digit" });
  const total = game.partners_total === null ? counted(game.totals[game.seat], "point") : `${counted(game.partners_total, "point")} between you`;
  const result = single ? counted(game.scores[0], "point") : `${isShared ? "" : `${total} in `}${counted(game.scores.length, "deal")}`;
  const notes = [
    !single && game.rules !== "rickety-kate" && rulesName(game.rules),
    !single && !game.place && "Unfinished",
    game.forked && "Played on two devices",
    game.aided ? LEFT_OUT.aided : game.left_out && LEFT_OUT[game.left_out],
  ];
  const picture = { guided: "learn", daily: "calendar", retry: "retry", uploaded: "upload", "pass-and-play": "people" }[String(game.kind)] ?? "clock";
  const goOn = () => call("continue_game", { game: game.id }).then(({ id }) => navigate(`/table/${id}`), toastError);
  const place = single || isShared ? null : game.place;
  const badge = place ? ordinal(place) : icon(/** @type {Parameters<typeof icon>[0]} */ (picture));
  return html`<li>
    <a href=${href(`/review/${game.id}`)}>
      <span class="place ${place === 1 ? "won" : ""}">${badge}</span>
      <span class="game-words">
        <strong>${title}</strong>
        <span class="row muted"><span>${result}</span><span>${when}</span></span>
        <span class="row">${notes.filter(Boolean).map((note) => html`<span class="chip">${note}</span>`)}</span>
      </span>
    </a>
    ${game.in_play ? html`<a class="icon-button" href=${href(`/table/${game.id}`)} aria-label="Continue this game" title="Continue">${icon("play")}</a>` : nothing}
    ${game.can_continue ? html`<button class="icon-button" aria-label="Continue this game" title="Continue" @click=${goOn}>${icon("play")}</button>` : nothing}
    ${game.kind === "uploaded"
      ? html`<button class="icon-button" aria-label="Remove this record" title="Remove" @click=${() => remove(game)}>${icon("trash")}</button>`
      : nothing}
    <button class="icon-button" aria-label="Download the record" title="Download the record" @click=${() => download("download_record", { game: game.id }).catch(toastError)}>
      ${icon("download")}
    </button>
  </li>`;
}
