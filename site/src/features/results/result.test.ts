// @vitest-environment happy-dom
// What the page says of a result is true, and the same on every screen.
import { expect, test, vi } from "vitest";
import { defaultNow } from "../../../tests/support/server";
import { trailPicture } from "../../game/trail";
import type { Page } from "../../testing/page";
import { bonus, markup, type Player, today, World, yesterday } from "../../testing/world";

const world = new World({ isFresh: true });

async function rivals(log: string, ...names: string[]) {
  const results = [];
  for (const name of names)
    results.push(await world.call(await world.newPlayer(name), "POST", `/challenges/${today}/results`, { log }));
  return results;
}

async function win(id: string, detour = "", player?: Player): Promise<Page> {
  const page = await world.openPage(`/?challenge=${id}`, player);
  await page.play(detour + (await world.winOf(id)));
  await page.shows("Verified");
  return page;
}

const scribes = (count: number) => Array.from({ length: count }, (_, i) => `Scribe ${i}`);

test("the player's rank falls on every screen as better results arrive, and Show more adds up", async () => {
  const par = await world.winOf(today);
  await rivals(par, ...scribes(17));
  const page = await win(today, "D U ");
  await page.shows("Rank 18 of 18");
  await page.follow("Close", "Menu", "Today", "Leaderboard");
  await page.shows(/^18.*56 moves/, "tr.mine");
  await rivals(par, ...scribes(4));
  await world.server.restart(defaultNow);
  await page.press("Show more");
  await page.shows(/^22/, "tr.mine");
  const { entries } = (await world.server.api("GET", `/challenges/${today}/leaderboard?limit=50`)).body;
  expect(page.all("tbody tr").map((row) => Number(row.firstChild.textContent))).toEqual(
    entries.map(({ rank }) => rank),
  );
  expect([entries.length, page.control("Show more")]).toEqual([22, undefined]);
  await page.follow("Close", "Close", "See result");
  await page.shows("Rank 22 of 22");
});

test("a result has five controls and one comparison: the coach, from ten players the world, and before both a league", async () => {
  const me = await world.newPlayer();
  const controls = () => page.all("button, a, input, summary", page.dialog).map((each) => each.textContent.trim());
  const reopen = async () => {
    await world.server.restart(defaultNow);
    while (page.dialog) await page.press("Close");
    await page.press("See result");
  };
  await rivals(`D U D U ${await world.winOf(today)}`, ...scribes(8));
  const page = await win(today, "D U ", me);
  await page.shows(/the coach/, "dialog button.item");
  expect(controls()).toEqual(["", expect.stringContaining("coach"), "Share", "Play the bonus", "More"]);
  await page.press("More");
  expect(await page.copy("Copy")).not.toContain("Better than");
  await page.follow("Leaderboard", "Scribe 0", "Close");
  expect([page.all(".chart"), page.all("th").map((cell) => cell.textContent)]).toEqual([
    [],
    ["Rank", "Player", "Score"],
  ]);
  expect(document.body.textContent).not.toMatch(/of 9|You beat/);

  const friend = await world.newPlayer();
  await world.win(friend, today);
  await reopen();
  await page.shows("You beat 88% of 9 other players Rank 2 of 10");
  expect(controls()).toHaveLength(5);
  await page.follow("You beat", "Scribe 0", "Close");
  expect(page.all(".chart")).toHaveLength(1);

  await world.newLeague("Family", me, friend);
  await reopen();
  await page.shows("Rank 2 of 2 Family");
  expect([controls().length, page.text("dialog")]).toEqual([5, expect.not.stringMatching(/You beat|coach/)]);
});

