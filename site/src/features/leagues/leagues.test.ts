// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { defaultNow } from "../../../tests/support/server";
import type { Page } from "../../testing/page";
import { markup, type Player, today, World, yesterday } from "../../testing/world";

const world = new World();

async function openLeague(player: Player, name: string, tab?: string): Promise<Page> {
  const page = await world.openPage("/", player);
  await page.follow("Menu", "Friends", name, ...(tab ? [tab] : []));
  return page;
}

async function club() {
  const [owner, member] = [await world.newPlayer("Owner"), await world.newPlayer("Member")];
  return { owner, member, ...(await world.newLeague("Club", owner, member)) };
}

test("an invitation names its league, outlasts a reload, and asks no member to join", async () => {
  const { inviteCode } = await world.newLeague("Golf Balls", await world.newPlayer("Host"));
  const page = await world.openPage(`/#join=${inviteCode}`);
  await page.shows("You are invited to Golf Balls");
  await page.open();
  await page.follow("Join the league");
  await page.showsRows("–Host Not played yet–", expect.stringContaining("You"));
  await page.open(`/#join=${inviteCode}`);
  await page.showsRows("–Host Not played yet–", expect.stringContaining("You"));
});

test("a double tap makes one league, whose link asks a friend's name", async () => {
  const page = await world.openPage();
  await page.follow("Menu", "Friends");
  await page.shows("A league is private");
  page.type("Start a league", markup);
  page.control("Create").click();
  await page.follow("Create", "Members", "Invite link");
  const [{ pathname }, owner] = [new URL(page.box("Invite link").value), page.services.player.identity];
  expect((await world.call(owner, "GET", "/leagues")).entries).toMatchObject([{ name: markup }]);

  const friend = await world.openPage(pathname.replace("/i/", "/#join="));
  await friend.shows(`You are invited to ${markup}`);
  expect(location.hash).toBe("");
  friend.type("Your name", "<b>Bo</b>");
  await friend.press("Join the league");
  await friend.showsRows(`–${owner.name} Not played yet–`, "–<b>Bo</b> You Not played yet–");
});

test("only the owner is offered to rename a league, and its title follows", async () => {
  const { owner, member } = await club();
  const page = await openLeague(owner, "Club", "Members");
  await page.shows("League’s name");
  expect(page.box("League’s name").value).toBe("Club");
  page.type("League’s name", markup);
  await page.press("Rename");
  await page.shows(markup, "dialog:last-of-type h2");
  const other = await openLeague(member, markup, "Members");
  await other.shows("Invite link");
  expect(other.control("Rename")).toBeUndefined();
});

test("an invite that dies while it is being read renames nobody", async () => {
  const [host, guest] = [await world.newPlayer("Host"), await world.newPlayer("As before")];
  const { id, inviteCode } = await world.newLeague("Brief", host);
  const page = await world.openPage(`/#join=${inviteCode}`, guest);
  await page.shows("You are invited");
  page.type("Your name", "Renamed");
  await world.call(host, "DELETE", `/leagues/${id}`);
  await page.press("Join the league");
  await page.shows("That invite is wrong");
  expect((await world.call(guest, "GET", "/me")).name).toBe("As before");
});

test("an owner who leaves is told who takes over, and can come back by a pasted link", async () => {
  const { id, inviteCode, owner, member } = await club();
  const page = await openLeague(owner, "Club", "Members");
  for (const link of [`/i/${inviteCode}`, `/#join=${inviteCode}`]) {
    await page.follow("Leave league");
    await page.shows(link.startsWith("/i/") ? "Member becomes its owner" : "An invite link lets you back in");
    await page.press("Leave");
    await page.shows("A league is private");
    expect(await world.call(member, "GET", `/leagues/${id}`)).toMatchObject({ ownerId: member.id, memberCount: 1 });
    page.type("Open a friend’s link", `Join “Club”, my league. https://example.com/games${link}`);
    await page.follow("Open");
    await page.shows("You are invited to Club");
    expect(await world.call(member, "GET", `/leagues/${id}`)).toMatchObject({ memberCount: 1 });
    await page.follow("Join the league", "Members");
    await page.shows("2 members");
    expect(page.control("Renew link") ?? page.control("Close league") ?? page.control("Remove")).toBeUndefined();
  }
});

