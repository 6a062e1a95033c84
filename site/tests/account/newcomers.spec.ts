// Invitations, and tables that are fair to those who accept them.
import { expect, test } from "../support/fixtures";
import { call, closeDialogs, newLeague, newPlayer, openLeague, rowsOf, signIn, today, uploadWin } from "./support";

test("an invitation names its league, outlasts a reload, and asks no member to join", async ({ game, server }) => {
  const { inviteCode } = await newLeague(server, "Golf Balls", await newPlayer(server, "Host"));
  await game.open(`/#join=${inviteCode}`);
  await expect(game.dialog("Join a league")).toContainText("You are invited to Golf Balls");
  await game.reload();
  await game.button("Join the league").click();
  await expect(rowsOf(game.dialog("Golf Balls"))).toHaveCount(2);
  await closeDialogs(game);
  await game.page.goto(`/#join=${inviteCode}`);
  await expect(rowsOf(game.dialog("Golf Balls"))).toHaveCount(2);
});

test("an invite that dies while it is being read renames nobody", async ({ game, server }) => {
  const [host, guest] = [await newPlayer(server, "Host"), await newPlayer(server, "As before")];
  const { id, inviteCode } = await newLeague(server, "Brief", host);
  await signIn(game, server, guest);
  await game.page.goto(`/#join=${inviteCode}`);
  await game.page.getByLabel("Your name").fill("Renamed");
  await call(server, host, "DELETE", `/leagues/${id}`);
  await game.button("Join the league").click();
  await expect(game.dialog("Join a league")).toContainText("That invite is wrong");
  expect((await call(server, guest, "GET", "/me")).name).toBe("As before");
});

test("a new league has missed nothing, and a long win counts the same in every table", async ({ game, server }) => {
  const me = await newPlayer(server, "Founder");
  await newLeague(server, "Fresh", me);
  await signIn(game, server, me);
  await expect(await openLeague(game, "Fresh", "Month")).toContainText("Nobody here has played in this month.");
  await closeDialogs(game);
  await uploadWin(server, me, today, 20);
  const league = await openLeague(game, "Fresh", "Day");
  await expect(rowsOf(league)).toHaveText([/40 over par, capped\+30$/]);
  await league.getByLabel("Week").check();
  await expect(rowsOf(league)).toHaveText([/1 won\+30$/]);
});

test.describe(() => {
  test.use({ ownServer: { now: "2026-12-21T12:00:00Z" } });

  test("joining on Wednesday costs nothing for Monday and Tuesday", async ({ newDevice, server }) => {
    const host = await newPlayer(server, "Host");
    const { inviteCode } = await newLeague(server, "Midweek", host);
    for (const date of ["2026-12-21", "2026-12-22", "2026-12-23"]) {
      await server.restart(`${date}T12:00:00Z`);
      await uploadWin(server, host, date, 1);
    }
    const friend = await newPlayer(server, "Friend", "2026-12-23");
    await call(server, friend, "POST", "/leagues/join", { inviteCode });
    const game = await newDevice({ now: "2026-12-23T12:00:00Z" });
    await signIn(game, server, friend);
    const rows = rowsOf(await openLeague(game, "Midweek", "Week"));
    await expect(rows).toHaveText(["1Friend You 1 won · 2 before joining+4", "2Host 3 won+6"]);
  });
});
