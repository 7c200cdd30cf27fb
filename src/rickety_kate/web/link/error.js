/** A request that failed. Its message can be shown to a player. */
export class LinkError extends Error {
  /**
   * @param {string} message
   * @param {number} status as HTTP has them; 0 when the game could not be reached
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}
