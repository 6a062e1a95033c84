import type { SolverWords } from "../en/solver";
import { cards, counted } from "./cards";
import { nCards, nMoves, nPoints } from "./format";

const { many } = cards;

const amount = (n: number, value: number) => (value ? counted(n, value) : nPoints(n));
/** "De" loses its vowel before "as". */
const ofRank = (value: number) => (value === 1 ? "d’as" : `de ${many(value)}`);

export const solver: SolverWords = {
  title: "Solveur de Pyramide",
  about: [
    [
      "Résolvez n’importe quelle partie de solitaire Pyramide",
      "Saisissez les 28 cartes de la pyramide depuis le sommet, rangée par rangée. Les couleurs ne comptent pas. Le solveur montre ensuite une étape à la fois, ou la raison pour laquelle on ne peut pas gagner. Il tourne dans votre navigateur, même hors ligne.",
    ],
    [
      "Si vous n’avez pas vu la pioche",
      "Laissez-la vide, et indiquez chaque carte quand elle apparaît. Avec des tours illimités, les étapes gagnent toute partie gagnable. Avec un tour ou trois, la chance intervient. Saisissez aussi la pioche pour obtenir la victoire la plus courte, s’il en existe une.",
    ],
    [
      "Microsoft Solitaire Collection et ses défis",
      "Choisissez trois tours, où le dessus de la pioche est en jeu. L’objectif peut être de vider la pyramide, de retirer des cartes d’une valeur ou de marquer des points. Ce site n’est pas affilié à Microsoft.",
    ],
    [
      "Si la partie est en cours",
      "Dites-le au-dessus de la pyramide. Marquez ensuite les cartes retirées, puis saisissez la défausse et la pioche. Si vous jouez autre chose qu’une étape, faites ce coup sur ce plateau, et le solveur repart de là.",
    ],
    [
      "Au clavier",
      "Tapez A, 2 à 10, J, Q et K, et un tiret pour une carte retirée. Les flèches choisissent une place, Retour arrière efface et Entrée résout. Les flèches gauche et droite parcourent ensuite les étapes.",
    ],
  ],
  link: { title: "Lien vers cette partie", detail: "Il contient les cartes et les étapes déjà jouées" },
  badLink: "Ce lien est abîmé ou incomplet.",

  parts: { pyramid: "Pyramide", waste: "Défausse", stock: "Pioche", gone: "Retirées" },
  inPyramid: (row, place) => `Rangée ${row}, carte ${place}`,
  inPile: (pile, place) => `${pile}, carte ${place}`,
  cardAt: (rank, place) => `${rank} : ${place}`,
  inRow: (rank, row) => `${rank} (rangée ${row})`,
  faultAt: (place, cause) => `${place} : ${cause}`,
  covered: "carte couverte",
  unseenCard: "Carte inconnue",
  pad: "Valeurs",

  rules: {
    "three-pass": {
      name: "Trois tours",
      summary: "Comme dans Microsoft Solitaire Collection. Le dessus de la pioche est visible et en jeu.",
    },
    classic: { name: "Tours illimités", summary: "Piochez carte par carte, autant de tours que vous voulez." },
    "one-pass": { name: "Un tour", summary: "Piochez carte par carte, un seul tour." },
    "parent-pair": {
      name: "Paire liée",
      summary: "Tours illimités, et une carte s’associe aussi à celle qu’elle est la seule à couvrir.",
    },
  },
  terms: {
    title: "Règles et objectif",
    rank: "Valeur",
    count: "Combien",
    most: "Le maximum",
    mostOf: (value) => `Maximum ${value ? ofRank(value) : "de points"}`,
    counted: "Le compte part du début de cette donne, avec les cartes déjà retirées.",
    theirs: "Comme chez Microsoft",
    notTheirs: "Ce site n’est pas affilié à Microsoft.",
  },
  stages: {
    dealt: { short: "Au début", name: "Au début", summary: "La pyramide suffit. La pioche est facultative." },
    known: {
      short: "En cours",
      name: "En cours",
      summary: "Marquez les trous de la pyramide, puis saisissez toute la défausse et la pioche.",
    },
    unseen: {
      short: "En cours",
      name: "En cours, sans avoir vu la pioche",
      summary: "Marquez les trous, puis saisissez la défausse et toutes les cartes retirées.",
    },
  },
  stage: {
    title: "Où en êtes-vous ?",
    legend: "La partie est",
    pass: "Tour de pioche",
    inPass: (stage, pass) => `${stage}, tour ${pass}`,
    tip: "Dans une appli, on peut souvent voir toutes les cartes en parcourant la pioche, puis en annulant.",
  },

  entry: {
    prompts: {
      pyramid: "Saisissez la pyramide depuis le sommet, rangée par rangée.",
      ready: "Touchez une carte pour la corriger. Ajoutez la pioche, ou résolvez déjà.",
      piles: "Saisissez maintenant la défausse et la pioche.",
      optional: "Facultatif : la pioche, depuis le dessus, pour ce que vous en savez.",
      stock: "La pioche, depuis le dessus.",
      waste: "La défausse, de la carte du dessous à celle du dessus.",
      gone: "Toutes les cartes retirées, dans n’importe quel ordre.",
      full: "Touchez une carte pour la corriger, ou résolvez.",
    },
    empty: "Vide",
    gone: "Trou",
    erase: "Effacer",
    paste: "Coller",
    clear: "Vider",
    solve: "Résoudre",
    unfinished: (missing) => `Il manque encore ${nCards(missing)} à la pyramide.`,
    clearQuestion: { title: "Vider les cartes ?", warning: "Tout ce que vous avez saisi sera effacé.", yes: "Vider" },
    noPilesQuestion: {
      title: "Ni défausse ni pioche ?",
      warning: "Vous n’avez saisi ni l’une ni l’autre : le solveur les croirait vides.",
      yes: "Elles sont vides",
      no: "Les saisir",
    },
  },
  paste: {
    detail: "Les 28 cartes de la pyramide depuis le sommet, puis ce que vous savez de la pioche",
    fill: "Remplir",
  },
  refusals: {
    notACard: (typed) => `« ${typed} » n’est pas une carte.`,
    mixedSuits: (typed) => `« ${typed} » a une couleur. Donnez-la pour toutes les cartes, ou pour aucune.`,
    badPart: (typed) =>
      `« ${typed} » est de trop. Une position a pyramid, waste, stock, gone et pass, une fois chacun.`,
    badPass: (typed) => `Ces règles n’ont pas de tour « ${typed} ».`,
    pyramidSize: (count) => `Une pyramide a 28 places, et celle-ci en a ${count}.`,
    misplaced: "Seule la pyramide peut avoir un « - », et seule la pioche un « ? ».",
    afterUnseen: "Une carte connue ne peut pas suivre un « ? ».",
    twice: (typed) => `« ${typed} » figure deux fois.`,
    usedUp: (value) => `Il n’y a que ${counted(4, value)}. Vérifiez votre saisie.`,
    covered: "Cette carte ne peut pas être retirée tant qu’une autre la couvre.",
    tooMany: "Cela fait trop de cartes pour la pioche et la défausse. Manque-t-il une carte retirée ?",
    tooFew: "La pioche et la défausse ont trop peu de cartes pour les trous de la pyramide.",
    goneUnknown: "Avec un « ? » dans la pioche, listez toutes les cartes retirées après « gone: ».",
    unpaired: (more, fewer) =>
      `Les cartes partent par paires, or il manquerait plus ${ofRank(more)} que ${ofRank(fewer)}. Une carte est oubliée ou fausse.`,
    tooLong: "C’est trop long pour être un paquet.",
  },

  tools: { edit: "Modifier", startOver: "Au début", byHand: "J’ai joué autrement", list: "Les étapes" },
  startOverQuestion: {
    title: "Revenir au début ?",
    warning: "Les étapes repartent des cartes saisies, et utilisent tout ce que vous avez indiqué de la pioche.",
    yes: "Revenir au début",
  },
  back: "Retour",
  ways: {
    next: "Suivant",
    stop: "Arrêter",
    resume: "Résoudre d’ici",
    settle: "Viser le maximum",
    edit: "Modifier les cartes",
    newGame: "Résoudre une autre partie",
  },
  stepNumber: (step, total) => (total ? `Étape ${step} sur ${total}` : `Étape ${step}`),
  step: {
    pair: (first, second) => `Associez ${first} et ${second}`,
    king: "Retirez le Roi",
    draw: (times) => (times > 1 ? `Piochez ${times} fois` : "Piochez une carte"),
    until: (rank) => `Sur la défausse ensuite : ${rank}`,
    reset: "Refaites la pioche",
    look: "Indiquez la carte",
    askStock: "Quelle carte est alors sur la pioche ?",
    askWaste: "Quelle carte est apparue ?",
  },
  seenAll: (value) => `Il y a déjà ${counted(4, value)}. Cherchez une erreur avec Modifier.`,
  outlook: {
    shortest: "La victoire la plus courte",
    certain: "La partie est gagnable",
    possible: "Une victoire est possible",
    most: (n, value) => `Le maximum : ${amount(n, value)}`,
    atBest: (n, value) => `Avec de la chance : ${amount(n, value)}`,
  },
  lost: { deal: "Donne ingagnable", fromHere: "Plus de victoire possible", seeking: "Recherche du maximum possible…" },
  end: {
    moves: (moves) => `En ${nMoves(moves)}.`,
    most: "C’est le maximum",
    had: (n, value) => `Vous avez ${amount(n, value)}.`,
  },
  pauses: {
    checking: { title: "Un instant…", detail: "Le solveur vérifie que cette donne n’est pas classée." },
    searching: { title: "Recherche…", detail: "Une donne difficile peut prendre un moment." },
    stopped: { title: "Recherche arrêtée", detail: "Vos cartes sont conservées." },
    failed: { title: "La recherche a échoué", detail: "Vérifiez votre connexion, puis réessayez." },
    tooHard: { title: "Trop complexe", detail: "Jouez quelques coups sur le plateau, et il réessaiera." },
    locked: {
      title: "Cette donne est classée",
      detail: "Le solveur se débloque une fois votre résultat enregistré, ou à la clôture.",
    },
    byHand: { title: "Qu’avez-vous joué ?", detail: "Faites les mêmes coups sur ce plateau." },
  },
  list: {
    copy: "Copier les étapes",
    none: "Il n’y a pas encore d’étape.",
    soFar: "La suite dépend des cartes qui apparaîtront.",
  },
};
