// Nothing changes before the player agrees, and no account is stranded.
import { expect, test } from "../support/fixtures";
import type { GamePage } from "../support/game-page";
import type { Server } from "../support/server";
import {
  call,
  closeDialogs,
  consentOf,
  expectSignedIn,
  expectStreak,
  linkFor,
  newPlayer,
  openFromAccount,
  press,
  signIn,
  typeCode,
  winToday,
  yesterday,
} from "./support";

async function winAsGuest(game: GamePage, server: Server) {
  await game.open();
  await winToday(game, server);
  return game.stored("identity");
}

async function keyedPlayer(server: Server) {
  const player = await newPlayer(server, "Keyholder", yesterday);
  return { player, key: (await call(server, player, "POST", "/me/recovery-key")).recoveryKey as string };
}

test("an unused link code makes no account, and leaving its only device is warned of", async ({ game, server }) => {
  const guest = await winAsGuest(game, server);
  await (await openFromAccount(game, "Link a device")).getByRole("img", { name: "QR code" }).waitFor();
  await game.escape();
  await expect(game.dialog("Account")).toContainText("in this browser only");

  await game.page.goto(await linkFor(server, await newPlayer(server, "Other")));
  await expect(consentOf(game)).toContainText("This device is the only way in");
  await press(consentOf(game), "Keep them apart");
  await press(game.dialog("Lose this streak for good?"), "Cancel");
  await press(consentOf(game), "Get a recovery key");
  await press(game.dialog("Recovery key"), "Make a recovery key");
  const recoveryKey = await game.page.locator(".secret").innerText();
  await press(game.dialog("Recovery key"), "I have saved it");
  await expect(consentOf(game)).toContainText("is an account of its own");
  await press(consentOf(game), "Keep them apart");
  await expectSignedIn(game, "Other");
  expect((await server.api("POST", "/tokens", { recoveryKey })).body.id).toBe(guest.id);
});

test("a result that cannot be sent yet stays with the account that is being left", async ({ game, page, server }) => {
  const { player: first } = await keyedPlayer(server);
  await signIn(game, server, first);
  await page.route("**/challenges/*/results", (route) => route.abort());
  await game.play("D");
  await expect(await game.giveUp()).toContainText("Waiting to upload");
  const other = await newPlayer(server, "Other");
  await page.goto(await linkFor(server, other));
  await press(consentOf(game), "Keep them apart");
  await expect(page.getByText("cannot be reached")).toBeVisible();
  await page.unroute("**/challenges/*/results");
  await game.reload();
  await expectSignedIn(game, "Other");
  expect((await call(server, first, "GET", "/me/results")).entries).toHaveLength(2);
  expect((await call(server, other, "GET", "/me/results")).entries).toEqual([]);
});

test("a reload at the question changes nothing, and asks it again", async ({ game, server }) => {
  const { token } = await winAsGuest(game, server);
  const account = await newPlayer(server, "Waiting");
  await game.page.goto(await linkFor(server, account));
  await consentOf(game).waitFor();
  await game.reload();
  await consentOf(game).waitFor();
  expect((await game.stored("identity")).token).toBe(token);
  expect(await game.page.context().cookies()).toMatchObject([{ value: token }]);
  expect((await call(server, account, "GET", "/me/devices")).entries).toHaveLength(1);
  await press(consentOf(game), "Sign in");
  await expectSignedIn(game, "Waiting");
});

test("a code outlasts a cancel, a 503 and a lost reply", async ({ game, page, server }) => {
  await winAsGuest(game, server);
  const account = await newPlayer(server, "Persistent", yesterday);
  const { code } = await call(server, account, "POST", "/me/link-codes");
  const form = await typeCode(game, code);
  const tryAgain = async () => {
    await form.getByRole("textbox").fill(code);
    await page.keyboard.press("Enter");
  };
  await press(consentOf(game), "Cancel");

  await page.route("**/tokens", (route) => route.fulfill({ status: 503 }), { times: 1 });
  await tryAgain();
  await press(consentOf(game), "Sign in");
  await expect(form.getByRole("textbox")).toHaveAttribute("aria-invalid", "true");

  await page.route("**/tokens", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await tryAgain();
  await expect(form).toContainText("cannot be reached");

  await tryAgain();
  await expectSignedIn(game, "Persistent");
  await expectStreak(game, 2);
  expect((await call(server, account, "GET", "/me/devices")).entries).toHaveLength(2);
});

test("the first device shows no link until the second has agreed", async ({ game, newDevice }) => {
  await game.open();
  const link = await openFromAccount(game, "Link a device");
  const code = await link.locator(".secret").innerText();
  const other = await newDevice();
  await other.open();
  await other.play("D");
  await other.page.goto(`/#link=${code}`);
  await press(consentOf(other), "Cancel");
  await game.page.waitForResponse("**/me/devices");
  await expect(link.locator(".secret")).toHaveText(code);
  await other.page.goto(`/#link=${code}`);
  await press(consentOf(other), "Sign in");
  await expect(link).toContainText("is linked");
});

test("the old key works until the new one is shown, which a tap outside does not close", async ({ game, server }) => {
  const { player, key } = await keyedPlayer(server);
  const signInWith = async (recoveryKey: string) => (await server.api("POST", "/tokens", { recoveryKey })).status;
  await signIn(game, server, player);
  const dialog = await openFromAccount(game, "Recovery key");
  const replace = async () => {
    await press(dialog, "Replace the key");
    await press(game.dialog("Replace your key?"), "Replace");
  };
  await game.page.route("**/recovery-key{,/*}", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await replace();
  await expect(dialog).toContainText("cannot be reached");
  expect(await signInWith(key)).toBe(201);

  await replace();
  await expect.poll(() => signInWith(key)).toBe(401);
  await dialog.locator(".secret").click();
  await game.page.mouse.click(3, 3);
  expect(await signInWith(await dialog.locator(".secret").innerText())).toBe(201);
});

test("a new recovery key stays on show through a tap outside", async ({ game }) => {
  await game.open();
  const dialog = await openFromAccount(game, "Recovery key");
  await press(dialog, "Make a recovery key");
  await dialog.locator(".secret").click();
  await game.page.mouse.click(3, 3);
  await expect(dialog.locator(".secret")).toBeVisible();
});

test("what was said to one player goes when the device is another", async ({ game, server }) => {
  const { key } = await keyedPlayer(server);
  const first = await newPlayer(server, "First", yesterday);
  await signIn(game, server, first);
  await winToday(game, server);
  await expect(game.notices).toContainText("A recovery key keeps it safe");
  await call(server, first, "DELETE", "/me");
  await game.menu("Account");
  await expect(game.notices).toContainText("This device was signed out");
  await expect(game.notices).not.toContainText(/recovery key|Signed in as/);
  await closeDialogs(game);
  await typeCode(game, key);
  await expect(game.notices).toHaveText("Signed in as Keyholder.");
});

test("deleting the account drops the saved games, as it says", async ({ game, server }) => {
  await signIn(game, server, await newPlayer(server, "Leaving"), "?deal=1");
  await game.play("D D");
  await game.menu("Account");
  await press(game.dialog("Account"), "Delete my account");
  await press(game.dialog("Delete your account?"), "Delete for good");
  await expect(game.notices).toContainText("Your account is deleted");
  await game.open("/?deal=1");
  await expect(game.moves).toHaveText("0");
});
