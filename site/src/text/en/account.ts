import { rich } from "../formats";
import type { Game, NamedDeal } from "../types";
import { format } from "./format";
import { dealName } from "./free-play";

const { moment, number, plural } = format;

export const account = {
  title: "Account",
  guest: "Guest",
  saved: "Your games are saved to your account.",
  hereOnly: "Your games live in this browser only.",
  wasSignedOut: <T>(name: T) => rich`This device was signed out of ${name}.`,
  rename: "Rename",
  renameNote: "It shows on the leaderboards and in your leagues.",
  ways: "Keep your game everywhere",
  data: "Your data",
  signIn: { title: "Sign in", detail: "Already play elsewhere?" },
  switchAccount: { title: "Sign in to another account", detail: "Move there, or merge the two" },
  download: { title: "Download my data", detail: "Everything stored about you" },

  welcomeBack: <T>(name: T) =>
    rich`Welcome back, ${name}. This browser had cleared the game’s saved data; your results and streak are restored.`,
  expelled: "This device was signed out. Unless the account was deleted, signing in brings your streak back.",

  deletion: {
    title: "Delete my account",
    detail: "This cannot be undone",
    question: "Delete your account?",
    warning:
      "Your name, streak, history, saved games and league seats go for good, from the account and from this device. Other devices are signed out. Ranked results keep their places on the boards, without your name.",
    yes: "Delete for good",
    no: "Keep it",
    done: "Your account is deleted. You can play on as a new player.",
  },

  devices: {
    title: "Devices",
    detail: "See them, or sign out",
    note: "Signing a device out takes effect at once. A passkey or the recovery key can still sign it in again.",
    browserOn: (browser: string, system: string) => `${browser} on ${system}`,
    unknown: "Another program",
    thisDevice: "This device",
    since: (at: string) => `Since ${moment(at)}`,
    signOut: "Sign out",
    signOutThis: "Sign out this device",
    signOutThat: (label: string) => `Sign out ${label}`,
    thatQuestion: "Sign that device out?",
    thatWarning: (label: string) => `${label} will lose your history, saved games and leagues until it signs in again.`,
    thisQuestion: "Sign this device out?",
    thisWarning:
      "Your history, streak and saved games leave this device, and stay in the account. This device’s statistics stay here.",
    lastWayIn:
      "This is your only device, and you have no passkey or recovery key. You could never get your streak back.",
    uploadsStay: "A result that cannot be uploaded first stays on this device.",
    done: "You are signed out.",
  },

  link: {
    title: "Link a device",
    detail: "By QR code or short code",
    how: "Scan this with your other device, or choose Options, Account, then Sign in, and type the code.",
    qr: "The link as a QR code",
    terms: <T>(left: T) => rich`It works once, and expires in ${left}. Whoever has it can sign in as you.`,
    copyCode: "Copy code",
    copyLink: "Copy link",
    linked: (label: string) => `${label} is linked`,
    linkedDetail: "Your streak and games now follow you there.",
    expired: "That code has expired.",
    renew: "Make a new code",
  },

  passkeys: {
    title: "Passkeys",
    detail: "Sign in with your screen lock",
    pitch: "A passkey signs you in with your fingerprint, face or screen lock. There is no email and no password.",
    none: "You have no passkeys yet.",
    added: (at: string) => `Added ${moment(at)}`,
    add: "Add a passkey",
    remove: "Remove",
    removeThis: (label: string) => `Remove ${label}`,
    removeQuestion: "Remove this passkey?",
    removeWarning: (label: string) =>
      `The passkey added on ${label} will no longer sign in. Devices that used it stay signed in.`,
    unsupported: "This browser cannot make passkeys. Use a link code or a recovery key instead.",
    off: "Passkeys are turned off on this site. Use a link code or a recovery key instead.",
    notAdded: "That passkey could not be added. Try again.",
    /** By the name of the browser's error. */
    refusals: {
      NotAllowedError: "No passkey was used: it was cancelled, or this device has none for the game.",
      InvalidStateError: "This device already has a passkey for your account.",
      SecurityError: "Passkeys do not work at this address. Open the game at its usual one, or use a code.",
    },
    failed: "This device could not use a passkey. A link code or a recovery key works too.",
  },

  key: {
    title: "Recovery key",
    detail: (hasKey: boolean): string => (hasKey ? "You have one" : "In case this device is lost"),
    pitch: "A recovery key brings back your streak, history and leagues if you lose this device or its data.",
    hasOne: "You have one. It cannot be shown again, so replace it if it is lost or someone has seen it.",
    make: "Make a recovery key",
    replace: "Replace the key",
    replaceQuestion: "Replace your key?",
    replaceWarning: "The old key stops working once you have saved the new one. Devices that are signed in stay so.",
    replaceYes: "Replace",
    onlyTime: "This is the only time that it is shown.",
    keepSafe: "Keep it somewhere safe, off this device.",
    whoever: "Whoever has it can sign in as you.",
    unconfirmed:
      "The server has not heard that you saved this key, so it has not taken an older one’s place. Try again.",
    copy: "Copy key",
    save: "Save as a file",
    file: (key: string, site: string, address: string) =>
      `${site} recovery key\n\n${key}\n\nAt ${address}, choose Options, Account, then Sign in.\n`,
    saved: "I have saved it",
    offer: (streak: number) =>
      `You have a ${number(streak)}-day streak. A recovery key keeps it safe if this browser forgets you.`,
    get: "Get a key",
  },
};

