// Opens what an address stands for: /, /?date=, /?deal= and /?deck= with &rules=&goal=, /?challenge= and /?result=.
// With `practice`, any of them has the drills over it.

import { unlessClear } from "../engine/goal";
import { openChallenge } from "../features/challenges/open";
import { offerToday, openDaily } from "../features/daily/open";
import { openFreeGame } from "../features/free-play/open";
import { dailyAddress, freeAddress, randomAddress } from "../game/addresses";
import { unfinishedGames } from "../game/unfinished";
import { messageOf } from "../lib/errors";
import { once } from "../lib/once";
import { isEmbedded } from "../lib/site";
import type { Navigation, Services } from "../shell/needs";
import { dailyId, dateOfDaily } from "../store/challenge";
import { text } from "../text/text";
import { AddressBar, FrameAddress } from "./history";

export class Router implements Navigation {
  private readonly bar = once(() =>
    isEmbedded() ? new FrameAddress() : new AddressBar(this.services().dialogs, () => this.route()),
  );
  /** Counts the addresses opened, so that a slow one gives way to the next. */
  private visits = 0;

  constructor(private readonly services: () => Services) {}

  start(): Promise<void> {
    this.bar();
    return this.route();
  }

  readonly to = (address: string): Promise<void> => {
    this.bar().push(address);
    return this.route();
  };

  readonly freePlay = (): Promise<void> => {
    const save = this.services().saves.latestFree();
    return save && !save.ended ? this.to(freeAddress(save)) : this.randomDeal();
  };

  readonly randomDeal = (): Promise<void> => {
    const { rules, goal, grade } = this.services().settings.get();
    return this.to(randomAddress({ rules, goal: unlessClear(goal), grade }));
  };

  readonly reopen = async (): Promise<void> => {
    await this.deal();
  };

  readonly replace = (address: string): void => this.bar().replace(address);

  readonly pin = (date: string): void => this.bar().replace(`/${location.search}${location.hash}`, { pinned: date });

  private async route(): Promise<void> {
    const query = new URLSearchParams(location.search);
    const [result, practice] = [query.get("result"), query.get("practice")];
    this.services().dialogs.closeAll();
    const isWanted = await this.deal();
    if (result && isWanted) await this.services().show("sharedResult", result, "linked");
    if (practice !== null && isWanted) await this.services().show("practice", practice);
  }

  /** Says whether the address is still the one that is wanted. */
  private async deal(): Promise<boolean> {
    const services = this.services();
    const visit = ++this.visits;
    const isWanted = () => visit === this.visits;
    const query = new URLSearchParams(location.search);
    services.notices.dismiss("address");
    const challenge = query.get("challenge")?.trim();
    const date = dateOfDaily(challenge ?? "");
    try {
      if (date) {
        this.replace(dailyAddress(date) + location.hash);
        await this.dealDaily(date, isWanted);
      } else if (challenge) await openChallenge(services, challenge, isWanted);
      else if (query.has("deal") || query.has("deck")) await openFreeGame(services, query, isWanted);
      else await this.dealDaily(query.get("date")?.trim(), isWanted);
    } catch (error) {
      if (isWanted()) services.table.showDeadEnd(text.table.cannotDeal, messageOf(error));
    }
    return isWanted();
  }

  private async dealDaily(date: string | undefined, isWanted: () => boolean): Promise<void> {
    const services = this.services();
    const { pinned } = this.bar();
    if (date && date !== "today") return openDaily(services, date, isWanted);
    const isPinned = pinned && unfinishedGames(services).some(({ challenge }) => challenge === dailyId(pinned));
    if (!isPinned) return openDaily(services, undefined, isWanted);
    await openDaily(services, pinned, isWanted);
    if (isWanted()) offerToday(services);
  }
}
