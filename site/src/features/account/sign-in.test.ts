import { expect, test } from "vitest";
import { dealOf, type Tab } from "../../testing/device";
import { bonus, type Player, today, World, yesterday } from "../../testing/world";

const world = new World();

const propose = async (tab: Tab, account: Player) =>
  tab.account.signIn.propose({ linkCode: await world.linkCode(account) });

async function signIn(tab: Tab, account: Player, plan: "merge" | "leave") {
  return tab.account.signIn.accept(await propose(tab, account), plan, tab.player.identity?.id);
}

async function win(tab: Tab, id = today): Promise<Tab> {
  await tab.open(id, await world.winOf(id));
  await tab.uploads.send();
  return tab;
}

async function giveUp(tab: Tab, id = today): Promise<Tab> {
  await tab.open(id, "D");
  tab.session.resign();
  await tab.uploads.send();
  return tab;
}

const listOf = async (player: Player, path: string) => (await world.call(player, "GET", path)).entries;
const datesOf = async (player: Player) => (await listOf(player, "/me/calendar")).map(({ date }) => date);
const failing = (pattern: RegExp, fate) => (request: string) => (pattern.test(request) ? fate() : "answered");

/** The player whom the cookie brings back once the storage has been wiped. */
async function afterWipe(tab: Tab): Promise<Tab> {
  tab.device.items.clear();
  const wiped = tab.reload();
  await wiped.player.resume();
  return wiped;
}

test("a proposal outlasts a reload, and changes nothing in storage, the cookie or the account", async () => {
  const [account, guest] = [await world.newPlayer("Stranger"), await win(world.newDevice())];
  const { token } = guest.player.identity;
  await propose(guest, account);
  const tab = guest.reload();
  expect(tab.account.signIn.proposal).toMatchObject({ name: "Stranger" });
  tab.account.signIn.decline();
  expect(tab.account.signIn.proposal).toBeUndefined();
  expect(tab.player.identity.token).toBe(token);
  expect((await afterWipe(tab)).player.identity.token).toBe(token);
  expect(await listOf(account, "/me/devices")).toHaveLength(1);
  expect(await datesOf(account)).toEqual([]);
});

test("a merge keeps results, waiting uploads, games and leagues, and ends the guest", async () => {
  const account = await world.newPlayer();
  const { par } = await world.win(account, today, 3);
  const tab = await giveUp(await win(world.newDevice()), "daily-2026-12-23");
  const guest = tab.player.identity;
  await world.win(guest, "daily-2026-12-22");
  await world.newLeague("Carried over", guest);
  tab.device.network = failing(/POST .*results$/, () => "never sent");
  await win(tab, yesterday);
  await tab.open(dealOf(1), "D D D");

  await signIn(tab, account, "merge");
  tab.device.setOffline(false);
  await tab.catchUp();
  await tab.account.handOver();
  expect(await datesOf(account)).toEqual(["2026-12-22", "2026-12-23", "2026-12-24", "2026-12-25"]);
  const { moves } = await world.call(account, "GET", "/me/results/today");
  expect([moves, tab.results.on(today).moves]).toEqual([par + 6, par + 6]);
  expect(await listOf(account, "/leagues")).toMatchObject([{ name: "Carried over" }]);
  expect(await listOf(account, "/me/checkpoints")).toMatchObject([{ deal: 1, log: "D D D" }]);
  expect((await world.server.api("GET", "/me", undefined, guest.token)).status).toBe(401);
});

test("the proposal says which results would give way, and the merge agrees", async () => {
  const account = await world.newPlayer();
  const tab = await giveUp(world.newDevice());
  await world.win(account, bonus);
  await giveUp(tab, bonus);
  tab.device.network = failing(/POST .*results$/, () => "never sent");
  await giveUp(tab, yesterday);
  for (const id of [today, yesterday]) await world.win(account, id);

  const { clashes } = await propose(tab, account);
  const told = Object.fromEntries(clashes.map(({ id, stands, givesWay }) => [id, [stands.outcome, givesWay.outcome]]));
  expect(told).toEqual({
    [today]: ["resigned", "won"],
    [bonus]: ["won", "resigned"],
    [yesterday]: ["won", "resigned"],
  });
  tab.device.setOffline(false);
  await signIn(tab, account, "merge");
  for (const { id, stands } of clashes) {
    expect((await world.call(account, "GET", `/me/challenges/${id}/result`)).outcome).toBe(stands.outcome);
    expect(tab.results.on(id).outcome).toBe(stands.outcome);
  }
});

test("a bonus that was given up offline is among the results that would give way", async () => {
  const [account, tab] = [await world.newPlayer(), world.newDevice()];
  await tab.challenges.get(bonus);
  tab.device.setOffline(true);
  await giveUp(tab, bonus);
  await world.win(account, bonus);
  tab.device.setOffline(false);
  expect((await propose(tab, account)).clashes).toMatchObject([{ id: bonus, givesWay: { outcome: "resigned" } }]);
});

test("a merge that an outage cuts short finishes on the next visit", async () => {
  const account = await world.newPlayer();
  await world.win(account, yesterday);
  const first = await win(world.newDevice());
  const guest = first.player.identity;
  first.device.network = failing(/merge/, () => new Response(null, { status: 503 }));
  expect(await signIn(first, account, "merge")).toMatchObject({ isComplete: false });
  first.device.setOffline(false);
  const tab = first.reload();
  await tab.catchUp();
  expect((await world.server.api("GET", "/me", undefined, guest.token)).status).toBe(401);
  expect((await world.call(account, "GET", "/me?today=2026-12-25")).streak).toBe(2);
  expect(tab.results.streaks().current).toBe(2);
});

