// A games portal with its own users, the daily on its page, and its own table. Run it with scripts/example-portal.
import { createPrivateKey } from "node:crypto";
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { createRemoteJWKSet, jwtVerify, SignJWT } from "jose";

/** What `pyramid admin host add --json` printed. */
export interface Host {
  id: string;
  privateKey: string;
}

interface Receipt {
  sub: string;
  challenge: string;
  outcome: "won" | "resigned";
  moves: number;
  par: number;
  receivedAt: string;
}

const users = ["Heron", "Otter"];

/** `game` is the game's public URL. */
export function portal(game: string, host: Host): RequestListener {
  const privateKey = createPrivateKey(host.privateKey);
  const gameKeys = createRemoteJWKSet(new URL(`${game}/api/v1/keys`));
  const results = new Map<string, Receipt>();

  const tokenFor = (user: string) =>
    new SignJWT({ name: user })
      .setProtectedHeader({ alg: "ES256" })
      .setIssuer(host.id)
      .setSubject(user)
      .setAudience(game)
      .setExpirationTime("10m")
      .sign(privateKey);

  async function keep(receipt: string, user: string): Promise<void> {
    const expected = { algorithms: ["ES256"], issuer: game, audience: host.id, subject: user };
    const { payload } = await jwtVerify<Receipt>(receipt, gameKeys, expected);
    // A receipt can be handed in many times, so each user's first result in a challenge stands.
    const key = `${user} ${payload.challenge}`;
    const kept = results.get(key);
    if (!kept || Date.parse(payload.receivedAt) < Date.parse(kept.receivedAt)) results.set(key, payload);
  }

  const rows = () => [...results.values()].map(row).join("");

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    // This stands in for your own sign-in. Here, anyone can be either user.
    const user = users.find((name) => request.headers.cookie?.split("; ").includes(`user=${name}`));
    const route = `${request.method} ${request.url}`;
    response.setHeader("Content-Type", "text/html; charset=utf-8").setHeader("Cache-Control", "no-store");
    if (route === "GET /") return response.end(page(game, rows(), user, user && (await tokenFor(user))));
    if (route === "POST /sign-in") {
      const cookie = `user=${encodeURIComponent(new URLSearchParams(await text(request)).get("user") ?? "")}`;
      return response.writeHead(303, { Location: "/", "Set-Cookie": `${cookie}; HttpOnly; SameSite=Lax` }).end();
    }
    if (route === "GET /token" && user) return response.end(await tokenFor(user));
    if (route === "POST /receipts" && user) return keep(await text(request), user).then(() => response.end(rows()));
    return response.writeHead(404).end();
  }
  return (request, response) => answer(request, response).catch((error) => response.writeHead(400).end(error.code));
}

/** Nothing here needs escaping: the user is one of ours, and the game has signed the rest. */
function row({ sub, challenge, outcome, moves, par }: Receipt): string {
  return `<tr><td>${sub}<td>${challenge}<td>${outcome === "won" ? `${moves} moves, par ${par}` : "gave up"}`;
}

function page(game: string, rows: string, user?: string, token?: string): string {
  return `<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Example portal</title>
<style>:root { color-scheme: light dark } body { max-width: 60rem; margin: auto; font-family: system-ui } table { width: 100%; text-align: left }</style>
<h1>Example portal</h1>
<form method="post" action="/sign-in"><p>${user ? `Signed in as <b>${user}</b>.` : "Playing as a guest."}
  ${users.map((name) => `<button name="user" value="${name}">Sign in as ${name}</button>`).join(" ")} <button>Sign out</button>
</form>

<script src="${game}/embed.js" async></script>
<pyramid-daily user-token="${token ?? ""}"></pyramid-daily>

<table><thead><tr><th>User<th>Challenge<th>Checked result</thead><tbody>${rows}</table>
<script>
  addEventListener("pyramid-token-expired", async ({ target }) => {
    const reply = await fetch("/token");
    target.setAttribute("user-token", reply.ok ? await reply.text() : "");
  });
  addEventListener("pyramid-verified", async ({ detail }) => {
    const reply = await fetch("/receipts", { method: "POST", body: detail.receipt });
    if (reply.ok) document.querySelector("tbody").innerHTML = await reply.text();
  });
</script>`;
}
