// A site with its operator's logo, colours and rules.
import { join } from "node:path";
import { expect, test } from "./support/fixtures";
import { faultsOfLayout } from "./support/layout";
import { store, winDaily } from "./support/scenes";
import { repository } from "./support/server";

const logo = join(repository, "site/static/icon-192.png");
const looks = ["--logo", logo, "--accent", "7a1fa2", "--theme", "reef", "--home-url", "https://www.portal.example/"];

test.use({
  ownServer: { flags: [...looks, "--site-name", "Portal Pyramid", "--daily-rules", "parent-pair"] },
  viewport: { width: 320, height: 568 },
  serviceWorkers: "allow",
});

test("it can be read in light and dark, and keeps its look offline", async ({ game, page, server, context }) => {
  const look = async (screen: string) => {
    for (const colorScheme of ["dark", "light"] as const) {
      await page.emulateMedia({ colorScheme });
      expect(await faultsOfLayout(page), screen).toEqual([]);
      await game.expectAccessible();
      await page.screenshot({ path: test.info().outputPath(`${screen} ${colorScheme}.png`) });
    }
  };
  await game.open();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "reef");
  await expect(page.locator("#deal")).toContainText("Parent pair");
  await expect(game.button("Show me")).toBeVisible();
  await look("table");
  const result = await winDaily(game, server);
  await expect(result).toContainText(/Parent pair.*Verified/);
  await look("result");
  await expect(result.locator(".primary").first()).toHaveCSS("background-color", "rgb(122, 31, 162)");

  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await store(page, "settings", { theme: "classic" });
  await context.setOffline(true);
  await game.open("/?deal=1");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "classic");
  await expect(page.getByAltText("Back to portal.example")).toHaveJSProperty("naturalHeight", 96);
  await page.locator("#menu").click();
  const home = page.locator(".drawer").getByRole("link", { name: "Back to portal.example" });
  await expect(home).toHaveAttribute("href", "https://www.portal.example/");
  await expect(home).toHaveCSS("color", "rgb(122, 31, 162)");
  await look("menu");
});
