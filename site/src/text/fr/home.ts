import { facts, format, nDays } from "./format";

const { moment, number, shortDate } = format;

export const groups = {
  today: { title: "Aujourd’hui", detail: "La donne, le bonus et les jours passés" },
  freePlay: "Toutes les donnes, toutes les règles",
  friends: { title: "Amis", detail: "Ligues et défis" },
  stats: "Vos progrès",
  options: "Compte, confidentialité et apparence",
  help: "Règles, stratégie et réponses",
  tools: "Outils",
  link: { label: "Ouvrir le lien d’un ami", verb: "Ouvrir", placeholder: "Lien ou code" },
  readMore: "Pour aller plus loin",
  rulesPage: "Les règles complètes (en anglais)",
  strategyPage: "Le guide de stratégie (en anglais)",
};

export const today = {
  toPlay: "À jouer",
  news: "Depuis votre dernière partie",
  done: "Fait",
  par: (par: number) => `Par ${par} : le minimum de coups pour gagner`,
  yesterday: (score: string) => `Hier : ${score}`,
  unfinished: "La donne d’hier n’est pas terminée",
  passedBy: (names: string[], more: number) =>
    `${format.list(more ? [...names, `${number(more)} de plus`] : names)} ${names.length + more > 1 ? "ont" : "a"} fait mieux depuis`,
  rank: (rank: number, players: number) => `Rang ${number(rank)} sur ${number(players)}`,
  place: (league: string, rank: number, players: number) => `${league} : ${number(rank)} sur ${number(players)}`,
  canSave: (days: number) => `Votre série de ${nDays(days)} peut être sauvée`,
  saveBy: (date: string, deadline: number) => `Gagnez la donne du ${shortDate(date)} avant le ${moment(deadline)}`,
  thenMore: (more: number) => `puis encore ${number(more)}`,
  ended: (days: number) => `Votre série de ${nDays(days)} est finie`,
  startAnother: "Gagnez aujourd’hui pour en lancer une autre",
  winForStreak: "gagnez-la pour votre série",
  event: (league: string) => `Un tournoi est ouvert dans ${league}`,
  answered: "Votre défi a été relevé",
  facts,
};

export const invitation = {
  beat: (name: string, moves: number) => `${name || "Votre ami"} : ${moves} coups à battre`,
  match: (name: string, moves: number) => `${name || "Votre ami"} : ${moves} coups à égaler`,
  outdo: (name: string) => `Gagnez là où ${name || "votre ami"} a échoué`,
  pitch: "Vous avez les mêmes cartes. Retirez-les par paires qui font 13, en un minimum de coups.",
  watch: "Voir sa partie",
  friend: "Votre ami",
  ahead: "Vous passez devant",
  behind: "Vous restez derrière",
  level: "Égalité",
  keepPlaying: "Continuer dans une ligue",
  leagueName: "Rivaux du jour",
  yourName: "Votre nom, tel que vos amis le verront",
  addName: "Ajouter votre nom",
  seenAs: (name: string) => `Vos amis vous voient sous le nom ${name}`,
  sendBack: "Renvoyez-lui ce lien. Une fois dans la ligue, chacun voit tous les jours les résultats de l’autre.",
  more: "Plus",
  copy: "Copier le résultat",
};
