import { type Card, cardValue } from "../../engine/cards";
import { cards } from "./cards";
import { format } from "./format";

export const help = {
  title: "Comment jouer",

  rulesTitle: "Les règles",
  rules: [
    "Videz la pyramide en retirant les cartes par paires qui font 13. L’as (A) vaut 1, le valet (J) 11 et la dame (Q) 12. Touchez une carte puis l’autre, ou faites glisser l’une sur l’autre.",
    "Une carte est en jeu quand rien ne la couvre. Celle du dessus de la défausse l’est aussi.",
    "Un roi (K) vaut 13 à lui seul : touchez-le pour le retirer.",
    "Quand il n’y a pas de paire, piochez. Quand la pioche est vide, refaites-la pour un nouveau tour, dans le même ordre.",
    "Maintenez la pioche pour piocher jusqu’à une carte jouable. Elle s’arrête à sa dernière carte, et chaque carte piochée compte toujours pour un coup.",
    "Vous gagnez quand la pyramide a disparu, quoi qu’il reste dans la pioche. Piocher, refaire la pioche, retirer une paire ou annuler compte chaque fois pour un coup.",
  ],

  pairsTitle: "Les paires",
  pair: (pair: Card[]) => pair.map((card) => `${cards.rank(card)}, qui vaut ${cardValue(card)}`).join(", avec "),

  ruleSetsTitle: "Variantes",
  ruleSetColumns: ["Règles", "Ce qui change", "Gagnables"],

  goalsTitle: "Objectifs",
  goals:
    "Dans la donne du jour, il faut vider la pyramide. Les autres parties peuvent avoir un autre objectif, et se terminent dès qu’il est atteint.",
  cardsGoal: "Retirez les quatre cartes d’une même valeur, où qu’elles soient.",
  scoreGoal: "Marquez les points demandés.",

  strategyTitle: "Stratégie",
  strategy: [
    "Observez avant de jouer. Toute la pyramide est face visible : repérez de quel partenaire chaque carte aura besoin.",
    "Méfiez-vous d’une carte qui couvre ses propres partenaires. Elle ne peut pas les attendre : gardez-lui-en un dans la pioche.",
    "Si vous avez le choix, associez deux cartes de la pyramide : vous en retirez deux en un coup et gardez la pioche en réserve.",
    "Entre deux cartes de même valeur, prenez celle qui en libère le plus.",
    "Mémorisez la pioche. Son ordre ne change jamais, et chaque tour en plus coûte jusqu’à 25 coups.",
  ],

  questionsTitle: "Questions",
  questions: (classicOdds: number) => [
    {
      question: "Toutes les donnes sont-elles gagnables ?",
      answer: `Les donnes du jour, oui. Quant aux donnes numérotées, notre solveur en gagne ${format.percent(classicOdds)} avec les règles classiques, en voyant toutes les cartes. Activez « Donnes gagnables uniquement » pour éviter les autres.`,
    },
    {
      question: "Qu’est-ce que le par ?",
      answer:
        "C’est le plus petit nombre de coups permettant de gagner la donne, prouvé par un calcul qui connaît l’ordre de la pioche. Personne ne bat le par, et l’égaler est un exploit.",
    },
    {
      question: "Qu’est-ce que la maîtrise ?",
      answer:
        "Une note de 0 à 100 pour vos choix, chacun jugé uniquement d’après les cartes que vous aviez vues. L’analyse indique aussi la part du hasard dans votre écart au par.",
    },
    {
      question: "Comment gagner des médailles et des badges ?",
      answer:
        "Chaque donne du jour gagnée rapporte une médaille, selon votre écart au par. Les médailles d’un mois s’additionnent pour son badge, et les donnes jouées depuis le calendrier comptent aussi.",
    },
    {
      question: "Comment les résultats sont-ils classés ?",
      answer:
        "D’abord les victoires, en commençant par le moins de coups ; puis les abandons, par le moins de cartes restantes. Le temps ne départage jamais. Seul votre premier résultat compte pour chaque date.",
    },
    {
      question: "Comment prolonger ma série ?",
      answer:
        "Gagnez chaque donne du jour avant sa clôture, le lendemain à midi UTC. Une victoire après un abandon compte aussi, et vous avez une semaine de plus pour une donne commencée le jour même.",
    },
    {
      question: "Pourquoi le coach est-il verrouillé ?",
      answer:
        "Sur une donne du jour encore ouverte, les indices, « Encore gagnable ? » et l’analyse attendent que votre résultat soit enregistré. Dans une impasse, vous apprenez tout de même quel coup vous a fait perdre. En jeu libre, ils sont toujours là, et la partie porte alors la mention « Avec aide ».",
    },
    {
      question: "Que signifie « vérifié » ?",
      answer:
        "Le serveur a rejoué vos coups et les a jugés conformes aux règles. Cela ne prouve pas qu’on a joué sans aide : le haut du classement est donc à prendre avec des pincettes.",
    },
    {
      question: "Peut-on jouer hors ligne ?",
      answer:
        "Oui, après une première visite : jeu libre, coach et donnes du jour déjà téléchargées. Le résultat d’une donne du jour part tout seul au retour du réseau.",
    },
  ],

  keysTitle: "Clavier",
  keyColumns: ["Touche", "Action"],
  keys: [
    ["Tab", "Carte en jeu suivante"],
    ["Flèches", "Parcourir toutes les cartes"],
    ["Entrée", "Choisir une carte"],
    ["D", "Piocher ou refaire la pioche. Maintenir pour continuer"],
    ["U", "Annuler"],
    ["H", "Indice"],
    ["W", "Encore gagnable ?"],
    ["M", "Activer ou couper le son"],
    ["N", "Nouvelle partie"],
    ["Échap", "Lâcher une carte ou fermer une fenêtre"],
  ],
};

export const guide = {
  title: "Partie guidée",
  lessons: {
    pair: "Videz la pyramide par paires qui font 13. Touchez le 4, puis le 9.",
    king: "Un roi (K) vaut 13 à lui seul. Touchez-le.",
    uncover: "Seules les cartes libres sont en jeu. Retirez le 5 et le 8 pour en libérer.",
    faces: "As (A) : 1, valet (J) : 11, dame (Q) : 12. L’as et la dame font donc la paire.",
    draw: "Plus de paire. Touchez la pioche pour tirer une carte.",
    waste: "La carte piochée est en jeu. Associez-la au 6.",
    jack: "Un valet (J) vaut 11 : il va avec un 2.",
    drawAgain: "L’autre 2 a aussi besoin d’un valet. Piochez encore.",
    found: "Le voilà ! Associez le valet au 2.",
    ten: "Pioche ou paire, chaque coup compte : jouez-en peu. Retirez le 3 et le 10.",
  },
  alone: "À vous de finir : plus besoin de piocher.",
  notThat: "Pas celle-là. Essayez les cartes éclairées.",
  won: "Pyramide vidée, bravo ! Chaque donne du jour se gagne ainsi, en observant avant de jouer.",
  play: "Commencer à jouer",
};
