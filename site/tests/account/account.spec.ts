// What signing in needs of a real browser: cookies, passkeys, files and Back. The rest is in src/features/account.
import { readFileSync } from "node:fs";
import type { Locator, Route } from "@playwright/test";
import { expect, test } from "../support/fixtures";
import type { GamePage } from "../support/game-page";
import { expectSignedIn, newPlayer, press, signIn, yesterday } from "./support";

/** Opens one of the account's dialogs, whose title is the start of its button's name. */
async function openFromAccount(game: GamePage, title: string): Promise<Locator> {
  await game.menu("Options", "Account");
  await press(game.dialog("Account"), new RegExp(`^${title}`));
  return game.dialog(title);
}

test("a code runs out; a fresh one links a device once it has agreed, in view of the first", async ({
  game,
  newDevice,
}) => {
  await game.open();
  await game.play("D D");
  const link = await openFromAccount(game, "Link a device");
  await expect(link.getByRole("img", { name: "QR code" })).toBeVisible();
  const expired = await link.locator(".secret").innerText();
  await game.page.clock.fastForward("10:01");
  await press(link, "Make a new code");
  await expect(link.locator(".secret")).not.toHaveText(expired);
  const code = await link.locator(".secret").innerText();

  const other = await newDevice();
  await other.open("/?deal=1");
  await other.play("D");
  await other.page.goto(`/#link=${code}`);
  await press(other.dialog("This device’s games"), "Cancel");
  await Promise.all([game.page.waitForResponse("**/me/devices"), game.page.clock.fastForward(4000)]);
  await expect(link.locator(".secret")).toHaveText(code);
  await other.page.goto(`/#link=${code}`);
  await press(other.dialog("This device’s games"), "sign in");
  await expect(other.moves).toHaveText("2");
  await game.page.clock.fastForward(4000);
  await expect(link).toContainText("is linked");

  await other.page.goto(`/#link=${code}`);
  await expect(other.dialog("Link this device")).toContainText("wrong, used or expired");
  await other.expectAccessible();
  await other.button("Sign in another way").click();
  await other.page.getByLabel("Link code or recovery key").fill(code);
  await other.page.keyboard.press("Enter");
  await expect(other.dialog("Sign in")).toContainText("wrong, used or expired");
  await other.expectAccessible();
});

