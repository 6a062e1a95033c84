import { addressOf, deckWith, quickAddress, quickWin, split } from "../support/decks";
import type { Tour } from "../support/tour";

const stuck = deckWith("7c 7d 7h 7s 8c 8d 8h 8s Kd Kh Ks ? ? ? ? ? ? ? ? ? ? 6c 6d 6h 6s 5c 5d Kc");

export async function freePlay(tour: Tour): Promise<void> {
  const { game } = tour;
  const { table, menu, groups, invitation, challenges, freePlay } = tour.words;
  await game.open(addressOf(stuck, "three-pass"));
  await tour.play("D Kc");
  await tour.see("a deal that cannot be won", ".evidence");
  await tour.press(table.giveUp);
  await tour.top.getByText(freePlay.gameOver).waitFor();
  await tour.visit("game over");
  await game.open("/?deal=17&rules=three-pass&goal=score:250");
  await tour.play("D");
  await tour.press(table.hint);
  await game.page.locator("main [data-marked]").first().waitFor();
  await tour.look("hint");
  await game.open(`${quickAddress}&goal=cards:6`);
  await tour.play(split(quickWin, 5)[0]);
  await tour.look("card hunt");
  await game.open(quickAddress);
  await tour.look("notice");
  await tour.play(quickWin);
  await tour.see("free win", "button.item");
  await tour.top.locator("button.item").click();
  await tour.see("the coach’s game", ".mini");
  await game.escape();
  await tour.press(invitation.more);
  await tour.see("the rest of a free win");
  await tour.press(challenges.challengeFriend);
  await tour.visit("challenge a friend", "input[readonly]");
  await tour.menu(groups.friends.title);
  await tour.see("challenges", ".section .items");
  await tour.top.locator(".section .items button").last().click();
  await tour.visit("challenge", ".leaders");
  await tour.menu(menu.freePlay);
  await tour.visit("unfinished");
}
