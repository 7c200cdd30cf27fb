/** All that the page asks of the game goes through here. `transport.js` carries it, to a server or a worker. */

import { saveFile } from "./save.js";
import * as transport from "./transport.js";

export { LinkError } from "./error.js";
export { openChannel } from "./transport.js";

/** @import {Actions} from "./wire.js" */
/**
 * @template Reply
 * @typedef {{[Name in keyof Actions]: Actions[Name]["reply"] extends Reply ? Name : never}[keyof Actions]} Giving
 */
/** @typedef {{name: string, file: Blob}} SavedFile */

/**
 * Do one of the actions in `app/features/`. A refusal is a `LinkError`, whose message is for the player.
 * @template {Exclude<keyof Actions, Giving<AsyncIterable<unknown>>>} Name
 * @param {Name} name
 * @param {{} extends Actions[Name]["args"] ? [args?: Actions[Name]["args"]] : [args: Actions[Name]["args"]]} given
 * @returns {Promise<Actions[Name]["reply"]>}
 */
export function call(name, ...given) {
  return transport.request(name, given[0] ?? {});
}

/**
 * Do an action that reports its progress, and go through its events with `for await`.
 * @template {Giving<AsyncIterable<unknown>>} Name
 * @param {Name} name
 * @param {Actions[Name]["args"]} args
 * @param {AbortSignal} signal stops the work
 * @returns {Actions[Name]["reply"]}
 */
export function follow(name, args, signal) {
  return transport.events(name, args, signal);
}

/**
 * Have the browser save the file that an action gives. A plain link would save a refusal too.
 * @template {Giving<SavedFile>} Name
 * @param {Name} name
 * @param {Actions[Name]["args"]} args
 * @param {string} [saveAs] in place of the name that it comes with
 * @returns {Promise<boolean>} false if the player thought better of it
 */
export async function download(name, args, saveAs) {
  /** @type {SavedFile} */
  const saved = await transport.request(name, args);
  return saveFile(saved.file, saveAs ?? saved.name);
}
