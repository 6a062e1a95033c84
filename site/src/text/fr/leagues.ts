import { rich } from "../formats";
import { facts, format } from "./format";

const { moment, plural, shortDate } = format;

const members = (n: number) => plural(n, { one: "# membre", other: "# membres" });

export const leagues = {
  title: "Ligues",
  pitch:
    "Affrontez vos proches sur la donne du jour. Une ligue est privée : seules les personnes qui ont son lien la voient.",
  line: (count: number, isOwner: boolean) => facts(members(count), isOwner && "vous êtes admin"),
  name: "Nom de la ligue",
  start: { label: "Créer une ligue", verb: "Créer", placeholder: "Son nom" },
  join: "Rejoindre une ligue",
  deadInvite: "Cette invitation est incorrecte ou a été remplacée. Demandez un nouveau lien à un membre.",
  gone: "Cette ligue a fermé, ou vous n’en faites plus partie.",

  invited: <T>(league: T) => rich`On vous invite à rejoindre ${league}, une ligue privée.`,
  invitedDetail: (count: number) =>
    plural(count, {
      one: "Son unique membre verra votre nom et vos résultats quotidiens.",
      other: "Ses # membres verront votre nom et vos résultats quotidiens.",
    }),
  yourName: "Votre nom",
  namePlaceholder: "Ou laissez-nous choisir",
  accept: "Rejoindre la ligue",

  show: "Afficher",
  tabs: { day: "Jour", week: "Semaine", month: "Mois", events: "Tournoi", members: "Membres" },
  earlier: "Période précédente",
  later: "Période suivante",
  today: "Aujourd’hui",
  week: (first: string, last: string) => `${shortDate(first)} – ${shortDate(last)}`,

  points: "Points",
  watch: "Voir",
  watchThis: (name: string) => `Voir la partie jouée par ${name}`,
  noResult: "Aucun résultat classé",
  notYet: "Pas encore joué",
  par: (n: number, par: number) => `Le par de la donne du jour n° ${n} est de ${par}.`,
  watchLater: (close: string) => `Vous pourrez voir les parties des autres après la clôture, le ${moment(close)}.`,
  days: (played: number, won: number) =>
    facts(
      plural(played, { one: "# jour joué", other: "# jours joués" }),
      won > 0 && plural(won, { one: "# victoire", other: "# victoires" }),
    ),
  nobodyPlayed: { week: "Personne ici n’a joué cette semaine-là.", month: "Personne ici n’a joué ce mois-là." },
  scoring:
    "Une victoire au par rapporte 40 points, et chaque coup en plus en retire un, sans descendre sous 10. Un abandon en rapporte 5. Seuls comptent les résultats obtenus sans aide et envoyés avant la clôture de la donne.",

  members,
  owner: "Admin",
  invite: "Inviter des amis",
  inviteLink: "Lien d’invitation",
  invitation: (name: string, site: string) => `Rejoignez « ${name} », ma ligue sur ${site}.`,
  renew: {
    label: "Renouveler le lien",
    title: "Renouveler l’invitation ?",
    warning: "L’ancien lien ne fonctionnera plus. Les membres restent dans la ligue.",
    yes: "Renouveler",
  },
  readKey: {
    title: "Clé de lecture",
    pitch:
      "Une clé de lecture permet à la page ou au bot de votre club d’afficher les classements de cette ligue via l’API. Elle n’occupe aucune place et ne peut rien modifier.",
    leagueId: "Identifiant de la ligue",
    make: "Créer une clé de lecture",
    replace: "Remplacer la clé de lecture",
    turnOff: "La désactiver",
    replaces: "La ligue en a déjà une. En créer une nouvelle désactive aussitôt l’ancienne.",
    onlyTime: "Elle ne sera affichée qu’une seule fois.",
    copy: "Copier la clé",
  },
  leave: {
    label: "Quitter la ligue",
    title: "Quitter cette ligue ?",
    asMember: "Vous sortez de ses classements. Un lien d’invitation vous permettra de revenir.",
    asOwner: <T>(heir: T) => rich`${heir} en devient l’admin.`,
    asLast: "Vous en êtes le seul membre : elle sera donc fermée.",
    yes: "Quitter",
  },
  close: {
    label: "Fermer la ligue",
    title: "Fermer cette ligue ?",
    warning: "Elle prend fin pour tous ses membres, définitivement. Chacun garde ses résultats et sa série.",
    yes: "Fermer la ligue",
  },
  remove: {
    label: (name: string) => `Retirer ${name}`,
    title: "Retirer ce membre ?",
    warning: <T>(name: T) =>
      rich`${name} sort des classements. Le lien d’invitation est remplacé, et l’ancien ne fonctionnera plus.`,
    yes: "Retirer",
  },
};
