/** JSON of any length over one of PeerJS's raw connections. It closes when the other end has gone quiet. */

export const BEAT = 2000; // the longest that either end stays quiet
const PATIENCE = 5000;
const LOOK_EVERY = 500;
const PIECES = /[^]{1,8000}/gu; // by whole characters, and within every browser's largest message
const [MORE, LAST] = ["+", "."];

export class Line {
  /** @type {(message: any) => void} */
  onmessage = () => {};
  /** The most characters in a message that comes. */
  limit = 65_536;
  heardAt = performance.now();
  isOpen = true;
  /** @type {Promise<void>} */
  closed;
  /** Of the other end, once it has proved that it holds the key. @type {import("./proof.js").Deed | null} */
  deed = null;

  #connection;
  #sentAt = performance.now();
  #unfinished = "";
  #end = () => {};

  /** @param {import("./switchboard.js").Connection} connection which is open */
  constructor(connection) {
    this.#connection = connection;
    const timer = setInterval(() => this.#look(), LOOK_EVERY);
    // So that the other end need not wait to find that the tab has gone.
    const hangUp = () => connection.close();
    addEventListener("pagehide", hangUp);
    this.closed = new Promise((resolve) => {
      this.#end = () => {
        this.isOpen = false;
        clearInterval(timer);
        removeEventListener("pagehide", hangUp);
        resolve();
      };
    });
    connection.on("data", (/** @type {unknown} */ piece) => this.#hear(piece));
    connection.on("close", this.#end);
  }

  /** How many bytes have yet to leave. */
  get unsent() {
    return this.#connection.dataChannel?.bufferedAmount ?? 0;
  }

  /** @param {unknown} message */
  send(message) {
    const pieces = JSON.stringify(message).match(PIECES) ?? [];
    pieces.forEach((piece, at) => this.#put((at < pieces.length - 1 ? MORE : LAST) + piece));
  }

  /** The next message, or null if the line closes first. @returns {Promise<any>} */
  next() {
    return Promise.race([new Promise((resolve) => (this.onmessage = resolve)), this.closed.then(() => null)]);
  }

  /** What a caller says first. One who does not say it in time is cut off. */
  greeting() {
    const limit = setTimeout(() => this.close(), PATIENCE);
    return this.next().finally(() => clearTimeout(limit));
  }

  /** What has been sent still goes, if it can. */
  close() {
    if (!this.isOpen) return;
    this.#end();
    this.#connection.dataChannel?.close();
    setTimeout(() => this.#connection.close(), PATIENCE);
  }

  /** The other end's address on the network, where the browser tells it. */
  async address() {
    const stats = /** @type {Map<string, any> | undefined} */ (await this.#connection.peerConnection?.getStats().catch(() => undefined));
    const pair = [...(stats?.values() ?? [])].find(({ type, nominated }) => type === "candidate-pair" && nominated);
    return String(stats?.get(pair?.remoteCandidateId)?.address ?? "");
  }

  /** @param {string} piece */
  #put(piece) {
    if (!this.isOpen || !this.#connection.open) return;
    this.#sentAt = performance.now();
    this.#connection.send(piece);
  }

  /** @param {unknown} piece */
  #hear(piece) {
    if (!this.isOpen) return;
    this.heardAt = performance.now();
    if (typeof piece !== "string" || this.#unfinished.length + piece.length - 1 > this.limit) return this.close();
    this.#unfinished += piece.slice(1);
    if (piece.startsWith(MORE) || !this.#unfinished) return;
    let message;
    try {
      message = JSON.parse(this.#unfinished);
    } catch {
      return this.close();
    }
    this.#unfinished = "";
    if (message && typeof message === "object") this.onmessage(message);
    else this.close();
  }

  #look() {
    const now = performance.now();
    if (now - this.heardAt > PATIENCE) this.close();
    else if (now - this.#sentAt >= BEAT - LOOK_EVERY) this.#put(LAST);
  }
}
