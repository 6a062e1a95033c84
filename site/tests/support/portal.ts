import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { portal } from "../../example-portal/portal";
import { pyramid } from "./decks";
import type { Server } from "./server";

/** Runs the example portal as a host of the server. It signs by the real clock, which the server must keep too. */
export async function startPortal(game: Server) {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const host = pyramid(["admin", "host", "add", "Portal", "--origin", url, "--data", game.data, "--json"]);
  server.on("request", portal(game.url, JSON.parse(host)));
  return { url, stop: () => server.close().closeAllConnections() };
}
