import { readFileSync } from "node:fs";
import { expect, test } from "../support/fixtures";
import type { GamePage } from "../support/game-page";
import {
  call,
  closeDialogs,
  dayBefore,
  expectSignedIn,
  expectStreak,
  linkFor,
  markup,
  newPlayer,
  openFromAccount,
  press,
  signIn,
  today,
  typeCode,
  winOf,
  winToday,
  yesterday,
} from "./support";

test("a code runs out or is mistyped; a fresh one links a device once, in view of the first", async ({
  game,
  newDevice,
  server,
}) => {
  await game.open();
  await game.play("D D");
  const link = await openFromAccount(game, "Link a device");
  await expect(link.getByRole("img", { name: "QR code" })).toBeVisible();
  await game.expectAccessible();
  const expired = await link.locator(".secret").innerText();
  await game.page.clock.fastForward("10:01");
  await press(link, "Make a new code");
  await expect(link.locator(".secret")).not.toHaveText(expired);
  const code = await link.locator(".secret").innerText();

  const other = await newDevice();
  await other.open();
  const form = await typeCode(other, "AAAAA-AAAAA");
  await expect(form).toContainText("That code is wrong, used or expired.");
  await expect(form.getByRole("textbox")).toHaveValue("AAAAA-AAAAA");
  await other.expectAccessible();
  await form.getByRole("textbox").fill("AAAAA-AAAAA-AAAAA-AAAAA-AAAAA");
  await other.page.keyboard.press("Enter");
  await expect(form).toContainText("That recovery key is wrong");
  await form.getByRole("textbox").fill(` ${code.toLowerCase().replace("-", " ")} `);
  await other.page.keyboard.press("Enter");
  await expectSignedIn(other, (await game.stored("identity")).name);
  await expect(other.moves).toHaveText("2");
  await expect(link).toContainText("is linked");
  expect((await server.api("POST", "/tokens", { linkCode: code })).status).toBe(401);
});

test("a link signs in, leaves the address, and brings the history", async ({ game, server }) => {
  const player = await newPlayer(server, markup, dayBefore, yesterday, today);
  const link = await linkFor(server, player);
  await game.open(link);
  await expectSignedIn(game, markup);
  expect(game.page.url()).toBe(`${server.url}/`);
  await expect(game.page.getByText("Pyramid cleared")).toBeVisible();
  await game.button("Calendar").click();
  await expect(game.figure("Current streak")).toHaveText("3");
  await expect(game.button("23 December 2026, won at par")).toBeVisible();
  await closeDialogs(game);

  await game.page.goto(link);
  await expect(game.dialog("Link this device")).toContainText("wrong, used or expired");
  await game.expectAccessible();
  await game.page.goto(await linkFor(server, player));
  await expect(game.notices).toContainText("Already signed in");
  expect((await call(server, player, "GET", "/me/devices")).entries).toHaveLength(2);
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
      asked.push(String(path));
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

test("a streak brings the offer of a key, which restores it in a wiped browser", async ({ game, server }) => {
  await signIn(game, server, await newPlayer(server, "Keyholder", yesterday));
  await expect(game.notices).not.toContainText("recovery key");
  await winToday(game, server);
  await expect(game.notices).toContainText("You have a 2-day streak");
  await press(game.notices, "Get a key");
  const dialog = game.dialog("Recovery key");
  await press(dialog, "Make a recovery key");
  const key = await dialog.locator(".secret").innerText();
  await game.expectAccessible();
  const saving = game.page.waitForEvent("download");
  await dialog.getByRole("link", { name: "Save as a file" }).click();
  const file = readFileSync(await (await saving).path(), "utf8");
  expect(file).toContain(key);
  expect(await game.page.evaluate(() => JSON.stringify(localStorage))).not.toContain(key);

  await game.page.context().clearCookies();
  await game.page.evaluate(() => localStorage.clear());
  await game.reload();
  await expectStreak(game, 0);
  await typeCode(game, file);
  await expectSignedIn(game, "Keyholder");
  await expectStreak(game, 2);

  await press(await openFromAccount(game, "Recovery key"), "Replace the key");
  await press(game.dialog("Replace your key?"), "Replace");
  await expect(dialog.locator(".secret")).not.toHaveText(key);
  expect((await server.api("POST", "/tokens", { recoveryKey: key })).status).toBe(401);
});

test("the cookie brings back a player who never signed in", async ({ game, server }) => {
  await game.open();
  await winToday(game, server);
  const { id } = await game.stored("identity");
  expect(await game.page.context().cookies()).toMatchObject([{ httpOnly: true, sameSite: "Strict" }]);
  await game.page.evaluate(() => localStorage.clear());
  await game.reload();
  await expect(game.notices).toContainText("Welcome back");
  expect((await game.stored("identity")).id).toBe(id);
  await expectStreak(game, 1);
  await expect(game.page.getByText("Pyramid cleared")).toBeVisible();
});

test("a win just after a wipe goes to the cookie's player, not to a new one", async ({ game, server }) => {
  const player = await newPlayer(server, "Returning", yesterday);
  await signIn(game, server, player);
  await game.page.evaluate(() => localStorage.clear());
  await game.play(await winOf(server, today));
  await expect(game.figure("Streak")).toHaveText("2");
  expect((await game.stored("identity")).id).toBe(player.id);
});