async function addAuthenticator({ page }: GamePage) {
  const session = await page.context().newCDPSession(page);
  await session.send("WebAuthn.enable");
  const { authenticatorId } = await session.send("WebAuthn.addVirtualAuthenticator", {
    options: {
      protocol: "ctap2",
      transport: "internal",
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
  return { session, authenticatorId };
}

test("a passkey is asked for within one fetch of the tap, as older Safari needs", async ({ game }) => {
  await game.open();
  const add = (await openFromAccount(game, "Passkeys")).getByRole("button", { name: "Add a passkey" });
  await add.waitFor();
  const fetches = await add.evaluate((button: HTMLElement) => {
    const [asked, { fetch }] = [[] as string[], window];
    window.fetch = (path, init) => {
      asked.push(new URL(String(path), location.href).pathname);
      return fetch(path, init);
    };
    return new Promise((resolve) => {
      navigator.credentials.create = () => new Promise(() => resolve(asked));
      button.click();
    });
  });
  expect(fetches).toEqual(["/api/v1/me/passkeys/options"]);
});

test("a passkey signs in on another device until it is removed", async ({ game, newDevice }) => {
  await game.open();
  const { session, authenticatorId } = await addAuthenticator(game);
  const passkeys = await openFromAccount(game, "Passkeys");
  await press(passkeys, "Add a passkey");
  await expect(passkeys.getByRole("listitem")).toHaveCount(1);
  await press(passkeys, "Add a passkey");
  await expect(passkeys).toContainText("already has a passkey");
  await game.expectAccessible();

  const other = await newDevice();
  await other.open();
  const twin = await addAuthenticator(other);
  for (const credential of (await session.send("WebAuthn.getCredentials", { authenticatorId })).credentials)
    await twin.session.send("WebAuthn.addCredential", { authenticatorId: twin.authenticatorId, credential });
  await press(await openFromAccount(other, "Sign in"), "Sign in with a passkey");
  await expectSignedIn(other, (await game.stored("identity")).name);

  await press(passkeys, /^Remove/);
  await press(game.dialog("Remove this passkey?"), "Remove");
  await expect(passkeys).toContainText("no passkeys yet");
  const again = await openFromAccount(other, "Sign in");
  await press(again, "Sign in with a passkey");
  await expect(again.getByRole("alert").first()).toContainText(/^That passkey/);
});

test("a new recovery key outlasts Back, Escape and a tap outside, and its file signs in", async ({
  game,
  page,
  server,
}) => {
  await signIn(game, server, await newPlayer(server, "Keyholder", yesterday));
  const dialog = await openFromAccount(game, "Recovery key");
  await press(dialog, "Make a recovery key");
  const key = await dialog.locator(".secret").innerText();
  for (const _ of [1, 2]) {
    await page.goBack();
    // Until the page has made its spare entry again, Back would bring the browser's own question about leaving.
    await page.waitForFunction(() => history.state?.role === "spare");
  }
  for (const _ of [1, 2, 3]) await game.escape();
  await page.mouse.click(3, 3);
  await expect(dialog.locator(".secret")).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent("download"), press(dialog, "Save as a file")]);
  const file = readFileSync(await download.path(), "utf8");
  expect(file).toContain(key);
  await game.escape();
  await press(dialog, "I have saved it");
  await expect(dialog).toBeHidden();
  // Escape, pressed again and again, may have closed the dialogs underneath.
  while (await page.locator("dialog").count()) await press(page.locator("dialog").last(), /^Close$/);
  await game.menu("Options", "Account");
  await expect(game.dialog("Account")).toContainText("You have one");

  await page.context().clearCookies();
  await page.evaluate(() => localStorage.clear());
  await game.reload();
  await (await openFromAccount(game, "Sign in")).getByLabel("Link code or recovery key").fill(file);
  await page.keyboard.press("Enter");
  await expectSignedIn(game, "Keyholder");
});

test("the cookie brings back a player who never signed in, and goes with their account", async ({ game, page }) => {
  await game.open();
  await expect(await game.giveUp()).toContainText("Verified");
  const { id } = await game.stored("identity");
  expect(await page.context().cookies()).toMatchObject([{ httpOnly: true, sameSite: "Strict" }]);
  await page.evaluate(() => localStorage.clear());
  await game.reload();
  await expect(game.notices).toContainText("Welcome back");
  expect((await game.stored("identity")).id).toBe(id);
  expect(await game.stored("results")).toMatchObject({ "daily-2026-12-25": { outcome: "resigned" } });

  await press(await openFromAccount(game, "Rename"), "Save name");
  await expect(game.button("Rename")).toBeFocused();
  await press(game.dialog("Account"), "Delete my account");
  await press(game.dialog("Delete your account?"), "Delete for good");
  await expect(game.notices).toContainText("Your account is deleted");
  expect(await page.context().cookies()).toEqual([]);
});

test("the account's files hold up no move, and their styles touch nothing on the table", async ({ game, page }) => {
  const styles = new Promise<Route>((resolve) => page.route("**/assets/account*.css", resolve));
  await game.open();
  await game.play("D");
  await expect(game.moves).toHaveText("1");
  await (await styles).continue();
  const selectors = () =>
    page.evaluate(() => {
      const sheet = [...document.styleSheets].find(({ href }) => href?.includes("/account"));
      return [...(sheet?.cssRules ?? [])].flatMap((rule) => (rule instanceof CSSStyleRule ? rule.selectorText : []));
    });
  await expect.poll(selectors).toContain(".save-options");
  expect(await page.evaluate((all) => all.filter((each) => document.querySelector(each)), await selectors())).toEqual(
    [],
  );
});
