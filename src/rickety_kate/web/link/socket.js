/** A JSON WebSocket that notices when it has gone quiet, and reconnects by itself. */

const PING_EVERY = 10_000;
const PATIENCE = 6_000;
const RETRY_DELAYS = [250, 500, 1000, 1000, 2000, 3000];
/** The server closes with one of these codes when coming back would not help. */
const FINAL_CODES = { from: 4400, to: 4499 };

export class Socket {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #retry = 0;
  #deadline = 0;
  #ended = false;
  #url;
  #handlers;

  /**
   * @param {string} path
   * @param {{message(message: any): void, opened(): void, dropped(): void}} handlers
   * @param {AbortSignal} signal closes the socket for good
   */
  constructor(path, handlers, signal) {
    this.#url = location.origin.replace(/^http/, "ws") + path;
    this.#handlers = handlers;
    const heartbeat = setInterval(() => this.#check(), PING_EVERY);
    // A phone that wakes holds a socket that looks open and is not.
    document.addEventListener("visibilitychange", () => document.hidden || this.#check(), { signal });
    addEventListener("online", () => this.#check(), { signal });
    addEventListener("offline", () => this.#check(), { signal });
    signal.addEventListener("abort", () => {
      clearInterval(heartbeat);
      this.#ended = true;
      this.#discard();
    });
    this.#connect();
  }

  /** Send if connected; the caller resends on `opened`. @param {{type: string}} message */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
  }

  #connect() {
    this.#discard();
    const socket = (this.#socket = new WebSocket(this.#url));
    this.#expectNews();
    socket.onopen = () => this.#handlers.opened();
    socket.onmessage = ({ data }) => {
      clearTimeout(this.#deadline);
      this.#deadline = this.#failures = 0;
      this.#handlers.message(JSON.parse(data));
    };
    socket.onclose = ({ code }) => {
      this.#ended ||= code >= FINAL_CODES.from && code <= FINAL_CODES.to;
      this.#drop();
    };
  }

  #check() {
    if (this.#ended) return;
    if (!this.#socket) return this.#connect();
    this.send({ type: "ping" });
    this.#expectNews();
  }

  #expectNews() {
    // Each failure waits longer, so that a slow line still gets through in the end.
    this.#deadline ||= setTimeout(() => this.#drop(), PATIENCE * Math.min(3, 1 + this.#failures));
  }

  #drop() {
    this.#discard();
    if (this.#ended) return;
    const delay = RETRY_DELAYS[Math.min(this.#failures++, RETRY_DELAYS.length - 1)];
    this.#retry = setTimeout(() => this.#connect(), delay * (0.75 + Math.random() / 2));
    this.#handlers.dropped();
  }

  #discard() {
    clearTimeout(this.#retry);
    clearTimeout(this.#deadline);
    this.#deadline = 0;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }
}
