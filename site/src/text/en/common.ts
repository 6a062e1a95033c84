import { format } from "./format";

export const common = {
  cancel: "Cancel",
  close: "Close",
  dismiss: "Dismiss",
  done: "Done",
  loading: "Loading…",
  tryAgain: "Try again",
  fillIn: "Fill in this box first.",
  /** Where a figure is not known. */
  blank: "–",
  you: "You",
  anonymous: "Anonymous",
  assisted: "Assisted",
  practice: "Practice",
  moves: "Moves",
  par: "Par",
  cardsLeft: "Cards left",
  time: "Time",
  rank: "Rank",
  player: "Player",
  score: "Score",
  currentStreak: "Current streak",
  bestStreak: "Best streak",
};

export const frame = {
  games: "Games",
  daily: "Daily",
  table: "Table",
  controls: "Game controls",
};

export const menu = {
  title: "Menu",
  today: "Today’s daily",
  freePlay: "Free play",
  review: "Review this game",
  calendar: "Calendar",
  leaderboard: "Leaderboard",
  gameLog: "Copy or watch a log",
  stats: "Statistics",
  account: "Account",
  options: "Options",
  help: "Help",
  privacy: "Privacy",
  streak: (days: number) => `${format.number(days)}-day streak`,
  home: (site: string) => `Back to ${site}`,
  feed: "Feed of the dailies",
  api: "API for developers",
};

export const options = {
  title: "Options",
  language: "Language",
  browserLanguage: "Same as the browser",
  modelMade: "The translations were made by a language model.",
  languageMissing: "That language could not be fetched. Try again when you are online.",
  theme: "Theme",
  themes: { classic: "Classic table", reef: "Underwater reef" },
  scheme: "Appearance",
  schemes: { auto: "Automatic", light: "Light", dark: "Dark" },
  hand: "Stock under your thumb",
  hands: { left: "Left hand", right: "Right hand" },
  switches: {
    fanWaste: { label: "Fan the waste", detail: "Shows its top three cards" },
    oneTap: { label: "One-tap pairs", detail: "A card with only one partner in play goes at once" },
    hideClock: { label: "Hide the clock", detail: "Time is never ranked" },
    peekingHints: { label: "Hints see the stock", detail: "They find the shortest win, as no person could" },
    simpleFaces: { label: "Simple card faces", detail: "One large suit sign, with no portraits or pips" },
    fourColours: { label: "Four-colour deck", detail: "Blue diamonds and green clubs" },
    sound: { label: "Sound", detail: "Cards, pairs and wins. Your music plays on" },
    vibration: { label: "Vibration", detail: "A light touch for a pair, a cleared row and a win" },
    shortcuts: { label: "Letter shortcuts", detail: "D draws, U undoes and H gives a hint" },
  },
};

export const privacy = {
  title: "Privacy",
  /** It must fit in two lines under the board, beside its button. */
  warning: "Results are public, under a made-up name.",
  warningWithName: "Results are public, under your name.",
  change: "Change",
  explained:
    "Your results in the daily and the bonus are public: anyone can see the name, the score and, after the close, the moves. The name is made up until you choose one.",
  named: {
    label: "Show my name to the world",
    detail: "If not, you keep your rank as Anonymous. Leagues still see it",
  },
  policy: "What is stored, and for how long",
  terms: "Terms",
  contact: "Contact the operator",
  report: "Report this name",
  reportQuestion: "Report this name?",
  reportWarning: "The site’s operator will look at it, and can hide it.",
  reportYes: "Report",
  reported: "Reported. Thank you.",
};

export const share = {
  share: "Share",
  copy: "Copy",
  copied: "Copied",
  copyThis: "Copy this text",
  download: "Download",
  lookFor: (filename: string) => `Look for ${filename} among your downloads.`,
  noFile:
    "If it is not there, this browser blocks downloads, as those inside chat apps do. Copy the file’s text instead.",
};

export const chart = {
  bar: (label: string, count: number, isMine: boolean) =>
    isMine ? `${label}: ${format.number(count)}, with you` : `${label}: ${format.number(count)}`,
  whole: (title: string, bars: string[]) => `${title}. ${bars.join("; ")}`,
};

export const system = {
  storage: {
    refused: "This browser is not letting the game save. You can play on, but progress is lost when you leave.",
    wiped: "This browser cleared the game’s saved data. You can play on; a recovery key brings back your streak.",
    damaged: "Some saved data was damaged and could not be read. Everything else is kept, and you can play on.",
  },
  coachFailed: "The coach could not run. Check your connection and try again.",
  engineStalled: "The game has not finished loading. Check your connection: your taps are kept.",
  partMissing: "Part of the game could not be loaded. Your board is saved.",
  reload: "Reload",
  newVersion: "A new version is ready. Your game is kept.",
  update: "Update",
  installPitch: "You have a streak going. Put the game on your home screen, and it is one tap away.",
  install: "Install",
};
