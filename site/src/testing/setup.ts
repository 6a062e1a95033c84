import { beforeEach } from "vitest";

// The browser's region decides how numbers and dates are written, so every test has the one that Playwright's do.
if (globalThis.navigator) Object.defineProperty(navigator, "languages", { value: ["en-GB"], configurable: true });

// Every run of a test gets the same random deals and drills, so none fails by chance.
beforeEach(() => {
  const modulus = 2 ** 31 - 1;
  let state = 20_261_225;
  Math.random = () => {
    state = (state * 48_271) % modulus;
    return state / modulus;
  };
});
