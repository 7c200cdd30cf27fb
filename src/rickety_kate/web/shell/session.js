/** One browser's connection to one table: its latest state, and commands that survive a dropped socket. */

import { plain } from "./words.js";
import { call, openChannel } from "../link/link.js";

/**
 * @import {Acknowledgement, ChatLine, Commands, DealState, RefusedMessage, TableMessage, TableState} from "../link/wire.js"
 * @typedef {TableState & {deal: DealState}} Dealt a state once the game has started
 * @typedef {{[Type in keyof Commands]: {type: Type, at?: string} & Omit<Commands[Type]["args"], "at">}[keyof Commands]} Command
 * @typedef {TableMessage | {type: "dropped"}} News
 */

const DATABASE_RETRY = 1000;
const BLOCKED_AFTER = 3;
const KEPT_CHAT = 200;

/** The server's no. A `code` of "stale" means the table had already moved on, which needs no apology. */
export class Refusal extends Error {
  /** @param {string} reason @param {string} code */
  constructor(reason, code) {
    super(reason);
    this.code = code;
  }
}

/** `crypto.randomUUID` is missing on plain HTTP. */
const freshId = () => Array.from(crypto.getRandomValues(new Uint32Array(3)), (n) => n.toString(36)).join("-");

export class TableSession {
  /** The latest state from the server. It is there once `ready` settles. */
  state = /** @type {TableState} */ (/** @type {unknown} */ (null));
  /** When `state` arrived, on the clock of `performance.now()`. */
  heardAt = 0;
  connected = false;
  /** How often running the socket has failed although the server answered a plain request. */
  #blocks = 0;
  /** Chat lines, oldest first. @type {ChatLine[]} */
  chat = [];
  /** Why the server has turned this browser away for good, if it has. @type {string | null} */
  closedBecause = null;

  /** @type {Map<string, {command: Command, resolve(ack: any): void, reject(error: Error): void}>} */
  #unanswered = new Map();
  /** @type {Set<(message: News) => void>} */
  #listeners = new Set();
  #socket;

  /**
   * @param {string} id
   * @param {AbortSignal} signal
   */
  constructor(id, signal) {
    this.id = id;
    this.signal = signal;
    /** Settles on the first state, or fails with the reason that there will be none. @type {Promise<void>} */
    this.ready = new Promise((resolve, reject) => {
      this.listen((message) => {
        if (message.type === "state") resolve();
        if (message.type === "closed") reject(new Error(plain(message.reason)));
      });
    });
    const handlers = {
      message: (/** @type {TableMessage} */ message) => this.#receive(message),
      opened: () => this.#unanswered.forEach(({ command }) => this.#socket.send(command)),
      dropped: () => this.#dropped(),
    };
    this.#socket = openChannel(id, handlers, signal);
  }

  /** Whether something between here and the server lets pages through, but not sockets. */
  get isBlocked() {
    return this.#blocks >= BLOCKED_AFTER;
  }

  /** Whether the server has yet to confirm something that the player did. */
  get isUnsaved() {
    return this.#unanswered.size > 0;
  }

  /**
   * Hear every message from the server, and "dropped" when the connection is lost.
   * @param {(message: News) => void} listener
   * @param {AbortSignal} [signal] stops listening
   */
  listen(listener, signal) {
    this.#listeners.add(listener);
    signal?.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  /**
   * Send a command until it is answered. The server knows a repeat by its id, and acts once.
   * @template {Command} Sent
   * @param {Sent} fields
   * @returns {Promise<Commands[Sent["type"]]["reply"]>} the answer; it fails with a `Refusal`
   */
  send(fields) {
    const command = { ...fields, id: freshId() };
    return new Promise((resolve, reject) => {
      this.#unanswered.set(command.id, { command, resolve, reject });
      this.#socket.send(command);
    });
  }

  async #dropped() {
    this.#receive({ type: "dropped" });
    const answers = await call("home").then(Boolean, () => false);
    if (this.connected) return;
    this.#blocks = answers ? this.#blocks + 1 : 0;
    this.#receive({ type: "dropped" });
  }

  /** @param {News} message */
  #receive(message) {
    if (message.type === "state") {
      // The server leaves out the rules, the score sheet and the friends when they have not changed.
      this.state = { ...this.state, ...message.state };
      this.heardAt = performance.now();
      this.connected = true;
      this.#blocks = 0;
      const said = message.events.filter((event) => event.type === "chat");
      this.chat = [...(message.chat ?? this.chat), ...said].slice(-KEPT_CHAT);
    } else if (message.type === "dropped") {
      this.connected = false;
    } else if (message.type === "closed") {
      this.closedBecause = plain(message.reason);
    } else if (message.type === "ack" || message.type === "refused") {
      this.#settle(message);
    }
    for (const listener of [...this.#listeners]) listener(message);
  }

  /** @param {Acknowledgement | RefusedMessage} answer */
  #settle(answer) {
    const asked = this.#unanswered.get(answer.id ?? "");
    if (!asked) return;
    if (answer.type === "refused" && answer.code === "unavailable") {
      setTimeout(() => this.#socket.send(asked.command), DATABASE_RETRY);
      return;
    }
    this.#unanswered.delete(answer.id ?? "");
    if (answer.type === "ack") asked.resolve(answer);
    else asked.reject(new Refusal(plain(answer.reason), answer.code));
  }
}
