/** A private link, opened on another device. Its key follows the #, so it is in no request line or log. */

import { call } from "../../link/link.js";
import { here } from "../../shell/address.js";
import { navigate } from "../../shell/router.js";

/** @type {import("../../shell/router.js").Screen} */
export default async function claimSeat(_root, { params, signal }) {
  const key = here().hash.slice(1);
  if (!key) throw new Error("This private link is cut short. Copy the whole of it, or ask the host for your seat.");
  const { id } = await call("claim_seat", { table_id: params.id, key });
  if (!signal.aborted) navigate(`/table/${id}`, { replace: true });
}
