// Serves a folder to this machine alone.

import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/**
 * @param {string} folder
 * @param {number} port 0 for any free one
 */
export async function serve(folder, port) {
  const server = createServer(sirv(folder, { dev: true })).listen(port, "127.0.0.1");
  await once(server, "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, url: `http://127.0.0.1:${address.port}/` };
}
