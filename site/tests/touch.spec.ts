import { addressOf, quickAddress, quickDeck, quickWin } from "./support/decks";
import { expect, test } from "./support/fixtures";
import { buttonsFor } from "./support/game-page";
import { centreOf, phone } from "./support/scenes";

test("each tap of a finger counts once, on cards, the stock and the tools", async ({ newDevice }) => {
  const game = await newDevice(phone);
  await game.open(quickAddress);
  for (const name of buttonsFor(`D D U ${quickWin}`)) await game.button(name).tap();
  await expect(game.dialog("You won")).toContainText("19 moves");
});

test("a finger that wobbles taps once, and one that slides off a tool does nothing", async ({ newDevice }) => {
  const game = await newDevice(phone);
  await game.open(quickAddress);
  const touchscreen = await game.page.context().newCDPSession(game.page);
  const slide = async (name: string, ...steps: number[]) => {
    const [x, y] = await centreOf(game.button(name));
    await touchscreen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    for (const step of steps)
      await touchscreen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: x + step, y }] });
    await touchscreen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  await slide("Draw", 3);
  await slide("Draw", 10);
  await slide("Draw", 17, 0);
  await slide("Undo", 40, 80);
  await slide("Draw");
  await expect.poll(async () => (await game.stored("save:free")).log).toBe("D D D D");
});

for (const rules of ["classic", "three-pass"]) {
  test(`a card being drawn never takes a tap meant for the stock, in ${rules}`, async ({ newDevice }) => {
    const game = await newDevice({ ...phone, reducedMotion: "no-preference" });
    await game.open(addressOf(quickDeck, rules));
    const reachesStock = await game.button("Draw").evaluate((stock: HTMLElement) => {
      stock.click();
      const { x, y, width, height } = stock.getBoundingClientRect();
      const flights = document.getAnimations();
      return [0, 20, 40, 60, 80, 100, 140].map((ms) => {
        for (const flight of flights) flight.currentTime = ms;
        return flights.length > 0 && stock.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      });
    });
    expect(reachesStock).not.toContain(false);
  });
}
