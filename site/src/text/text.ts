// Every word that the game shows or announces. An entry is a whole sentence or label, or a function that makes one:
// code never joins entries, because another language would join them differently.
import { account, saves, signIn } from "./en/account";
import { cards } from "./en/cards";
import { challenges, events, goals, logs, ruleSets } from "./en/challenges";
import { coach, deadEnd, replay, review } from "./en/coach";
import { chart, common, frame, menu, options, share, system } from "./en/common";
import { calendar, daily, leaderboard, result } from "./en/daily";
import { errors } from "./en/errors";
import { format } from "./en/format";
import { freePlay, stats } from "./en/free-play";
import { badges, medals, reminder } from "./en/habit";
import { guide, help } from "./en/help";
import { leagues } from "./en/leagues";
import { board, prompts, table } from "./en/table";

export const text = {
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
