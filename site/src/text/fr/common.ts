import { nDays } from "./format";

export const common = {
  cancel: "Annuler",
  close: "Fermer",
  dismiss: "Masquer",
  done: "Terminé",
  loading: "Chargement…",
  tryAgain: "Réessayer",
  fillIn: "Remplissez d’abord ce champ.",
  blank: "–",
  you: "Vous",
  anonymous: "Anonyme",
  streak: "Série",
  assisted: "Avec aide",
  extraGame: "Partie en plus",
  moves: "Coups",
  par: "Par",
  cardsLeft: "Cartes",
  time: "Temps",
  rank: "Rang",
  player: "Joueur",
  score: "Score",
  currentStreak: "Série en cours",
  bestStreak: "Série record",
};

export const frame = {
  games: "Parties",
  daily: "Du jour",
  table: "Table de jeu",
  controls: "Commandes du jeu",
};

export const menu = {
  title: "Menu",
  today: "Donne du jour",
  freePlay: "Jeu libre",
  review: "Analyser la partie",
  calendar: "Calendrier",
  leaderboard: "Classement",
  gameLog: "Copier ou voir un relevé",
  stats: "Statistiques",
  account: "Compte",
  options: "Options",
  help: "Aide",
  privacy: "Confidentialité",
  streak: (days: number) => `Série de ${nDays(days)}`,
  home: (site: string) => `Retour à ${site}`,
  feed: "Flux des donnes du jour",
  api: "API pour développeurs",
};

export const privacy = {
  title: "Confidentialité",
  warning: "Résultats publics, sous un pseudo.",
  warningWithName: "Résultats publics, sous votre nom.",
  change: "Modifier",
  explained:
    "Vos résultats à la donne du jour et au bonus sont publics : tout le monde peut voir le nom, le score et, après la clôture, les coups.",
  madeUp: "Le nom est inventé tant que vous n’en choisissez pas un.",
  named: {
    label: "Afficher mon nom en public",
    detail: "Sinon, vous gardez votre rang en tant qu’Anonyme. Vos ligues le voient toujours",
  },
  policy: "Données conservées et durée",
  terms: "Conditions d’utilisation",
  contact: "Contacter le responsable du site",
  report: "Signaler ce nom",
  reportQuestion: "Signaler ce nom ?",
  reportWarning: "Le responsable du site l’examinera et pourra le masquer.",
  reportYes: "Signaler",
  reported: "C’est signalé. Merci.",
};

export const system = {
  storage: {
    refused: "Ce navigateur bloque la sauvegarde. Vous pouvez jouer, mais votre progression sera perdue en quittant.",
    wiped:
      "Ce navigateur a effacé les données du jeu. Vous pouvez continuer ; une clé de secours vous rendra votre série.",
    damaged: "Certaines données endommagées sont illisibles. Tout le reste est conservé, et vous pouvez continuer.",
  },
  coachFailed: "Le coach n’a pas pu démarrer. Vérifiez votre connexion et réessayez.",
  engineStalled: "Le jeu n’a pas fini de charger. Vérifiez votre connexion : vos coups sont conservés.",
  partMissing: "Un élément du jeu n’a pas pu être chargé. Votre partie est sauvegardée.",
  reload: "Recharger",
  newVersion: "Une nouvelle version est prête. Votre partie est conservée.",
  update: "Mettre à jour",
  installPitch: "Belle série ! Ajoutez le jeu à votre écran d’accueil pour l’avoir sous la main.",
  install: "Installer",
};
