export { cards } from "./cards";
export { challenges, events, goals, logs, ruleSets } from "./challenges";
export { chart, common, frame, menu, options, privacy, share, system } from "./common";
export { calendar, daily, leaderboard, result } from "./daily";
export { embed } from "./embed";
export { errors } from "./errors";
export { format } from "./format";
export { freePlay, stats } from "./free-play";
export { board, prompts, table } from "./table";
