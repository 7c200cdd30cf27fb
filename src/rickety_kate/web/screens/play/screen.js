/** A table, from the deal to the winner. This file joins the parts in `play/` to one connection. */

import { render } from "../../shell/html.js";
import { useStyles } from "../../shell/loading.js";
import { problemPage } from "../../shell/router.js";
import { TableSession } from "../../shell/session.js";
import { watchSettings } from "../../shell/settings.js";
import { Addons } from "../../table/addons.js";
import { Table } from "../../table/table.js";
import { showAttention } from "./attention.js";
import { waiting } from "./connection.js";
import { Director, movesCards } from "./director.js";
import { Moves } from "./moves.js";
import { Stage } from "./stage.js";

for (const name of ["stage", "moments", "result", "last-trick"]) useStyles(new URL(`./${name}.css`, import.meta.url));

/** @type {import("../../shell/router.js").Screen} */
export default async function play(root, { params, signal }) {
  const session = new TableSession(params.id, signal);
  const table = new Table(session, draw);
  const addons = new Addons(table);
  const moves = new Moves(table, addons, draw);
  const director = new Director(table, addons, moves, drawSoon);
  const stage = new Stage({ table, addons, moves, director }, draw);
  let isLoaded = false;
  let frame = 0;

  function draw() {
    cancelAnimationFrame(frame);
    frame = 0;
    if (signal.aborted) return;
    if (session.closedBecause) render(problemPage(session.closedBecause), root);
    else if (isLoaded) stage.draw(root);
    else render(waiting(session), root);
  }

  function drawSoon() {
    frame ||= requestAnimationFrame(draw);
  }

  table.listen((news) => {
    if (news.type === "closed" || news.type === "dropped") draw();
    // The director draws each card when its time comes. Drawing now as well would jolt the one in flight.
    if (news.type === "state" && !news.events.some(movesCards)) drawSoon();
  });
  watchSettings(() => {
    draw();
    moves.playIfForced();
  }, signal);
  draw();

  await session.ready;
  await addons.load();
  if (signal.aborted) return;
  showAttention(table);
  isLoaded = true;
  director.start();
  draw();
}
