// Takes the game's public URL, the file that `pyramid admin host add --json` printed, and a port.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { portal } from "./portal.js";

const [game = "", hostFile = "", port] = process.argv.slice(2);
createServer(portal(game, JSON.parse(readFileSync(hostFile, "utf8")))).listen(Number(port), "127.0.0.1", () =>
  console.log(`The example portal is at http://127.0.0.1:${port}`),
);
