export { account, saves, signIn } from "./account";
export { coach, deadEnd, replay, review } from "./coach";
export { badges, medals, reminder } from "./habit";
export { guide, help } from "./help";
export { leagues } from "./leagues";
