// Downloading and deleting everything about the player.
import type { Schemas } from "../../api/types";
import { unfinishedGames } from "../../game/unfinished";
import { text } from "../../text/text";
import { saveFile } from "../../ui/share";
import type { AccountNeeds } from "./needs";

type Context = AccountNeeds<
  "account" | "dialogs" | "notices" | "player" | "results" | "saves" | "stats" | "today" | "uploads"
>;

type Export = Schemas["Export"];

export async function downloadData(context: Context): Promise<void> {
  const { account, player, stats, uploads, today } = context;
  await account.handOver();
  let { next, ...all } = await player.ask<Export>("GET", "/me/export");
  while (next) {
    const page = await player.ask<Export>("GET", `/me/export?cursor=${encodeURIComponent(next)}`);
    all.results.push(...page.results);
    all.bonusResults.push(...page.bonusResults);
    all.challenges.push(...page.challenges);
    all.setAside.push(...page.setAside);
    all.checkpoints.push(...page.checkpoints);
    next = page.next;
  }
  const games = unfinishedGames(context).map(({ view: _, ...save }) => save);
  const thisBrowser = {
    statistics: stats.all(),
    endedGames: stats.ended(),
    waitingUploads: uploads.waiting(),
    unfinishedGames: games,
  };
  saveFile(context.dialogs, `pyramid-daily-${today.date}.json`, { ...all, thisBrowser });
}

export async function confirmDeletion({ dialogs, account, notices }: Context): Promise<void> {
  const { question, warning, yes, no, done } = text.account.deletion;
  if (!(await dialogs.confirm({ title: question, warning, yes, no }))) return;
  await account.delete();
  dialogs.closeAll();
  notices.show("account", done);
}
