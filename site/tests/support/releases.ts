import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";

export interface Host {
  url: string;
  /** From now on, serves the site as a new release: every asset has a new name, and the old ones are gone. */
  deploy(): void;
  stop(): void;
}

const assetName = /(-\w{8}|-\w{16})\.(js|css|svg|wasm)\b/g;
const folder = "/games/pyramid";

/** Serves the site's files from a running server, under a path, as a host does across a deployment. */
export async function startHost(origin: string): Promise<Host> {
  const release = (await (await fetch(origin)).text()).match(/name="release" content="(\w+)"/)?.[1] ?? "";
  let isNext = false;

  async function respond({ url = "/" }: IncomingMessage, response: ServerResponse): Promise<void> {
    const isGone = !url.startsWith(`${folder}/`) || (url.includes("/assets/") && url.includes("_next.") !== isNext);
    const reply = await fetch(origin + (isGone ? "/gone" : url.replace(folder, "").replace("_next.", ".")));
    const type = reply.headers.get("Content-Type") ?? "";
    const isRenamed = isNext && type.startsWith("text/");
    const body = isRenamed
      ? (await reply.text()).replace(assetName, "$1_next.$2").replaceAll(release, "next-release")
      : Buffer.from(await reply.arrayBuffer());
    response.writeHead(reply.status, { "Content-Type": type, "Cache-Control": "no-cache" }).end(body);
  }

  const server = createServer((request, response) => respond(request, response).catch(() => response.destroy()));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://localhost:${(server.address() as AddressInfo).port}${folder}`,
    deploy: () => (isNext = true),
    stop: () => server.close().closeAllConnections(),
  };
}
