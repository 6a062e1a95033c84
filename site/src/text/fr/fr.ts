import type { Catalogue } from "../languages";
import { account, saves, signIn } from "./account";
import { cards } from "./cards";
import { challenges, events, goals, logs, ruleSets } from "./challenges";
import { coach, deadEnd, replay, review } from "./coach";
import { chart, common, frame, menu, options, privacy, share, system } from "./common";
import { calendar, daily, leaderboard, result } from "./daily";
import { errors } from "./errors";
import { format } from "./format";
import { freePlay, stats } from "./free-play";
import { badges, medals, reminder } from "./habit";
import { guide, help } from "./help";
import { leagues } from "./leagues";
import { board, prompts, table } from "./table";

export const fr: Catalogue = {
  account,
  badges,
  board,
  calendar,
  cards,
  challenges,
  chart,
  coach,
  common,
  daily,
  deadEnd,
  errors,
  events,
  format,
  frame,
  freePlay,
  goals,
  guide,
  help,
  leaderboard,
  leagues,
  logs,
  medals,
  menu,
  options,
  privacy,
  prompts,
  reminder,
  replay,
  result,
  review,
  ruleSets,
  saves,
  share,
  signIn,
  stats,
  system,
  table,
};
