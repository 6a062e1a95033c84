// Puts the free game that an address names on the table.

import { isSameDeal } from "../../engine/compare";
import { freeAddress } from "../../game/addresses";
import { isEmbedded } from "../../lib/site";
import { dealIn } from "../../parts/deals";
import type { Needs } from "../../shell/needs";
import { isUnfinished } from "../../store/save";
import { text } from "../../text/text";

type Context = Needs<"engine" | "go" | "notices" | "saves" | "sessions" | "settings" | "solver">;

export async function openFreeGame(context: Context, query: URLSearchParams, isWanted: () => boolean): Promise<void> {
  const { sessions, saves, notices, go } = context;
  const deal = await dealIn(context, query);
  if (!isWanted()) return;
  // In a frame, the other game may well be another frame's.
  const other = !isEmbedded() && saves.latestFree();
  sessions.openFree(deal);
  go.replace(freeAddress(sessions.current?.save ?? deal) + location.hash);
  if (!other || !isUnfinished(other) || isSameDeal(other, deal) || sessions.current?.save.log) return;
  const resume = { label: text.freePlay.resumeIt, run: () => go.to(freeAddress(other)) };
  const words = () => {
    const kept = saves.peek(other.id);
    return !!kept && isUnfinished(kept) && text.freePlay.otherIsKept(kept);
  };
  notices.show("address", words, resume);
}
