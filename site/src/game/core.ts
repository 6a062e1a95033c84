import { Api, type Fetch } from "../api/client";
import { Player } from "../api/player";
import type { Engine } from "../engine/engine";
import type { InOneTab } from "../lib/locks";
import { Agreements } from "../store/agreements";
import { migrate } from "../store/migrations";
import { type KeyValues, Records } from "../store/records";
import { Saves } from "../store/saves";
import { type Options, Settings } from "../store/settings";
import { Stats } from "../store/stats";
import { Challenges } from "./challenges";
import { leaveAccount, restoreGames } from "./leaving";
import { Results } from "./results";
import { Sessions } from "./sessions";
import { Today } from "./today";
import { Uploads } from "./uploads";

/** All that the core needs of a browser. Tests give it a stand-in. */
export interface Platform {
  fetch: Fetch;
  now(): number;
  /** Shared by all tabs, and kept between visits. */
  localStorage(): KeyValues;
  /** This tab's own, kept across a reload. */
  sessionStorage(): KeyValues;
  inOneTab: InOneTab;
  engine: Engine;
  /** The table of a player who has not chosen one. */
  theme?: Options["theme"];
}

/** One tab's games, results and player, with no DOM. */
export class Core {
  readonly engine: Engine;
  readonly inOneTab: InOneTab;
  readonly api: Api;
  readonly records: Records;
  readonly tabRecords: Records;
  readonly settings: Settings;
  readonly stats: Stats;
  readonly saves: Saves;
  readonly today: Today;
  readonly player: Player;
  readonly agreements: Agreements;
  readonly challenges: Challenges;
  readonly results: Results;
  readonly uploads: Uploads;
  readonly sessions: Sessions;

  constructor(platform: Platform) {
    this.engine = platform.engine;
    this.inOneTab = platform.inOneTab;
    this.api = new Api(platform.fetch);
    this.records = new Records(platform.localStorage);
    migrate(this.records);
    this.tabRecords = new Records(platform.sessionStorage);
    this.settings = new Settings(this.records, platform.theme);
    this.saves = new Saves(this.records);
    this.stats = new Stats(this.records, this.saves);
    this.today = new Today(platform.now);
    this.player = new Player(this.api, this.records, this.inOneTab);
    this.agreements = new Agreements(this.records, () => this.player.identity?.id);
    this.challenges = new Challenges(this);
    this.results = new Results(this.records, this.today);
    this.uploads = new Uploads(this);
    this.sessions = new Sessions(this);
    this.player.expelled.subscribe(() => leaveAccount(this));
    this.player.replaced.subscribe(() => restoreGames(this));
  }
}
