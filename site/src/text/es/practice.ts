import { type Card, cardsOf, type Move } from "../../engine/cards";
import { cards } from "./cards";
import { format } from "./format";

const { many, short, shortMove } = cards;

const pairOf = (pair: Move) => cardsOf(pair).map(short).join("\u00a0+\u00a0");

export const practice = {
  title: "Práctica",
  pitch: "Aprende a ver las trampas",
  drills: "Ejercicios",
  lessons: "Lecciones",
  lesson: "Lección",
  today: (done: number, goal: number) => (done < goal ? `${done} de ${goal} hoy` : `${format.number(done)} hoy`),
  level: (level: number) => `Nivel ${level}`,
  mastered: "Dominado",
  howLevelsWork:
    "Dos aciertos llevan a una pirámide más grande, y un fallo hace retroceder. Con cuatro seguidos en el nivel 5 dominas un patrón.",
  howLossesReturn:
    "La jugada con la que perdiste una partida clásica vuelve como ejercicio al día siguiente. Si fue en un reto diario o en un desafío, espera a que este cierre.",

  pyramid: "Pirámide",
  spares: (values: number[]) => `${format.list(values.map(many))} en el mazo y el descarte`,
  noSpares: "Nada",

  question: "¿Segura o trampa?",
  task: (pair: Move) => `Si quitas ${shortMove(pair)}, ¿le queda una pareja a su alcance a cada carta de la pirámide?`,
  safe: "Segura",
  trap: "Trampa",
  verdicts: {
    safe: { right: "Correcto, es segura", wrong: "En realidad es segura" },
    trap: { right: "Correcto, es una trampa", wrong: "En realidad es una trampa" },
  },
  findIt: "Toca la carta que se queda sin pareja a su alcance.",
  reveal: "Muéstramela",
  found: (card: Card) => `${short(card)} se queda sin pareja`,
  notFound: (card: Card) => `No es ${short(card)}`,
  shown: "Aquí está la trampa",
  safeBecause: (pairs: Move[]) => `Estas aún se emparejan, en este orden: ${pairs.map(pairOf).join(", ")}.`,
  safeByOne: (pair: Move) => `${pairOf(pair)} aún se emparejan.`,
  ownMended: (date: string) => `Así perdiste el ${format.shortDate(date)}. Ahora ya lo ves.`,
  ownAgain: (date: string) => `Así perdiste el ${format.shortDate(date)}. Volverá mañana.`,
  next: "Siguiente",
  done: "Listo",

  walkIn: (pair: Move) => `Toca ${shortMove(pair)} y mira qué sale mal.`,
  sprung: "Era una trampa",
  takeBack: "Deshacer la jugada",
  yourTurn: "Te toca",
  goRound: "Empieza por otra pareja, para que ninguna carta se quede sola.",
  good: "Bien",
  goOn: "Ahora, la siguiente pareja.",
  notThatPair: "Esa pareja no",
  take: (pair: Move) => `Quita ${shortMove(pair)}.`,
  learnt: "Así se hace",
  tryIt: "Probar con un ejercicio",
  skip: "Saltar la lección",
  patterns: {
    partners_behind: {
      name: "Parejas debajo",
      rule: "Una carta no se empareja con otra que tiene debajo. Guárdale otra pareja.",
    },
    partners_in_front: {
      name: "Parejas encima",
      rule: "Una carta no se empareja con otra que la tapa. Guárdale otra pareja.",
    },
    partners_in_line: {
      name: "Parejas alineadas",
      rule: "Las parejas encima y debajo de una carta están fuera de su alcance. Cuenta las demás.",
    },
    deadlock: {
      name: "Bloqueo",
      rule: "Dos parejas pueden bloquearse entre sí. Usa una carta del mazo donde las libere.",
    },
  },

  difficulty: "Dificultad",
  anyGrade: "Cualquiera",
  learn: (name: string) => `Lección: ${name}`,
};
