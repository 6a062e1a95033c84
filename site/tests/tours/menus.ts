import type { Tour } from "../support/tour";

export async function menus(tour: Tour): Promise<void> {
  const { page } = tour.game;
  const { menu, groups, table, reminder, freePlay } = tour.words;
  await tour.game.open();
  await tour.look("first visit");
  await tour.press(table.showMe);
  await tour.visit("guide");
  await page.locator("#menu").click();
  await tour.visit("menu");
  for (const item of ["options", "help", "freePlay"] as const) {
    await tour.menu(menu[item]);
    await tour.visit(item);
  }
  await tour.menu(menu.options, menu.privacy);
  await tour.visit("privacy");
  await tour.menu(menu.freePlay, menu.gameLog);
  await tour.visit("logs");
  await tour.menu(menu.freePlay, freePlay.choose);
  await page.getByText(freePlay.paste).click();
  await tour.top.locator("textarea").fill("Ah Ah");
  await tour.top.getByRole("button", { name: freePlay.deal, exact: true }).click();
  await tour.visit("new game, with a bad deck", "[role=alert]:not(:empty)");
  await tour.menu(groups.today.title, menu.calendar);
  await tour.press(reminder.title);
  await tour.visit("reminder");
  await page.goto("/?date=2027-01-01");
  await page.getByRole("button", { name: table.playFree }).waitFor();
  await tour.look("a date to come");
}
