/** A table, from the deal to the winner. This file joins the parts in `play/` to one connection. */

import { render, useStyles } from "../app/html.js";
import { problemPage } from "../app/router.js";
import { TableSession } from "../app/session.js";
import { watchSettings } from "../app/settings.js";
import { Addons } from "./play/addons.js";
import { showAttention } from "./play/attention.js";
import { Director } from "./play/director.js";
import { Moves } from "./play/moves.js";
import { Stage } from "./play/stage.js";

const STYLES = [
  "../table/pieces.css",
  "./play/stage.css",
  "./play/moments.css",
  "./play/result.css",
  "./play/last-trick.css",
];
const styled = Promise.all(STYLES.map((path) => useStyles(new URL(path, import.meta.url))));

/** @type {import("../app/router.js").Screen} */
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
