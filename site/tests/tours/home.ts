import { call, newLeague, newPlayer } from "../account/support";
import { solvedDaily } from "../support/decks";
import { rival, store } from "../support/scenes";
import { type Tour, tourDate } from "../support/tour";

const won = { outcome: "won", moves: 70, cardsLeft: 0, par: 60, solvedLater: false, inStreak: true };

/** A returning player follows a friend's link. */
export async function home(tour: Tour): Promise<void> {
  const { game, server } = tour;
  const { result, invitation, groups } = tour.words;
  const { win } = await solvedDaily(server, tourDate);
  const { id } = await rival(server, "Hatschepsut", { log: `D U D U ${win}` }, tourDate);
  await game.open(`/?result=${id}`);
  await tour.see("a score to beat", ".hero");
  await tour.press(result.playThis);
  await tour.play(win);
  await tour.top.getByText(result.verified).waitFor();
  await tour.see("side by side", ".side-by-side");
  await tour.press(invitation.keepPlaying);
  await tour.visit("a league of two", "input[readonly]");

  const [me, friend] = [await game.stored("identity"), await newPlayer(server, "Friend")];
  const league = await newLeague(server, "Club", friend, me);
  await call(server, friend, "POST", "/challenges", { league: league.id, name: "Cup", deal: 1 });
  const stuck = { ...won, outcome: "resigned", cardsLeft: 5, inStreak: false, wasStuck: true, playedOn: "2026-12-16" };
  const earlier = { "daily-2026-12-14": won, "daily-2026-12-15": won, "daily-2026-12-16": stuck };
  await store(game.page, "results", { ...(await game.stored("results")), ...earlier });
  await game.open();
  await game.page.locator("#today .badge").waitFor();
  await tour.look("today’s strip");
  await tour.menu(groups.today.title);
  await tour.visit("today", ".week");
}
