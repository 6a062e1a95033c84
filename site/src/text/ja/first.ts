export { cards } from "./cards";
export { challenges, goals, ruleSets } from "./challenges";
export { common, frame, menu, privacy, system } from "./common";
export { daily, shared } from "./daily";
export { embed } from "./embed";
export { errors } from "./errors";
export { format } from "./format";
export { freePlay } from "./free-play";
export { board, table } from "./table";
