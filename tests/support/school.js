// A school's plain server for dist/, which sends no cache headers.

import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { root } from "../../tools/run.js";

/** `send` may answer a request in its own way. `asked` lists the paths, in order. */
export async function schoolServer(send = (response, bytes) => response.end(bytes)) {
  const asked = [];
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.slice(1) || "index.html";
    const file = join(root, "dist", path);
    asked.push(path);
    if (!existsSync(file)) return response.writeHead(404).end();
    response.setHeader("content-type", { html: "text/html", js: "text/javascript" }[path.split(".").pop()] ?? "");
    send(response, readFileSync(file), path);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { asked, port: server.address().port, close: () => server.close().closeAllConnections() };
}
