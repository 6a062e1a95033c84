import { solvedDaily } from "../support/decks";
import { rival } from "../support/scenes";
import type { Tour } from "../support/tour";

const closedDate = "2026-12-15";

export async function archive(tour: Tour): Promise<void> {
  const { invitation, result } = tour.words;
  const { win } = await solvedDaily(tour.server, closedDate);
  const { id } = await rival(tour.server, "Imhotep", { log: win }, closedDate);
  await tour.game.open(`/?result=${id}`);
  await tour.press(invitation.watch);
  await tour.visit("another’s replay", ".mini");
  await tour.game.open(`/?challenge=bonus-${closedDate}`);
  await tour.play("D");
  await tour.look("bonus");
  await tour.giveUp();
  await tour.top.getByText(result.verifiedLate).waitFor();
  await tour.visit("gave up");
}
