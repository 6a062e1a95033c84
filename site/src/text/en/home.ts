import { facts, format } from "./format";

const { moment, number, shortDate } = format;

/** The menu's entries. */
export const groups = {
  today: { title: "Today", detail: "The daily, the bonus and past days" },
  freePlay: "Any deal, with any rules",
  friends: { title: "Friends", detail: "Leagues and challenges" },
  stats: "How your play is coming on",
  options: "Account, privacy and looks",
  help: "Rules, strategy and answers",
  tools: "Tools",
  link: { label: "Open a friend’s link", verb: "Open", placeholder: "A link or an invite code" },
  readMore: "Read more",
  rulesPage: "The full rules",
  strategyPage: "The strategy guide",
};

export const today = {
  toPlay: "To play",
  news: "Since you last played",
  done: "Done",
  par: (par: number) => `Par ${par}: the fewest moves that can win it`,
  yesterday: (score: string) => `Yesterday: ${score}`,
  unfinished: "Yesterday’s daily is unfinished",
  passedBy: (names: string[], more: number) =>
    `${format.list(more ? [...names, `${number(more)} more`] : names)} passed you`,
  rank: (rank: number, players: number) => `Rank ${number(rank)} of ${number(players)}`,
  place: (league: string, rank: number, players: number) => `${league}: ${number(rank)} of ${number(players)}`,
  canSave: (days: number) => `Your ${number(days)}-day streak can still be saved`,
  saveBy: (date: string, deadline: number) => `Win the daily of ${shortDate(date)} by ${moment(deadline)}`,
  thenMore: (more: number) => `then ${number(more)} more`,
  ended: (days: number) => `Your ${number(days)}-day streak has ended`,
  startAnother: "Win today to start another",
  winForStreak: "win it for your streak",
  event: (league: string) => `An event is open in ${league}`,
  answered: "Your challenge was answered",
  facts,
};

export const invitation = {
  /** The name is empty for a player who has none. */
  beat: (name: string, moves: number) => `Beat ${name || "your friend"}’s ${moves}`,
  match: (name: string, moves: number) => `Match ${name || "your friend"}’s ${moves}`,
  outdo: (name: string) => `Win where ${name || "your friend"} did not`,
  pitch: "You get the same cards. Take them off in pairs that make 13, in as few moves as you can.",
  watch: "Watch their game",
  friend: "Your friend",
  ahead: "You came out ahead",
  behind: "They stay ahead",
  level: "You are level",
  keepPlaying: "Keep playing as a league",
  leagueName: "Daily rivals",
  yourName: "Your name, as friends will see it",
  addName: "Add your name",
  seenAs: (name: string) => `Friends see you as ${name}`,
  sendBack: "Send this link back. Once your friend joins, you see each other’s results every day.",
  more: "More",
  copy: "Copy the result",
};