export const signIn = {
  title: "Sign in",
  pitch: "Bring your streak, games and leagues to this device. If it has games of its own, you are asked first.",
  byPasskey: "Sign in with a passkey",
  or: "or",
  code: "Link code or recovery key",
  whereFrom: "For a link code, open Account on your other device and choose Link a device.",
  wrongCode: "That code is wrong, used or expired.",
  wrongKey: "That recovery key is wrong, or has been replaced.",
  wrongPasskey: "That passkey is not known here. It may have been removed.",
  expired: "That sign-in has run out. Please start it again.",

  linkTitle: "Link this device",
  linkTerms: "A link works once, for 10 minutes. Your other device can make a new one.",
  otherWay: "Sign in another way",

  done: <T>(name: T) => rich`Signed in as ${name}.`,
  already: <T>(name: T) => rich`Already signed in as ${name}.`,
  underWay: <T>(name: T) =>
    rich`Signed in as ${name}. Your games are on their way, and arrive when the server can be reached.`,
  leaguesLeft: "Your results have moved, but not all of this device’s leagues fit. Leave a league to make room.",

  consent: {
    title: "This device’s games",
    who: <T>(name: T) => rich`You are signing in as ${name}. Go on only if that is you.`,
    moving: (n: number) =>
      plural(n, { one: "# daily result will move to the account", other: "# daily results will move to the account" }),
    movingDetail: (waiting: number) =>
      waiting
        ? `Ranks and streak are kept. This includes ${number(waiting)} still waiting to upload.`
        : "Ranks and streak are kept.",
    shared: (n: number) => plural(n, { one: "# result will give way", other: "# results will give way" }),
    sharedDetail:
      "Where both have played, the result that reached the server first stands. A win still counts for the streak.",
    unfinished: (n: number) =>
      plural(n, { one: "# game in progress will be kept", other: "# games in progress will be kept" }),
    others: "Bonuses and challenges move too",
    othersDetail: "Where the account has played the same one, the first result stands.",
    unfinishedDetail: "Where the account has a different save of the same deal, you choose between them.",
    ownAccount: <T>(name: T) => rich`${name} is an account of its own`,
    ownAccountDetail:
      "Moving its results, saved games and leagues deletes it, with its passkeys, recovery key and other devices’ sign-ins. Or keep the two apart: this device signs out of it, and its results stay there.",
    stranded: <T>(name: T) => rich`This device is the only way in to ${name}`,
    strandedDetail:
      "Moving its results, saved games and leagues keeps them. If you keep the two apart, its streak is lost for good, unless you get a recovery key first.",
    getKey: "Get a recovery key",
    strandQuestion: "Leave these games for good?",
    strandWarning:
      "No passkey, recovery key or other device leads to this device’s games and streak, so nobody could ever get back to them.",
    strandYes: "Leave them",
    dates: "What both have played",
    dateColumns: ["Game", "Stands", "Gives way"],
    apart: "Keep them apart",
    move: "Move games and sign in",
  },
};

function gameName(game: Game): string {
  if (game === "free") return "your free game";
  if (game === "challenge") return "a challenge";
  return game === "today" ? "today’s daily" : `the daily of ${format.shortDate(game.date)}`;
}

export const saves = {
  title: "Save options",
  two: (game: Game) => `You have two saves of ${gameName(game)}.`,
  choose: "Choose",
  differ: (game: Game) =>
    `Your devices have different saves of ${gameName(game)}. The one you keep replaces the other.`,
  changed: "Your other device has just saved again, so the account’s game here is newer than the one you saw.",
  resultStands: "Your result is in, and stands whichever you keep.",
  mine: { title: "This device", keep: "Keep this device’s" },
  theirs: { title: "Your account", keep: "Keep the account’s" },
  later: "Decide later",
  savedAt: (at: number) => `Saved ${moment(at)}`,
  inProgress: (game: NamedDeal) => `Your account has a game in progress (${dealName(game)}).`,
};
