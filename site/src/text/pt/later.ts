export { account, saves, signIn } from "./account";
export { coach, deadEnd, replay, review } from "./coach";
export { chart, events, logs, options, prompts, share, stats } from "./dialogs";
export { badges, medals, reminder } from "./habit";
export { guide, help } from "./help";
export { groups, invitation, today } from "./home";
export { leagues } from "./leagues";
export { practice } from "./practice";
export { calendar, leaderboard, result } from "./results";