test("the owner renews the link, removes a member, whose link dies, and closes the league", async () => {
  const { inviteCode, owner, member } = await club();
  const page = await openLeague(owner, "Club", "Members");
  await page.follow("Renew link", "Renew");
  await expect.poll(() => page.box("Invite link").value).not.toContain(inviteCode);
  const renewed = page.box("Invite link").value.split("/i/")[1];
  await page.press("Remove Member", "Remove");
  await page.shows("1 member");
  expect(page.box("Invite link").value).not.toContain(renewed);
  await page.press("Close league", "Close league");
  await page.shows("A league is private");
  await (await world.openPage(`/#join=${renewed}`, member)).shows("That invite is wrong, or has been replaced");
});

test("the 101st member and the 21st league get clear errors", async () => {
  const [owner, player] = [await world.newPlayer("Popular"), await world.newPlayer("Joiner")];
  const members = [];
  while (members.length < 99) members.push(await world.newPlayer());
  const { inviteCode } = await world.newLeague("Full house", owner, ...members);
  for (let i = 0; i < 19; i++) await world.newLeague(`League ${i}`, player);
  const page = await world.openPage(`/#join=${inviteCode}`, player);
  await page.follow("Join the league");
  await page.shows("This league has 100 members, which is the most.");
  await world.newLeague("The last", player);
  await page.follow("Close", "Menu", "Friends");
  await page.shows("The last");
  expect(page.all("li", page.dialog)).toHaveLength(20);
  page.type("Start a league", "One too many");
  await page.press("Create");
  await page.shows("You are in 20 leagues, which is the most: leave one first.");
});

test("the tables show points and days played, and no day as missed", async () => {
  const [me, friend, late] = [
    await world.newPlayer("Me"),
    await world.newPlayer(markup),
    await world.newPlayer("Late"),
  ];
  await world.server.restart("2026-12-24T12:00:00Z");
  await world.win(friend, yesterday);
  await world.giveUp(me, yesterday);
  await world.server.restart(defaultNow);
  await world.win(me, today, 20);
  await world.newLeague("Golfers", me, friend, late);

  const page = await openLeague(me, "Golfers");
  await page.showsRows("1Me You 94 moves10", `–${markup} Not played yet–`, "–Late Not played yet–");
  expect(page.control("Watch")).toBeUndefined();
  await page.press("Earlier");
  await page.showsRows(`1${markup} 56 moves40`, "2Me You Gave up, 28 left5", "–Late No ranked result–");
  await page.press(`Watch ${markup}`);
  await page.shows("Move 1 of 56");
  await page.key("Escape");

  for (const tab of ["Month", "Week"]) {
    await page.press(tab);
    await page.showsRows(
      `1${markup} 1 day played · 1 won40`,
      "2Me You 2 days played · 1 won15",
      "3Late 0 days played0",
    );
  }
  await page.shows(/21 Dec – 27 Dec.*A win at par earns 40 points/);
  await page.press("Month", "Earlier");
  await page.shows(/November 2026.*Nobody here has played in this month/);
});

test("a member who joins late and does not play is last, and an assisted win earns no points", async () => {
  const { owner, member, inviteCode } = await club();
  await world.giveUp(owner, today);
  await world.call(member, "POST", `/challenges/${today}/results`, { log: await world.winOf(today), assisted: true });
  const page = await world.openPage(`/#join=${inviteCode}`, await world.newPlayer("Late"));
  await page.follow("Join the league");
  await page.showsRows("1Owner Gave up, 28 left5", "–Member No ranked result–", "–Late You Not played yet–");
  await page.press("Week");
  await page.shows(/1Owner 1 day played5.*Late You 0 days played0/);
});

test("a read key comes with the league's id, outlasts Back, and can be turned off", async () => {
  const { id, owner } = await club();
  const page = await openLeague(owner, "Club", "Members");
  await page.follow("Read key", "Make a read key");
  await page.shows("only time");
  page.services.dialogs.closeTop();
  const [key, leagueId] = [page.box("Read key").value, page.box("League id").value];
  const read = async () => (await world.server.api("GET", `/leagues/${leagueId}/challenges`, undefined, key)).status;
  expect([leagueId, await read()]).toEqual([id, 200]);
  await page.follow("Done", "Read key", "Turn it off");
  await expect.poll(read).toBe(401);
});

