import { test } from "vitest";
import { Journey } from "../../testing/journey";
import { World } from "../../testing/world";

const world = new World();

/** A seed fixes the steps, though not how the requests under way interleave. */
const seeds = Array.from({ length: process.env.PYRAMID_LONG_TESTS ? 100 : 4 }, (_, i) => i + 1);

test.each(seeds)("no unfinished game or won day disappears, and nobody is signed in unasked: seed %i", async (seed) => {
  const journey = new Journey(seed * 7919, world, await world.newPlayer());
  for (let i = 0; i < 150; i++) await journey.step();
  await journey.end();
});
