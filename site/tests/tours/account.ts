import { expect } from "@playwright/test";
import { call, linkFor, newPlayer } from "../account/support";
import { type Tour, tourDate } from "../support/tour";

const bonus = `bonus-${tourDate}`;

export async function account(tour: Tour): Promise<void> {
  const { game, server } = tour;
  const { menu, account } = tour.words;
  const me = await tour.becomePlayer();
  // Once there is an account, these two saves of the bonus will differ.
  await game.open(`/?challenge=${bonus}`);
  await tour.play("D D");
  await call(server, me, "PUT", `/me/checkpoints/${bonus}`, { challenge: bonus, log: "D U" });
  await game.open("/?deal=1");
  await tour.menu(menu.options, menu.account);
  await tour.see("account");
  const parts = { signIn: "form", link: ".qr", passkeys: ".empty:not([role])", devices: ".items", deletion: "p" };
  for (const [part, ready] of Object.entries(parts)) {
    await tour.top.locator("button.item", { has: game.page.getByText(account[part].detail) }).click();
    await expect(game.page.locator("dialog")).toHaveCount(2);
    await tour.see(part, ready);
    await game.escape();
  }
  await tour.press(account.key.title);
  await tour.press(account.key.make);
  await tour.see("recovery key", ".secret");
  await expect.poll(() => game.stored("identity")).toMatchObject({ signedIn: true });
  await game.open(`/?challenge=${bonus}`);
  await tour.see("save options", ".save-options");
  await game.escape();
  await game.page.goto(await linkFor(server, await newPlayer(server, "Other", tourDate)));
  await tour.see("consent", "table");
}
