import type { BadEntry } from "../../engine/types";
import type { Score } from "../types";
import { shortfall } from "./challenges";
import { grades } from "./daily";
import { format, nDays, nPoints } from "./format";

export const events = {
  pitch: "Programmez une donne pour vos membres, avec ses règles, son objectif et son classement.",
  none: "Aucun tournoi n’a été programmé dans cette ligue.",
  schedule: "Programmer un tournoi",
  name: "Nom",
  secret: "Secrète",
  dealDetail: "Laissez vide pour une donne gagnable que personne ne verra avant l’ouverture",
  opens: "Ouverture",
  opensDetail: "Laissez vide pour ouvrir maintenant",
  closes: "Clôture",
  submit: "Programmer",
  closesTooSoon: "La clôture d’un tournoi doit venir après son ouverture, et dans le futur.",
  tooLong: (days: number) => `Un tournoi peut durer ${nDays(days)} au maximum.`,
  refused: "Impossible de programmer ce tournoi. Il doit ouvrir d’ici un an.",
  madeAlready:
    "Ce tournoi a été programmé tel que vous l’avez d’abord envoyé. Pour le modifier, annulez-le et programmez-en un autre.",
  cancelThis: (name: string) => `Annuler ${name}`,
  cancel: {
    title: "Annuler ce tournoi ?",
    warning: "Il prend fin pour tous les membres, avec ses résultats.",
    yes: "Annuler le tournoi",
    no: "Le garder",
  },
};

export const logs = {
  title: "Relevés de partie",
  pitch: "Un relevé, ce sont les coups d’une partie par écrit. Envoyez-le à un ami, ou gardez-le pour la revoir.",
  copy: "Copier le relevé",
  log: "Relevé à voir",
  logDetail: "Sans lien vers une donne, il est joué avec les cartes sur la table",
  watch: "Voir",
  pasted: "Partie d’un relevé",
  locked: "Cette partie est classée. Ses relevés pourront être revus une fois votre résultat envoyé.",
  noDeal: "Il n’y a pas de cartes sur la table pour jouer ce relevé. Ouvrez d’abord sa donne.",
  empty: "Ce texte ne contient aucun coup.",
  unreadable: ({ text, line, column }: BadEntry) =>
    `Ligne ${line}, colonne ${column} : « ${text} » n’est pas un coup. Notez les coups ainsi : Kh, 6h+7s, D (piocher), R (refaire la pioche), U (annuler) ou S (rejouer).`,
  tooLong: "C’est trop long pour être un relevé.",
  breaksRules: (at: number, why: string) => `Le coup ${format.number(at)} est impossible sur cette donne. ${why}`,
};

export const options = {
  title: "Options",
  language: "Langue",
  browserLanguage: "Celle du navigateur",
  modelMade: "Les traductions ont été réalisées par un modèle de langage.",
  languageMissing: "Impossible de charger cette langue. Réessayez une fois en ligne.",
  theme: "Thème",
  themes: { classic: "Tapis classique", reef: "Récif sous-marin" },
  scheme: "Apparence",
  schemes: { auto: "Auto", light: "Clair", dark: "Sombre" },
  hand: "Pioche sous le pouce",
  hands: { left: "Gauche", right: "Droite" },
  switches: {
    fanWaste: { label: "Étaler la défausse", detail: "Montre ses trois cartes du dessus" },
    oneTap: { label: "Paires en un geste", detail: "Une carte qui n’a qu’un partenaire en jeu part aussitôt" },
    hideClock: { label: "Masquer le chrono", detail: "Le temps ne compte jamais au classement" },
    peekingHints: {
      label: "Les indices voient la pioche",
      detail: "Ils trouvent la victoire la plus courte, mieux que personne",
    },
    simpleFaces: { label: "Cartes simplifiées", detail: "Un seul grand symbole, sans portraits ni motifs" },
    fourColours: { label: "Jeu à quatre couleurs", detail: "Carreaux bleus et trèfles verts" },
    sound: { label: "Son", detail: "Cartes, paires et victoires. Votre musique continue" },
    vibration: { label: "Vibration", detail: "Une légère impulsion pour une paire, une rangée vidée et une victoire" },
    shortcuts: { label: "Raccourcis clavier", detail: "D pioche, U annule et H donne un indice" },
  },
};

