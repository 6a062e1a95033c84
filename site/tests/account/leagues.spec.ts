import { expect, test } from "../support/fixtures";
import { defaultNow } from "../support/server";
import {
  call,
  closeDialogs,
  markup,
  newLeague,
  newPlayer,
  openLeague,
  press,
  rowsOf,
  signIn,
  today,
  uploadWin,
  yesterday,
} from "./support";

test("a league is made, joined by its link, and run by its owner", async ({ game, newDevice }) => {
  await game.open();
  await game.menu("Leagues");
  await game.page.getByLabel("Start a league").fill(markup);
  await game.button("Create").dblclick();
  const league = game.dialog(markup);
  await league.getByLabel("Members").check();
  const link = await league.getByLabel("Invite link").inputValue();

  const friend = await newDevice();
  await friend.open(link);
  await friend.page.getByLabel("Your name").fill("<b>Bo</b>");
  await friend.expectAccessible();
  expect(friend.page.url()).not.toContain("#");
  await friend.button("Join the league").click();
  await expect(rowsOf(friend.dialog(markup))).toContainText(["Not played yet", "<b>Bo</b> You"]);
  await friend.dialog(markup).getByLabel("Members").check();
  await expect(friend.button("Leave league")).toBeVisible();
  await expect(friend.button("(Remove|Renew|Close league)")).toHaveCount(0);

  await press(league, "Renew link");
  await press(game.dialog("Renew the invite?"), "Renew");
  await expect(league.getByLabel("Invite link")).not.toHaveValue(link);
  await game.expectAccessible();
  await press(league, "Remove <b>Bo</b>");
  await press(game.dialog("Remove this member?"), "Remove");
  await expect(league).toContainText("1 member");
  await closeDialogs(friend);
  await friend.page.goto(link);
  await expect(friend.dialog("Join a league")).toContainText("That invite is wrong, or has been replaced");

  await press(league, "Close league");
  await press(game.dialog("Close this league?"), "Close league");
  await expect(game.dialog("Leagues")).toContainText("A league is private");
});

test("an owner who leaves is told who takes over", async ({ game, server }) => {
  const [owner, heir] = [await newPlayer(server, "Owner"), await newPlayer(server, "Heir")];
  const { id, inviteCode } = await newLeague(server, "Handed on", owner, heir);
  await signIn(game, server, owner);
  await press(await openLeague(game, "Handed on", "Members"), "Leave league");
  await expect(game.dialog("Leave this league?")).toContainText("Heir becomes its owner");
  await press(game.dialog("Leave this league?"), "Leave");
  await expect(game.dialog("Leagues")).toContainText("A league is private");
  expect(await call(server, heir, "GET", `/leagues/${id}`)).toMatchObject({ ownerId: heir.id, memberCount: 1 });

  await game.page.getByLabel("Join a league").fill(`${server.url}/#join=${inviteCode}`);
  await game.page.keyboard.press("Enter");
  await expect(rowsOf(game.dialog("Handed on"))).toHaveCount(2);
});

test("the 101st member and the 21st league get clear errors", async ({ game, server }) => {
  const [owner, player] = [await newPlayer(server, "Popular"), await newPlayer(server, "Joiner")];
  const members = await Promise.all(Array.from({ length: 99 }, (_, i) => newPlayer(server, `Member ${i}`)));
  const { inviteCode } = await newLeague(server, "Full house", owner, ...members);
  await signIn(game, server, player);
  await game.page.goto(`/#join=${inviteCode}`);
  await game.button("Join the league").click();
  await expect(game.dialog("Join a league")).toContainText("This league has 100 members, which is the most.");
  await closeDialogs(game);

  for (let i = 0; i < 20; i++) await newLeague(server, `League ${i}`, player);
  await game.menu("Leagues");
  await expect(game.dialog("Leagues").getByRole("listitem")).toHaveCount(20);
  await game.page.getByLabel("Start a league").fill("One too many");
  await game.button("Create").click();
  await expect(game.page.getByText("You are in 20 leagues, which is the most: leave one first.")).toBeInViewport();
});

test.describe(() => {
  test.use({ ownServer: {} });

  test("the tables score as in golf, and a friend's game can be watched after the close", async ({ game, server }) => {
    await server.restart("2026-12-24T12:00:00Z");
    const [me, friend] = [await newPlayer(server, "Me"), await newPlayer(server, markup, yesterday)];
    await call(server, me, "POST", `/daily/${yesterday}/results`, { log: "D", resign: true });
    await server.restart(defaultNow);
    await uploadWin(server, me, today, 2);
    await newLeague(server, "Golfers", me, friend);
    await signIn(game, server, me);

    const league = await openLeague(game, "Golfers", "Day");
    await expect(rowsOf(league)).toHaveText([/^1Me You \d+ moves\+4$/, `–${markup} Not played yet–`]);
    await expect(game.button("Watch")).toHaveCount(0);
    await press(league, "Earlier");
    await expect(rowsOf(league)).toHaveText([`1${markup} 56 movesPar`, "2Me You Gave up, 28 left–"]);
    await game.expectAccessible();
    await press(league, `Watch ${markup}`);
    await expect(game.dialog("Result")).toContainText("Move 1 of 56");
    await game.escape();

    await league.getByLabel("Week").check();
    await expect(league).toContainText("21 Dec – 27 Dec");
    await expect(rowsOf(league)).toHaveText(["1Me You 1 won · 1 given up+39", `2${markup} 1 won · 1 missed+40`]);
    await expect(league).toContainText("Giving up scores 35. A missed day scores 40");
    await game.expectAccessible();
    await league.getByLabel("Month").check();
    await expect(rowsOf(league)).toContainText(["+39", "+40"]);
    await press(league, "Earlier");
    await expect(league).toContainText("November 2026");
    await expect(league).toContainText("Nobody here has played in this month.");
  });
});
