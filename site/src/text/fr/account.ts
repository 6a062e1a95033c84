import { rich } from "../formats";
import type { Game, NamedDeal } from "../types";
import { format, nDays } from "./format";
import { dealName } from "./free-play";

const { moment, number, plural } = format;

export const account = {
  title: "Compte",
  guest: "Invité",
  saved: "Vos parties sont sauvegardées sur votre compte.",
  hereOnly: "Vos parties n’existent que dans ce navigateur.",
  wasSignedOut: <T>(name: T) => rich`Cet appareil a été déconnecté du compte ${name}.`,
  rename: "Renommer",
  renameNote: "Ce nom apparaît dans les classements et dans vos ligues.",
  ways: "Retrouvez votre jeu partout",
  data: "Vos données",
  signIn: { title: "Se connecter", detail: "Vous jouez déjà ailleurs ?" },
  switchAccount: { title: "Se connecter à un autre compte", detail: "Changez de compte, ou fusionnez les deux" },
  download: { title: "Télécharger mes données", detail: "Tout ce qui est conservé sur vous" },

  welcomeBack: <T>(name: T) =>
    rich`Bon retour, ${name} ! Ce navigateur avait effacé les données du jeu ; vos résultats et votre série sont rétablis.`,
  expelled:
    "Cet appareil a été déconnecté. Si le compte n’a pas été supprimé, reconnectez-vous pour retrouver votre série.",

  deletion: {
    title: "Supprimer mon compte",
    detail: "Cette action est définitive",
    question: "Supprimer votre compte ?",
    warning:
      "Votre nom, votre série, votre historique, vos sauvegardes et vos places en ligue disparaîtront pour de bon, du compte comme de cet appareil. Les autres appareils seront déconnectés. Les résultats classés garderont leur rang, sans votre nom.",
    yes: "Supprimer",
    no: "Le garder",
    done: "Votre compte est supprimé. Vous pouvez continuer à jouer en repartant de zéro.",
  },

  devices: {
    title: "Appareils",
    detail: "Les voir ou les déconnecter",
    note: "La déconnexion d’un appareil est immédiate. Une clé d’accès ou la clé de secours permet toujours de le reconnecter.",
    browserOn: (browser: string, system: string) => `${browser} sur ${system}`,
    unknown: "Un autre programme",
    thisDevice: "Cet appareil",
    since: (at: string) => `Depuis le ${moment(at)}`,
    signOut: "Déconnecter",
    signOutThis: "Déconnecter cet appareil",
    signOutThat: (label: string) => `Déconnecter ${label}`,
    thatQuestion: "Déconnecter cet autre appareil ?",
    thatWarning: (label: string) =>
      `${label} perdra votre historique, vos sauvegardes et vos ligues jusqu’à sa prochaine connexion.`,
    thisQuestion: "Déconnecter cet appareil ?",
    thisWarning:
      "Votre historique, votre série et vos parties enregistrées quittent cet appareil, mais restent sur le compte. Les statistiques de cet appareil restent ici.",
    lastWayIn:
      "C’est votre seul appareil, et vous n’avez ni clé d’accès ni clé de secours. Vous ne pourriez jamais récupérer votre série.",
    uploadsStay: "Un résultat qui ne peut pas être envoyé avant reste sur cet appareil.",
    done: "Déconnexion effectuée.",
  },

  link: {
    title: "Associer un appareil",
    detail: "Par QR code ou code court",
    how: "Scannez ceci avec votre autre appareil, ou choisissez-y « Options », « Compte », puis « Se connecter », et saisissez le code.",
    qr: "Le lien sous forme de QR code",
    terms: <T>(left: T) =>
      rich`Il ne sert qu’une fois et expire dans ${left}. Quiconque le possède peut se connecter à votre place.`,
    copyCode: "Copier le code",
    copyLink: "Copier le lien",
    linked: (label: string) => `Appareil associé : ${label}`,
    linkedDetail: "Votre série et vos parties vous y suivent désormais.",
    expired: "Ce code a expiré.",
    renew: "Créer un nouveau code",
  },

  passkeys: {
    title: "Clés d’accès",
    detail: "Connexion par le verrouillage d’écran",
    pitch:
      "Une clé d’accès vous connecte avec votre empreinte, votre visage ou le verrouillage d’écran. Sans e-mail ni mot de passe.",
    none: "Vous n’avez pas encore de clé d’accès.",
    added: (at: string) => `Ajoutée le ${moment(at)}`,
    add: "Ajouter une clé d’accès",
    remove: "Supprimer",
    removeThis: (label: string) => `Supprimer ${label}`,
    removeQuestion: "Supprimer cette clé d’accès ?",
    removeWarning: (label: string) =>
      `La clé d’accès ajoutée sur ${label} ne fonctionnera plus. Les appareils qui l’ont utilisée restent connectés.`,
    unsupported:
      "Ce navigateur ne peut pas créer de clé d’accès. Utilisez un code d’association ou une clé de secours.",
    off: "Les clés d’accès sont désactivées sur ce site. Utilisez un code d’association ou une clé de secours.",
    notAdded: "Impossible d’ajouter cette clé d’accès. Réessayez.",
    refusals: {
      NotAllowedError:
        "Aucune clé d’accès n’a été utilisée : l’opération a été annulée, ou cet appareil n’en a pas pour ce jeu.",
      InvalidStateError: "Cet appareil a déjà une clé d’accès pour votre compte.",
      SecurityError:
        "Les clés d’accès ne fonctionnent pas à cette adresse. Ouvrez le jeu à son adresse habituelle, ou utilisez un code.",
    },
    failed:
      "Cet appareil n’a pas pu utiliser de clé d’accès. Un code d’association ou une clé de secours fonctionne aussi.",
  },

  key: {
    title: "Clé de secours",
    detail: (hasKey: boolean): string => (hasKey ? "Vous en avez une" : "En cas de perte de cet appareil"),
    pitch:
      "Une clé de secours vous rend votre série, votre historique et vos ligues si vous perdez cet appareil ou ses données.",
    hasOne:
      "Vous en avez une. Elle ne peut plus être affichée : remplacez-la si elle est perdue ou si quelqu’un l’a vue.",
    make: "Créer une clé de secours",
    replace: "Remplacer la clé",
    replaceQuestion: "Remplacer votre clé ?",
    replaceWarning:
      "L’ancienne clé cesse de fonctionner dès que vous avez mis la nouvelle de côté. Les appareils connectés le restent.",
    replaceYes: "Remplacer",
    onlyTime: "Elle ne sera affichée qu’une seule fois.",
    keepSafe: "Gardez-la en lieu sûr, ailleurs que sur cet appareil.",
    whoever: "Quiconque la possède peut se connecter à votre place.",
    unconfirmed:
      "Le serveur ignore encore que vous avez mis cette clé de côté : elle ne remplace donc pas l’ancienne. Réessayez.",
    copy: "Copier la clé",
    save: "Enregistrer le fichier",
    file: (key: string, site: string, address: string) =>
      `Clé de secours ${site}\n\n${key}\n\nSur ${address}, choisissez « Options », « Compte », puis « Se connecter ».\n`,
    saved: "Je l’ai mise de côté",
    offer: (streak: number) =>
      `Vous avez une série de ${nDays(streak)}. Une clé de secours la protège si ce navigateur vous oublie.`,
    get: "Obtenir une clé",
  },
};

