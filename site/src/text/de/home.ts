import { facts, format } from "./format";

const { moment, number, shortDate } = format;

export const groups = {
  today: { title: "Heute", detail: "Tagesspiel, Bonus und frühere Tage" },
  freePlay: "Jedes Blatt, mit allen Regeln",
  friends: { title: "Freunde", detail: "Ligen und Challenges" },
  stats: "Wie dein Spiel vorankommt",
  options: "Konto, Datenschutz und Aussehen",
  help: "Regeln, Strategie und Antworten",
  tools: "Werkzeuge",
  link: { label: "Link von Freunden öffnen", verb: "Öffnen", placeholder: "Link oder Code" },
  readMore: "Weiterlesen",
  rulesPage: "Alle Regeln (auf Englisch)",
  strategyPage: "Die Strategie (auf Englisch)",
};

export const today = {
  toPlay: "Zu spielen",
  news: "Seit deinem letzten Spiel",
  done: "Erledigt",
  par: (par: number) => `Par ${par}: Mit weniger Zügen geht es nicht`,
  yesterday: (score: string) => `Gestern: ${score}`,
  unfinished: "Das Tagesspiel von gestern ist noch offen",
  passedBy: (names: string[], more: number) =>
    `Überholt von ${format.list(more ? [...names, `${number(more)} weiteren`] : names)}`,
  rank: (rank: number, players: number) => `Platz ${number(rank)} von ${number(players)}`,
  place: (league: string, rank: number, players: number) => `${league}: ${number(rank)} von ${number(players)}`,
  canSave: (days: number) => `Deine ${number(days)}-Tage-Serie ist noch zu retten`,
  saveBy: (date: string, deadline: number) => `Gewinne das Tagesspiel vom ${shortDate(date)} bis ${moment(deadline)}`,
  thenMore: (more: number) => `danach noch ${number(more)}`,
  ended: (days: number) => `Deine ${number(days)}-Tage-Serie ist zu Ende`,
  startAnother: "Gewinne heute und beginne eine neue",
  winForStreak: "gewinne es für deine Serie",
  event: (league: string) => `In ${league} läuft ein Event`,
  answered: "Deine Challenge wurde angenommen",
  facts,
};

export const invitation = {
  beat: (name: string, moves: number) => `Schlag die ${moves} ${name ? `von ${name}` : "Züge"}`,
  match: (name: string, moves: number) => `Schaff auch die ${moves} ${name ? `von ${name}` : "Züge"}`,
  outdo: (name: string) => `${name ? `Mach es besser als ${name}` : "Mach es besser"}`,
  pitch: "Du bekommst dieselben Karten. Nimm Paare ab, die 13 ergeben, in möglichst wenigen Zügen.",
  watch: "Das Spiel ansehen",
  friend: "Dein Gegenüber",
  ahead: "Du liegst vorn",
  behind: "Du liegst hinten",
  level: "Gleichstand",
  keepPlaying: "Als Liga weiterspielen",
  leagueName: "Tägliches Duell",
  yourName: "Dein Name, wie Freunde ihn sehen",
  addName: "Namen eintragen",
  seenAs: (name: string) => `Freunde sehen dich als ${name}`,
  sendBack: "Schick diesen Link zurück. Nach dem Beitritt seht ihr jeden Tag eure Ergebnisse.",
  more: "Mehr",
  copy: "Ergebnis kopieren",
};
