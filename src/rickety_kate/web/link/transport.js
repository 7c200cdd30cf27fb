/** The way to a server. The pocket edition replaces this file with one that exports the same three functions. */

import { plain, t } from "../shell/words.js";
import { LinkError } from "./error.js";
import { Socket } from "./socket.js";
import { ROUTES } from "./wire.js";

/** @import {Actions, TableMessage} from "./wire.js" */

/**
 * @param {keyof Actions} name
 * @param {Record<string, unknown>} args JSON values, and a Blob for a file
 * @returns {Promise<any>} the reply, or for a download `{name, file}`
 */
export async function request(name, args) {
  const response = await respond(name, args);
  const saveAs = /filename="(.+)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
  return (saveAs ? response.blob().then((file) => ({ name: saveAs, file })) : response.json()).catch(unreachable);
}

/**
 * @param {keyof Actions} name
 * @param {Record<string, unknown>} args
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<any>} which ends early if the server goes away
 */
export async function* events(name, args, signal) {
  const response = await respond(name, args, signal);
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (;;) {
    const chunk = await reader?.read().catch(() => null);
    if (!chunk || chunk.done) return;
    const whole = (unread + chunk.value).split("\n\n");
    unread = whole.pop() ?? "";
    for (const event of whole) yield JSON.parse(event.slice("data: ".length));
  }
}

/**
 * A table's messages. What is sent while it is down is dropped: send it again on `opened`.
 * @param {string} table
 * @param {{message(message: TableMessage): void, opened(): void, dropped(): void}} handlers
 * @param {AbortSignal} signal closes it for good
 * @returns {{send(message: {type: string}): void}}
 */
export function openChannel(table, handlers, signal) {
  return new Socket(`/api/tables/${encodeURIComponent(table)}/socket`, handlers, signal);
}

/** @returns {never} */
function unreachable() {
  throw new LinkError(t("shell-unreachable"), 0);
}

/**
 * @param {keyof Actions} name
 * @param {Record<string, unknown>} args
 * @param {AbortSignal} [signal]
 */
async function respond(name, args, signal) {
  const { method, path, body: whole } = ROUTES[name];
  const rest = Object.fromEntries(Object.entries(args).filter(([key]) => key !== whole && !path.includes(`{${key}}`)));
  let address = path.replace(/\{(\w+)\}/g, (_, key) => encodeURIComponent(String(args[key])));
  /** @type {RequestInit} */
  const options = { method, signal };
  if (method === "GET" || whole) {
    const query = String(new URLSearchParams(Object.entries(rest).flatMap(([key, value]) => (value == null ? [] : [[key, String(value)]]))));
    address += query && `?${query}`;
  }
  if (method !== "GET") {
    const body = whole ? args[whole] : rest;
    options.body = body instanceof Blob ? body : JSON.stringify(body);
    options.headers = { "Content-Type": body instanceof Blob ? "application/octet-stream" : "application/json" };
  }
  const response = await fetch(address, options).catch(unreachable);
  if (response.ok) return response;
  const reply = await response.json().catch(() => null);
  throw new LinkError(reply?.detail?.id ? plain(reply.detail) : t("shell-refused", { status: response.status }), response.status);
}
