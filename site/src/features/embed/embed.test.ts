// @vitest-environment happy-dom
// The frame against the real server. The element, and all that needs two origins, is in tests/embed.spec.ts.
import { createPrivateKey, generateKeyPairSync, sign } from "node:crypto";
import { decodeJwt } from "jose";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { defaultNow } from "../../../tests/support/server";
import { quickAddress, quickWin, split } from "../../testing/decks";
import { Device } from "../../testing/device";
import { nameOf, openPage } from "../../testing/page";
import { today, World } from "../../testing/world";
import type { News, Wishes } from "./messages";
import { OuterPage } from "./outer-page";

const world = new World();
const [portal, blog] = ["https://portal.example", "https://blog.example"];
const patiently = { timeout: 10_000 };
let host: { id: string; privateKey: string };
let win: string;

beforeAll(async () => {
  host = JSON.parse(await world.admin("host", "add", "Portal", "--origin", portal, "--json"));
  win = await world.winOf(today);
});

function tokenOf(sub: string, seconds = 600, key = createPrivateKey(host.privateKey)): string {
  const claims = { iss: host.id, sub, name: sub, aud: world.server.url, exp: Date.parse(defaultNow) / 1000 + seconds };
  const signed = [{ alg: "ES256" }, claims].map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"));
  const signature = sign("sha256", Buffer.from(signed.join(".")), { key, dsaEncoding: "ieee-p1363" });
  return [...signed, signature.toString("base64url")].join(".");
}

/** Begins to open a frame, with the test as its element. */
function embed(origin: string, wishes: Wishes = {}, device = new Device(world), address = "/embed") {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const news: News[] = [];
  const port = { postMessage: (message) => news.push(message) } as MessagePort;
  const heard = (type: string) => news.filter((each) => each.type === `pyramid-${type}`).map(({ detail }) => detail);
  return {
    device,
    news,
    heard,
    warn,
    opened: openPage(address, { device, outer: new OuterPage(wishes, origin, port) }),
    wish: (data: Wishes) => port.onmessage({ data } as MessageEvent),
    async receipt(count = 1) {
      await expect.poll(() => heard("verified"), patiently).toHaveLength(count);
      return decodeJwt(heard("verified").at(-1).receipt);
    },
  };
}

/** Has the server refuse the next upload's token, as it does a day after it was given. */
function endToken(device: Device): void {
  device.network = (request) => {
    if (!request.endsWith("/results")) return "answered";
    device.setOffline(false);
    return Response.json({ code: "unauthorized", reason: "expired", detail: "" }, { status: 401 });
  };
}

const asUser = async (sub: string) => (await world.server.api("POST", "/tokens", { hostToken: tokenOf(sub) })).body;

test("a guest on an unregistered page plays, and the page hears the score but gets no receipt", async () => {
  const frame = embed(blog);
  const page = await frame.opened;
  await page.play(win);
  await page.shows(/You won.*Verified/s);
  const moves = win.split(" ").length;
  const shareText = expect.stringContaining(`${moves} moves`);
  const isAsked = (request: string) => request.includes("/receipt?");
  await expect.poll(() => frame.device.requests.filter(isAsked), patiently).toHaveLength(1);
  await page.follow("More", "Play this deal again");
  await page.play(win);
  expect(frame.news).toEqual([
    { type: "pyramid-start", detail: { challenge: today } },
    {
      type: "pyramid-finish",
      detail: { challenge: today, outcome: "won", moves, par: moves, medal: "perfect", shareText },
    },
  ]);
});

test("a free game is news too, and the frame keeps to its address", async () => {
  const frame = embed(blog, {}, undefined, `/embed${quickAddress.slice(1)}`);
  const page = await frame.opened;
  const entries = history.length;
  await page.play(quickWin);
  expect(frame.heard("finish")).toMatchObject([{ challenge: null, outcome: "won", moves: 16, medal: null }]);
  await page.follow("Close", "Menu", "Today’s daily");
  expect([location.pathname, location.search, history.length]).toEqual(["/embed", "", entries]);
});

test("a frame does not offer the free game of another", async () => {
  const first = embed(blog, {}, undefined, "/embed?deal=1");
  await (await first.opened).play("D");
  const page = await embed(blog, {}, first.device, "/embed?deal=2").opened;
  expect([page.text("#moves"), page.text("#notices")]).toEqual(["0", ""]);
});

test("a host's user is told that results are public, and has one game, result and streak on every device", async () => {
  const [start, rest] = split(win, 2);
  const phone = embed(portal, { token: tokenOf("Heron") });
  let page = await phone.opened;
  await page.play(start);
  expect(page.text("#message")).toContain("Results are public, under your name.");
  dispatchEvent(new Event("blur"));
  const saved = async () => (await world.call(await asUser("Heron"), "GET", "/me/checkpoints")).entries;
  await expect.poll(saved, patiently).toHaveLength(1);

  const laptop = embed(portal, { token: tokenOf("Heron") });
  page = await laptop.opened;
  await page.shows(/^2$/, "#moves");
  expect(laptop.news).toEqual([]);
  await page.play(rest);
  expect(await laptop.receipt()).toMatchObject({ aud: host.id, sub: "Heron", challenge: today, outcome: "won" });

  const tablet = embed(portal, { token: tokenOf("Heron") });
  page = await tablet.opened;
  await page.shows(/^1$/, "#streak");
  expect(await tablet.receipt()).toMatchObject({ sub: "Heron" });
  expect(tablet.heard("finish")).toEqual([]);
  const stored = [...laptop.device.items.values()].join();
  for (const secret of [(await asUser("Heron")).token, "eyJ"]) expect(stored).not.toContain(secret);
});

