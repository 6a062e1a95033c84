import { firstDrill } from "../../src/testing/drills";
import { store } from "../support/scenes";
import type { Tour } from "../support/tour";

export async function practice(tour: Tour): Promise<void> {
  const { game } = tour;
  const words = tour.words.practice;
  const tap = async (cards: string) => {
    for (const card of cards.split(/[ +]/))
      await tour.top.locator(`.spread:not([aria-hidden]) [data-card="${card}"]`).press("Enter");
  };
  const { drill, progress } = await firstDrill(true, 5);
  await store(game.page, "practice", progress);
  await game.open("/?practice");
  await tour.see("a drill", ".spread");
  await tour.press(words.trap);
  await tour.look("which card is stranded");
  await tap(drill.trap ? drill.strands.slice(0, 1).join() : "");
  await tour.see("a trap’s proof", "[data-lit]");
  await store(game.page, "practice", (await firstDrill(false, 2)).progress);
  await tour.press(words.next);
  await tour.press(words.trap);
  await tour.see("a safe pair’s proof", "[data-paired]");
  await tour.press(words.lessons);
  await tour.see("patterns", ".items");
  await tour.press(words.patterns.partners_behind.name);
  await tour.top.locator('.spread:not([aria-hidden]) [data-card="9c"][data-marked]').waitFor();
  await tap("4h+9c");
  await tour.see("a lesson’s trap", "[data-lit]");
  await tour.press(words.takeBack);
  await tap("4s+9c 4h+9d");
  await tour.visit("a lesson’s end", "[data-paired]");
}
