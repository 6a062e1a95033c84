import { call, newLeague, newPlayer, uploadWin } from "../account/support";
import { type Tour, tourDate } from "../support/tour";

export async function leagues(tour: Tour): Promise<void> {
  const { game, server } = tour;
  const { groups, leagues, events } = tour.words;
  const [me, friend] = [await tour.becomePlayer(), await newPlayer(server, "Friend")];
  await uploadWin(server, friend, tourDate);
  await newLeague(server, "Club", me, friend);
  await tour.menu(groups.friends.title);
  await tour.see("leagues", ".items");
  await tour.press("Club");
  const tabs = { day: "table", week: "table", members: ".items", events: ".empty:not([role])" };
  for (const [tab, ready] of Object.entries(tabs)) {
    await tour.top.getByLabel(leagues.tabs[tab], { exact: true }).check();
    await tour.see(tab, ready);
  }
  await tour.press(events.schedule);
  await tour.see("schedule", "form");
  await game.escape();
  await tour.top.getByLabel(leagues.tabs.members, { exact: true }).check();
  await tour.press(leagues.readKey.title);
  await tour.press(leagues.readKey.make);
  await tour.visit("read key", "input[readonly]");
  const { inviteCode } = await call(server, friend, "POST", "/leagues", { name: "Other" });
  await game.page.goto(`/#join=${inviteCode}`);
  await tour.visit("invitation", "form");
}
