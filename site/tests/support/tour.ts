import { expect } from "@playwright/test";
import { addressOf, deckWith, quickAddress, quickWin, solvedDaily, split } from "./decks";
import type { GamePage } from "./game-page";
import { press, rival } from "./scenes";
import type { Server } from "./server";

/** Looks at the screen that is on show. */
export type Look = (screen: string) => Promise<void>;
type Tour = (game: GamePage, look: Look, server: Server) => Promise<void>;

/** Between them, these pass through every screen that needs no account. */
export const tours: Record<string, Tour> = { menus, daily, "free play": freePlay, archive, challenges };

async function lookAt(game: GamePage, look: Look, dialog: string, text: string | RegExp = /./): Promise<void> {
  await expect(game.dialog(dialog).last()).toContainText(text);
  await look(dialog);
  await game.escape();
}

async function menus(game: GamePage, look: Look): Promise<void> {
  await game.open();
  await game.button("Menu").click();
  await lookAt(game, look, "Menu");
  for (const name of ["Options", "Help"]) {
    await game.menu(name);
    await lookAt(game, look, name === "Help" ? "How to play" : name);
  }
  await press(game.message, "Show me");
  await lookAt(game, look, "A guided game", "Tap the 4");
  await game.menu("Calendar");
  await press(game.dialog("Calendar"), "Remind me");
  await lookAt(game, look, "Remind me");
  await game.escape();
  await game.menu("New game");
  await game.page.getByText("Paste a deck").click();
  await game.page.getByRole("textbox", { name: /^Deck/ }).fill("Ah Ah");
  await press(game.dialog("New game"), "Deal");
  await lookAt(game, look, "New game", "repeated");
}

async function daily(game: GamePage, look: Look, server: Server): Promise<void> {
  const { win } = await solvedDaily(server);
  await rival(server, "W".repeat(24), { log: win, elapsedMs: 3_725_000 });
  await game.open();
  await game.play("D U 6h");
  await look("the daily");
  await game.escape();
  await game.button("Give up").click();
  await lookAt(game, look, "Give up?");
  await game.play(win);
  await lookAt(game, look, "You won", /coach took.*Skill\d.*Verified.*Leaderboard/);
  await look("the cleared table");
  for (const name of ["Calendar", "Statistics"]) {
    await game.menu(name);
    await lookAt(game, look, name);
  }
}

async function freePlay(game: GamePage, look: Look): Promise<void> {
  await game.open(quickAddress);
  await game.play(quickWin);
  await lookAt(game, look, "You won");
  const stuck = deckWith("7c 7d 7h 7s 8c 8d 8h 8s Kd Kh Ks ? ? ? ? ? ? ? ? ? ? 6c 6d 6h 6s 5c 5d Kc");
  await game.open(addressOf(stuck, "three-pass"));
  await game.play("D Kc");
  await lookAt(game, look, "No matches", "cannot be won");
  await look("three passes");
  await press(game.message, "What now?");
  await press(game.dialog("No matches"), "Give up");
  await lookAt(game, look, "Game over");
}

async function archive(game: GamePage, look: Look, server: Server): Promise<void> {
  const date = "2026-12-24";
  const { id } = await rival(server, "Imhotep", { log: (await solvedDaily(server, date)).win }, date);
  await game.open(`/?result=${id}`);
  await lookAt(game, look, "Result", "Move 1 of");
  await game.open(`/?date=${date}`);
  await game.play("D U D");
  await press(await game.giveUp(), "Review");
  await lookAt(game, look, "Review", /Skill.*\+2 moves/);
  await lookAt(game, look, "You gave up", "Verified");
  await game.page.goto("/?date=2027-01-01");
  await expect(game.button("Play a free game")).toBeVisible();
  await look("a date to come");
}

async function challenges(game: GamePage, look: Look): Promise<void> {
  await game.open("/?challenge=bonus-2026-12-24");
  await game.play("D");
  await look("a bonus");
  await game.giveUp();
  await lookAt(game, look, "You gave up", "Verified");
  await game.open(`${quickAddress}&goal=cards:6`);
  await game.play(split(quickWin, 5)[0]);
  await look("a card hunt");
  await game.open(quickAddress);
  await game.play(quickWin);
  await press(game.dialog("You won"), "Challenge a friend");
  await lookAt(game, look, "Challenge a friend", "Whoever has this link");
  await game.escape();
  await game.menu("Copy or watch a log");
  await lookAt(game, look, "Game logs");
  await game.menu("Challenges");
  await expect(game.dialog("Challenges")).toContainText("You: 16 moves");
  await look("Challenges");
  await press(game.dialog("Challenges"), /^Challenge Classic/);
  await lookAt(game, look, "Challenge", /Watch.*16 moves/);
}
