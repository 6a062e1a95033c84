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
  streak: "Streak",
  assisted: "Assisted",
  extraGame: "Extra game",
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

export const privacy = {
  title: "Privacy",
  /** It must fit in two lines under the board, beside its button. */
  warning: "Results are public, under a made-up name.",
  warningWithName: "Results are public, under your name.",
  change: "Change",
  explained:
    "Your results in the daily and the bonus are public: anyone can see the name, the score and, after the close, the moves.",
  madeUp: "The name is made up until you choose one.",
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
