import { solvedDaily } from "../support/decks";
import { greedyLog, rival } from "../support/scenes";
import { type Tour, tourDate } from "../support/tour";

export async function daily(tour: Tour): Promise<void> {
  const { table, menu, groups, invitation, review, result } = tour.words;
  const { deck, win } = await solvedDaily(tour.server, tourDate);
  await rival(tour.server, "W".repeat(24), { log: win }, tourDate);
  for (const letter of "ABCDEFGH") await rival(tour.server, letter, { log: "D", resign: true }, tourDate);
  await tour.game.open();
  await tour.play("D");
  await tour.look("results are public");
  await tour.press(table.undo);
  await tour.press(table.giveUp);
  await tour.visit("give up");
  await tour.play(await greedyLog(tour.game, deck));
  await tour.visit("dead end", ".evidence");
  await tour.look("no matches");
  await tour.press(table.restart);
  await tour.see("restart");
  await tour.press(table.restart);
  await tour.play(win);
  await tour.top.getByText(result.verified).waitFor();
  await tour.see("result", "button.item");
  await tour.press(invitation.more);
  await tour.see("the rest of the result");
  await tour.press(review.title);
  await tour.visit("review", ".skill");
  await tour.look("cleared");
  await tour.menu(groups.today.title, menu.calendar);
  await tour.visit("calendar");
  await tour.menu(menu.stats);
  await tour.visit("stats");
  await tour.menu(groups.today.title, menu.leaderboard);
  await tour.see("leaderboard", ".leaders");
  await tour.top.locator(".leaders .link").first().click();
  await tour.top.getByText(result.playThis).waitFor();
  await tour.visit("shared result");
}
