import type { SolverWords } from "../en/solver";
import { agree, cards } from "./cards";
import { nCards, nMoves, nPoints } from "./format";

const { one, many } = cards;

const amount = (n: number, value: number) => (value ? `${n} ${n === 1 ? one(value) : many(value)}` : nPoints(n));

export const solver: SolverWords = {
  title: "Solucionador de Pirámide",
  about: [
    [
      "Resuelve cualquier partida del solitario Pirámide",
      "Introduce las 28 cartas de la pirámide desde la cima, fila por fila. Los palos no importan. El solucionador muestra un paso cada vez, o el motivo por el que no se puede ganar. Funciona en tu navegador, también sin conexión.",
    ],
    [
      "Si no has visto el mazo",
      "Déjalo en blanco e indica cada carta cuando salga. Con vueltas ilimitadas, los pasos ganan toda partida que se pueda ganar. Con una vuelta o tres, influye la suerte. Si introduces también el mazo, obtienes la victoria más corta siempre que exista.",
    ],
    [
      "Microsoft Solitaire Collection y sus desafíos",
      "Elige tres vueltas, donde la carta superior del mazo está en juego. El objetivo puede ser despejar la pirámide, quitar cartas de un valor o sumar puntos. Este sitio no tiene relación con Microsoft.",
    ],
    [
      "Si la partida ya ha empezado",
      "Indícalo encima de la pirámide. Luego marca las cartas que faltan e introduce el descarte y el mazo. Si juegas algo distinto de un paso, haz esa jugada en este tablero y el solucionador seguirá desde ahí.",
    ],
    [
      "Con teclado",
      "Escribe A, del 2 al 10, J, Q y K, y un guion para una carta quitada. Las flechas eligen un lugar, Retroceso borra e Intro resuelve. Después, las flechas izquierda y derecha recorren los pasos.",
    ],
  ],
  link: { title: "Enlace a esta partida", detail: "Incluye las cartas y los pasos jugados" },
  badLink: "Ese enlace está dañado o incompleto.",

  parts: { pyramid: "Pirámide", waste: "Descarte", stock: "Mazo", gone: "Quitadas" },
  inPyramid: (row, place) => `Fila ${row}, carta ${place}`,
  inPile: (pile, place) => `${pile}, carta ${place}`,
  cardAt: (rank, place) => `${rank}: ${place}`,
  inRow: (rank, row) => `${rank} (fila ${row})`,
  faultAt: (place, cause) => `${place}: ${cause}`,
  covered: "carta tapada",
  unseenCard: "Carta sin ver",
  pad: "Valores",

  rules: {
    "three-pass": {
      name: "Tres vueltas",
      summary: "Como en Microsoft Solitaire Collection. La carta superior del mazo está a la vista y en juego.",
    },
    classic: { name: "Vueltas ilimitadas", summary: "Roba de una en una, con todas las vueltas que quieras." },
    "one-pass": { name: "Una vuelta", summary: "Roba de una en una, con una sola vuelta al mazo." },
    "parent-pair": {
      name: "Solapadas",
      summary: "Vueltas ilimitadas, y una carta también se empareja con otra a la que solo ella tapa.",
    },
  },
  terms: {
    title: "Reglas y objetivo",
    rank: "Valor",
    count: "Cantidad",
    most: "El máximo",
    mostOf: (value) => `Máximo de ${value ? many(value) : "puntos"}`,
    counted: "Se cuenta desde el inicio de este reparto, con las cartas ya quitadas.",
    theirs: "Reglas de Microsoft",
    notTheirs: "Este sitio no tiene relación con Microsoft.",
  },
  stages: {
    dealt: { short: "Sin empezar", name: "Sin empezar", summary: "Basta con la pirámide. El mazo es opcional." },
    known: {
      short: "Empezada",
      name: "Empezada",
      summary: "Marca los huecos de la pirámide e introduce todo el descarte y el mazo.",
    },
    unseen: {
      short: "Empezada",
      name: "Empezada, con el mazo sin ver",
      summary: "Marca los huecos e introduce el descarte y todas las cartas quitadas.",
    },
  },
  stage: {
    title: "¿Por dónde vas?",
    legend: "La partida está",
    pass: "Vuelta al mazo",
    inPass: (stage, pass) => `${stage}, vuelta ${pass}`,
    tip: "En una app, a menudo puedes ver todas las cartas robando todo el mazo y deshaciendo después.",
  },

  entry: {
    prompts: {
      pyramid: "Introduce la pirámide desde la cima, fila por fila.",
      ready: "Toca una carta para corregirla. Añade el mazo si lo conoces, o resuelve ya.",
      piles: "Ahora introduce el descarte y el mazo.",
      optional: "Opcional: el mazo, desde arriba, hasta donde lo conozcas.",
      stock: "El mazo, desde arriba.",
      waste: "El descarte, de la carta de abajo a la de arriba.",
      gone: "Todas las cartas quitadas, en cualquier orden.",
      full: "Toca una carta para corregirla, o resuelve ya.",
    },
    empty: "Vacío",
    gone: "Hueco",
    erase: "Borrar",
    paste: "Pegar",
    clear: "Vaciar",
    solve: "Resolver",
    unfinished: (missing) => `La pirámide aún necesita ${nCards(missing)}.`,
    clearQuestion: { title: "¿Vaciar las cartas?", warning: "Se borra todo lo que has introducido.", yes: "Vaciar" },
    noPilesQuestion: {
      title: "¿Sin descarte ni mazo?",
      warning: "No has introducido ninguno, así que el solucionador los daría por vacíos.",
      yes: "Están vacíos",
      no: "Introducirlos",
    },
  },
  paste: { detail: "Las 28 cartas de la pirámide desde la cima, y luego lo que conozcas del mazo", fill: "Rellenar" },
  refusals: {
    notACard: (typed) => `«${typed}» no es una carta.`,
    mixedSuits: (typed) => `«${typed}» lleva palo. Indícalo en todas las cartas o en ninguna.`,
    badPart: (typed) => `«${typed}» sobra. Una posición tiene pyramid, waste, stock, gone y pass, una vez cada uno.`,
    badPass: (typed) => `Estas reglas no tienen vuelta «${typed}».`,
    pyramidSize: (count) => `Una pirámide tiene 28 lugares, y esta tiene ${count}.`,
    misplaced: "Solo la pirámide puede tener un «-», y solo el mazo un «?».",
    afterUnseen: "Una carta conocida no puede ir después de un «?».",
    twice: (typed) => `«${typed}» aparece dos veces.`,
    usedUp: (value) => `Solo hay cuatro ${many(value)}. Revisa ${agree(value, "los", "las")} que has introducido.`,
    covered: "Esta carta no puede faltar mientras otra la tape.",
    tooMany: "Salen demasiadas cartas para el mazo y el descarte. ¿Falta alguna de las quitadas?",
    tooFew: "El mazo y el descarte tienen muy pocas cartas para los huecos de la pirámide.",
    goneUnknown: "Con un «?» en el mazo, escribe todas las cartas quitadas después de «gone:».",
    unpaired: (more, fewer) =>
      `Las cartas salen por parejas, pero habrían salido más ${many(more)} que ${many(fewer)}. Falta una carta o hay una errónea.`,
    tooLong: "Es demasiado largo para ser una baraja.",
  },

  tools: { edit: "Editar cartas", startOver: "Al inicio", byHand: "Jugué otra cosa", list: "Los pasos" },
  startOverQuestion: {
    title: "¿Volver al inicio?",
    warning: "Los pasos empiezan de nuevo con las cartas que introdujiste, y usan todo el mazo que has indicado.",
    yes: "Volver al inicio",
  },
  back: "Atrás",
  ways: {
    next: "Siguiente",
    stop: "Detener",
    resume: "Resolver desde aquí",
    settle: "Ir a por el máximo",
    edit: "Editar cartas",
    newGame: "Resolver otra partida",
  },
  stepNumber: (step, total) => (total ? `Paso ${step} de ${total}` : `Paso ${step}`),
  step: {
    pair: (first, second) => `Empareja ${first} y ${second}`,
    king: "Quita el Rey",
    draw: (times) => (times > 1 ? `Roba ${times} veces` : "Roba una carta"),
    until: (rank) => `Queda arriba en el descarte: ${rank}`,
    reset: "Repón el mazo",
    look: "Indica la carta",
    askStock: "¿Qué carta hay ahora sobre el mazo?",
    askWaste: "¿Qué carta ha salido?",
  },
  seenAll: (value) => `Ya están ${agree(value, "los", "las")} cuatro ${many(value)}. Busca un error en Editar cartas.`,
  outlook: {
    shortest: "La victoria más corta",
    certain: "Se puede ganar",
    possible: "Es posible ganar",
    most: (n, value) => `El máximo: ${amount(n, value)}`,
    atBest: (n, value) => `Con suerte: ${amount(n, value)}`,
  },
  lost: { deal: "No se puede ganar", fromHere: "Ya no se puede ganar", seeking: "Buscando el máximo posible…" },
  end: {
    moves: (moves) => `En ${nMoves(moves)}.`,
    most: "Este es el máximo",
    had: (n, value) => `Tienes ${amount(n, value)}.`,
  },
  pauses: {
    checking: { title: "Un momento…", detail: "Comprobando que no es un reparto clasificatorio." },
    searching: { title: "Resolviendo…", detail: "Un reparto difícil puede tardar un poco." },
    stopped: { title: "Detenido", detail: "Tus cartas se conservan." },
    failed: { title: "No se pudo buscar", detail: "Comprueba tu conexión y vuelve a intentarlo." },
    tooHard: { title: "Demasiado enredado", detail: "Haz unas jugadas en el tablero y lo intentará de nuevo." },
    locked: {
      title: "Reparto clasificatorio",
      detail: "El solucionador se activa cuando tengas tu resultado, o al cierre.",
    },
    byHand: { title: "¿Qué has jugado?", detail: "Haz las mismas jugadas en este tablero." },
  },
  list: { copy: "Copiar los pasos", none: "Aún no hay pasos.", soFar: "El resto depende de las cartas que salgan." },
};