test("a device of one account can move to another and keep the two apart", async () => {
  const [first, second, tab] = [await world.newPlayer(), await world.newPlayer(), world.newDevice()];
  await world.win(first, yesterday);
  await tab.signIn(first);
  tab.device.network = failing(/POST .*results$/, () => "never sent");
  await giveUp(tab);
  await expect(signIn(tab, second, "leave")).rejects.toThrow("cannot be reached");
  tab.device.setOffline(false);

  const again = tab.reload();
  await again.catchUp();
  expect([again.player.identity.id, again.results.all(), again.saves.all()]).toEqual([second.id, {}, []]);
  expect([await datesOf(first), await datesOf(second)]).toEqual([["2026-12-24", "2026-12-25"], []]);
  expect(await listOf(first, "/me/devices")).toHaveLength(1);
  expect((await afterWipe(again)).player.identity.id).toBe(second.id);
});

test.for(["online", "offline"])("a guest who played %s can be kept apart too", async (how) => {
  const [account, tab] = [await world.newPlayer(), world.newDevice()];
  await tab.challenges.get(today);
  tab.device.setOffline(how === "offline");
  await giveUp(tab);
  await tab.open(dealOf(1), "D D");
  tab.device.setOffline(false);
  await signIn(tab, account, "leave");
  await tab.catchUp();
  await tab.account.handOver();
  expect([tab.player.identity.id, tab.results.all(), tab.uploads.waiting()]).toEqual([account.id, {}, []]);
  expect([await datesOf(account), await listOf(account, "/me/checkpoints")]).toEqual([[], []]);
});

test("a code outlasts a refusal to go on, a 503 and a lost reply", async () => {
  const [account, tab] = [await world.newPlayer("Persistent"), await win(world.newDevice())];
  await world.win(account, yesterday);
  const [{ signIn }, linkCode] = [tab.account, await world.linkCode(account)];
  await signIn.propose({ linkCode });
  signIn.decline();

  tab.device.network = failing(/POST \/tokens$/, () => new Response(null, { status: 503 }));
  await expect(signIn.accept(await signIn.propose({ linkCode }), "merge", tab.player.identity.id)).rejects.toThrow();
  tab.device.network = failing(/POST \/tokens$/, () => "reply lost");
  await expect(signIn.finish()).rejects.toThrow("cannot be reached");
  tab.device.setOffline(false);
  expect(await signIn.finish()).toEqual({ name: "Persistent", isComplete: true });
  expect(tab.results.streaks().current).toBe(2);
  expect(await listOf(account, "/me/devices")).toHaveLength(2);
});

test("an upload that was waiting does not reach the account before the player agrees", async () => {
  const [account, tab] = [await world.newPlayer(), world.newDevice()];
  tab.device.network = failing(/POST \/players/, () => "never sent");
  await giveUp(tab);
  await propose(tab, account);
  tab.device.setOffline(false);
  await tab.uploads.send();
  expect(tab.results.on(today).verified).toBeDefined();
  expect(tab.player.identity.id).not.toBe(account.id);
  expect(await datesOf(account)).toEqual([]);
});

test("signing out empties the cookie too", async () => {
  const tab = world.newDevice();
  await tab.signIn(await world.newPlayer());
  await tab.account.signOut();
  expect((await afterWipe(tab)).player.identity).toBeUndefined();
});

test("a win just after a wipe goes to the cookie's player, not to a new one", async () => {
  const [account, first] = [await world.newPlayer(), world.newDevice()];
  await world.win(account, yesterday);
  await first.signIn(account);
  first.device.items.clear();
  const tab = await win(first.reload());
  await tab.catchUp();
  expect([tab.player.identity.id, tab.results.streaks().current]).toEqual([account.id, 2]);
});

test.for(["a new device", "a signed-in device", "a wiped device", "a guest"])(
  "on %s, the choice to stay unnamed holds through an offline win and a sign-in",
  async (kind) => {
    const account = await world.newPlayer("Named");
    let tab = world.newDevice();
    if (kind === "a guest") await tab.player.ensure();
    else if (kind !== "a new device") await tab.signIn(account);
    if (kind === "a wiped device") tab.device.items.clear();
    tab = tab.reload();
    await tab.challenges.get(today);
    tab.device.setOffline(kind !== "a guest");
    await tab.player.setAnonymous(true);
    tab.device.setOffline(true);
    tab = (await win(tab)).reload();
    expect(tab.player.isAnonymous).toBe(true);

    tab.device.setOffline(false);
    const since = tab.device.requests.length;
    await (kind === "a new device" || kind === "a guest" ? tab.signIn(account) : tab.catchUp());
    const { id } = await world.call(account, "GET", "/me/results/today");
    expect((await world.server.api("GET", `/results/${id}`)).body.player.name).toBe("");
    // From the moment that the device is the account's, the account hears of the choice first.
    const { requests } = tab.device;
    const changes = requests
      .slice(Math.max(since, requests.lastIndexOf("POST /tokens")))
      .filter((request) => /^PATCH|^POST .*(merge|results)$/.test(request));
    expect(changes[0]).toBe("PATCH /me");

    await tab.player.setAnonymous(false);
    expect((await world.call(account, "GET", "/me")).anonymous).toBeFalsy();
  },
);
