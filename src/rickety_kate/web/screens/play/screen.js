/** A table, from the deal to the winner. This file joins the parts in `play/` to one connection. */

import { render, useStyles } from "../../shell/html.js";
import { problemPage } from "../../shell/router.js";
import { TableSession } from "../../shell/session.js";
import { watchSettings } from "../../shell/settings.js";
import { Addons } from "./addons.js";
import { showAttention } from "./attention.js";
import { Director } from "./director.js";
import { Moves } from "./moves.js";
import { Stage } from "./stage.js";

const STYLES = [
  "../../table/pieces.css",
  "./stage.css",
  "./moments.css",
  "./result.css",
  "./last-trick.css",
];
const styled = Promise.all(STYLES.map((path) => useStyles(new URL(path, import.meta.url))));

/** @type {import("../../shell/router.js").Screen} */
export default async function play(root, { params, signal }) {
  const table = new TableSession(params.id, signal);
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
    if (table.closedBecause) render(problemPage(table.closedBecause), root);
    else if (isLoaded) stage.draw(root);
  }

  function drawSoon() {
    frame ||= requestAnimationFrame(draw);
  }

  table.refresh = () => queueMicrotask(draw);
  table.listen(({ type }) => {
    if (type === "closed") draw();
    if (type === "state") drawSoon();
  });
  watchSettings(() => {
    draw();
    moves.playIfForced();
  }, signal);
  styled.then(() => isLoaded || table.closedBecause || stage.drawWaiting(root));

  await Promise.all([table.ready, styled]);
  await addons.load();
  if (signal.aborted) return;
  showAttention(table);
  isLoaded = true;
  director.start();
  draw();
}
