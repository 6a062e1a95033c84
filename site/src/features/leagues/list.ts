import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";
import { emptyState } from "../../ui/blocks";
import { codeBox, codeIn, lineForm } from "../../ui/forms";
import { itemButton, items } from "../../ui/lists";
import { Loader } from "../../ui/loader";
import { playerName } from "../../ui/names";
import { showLeague } from "./league";
import { isOwner, join, type League } from "./requests";

type Context = Needs<"challenges" | "dialogs" | "engine" | "player" | "results" | "show" | "today" | "uploads">;

/** `beforeListing` is for whatever may still change which leagues the player is in. */
export function showLeagues(context: Context, beforeListing: () => Promise<void>): void {
  const { player, dialogs } = context;
  const words = text.leagues;
  const list = new Loader(async () => {
    await beforeListing();
    const leagues = await player.list<League>("/leagues");
    return leagues.length ? items(leagues.map(line)) : emptyState(words.pitch);
  });
  const open = (league: League) => showLeague(context, league).onClose(list.refresh);

  function line(league: League): HTMLElement {
    const detail = words.line(league.memberCount, isOwner(player, league));
    return itemButton("people", { title: playerName(league.name), detail }, () => open(league));
  }

  const create = async (name: string) =>
    // If only the reply is lost, the list shows the league, and nobody makes it twice.
    open(await player.request<League>("POST", "/leagues", { body: { name } }).finally(() => void list.refresh()));
  const forms = [
    lineForm({ ...words.start, box: { dir: "auto" }, submit: create }),
    lineForm({ ...words.join, box: codeBox, submit: async (typed) => open(await join(player, codeIn(typed, "join"))) }),
  ];
  dialogs.open(words.title, [list.element, forms.map(({ element }) => element)], { look: "hub" });
}
