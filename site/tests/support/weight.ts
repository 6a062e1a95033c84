import { once } from "node:events";
import { get } from "node:http";
import type { Page } from "@playwright/test";

export const budgets = { beforeCards: 70_000, engine: 700_000 };

/** The bytes that the server sends for a file, to a browser that takes Brotli. */
async function sentSize(url: string): Promise<number> {
  const [response] = await once(get(url, { headers: { "Accept-Encoding": "br" } }), "response");
  return Buffer.concat(await response.toArray()).length;
}

/** Opens an address, and weighs the WebAssembly, and all that is asked for before it with every picture on show. */
export async function weigh(page: Page, address: string): Promise<typeof budgets> {
  const urls = new Set<string>();
  let isEngineAskedFor = false;
  page.on("request", (request) => {
    isEngineAskedFor ||= request.url().endsWith(".wasm");
    if (!isEngineAskedFor || request.resourceType() === "image") urls.add(request.url());
  });
  await page.route("**/*.wasm", (route) => route.abort());
  const [engine] = await Promise.all([page.waitForRequest("**/*.wasm"), page.goto(address)]);
  await page.locator(".card").first().waitFor();
  await page.waitForLoadState("networkidle");
  const sizes = await Promise.all([...urls].map(sentSize));
  return { beforeCards: sizes.reduce((sum, size) => sum + size), engine: await sentSize(engine.url()) };
}