test("Closes follows Opens, unless it was chosen and is still later", async () => {
  const page = await openLeague((await club()).owner, "Club", "Events");
  await page.follow("Schedule an event");
  const closesAfter = (opens: string) => {
    page.type("Opens", opens);
    return page.box("Closes").value;
  };
  expect(closesAfter("2027-02-01T09:00")).toBe("2027-02-08T22:00");
  expect(closesAfter("")).toBe("2027-01-01T22:00");
  page.type("Closes", "2026-12-28T08:00");
  expect(closesAfter("2026-12-27T09:00")).toBe("2026-12-28T08:00");
  expect(closesAfter("2026-12-29T09:00")).toBe("2027-01-05T22:00");
  page.type("Closes", "2026-12-29T08:00");
  await page.press("Schedule");
  await page.shows("must close after it opens");
});

test("an event whose reply is lost is made once, and can be cancelled", async () => {
  const { id, owner, member } = await club();
  const events = async () => (await world.call(owner, "GET", `/leagues/${id}/challenges`)).entries;
  const page = await openLeague(owner, "Club", "Events");
  const { device } = page.setting;
  await page.follow("Schedule an event", "Points");
  page.type("Name", "Cup");
  page.type("Points to earn", "150");
  page.type("Opens", "2026-12-26T09:00");
  device.network = () => "reply lost";
  await page.press("Schedule");
  await page.shows("cannot be reached");
  device.setOffline(false);
  page.type("Name", "Plate");
  await page.press("Schedule");
  await page.shows("scheduled as you first sent it");
  page.type("Name", "Cup");
  await page.press("Schedule");
  await page.shows(/Cup.*150 points.*Opens 26 Dec 2026, 09:00/);
  const [event, ...others] = await events();
  expect(others).toEqual([]);

  await page.press("Cancel Cup", "Cancel the event");
  await page.shows("Schedule a deal for your members");
  expect(await events()).toEqual([]);
  await (await world.openPage(`/?challenge=${event.id}`, member)).shows("was cancelled", "main");
});

test.for(["row", "link"])("an event's %s opens when the event does", async (way) => {
  const { id: league, owner, member } = await club();
  await world.server.restart(defaultNow);
  const opensAt = "2026-12-26T09:00:00Z";
  const { id } = await world.call(owner, "POST", "/challenges", { league, name: "Cup", deal: 1, opensAt });
  const page = await (way === "row"
    ? openLeague(member, "Club", "Events")
    : world.openPage(`/?challenge=${id}`, member));
  await page.shows("Opens 26 Dec", "body");
  await world.server.restart(opensAt);
  await page.setTime(opensAt);
  if (way === "row") await page.follow("Cup", "Play");
  await expect.poll(() => page.services.sessions.current?.challenge.id, { timeout: 10_000 }).toBe(id);
  await world.server.restart(defaultNow);
});

test("an event is played, hidden from strangers, explained to a removed member, and watched after its close", async () => {
  const { id: league, owner, member } = await club();
  const closesAt = "2026-12-25T21:00:00Z";
  const { id, par } = await world.call(owner, "POST", "/challenges", { league, name: "Cup", deal: 1, closesAt });
  const stranger = await world.openPage(`/?challenge=${id}`);
  await stranger.shows("No such challenge", "main");
  await stranger.follow("I already play elsewhere");
  await stranger.shows("Link code");
  stranger.type("Link code", await world.linkCode(member));
  await stranger.press("Sign in");
  await stranger.shows("Signed in as Member", "#notices");
  await stranger.shows("Cup", "header");
  await stranger.play(await world.winOf(id, member));
  await stranger.follow("More", "Leaderboard");
  await stranger.showsRows(`1Member You${par} moves`);

  await world.server.restart(closesAt);
  const page = await openLeague(owner, "Club");
  await page.setTime(closesAt);
  await page.follow("Events", "Cup", "Watch Member");
  await page.shows(`Move 1 of ${par}`);
  await world.server.restart(defaultNow);

  await world.call(owner, "DELETE", `/leagues/${league}/members/${member.id}`);
  await (await world.openPage(`/?challenge=${id}`, member)).shows("You are no longer in that league.", "main");
  await stranger.open();
  await stranger.shows("You are no longer in that league.", "#notices");
});