test("names stay text, namesakes are told apart, a slur is refused, and an operator can hide any", async () => {
  const names = [markup, "=SUM(A1:A9)", "مرحبا 1", "Sam", "sam"];
  const [{ player: offender }] = await rivals(await world.winOf(today), ...names);
  const page = await world.openPage();
  await page.follow("Give up", "Give up");
  await page.shows("Verified");
  await page.press("More");
  for (const refused of ["k1kes", "abc\u202edef", "x".repeat(25)]) {
    page.type("Display name", "Scunthorpe");
    await page.press("Save name");
    await page.shows("Name saved");
    page.type("Display name", refused);
    await page.press("Save name");
    await expect.poll(() => page.box("Display name").getAttribute("aria-invalid")).toBe("true");
  }
  await page.press("Leaderboard");
  const shown = () => page.all("tbody .name").map((name) => name.textContent);
  await expect.poll(shown).toEqual([...names, "Scunthorpe"]);
  expect(page.all("img", page.dialog)).toEqual([]);
  await page.shows(/Sam #\S{4}.*sam #\S{4}/);

  await world.admin("hide-name", offender.id);
  await page.follow("Close", "Leaderboard");
  await expect.poll(shown).toEqual(["Anonymous", ...names.slice(1), "Scunthorpe"]);
});

test("a struck result says so, to its owner and to whoever has its link", async () => {
  const page = await win(today);
  const { id } = page.services.results.on(today).verified;
  await world.admin("strike", id);
  await page.open(`/?result=${id}`);
  await page.shows("struck from the leaderboard");
  expect(page.text("dialog")).not.toMatch(/perfect|Verified/);
  await page.follow("Close", "See result");
  await page.shows(/You won.*struck from the leaderboard/);
});

test("the summary has no spoilers", async () => {
  for (const name of scribes(9)) await world.giveUp(await world.newPlayer(name), today);
  const page = await win(today, "D U ");
  await expect.poll(() => page.figure("Skill"), { timeout: 30_000 }).toMatch(/\d+/);
  const { trail, verified } = page.services.results.on(today);
  const skill = page.figure("Skill");
  const summary = await page.copy("Share");
  expect(summary.split("\n")).toEqual([
    "Pyramid Daily #359 · Medium",
    "🥇 56 moves, 2 over par",
    ...trailPicture(trail).split("\n"),
    `🧠 Skill ${skill}`,
    "🏆 Better than 100% of players",
    "Can you beat it?",
    `${location.origin}/r/${verified.id}`,
  ]);
  expect(summary).toMatch(/par\n[🟩🟨🟥]\n[🟩🟨🟥]{2}\n[🟩🟨🟥]{3}\n[🟦🟥][🟩🟨🟥]{3}\n/u);
});

test("a link shows the result, and after the close replays it, which makes a later win assisted", async () => {
  const par = await world.winOf(today);
  const [{ id }] = await rivals(`D U ${par}`, "Imhotep");
  const page = await world.openPage("/?result=2026-12-25-nobody");
  await page.shows("There is no such result");
  await page.open(`/?result=${id}`);
  await page.shows("Beat Imhotep’s 56");
  await page.follow("Close", "Menu", "Today", "Leaderboard", "Imhotep");
  await page.shows(/56 moves.*Won by Imhotep.*Verified.*moves stay hidden/);
  expect(page.all(".viewer")).toEqual([]);

  await world.server.restart("2026-12-26T12:00:00Z");
  await page.setTime("2026-12-26T12:00:00Z");
  await page.open(`/?result=${id}`);
  await page.follow("Watch their game");
  await page.shows("Move 1 of 56: Draw");
  await page.press("Next move");
  await page.shows("Move 2 of 56: Undo");
  await page.press("To the end");
  expect(page.all(".mini")[0].getAttribute("aria-label")).toBe("The board after 56 moves, with 0 cards left");
  await page.press("Play this deal");
  await page.shows(/#359.*Assisted/, "header");
  await page.play(par);
  await page.shows(/Bronze medal.*Assisted.*Verified, and unranked/);
  expect(page.text("dialog")).not.toContain("perfect");
  expect(await page.copy("Share")).toContain("🥉 54 moves, at par (assisted)");
});

test("the par solution plays to its end, and marks the deal", async () => {
  const { id } = await world.giveUp(await world.newPlayer(), yesterday);
  const page = await world.openPage(`/?result=${id}`);
  await page.follow("Watch their game", "Watch the par solution", "Next move", "Play");
  vi.advanceTimersByTime(120_000);
  expect(page.all(".mini").at(-1).getAttribute("aria-label")).toBe("The board after 56 moves, with 0 cards left");
  await page.open("/?date=2026-12-24");
  await page.shows("Assisted", "#deal");
});

test("a past daily won with a hint is assisted, and late on the calendar", async () => {
  const page = await world.openPage("/?date=2026-12-20");
  await page.follow("Hint");
  await page.shows("Assisted", "header");
  await page.play(await world.winOf("daily-2026-12-20"));
  await page.shows(/Assisted.*Verified/);
  await page.follow("Close", "Calendar", "20 December 2026, won too late for the streak");
});

test("a win that another device sent first keeps its medal", async () => {
  const player = await world.newPlayer();
  const page = await world.openPage("/", player);
  await page.play("D U");
  await world.win(player, today);
  await page.play(await world.winOf(today));
  await page.shows(/Your result stands: 54 moves. ?Perfect.*Verified/);
});

test("a bonus that is given up and then won at par tells one story", async () => {
  const page = await world.openPage(`/?challenge=${bonus}`);
  await page.follow("Give up", "Give up");
  await page.shows("Verified");
  await page.press("Close");
  await page.play(await world.winOf(bonus));
  await page.shows(/Bronze medal.*Won afterwards.*Your result stands: gave up/);
  expect(page.text("dialog")).not.toContain("perfect");
  const shared = await page.copy("Share");
  expect(shared).toMatch(/🔻 Gave up with 500 points to go\n🥉 Won afterwards/);
  expect(shared).not.toContain("Skill");
});
