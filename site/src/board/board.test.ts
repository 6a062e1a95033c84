// @vitest-environment happy-dom
import { expect, test, vi } from "vitest";
import { quickDeck } from "../testing/decks";
import { loadEngine } from "../testing/engine";
import { board as words } from "../text/en/table";
import { Board } from "./board";

async function boardOf(intents?) {
  const [engine, board] = [await loadEngine(), new Board(words, intents)];
  const show = (log: string) => {
    const game = { deck: quickDeck, rules: "classic", log } as const;
    board.show({ ...game, view: engine.viewOf(game) });
  };
  document.body.replaceChildren(board.element);
  show("");
  return { board, show, card: (card: string) => board.element.querySelector<HTMLElement>(`[data-card="${card}"]`) };
}

test("a board reports taps and makes no move itself, until it is destroyed", async () => {
  const intents = { tap: vi.fn(), tapStock: vi.fn() };
  const { board, card } = await boardOf(intents);
  const [king, stock] = [card("Kc"), board.element.querySelector<HTMLElement>(".stock")];
  for (const each of [king, stock]) each.click();
  expect(king.dataset.state).toBe("open");
  board.destroy();
  expect(document.body.children).toHaveLength(0);
  board.element.append(king, stock);
  for (const each of [king, stock]) each.click();
  expect([intents.tap.mock.calls, intents.tapStock.mock.calls]).toEqual([[["Kc"]], [[]]]);
});

test("a picture has no buttons", async () => {
  const { board } = await boardOf();
  expect([".card", "button"].map((each) => board.element.querySelectorAll(each).length)).toEqual([52, 0]);
});

test("a screen reader hears a card's row and place, and what covers it", async () => {
  const { board, show, card } = await boardOf({});
  const description = () => document.getElementById(card("Ad").getAttribute("aria-describedby")).textContent;
  expect(board.element.querySelectorAll('[role=group][aria-label="Row 2"] button')).toHaveLength(2);
  expect(description()).toBe("Row 6, place 1 of 6. Covered by 4 of diamonds and 9 of diamonds.");
  show("4d+9d");
  await expect.poll(description).toBe("Row 6, place 1 of 6.");
});