test("nothing in the frame leads to an account", async () => {
  const member = await asUser("Member");
  await world.newLeague("Family", member);
  const page = await embed(portal, { token: tokenOf("Member") }).opened;
  await page.play(win);
  await page.shows(/You won.*Verified/s);
  expect(page.all("input", page.dialog)).toEqual([]);
  expect(page.text("dialog")).not.toContain("Family");
  await page.follow("Close", "Menu");
  expect(page.all("li > *", page.dialog).map((entry) => nameOf(entry).trim())).toEqual([
    "Leaderboard",
    "Options",
    "Help",
    "Privacy",
    expect.stringMatching(/^Open the full site/),
  ]);
  await page.follow("Options");
  expect(page.text("dialog")).not.toContain("Account");
  expect(page.all("#today")).toEqual([]);
});

test("a win that waits in one browser is neither shown to the next user nor sent as theirs", async () => {
  const first = embed(portal, { token: tokenOf("Otter") });
  const { device } = first;
  let page = await first.opened;
  device.setOffline(true);
  await page.play(win);
  await page.close();
  device.setOffline(false);

  for (const token of [tokenOf("Stoat"), undefined]) {
    device.requests.length = 0;
    const next = embed(portal, { token }, device);
    page = await next.opened;
    expect([page.text("#moves"), page.text("#streak"), next.news]).toEqual(["0", "0", []]);
    expect(device.requests.filter((request) => /^(PUT|POST) \/(?!tokens)/.test(request))).toEqual([]);
  }
  expect(await embed(portal, { token: tokenOf("Otter") }, device).receipt()).toMatchObject({ sub: "Otter" });
  expect([...device.items.keys()].filter((key) => key.startsWith("pyramid:"))).toEqual([]);
});

test("a token that has expired before the frame loads is asked for again", async () => {
  const frame = embed(portal, { token: tokenOf("Late", -600) });
  await expect.poll(() => frame.heard("token-expired"), patiently).toHaveLength(1);
  expect(document.body.textContent).toBe("");
  frame.wish({ token: tokenOf("Late") });
  expect((await frame.opened).services.player.identity.name).toBe("Late");
});

test("a game that outlasts both tokens waits for the next, and is then sent as its user's", async () => {
  const frame = embed(portal, { token: tokenOf("Slow") });
  const page = await frame.opened;
  frame.wish({ token: tokenOf("Slow", -600) });
  endToken(frame.device);
  await page.play(win);
  await expect.poll(() => frame.heard("token-expired"), patiently).toHaveLength(1);
  expect(page.services.uploads.isWaiting(today)).toBe(true);
  frame.wish({ token: tokenOf("Slow") });
  expect(await frame.receipt()).toMatchObject({ sub: "Slow", outcome: "won" });
  expect(frame.device.requests).not.toContain("POST /players");
});

test("a game is not sent with a token that has come to stand for another player", async () => {
  const reload = vi.spyOn(location, "reload").mockImplementation(() => {});
  onTestFinished(() => reload.mockRestore());
  const page = await embed(portal, { token: tokenOf("Gone") }).opened;
  await world.call(await asUser("Gone"), "DELETE", "/me");
  await page.play(win);
  await expect.poll(() => reload, patiently).toHaveBeenCalled();
  expect((await world.call(await asUser("Gone"), "GET", "/me/calendar")).entries).toEqual([]);
});

test.each([
  ["a real token on an unregistered page", blog, () => tokenOf("Heron"), blog],
  [
    "a forged token",
    portal,
    () => tokenOf("Heron", 600, generateKeyPairSync("ec", { namedCurve: "P-256" }).privateKey),
    "sign",
  ],
])("%s shows nothing of its user, and offers a guest's game", async (_, origin, token, cause) => {
  const frame = embed(origin, { token: token() });
  await expect.poll(() => document.body.textContent, patiently).toMatch(/^You could not be signed in.*as a guest$/);
  expect(frame.warn).toHaveBeenCalledWith(expect.stringContaining(cause));
  document.querySelector("button").click();
  const page = await frame.opened;
  expect([page.services.player.identity, page.text("#moves"), frame.news]).toEqual([undefined, "0", []]);
});

test("a win after giving up brings a second receipt, with its medal, and no second finish", async () => {
  const frame = embed(portal, { token: tokenOf("Twice") });
  const page = await frame.opened;
  await page.follow("Give up", "Give up");
  expect(await frame.receipt()).not.toHaveProperty("medal");
  await page.follow("Close");
  await page.play(win);
  expect(await frame.receipt(2)).toMatchObject({ outcome: "resigned", medal: "bronze" });
  expect(frame.heard("finish")).toMatchObject([{ outcome: "resigned", moves: 0, medal: null }]);
});

test("the page's look holds until the player chooses one, and an unknown one is ignored", async () => {
  const frame = embed(blog, { theme: "reef", scheme: "sepia" });
  const { services } = await frame.opened;
  const { dataset } = document.documentElement;
  expect([dataset.theme, dataset.scheme]).toEqual(["reef", "light"]);
  services.settings.change({ theme: "classic" });
  frame.wish({ theme: "reef", scheme: "dark" });
  expect([dataset.theme, dataset.scheme]).toEqual(["classic", "dark"]);
});
