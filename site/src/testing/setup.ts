// The browser's region decides how numbers and dates are written, so every test has the one that Playwright's do.
if (globalThis.navigator) Object.defineProperty(navigator, "languages", { value: ["en-GB"], configurable: true });
