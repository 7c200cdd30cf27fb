/** JSON requests to our own server. A failure is an `ApiError` whose message can be shown to a player. */

export class ApiError extends Error {
  /**
   * @param {string} message
   * @param {number} status 0 when the server could not be reached
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body] sent as JSON, or as it is if it is a file
 * @returns {Promise<any>} the reply: parsed if it is JSON, else its text
 */
async function request(method, path, body) {
  /** @type {RequestInit} */
  const options = { method };
  if (body instanceof Blob) {
    Object.assign(options, { body, headers: { "Content-Type": "application/octet-stream" } });
  } else if (body !== undefined) {
    Object.assign(options, { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } });
  }
  let response, text;
  try {
    response = await fetch(path, options);
    text = await response.text();
  } catch {
    throw new ApiError("The game's server cannot be reached. Is it still running?", 0);
  }
  const reply = text && response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : text;
  if (response.ok) return reply;
  const reason = typeof reply?.detail === "string" ? reply.detail : `The server refused that (${response.status}).`;
  throw new ApiError(reason, response.status);
}

export const api = {
  /** @param {string} path */
  get: (path) => request("GET", path),
  /** @param {string} path @param {unknown} [body] */
  post: (path, body = {}) => request("POST", path, body),
  /** @param {string} path @param {unknown} [body] */
  put: (path, body = {}) => request("PUT", path, body),
  /** @param {string} path */
  delete: (path) => request("DELETE", path),
};
