import { loadAllWords } from "../../src/text/text";
import { newPlayer } from "../account/support";
import { test } from "../support/fixtures";
import { engineOf } from "./device";
import { Journey } from "./journey";

/** Set JOURNEYS for a longer search. A seed fixes the steps, though not how the requests under way interleave. */
const journeys = Number(process.env.JOURNEYS ?? 12);

// The `context` fixture is not used, so no browser starts.
test("no unfinished game or won day disappears unasked, and nobody is signed in unasked", async ({ server }) => {
  test.setTimeout(journeys * 20_000);
  await loadAllWords("en");
  const engine = await engineOf(server);
  for (let seed = 1; seed <= journeys; seed++) {
    await test.step(`seed ${seed}`, async () => {
      const journey = new Journey(seed * 7919, server, engine, await newPlayer(server, "Wanderer"));
      for (let i = 0; i < 150; i++) await journey.step();
      await journey.end();
    });
  }
});
