// @vitest-environment happy-dom
// When the page saves, and what it asks. Which copy of a game stands is in sync.test.ts.
import { expect, test, vi } from "vitest";
import { dealOf } from "../../../testing/device";
import { today, World } from "../../../testing/world";

const world = new World();
const patiently = { timeout: 10_000 };

async function twoDevices() {
  const [player, phone] = [await world.newPlayer(), world.newDevice()];
  await phone.signIn(player);
  const saved = async () => (await world.call(player, "GET", `/me/checkpoints/${today}`)).log;
  return { phone, page: await world.openPage("/", player), saved };
}

function comeBack() {
  vi.advanceTimersByTime(5000);
  dispatchEvent(new Event("focus"));
}

test("two devices resume, diverge, and are settled by the player's choice", async () => {
  const { phone, page, saved } = await twoDevices();
  const playOnPhone = async (log) => {
    await phone.open(today, log);
    await phone.catchUp();
    comeBack();
  };
  await playOnPhone("D D");
  await page.shows(/^2$/, "#moves");
  page.setting.device.setOffline(true);
  await page.play("U D D");
  phone.play("D");
  await phone.catchUp();
  page.setting.device.setOffline(false);
  comeBack();
  await page.shows(
    /This device.*Moves5Cards left28Saved 25 Dec 2026.*Your account.*Moves3Cards left28Saved 25 Dec 2026/,
  );
  expect(page.all("[role=img][aria-label^='The board after']")).toHaveLength(2);
  await playOnPhone("D");
  await page.shows(/Your other device has just saved again.*Your account.*Moves4/);

  await page.press("Decide later");
  await page.play("D");
  dispatchEvent(new Event("blur"));
  await page.open();
  await page.shows(/This device.*Moves6.*Your account/);
  expect(await saved()).toBe("D D D D");
  await page.press("Keep this device’s");
  await expect.poll(saved, patiently).toBe("D D U D D D");
  await phone.catchUp();
  expect(phone.session.view.moves).toBe(6);
});

test("the account's free game is offered, for as long as it is in progress", async () => {
  const { phone, page } = await twoDevices();
  const beginOnPhone = async (deal) => {
    await phone.open(dealOf(deal), "D D D");
    await phone.catchUp();
    comeBack();
    await page.shows(`Your account has a game in progress (Deal ${deal}`, "#notices");
  };
  await page.open("/?deal=2");
  await beginOnPhone(617);
  await page.press("Resume it");
  expect(page.log).toBe("D D D");
  await beginOnPhone(17);
  phone.session.resign();
  await phone.catchUp();
  comeBack();
  await page.shows(/^$/, "#notices");
});

test("a browser that cannot send as it closes saves within seconds, with no condition", async () => {
  const player = await world.newPlayer();
  const page = await world.openPage("/", player);
  vi.stubGlobal("Request", class {});
  await page.open();
  const fetch = vi.spyOn(page.setting.device, "fetch");
  await page.play("D");
  const put = () => fetch.mock.calls.find(([, { method }]) => method === "PUT");
  // Any other browser saves after 10 seconds.
  await expect.poll(put, { timeout: 8000 }).toBeDefined();
  expect(new Headers(put()[1].headers).has("If-None-Match")).toBe(false);
});