export const signIn = {
  title: "Se connecter",
  pitch:
    "Retrouvez votre série, vos parties et vos ligues sur cet appareil. S’il a ses propres parties, vous déciderez d’abord quoi en faire.",
  byPasskey: "Utiliser une clé d’accès",
  or: "ou",
  code: "Code d’association ou clé de secours",
  whereFrom: "Pour obtenir un code, ouvrez « Compte » sur votre autre appareil et choisissez « Associer un appareil ».",
  wrongCode: "Ce code est incorrect, déjà utilisé ou expiré.",
  wrongKey: "Cette clé de secours est incorrecte ou a été remplacée.",
  wrongPasskey: "Cette clé d’accès est inconnue ici. Elle a peut-être été supprimée.",
  expired: "Le délai de connexion est écoulé. Veuillez recommencer.",

  linkTitle: "Associer cet appareil",
  linkTerms: "Un lien ne sert qu’une fois et dure 10 minutes. Votre autre appareil peut en créer un nouveau.",
  otherWay: "Se connecter autrement",

  done: <T>(name: T) => rich`Vous voilà sur le compte ${name}.`,
  already: <T>(name: T) => rich`Vous êtes déjà sur le compte ${name}.`,
  underWay: <T>(name: T) =>
    rich`Vous voilà sur le compte ${name}. Vos parties arriveront dès que le serveur sera joignable.`,
  leaguesLeft:
    "Vos résultats sont transférés, mais pas toutes les ligues de cet appareil. Quittez une ligue pour faire de la place.",

  consent: {
    title: "Les parties de cet appareil",
    who: <T>(name: T) => rich`Vous vous connectez au compte ${name}. Ne continuez que si c’est bien le vôtre.`,
    moving: (n: number) =>
      plural(n, {
        one: "# résultat quotidien sera transféré sur le compte",
        other: "# résultats quotidiens seront transférés sur le compte",
      }),
    movingDetail: (waiting: number) =>
      waiting
        ? `Rangs et série sont conservés. Ce total en comprend ${number(waiting)} en attente d’envoi.`
        : "Rangs et série sont conservés.",
    shared: (n: number) => plural(n, { one: "# résultat sera écarté", other: "# résultats seront écartés" }),
    sharedDetail:
      "Quand les deux ont joué, le premier résultat reçu par le serveur est retenu. Une victoire compte quand même pour la série.",
    unfinished: (n: number) =>
      plural(n, { one: "# partie en cours sera conservée", other: "# parties en cours seront conservées" }),
    others: "Les bonus et les défis suivent aussi",
    othersDetail: "Si le compte a déjà joué le même, le premier résultat est retenu.",
    unfinishedDetail: "Si le compte a une autre sauvegarde de la même donne, vous choisirez entre les deux.",
    ownAccount: <T>(name: T) => rich`${name} est un compte à part entière`,
    ownAccountDetail:
      "Transférer ses résultats, ses sauvegardes et ses ligues le supprime, avec ses clés d’accès, sa clé de secours et les connexions des autres appareils. Vous pouvez aussi garder les deux séparés : cet appareil s’en déconnecte, et ses résultats y restent.",
    stranded: <T>(name: T) => rich`Cet appareil est le seul accès au compte ${name}`,
    strandedDetail:
      "Transférez ses résultats, ses sauvegardes et ses ligues pour les conserver. Si vous gardez les deux séparés, sa série sera perdue pour de bon, à moins d’obtenir d’abord une clé de secours.",
    getKey: "Obtenir une clé de secours",
    strandQuestion: "Abandonner ces parties pour de bon ?",
    strandWarning:
      "Aucune clé d’accès, clé de secours ni autre appareil ne mène aux parties et à la série de cet appareil : personne ne pourra plus les retrouver.",
    strandYes: "Les abandonner",
    dates: "Ce que les deux ont joué",
    dateColumns: ["Partie", "Retenu", "Écarté"],
    apart: "Les garder séparés",
    move: "Transférer et se connecter",
  },
};

function gameName(game: Game): string {
  if (game === "free") return "votre partie libre";
  if (game === "challenge") return "un défi";
  return game === "today" ? "la donne du jour" : `la donne du ${format.longDate(game.date)}`;
}

export const saves = {
  title: "Choix de la sauvegarde",
  two: (game: Game) => `Vous avez deux sauvegardes pour ${gameName(game)}.`,
  choose: "Choisir",
  differ: (game: Game) =>
    `Vos appareils ont des sauvegardes différentes pour ${gameName(game)}. Celle que vous gardez remplace l’autre.`,
  changed:
    "Votre autre appareil vient de sauvegarder : la partie du compte est donc plus récente que celle que vous avez vue.",
  resultStands: "Votre résultat est enregistré et reste valable, quel que soit votre choix.",
  mine: { title: "Cet appareil", keep: "Garder celle de l’appareil" },
  theirs: { title: "Votre compte", keep: "Garder celle du compte" },
  later: "Décider plus tard",
  savedAt: (at: number) => `Sauvegardée le ${moment(at)}`,
  inProgress: (game: NamedDeal) => `Votre compte a une partie en cours (${dealName(game)}).`,
};
