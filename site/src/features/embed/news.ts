// Tells the outer page what happens in the frame.
import { ApiError, codeOf } from "../../api/errors";
import type { ReplyOf } from "../../api/types";
import { challengePath } from "../../game/challenges";
import { medalOf } from "../../game/medals";
import type { Session } from "../../game/session";
import { anyOf } from "../../lib/signal";
import type { Needs } from "../../shell/needs";
import type { OuterPage } from "./outer-page";

const receiptRetryMs = 15_000;

/** Only what is done in this frame is news: not a move that arrives from another frame or device, nor an extra game. */
export function tellOfGames(
  { sessions, results, pars }: Needs<"pars" | "results" | "sessions">,
  page: OuterPage,
  shareText: (session: Session) => string,
): void {
  const started = new Set<string>();
  const tellOfStart = ({ save, challenge }: Session) => {
    if (!started.has(save.id)) page.tell("pyramid-start", { challenge: challenge?.id ?? null });
    started.add(save.id);
  };
  const tellOfEnd = (session: Session) => {
    const { challenge, score } = session;
    const result = challenge && results.on(challenge.id);
    tellOfStart(session);
    page.tell("pyramid-finish", {
      challenge: challenge?.id ?? null,
      outcome: score.outcome,
      moves: score.moves,
      par: pars.movesOf(session) ?? null,
      medal: (result && medalOf(result)) ?? null,
      shareText: shareText(session),
    });
  };
  const awaitEnd = (session = sessions.current) => session?.ended.subscribe(() => tellOfEnd(session));
  awaitEnd();
  sessions.changed.subscribe(({ kind }) => {
    const session = sessions.current;
    if (kind === "dealt") awaitEnd();
    if (kind === "moved" && session && !session.isExtra && !session.isWon) tellOfStart(session);
  });
}

/**
 * Hands over the receipt of each result that this frame shows or sends, also an earlier visit's, which the page may have
 * missed. The server gives one only if the page's origin is registered.
 */
export function tellOfReceipts(
  { player, results, sessions, uploads }: Needs<"player" | "results" | "sessions" | "uploads">,
  page: OuterPage,
  queued: string[],
): void {
  const challenges = new Set(queued);
  const asked = new Set<string>();
  let isWelcome = !!page.origin;

  async function handOver(challenge: string): Promise<void> {
    const result = results.on(challenge);
    // A win after giving up earns a medal, and so another receipt.
    const state = `${result?.verified?.id} ${result?.solvedLater}`;
    if (!isWelcome || !result?.verified || uploads.isWaiting(challenge) || asked.has(state)) return;
    asked.add(state);
    try {
      const path = `/me${challengePath(challenge)}/receipt?origin=${encodeURIComponent(page.origin)}`;
      page.tell("pyramid-verified", { challenge, ...(await player.ask<ReplyOf<"getMyReceipt">>("GET", path)) });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (codeOf(error) === "forbidden") isWelcome = false;
      if (!error.mayPass) return;
      asked.delete(state);
      setTimeout(() => handOver(challenge), error.retryAfterMs + receiptRetryMs);
    }
  }

  const look = () => {
    const onTable = sessions.current?.challenge;
    if (onTable) challenges.add(onTable.id);
    // A game's result is noted just before it joins the queue.
    queueMicrotask(() => challenges.forEach(handOver));
  };
  anyOf(sessions.changed, results.changed, uploads.changed, page.changed).subscribe(look);
  look();
}
