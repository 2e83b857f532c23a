// Builds the page and serves it on localhost.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { build } from "./lib/build.mjs";
import { fail, root } from "./lib/run.mjs";

const DEFAULT_PORT = 8080;

await build();
const server = createServer((request, response) => {
  if (!/^\/(index\.html)?(\?|$)/.test(request.url ?? "")) return void response.writeHead(404).end();
  response.writeHead(200, {
    "content-type": "text/html; charset=utf-8",
    "cache-control": "no-store",
  });
  response.end(readFileSync(join(root, "www/dist/index.html")));
});
server.on("listening", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`\nThe verifier is at http://localhost:${port}/`);
});
server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
  if (error.code === "EADDRINUSE" && !process.env.PORT) server.listen(0, "127.0.0.1");
  else fail(`Cannot serve the page: ${error.message}`);
});
server.listen(Number(process.env.PORT ?? DEFAULT_PORT), "127.0.0.1");