export const share = {
  share: "Partager",
  copy: "Copier",
  copied: "Copié",
  copyThis: "Copiez ce texte",
  download: "Téléchargement",
  lookFor: (filename: string) => `Cherchez ${filename} dans vos téléchargements.`,
  noFile:
    "S’il n’y est pas, ce navigateur bloque les téléchargements, comme ceux des messageries. Copiez alors le texte du fichier.",
};

export const chart = {
  bar: (label: string, count: number, isMine: boolean) =>
    `${label} : ${format.number(count)}${isMine ? ", dont vous" : ""}`,
  whole: (title: string, bars: string[]) => `${title}. ${bars.join(" ; ")}`,
};

export const stats = {
  title: "Statistiques",
  ruleSet: "Toutes les parties, par variante",
  againstPar: "Face au par",
  kinds: { dailies: "Du jour", free: "Jeu libre" },
  measuredWins: "Victoires",
  overPar: "Écart moyen au par",
  averageSkill: "Maîtrise moy.",
  noResults: "Gagnez une partie sans le coach, et elle sera mesurée ici.",
  trend: "Maîtrise, partie par partie",
  trendPicture: (skills: number[]) =>
    `Maîtrise des dernières parties, de la plus ancienne à la plus récente : ${skills.join(", ")}`,
  change(points: number, games: number): string {
    if (!points) return `Stable sur vos ${games} dernières parties.`;
    return `En ${points > 0 ? "hausse" : "baisse"} de ${nPoints(Math.abs(points))} sur vos ${games} dernières parties, par rapport aux ${games} précédentes.`;
  },
  grade: (grade: number) => grades[grade - 1] ?? "",
  gradeColumns: ["Niveau", "Victoires", "Écart au par"],
  wonOf: (won: number, played: number) => `${format.number(won)} sur ${format.number(played)}`,
  played: "Jouées",
  won: "Gagnées",
  winRate: "Réussite",
  fewestMoves: "Coups min.",
  bestTime: "Temps min.",
  chart: "Victoires par nombre de coups",
  noWins: "Le graphique de vos victoires s’affichera ici.",
  assisted: (wins: number) =>
    format.plural(wins, {
      one: "# victoire avec aide ne compte pas pour les records.",
      other: "# victoires avec aide ne comptent pas pour les records.",
    }),
  scope:
    "Les résultats des donnes du jour face au par suivent votre compte. La maîtrise et les autres chiffres sont propres à cet appareil.",
  export: "Exporter",
  reset: "Remettre à zéro",
  resetTitle: "Remettre les statistiques à zéro ?",
  resetText:
    "Les chiffres des quatre variantes seront effacés. Vos résultats quotidiens et votre série sont conservés.",
  resetYes: "Remettre à zéro",
};

export const prompts = {
  giveUpTitle: "Abandonner ?",
  giveUp: (score: Score) => `Vous finirez avec ${shortfall(score)}, et ce résultat sera définitif.`,
  keepStreak: (deadline: number) =>
    `Si vous gagnez cette donne avant le ${format.moment(deadline)}, elle comptera encore pour votre série.`,
  keepPlaying: "Continuer",

  restartTitle: "Rejouer ?",
  restart: "Les mêmes cartes sont redistribuées, avec les coups et le chrono à zéro.",
  restartDailyTitle: "Rejouer la donne du jour ?",
  restartDaily: (moves: number) =>
    `Les cartes reprennent leur place de départ. Cela compte pour un coup de plus, et vous en avez déjà joué ${format.number(moves)}.`,
};
