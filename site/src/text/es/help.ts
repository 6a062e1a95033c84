import { type Card, cardValue } from "../../engine/cards";
import { cards } from "./cards";
import { format } from "./format";

export const help = {
  title: "Cómo jugar",

  rulesTitle: "Las reglas",
  rules: [
    "Despeja la pirámide quitando parejas de cartas que sumen 13. Toca una y luego la otra, o arrastra una sobre la otra.",
    "Una carta está en juego cuando ninguna otra la tapa. También lo está la carta superior del descarte.",
    "El as (A) vale 1, la jota (J) 11 y la reina (Q) 12. El rey (K) ya vale 13 y se quita con un toque.",
    "Si no hay parejas, roba del mazo. Cuando se acabe, reponlo y dale otra vuelta, en el mismo orden.",
    "Mantén pulsado el mazo para seguir robando hasta que salga una carta que se pueda jugar. Se detiene en la última carta del mazo, y cada robo sigue siendo una jugada.",
    "Ganas al despejar la pirámide, aunque queden cartas en el mazo. Robar, reponer, emparejar y deshacer cuentan como una jugada cada vez.",
  ],

  pairsTitle: "Las parejas",
  pair: (pair: Card[]) => pair.map((card) => `${cards.rank(card)}, que vale ${cardValue(card)}`).join(", con "),

  ruleSetsTitle: "Variantes",
  ruleSetColumns: ["Reglas", "Qué cambia", "Con solución"],

  goalsTitle: "Objetivos",
  goals:
    "En el reto diario hay que despejar la pirámide. Otras partidas pueden tener otro objetivo, y terminan en cuanto se cumple.",
  cardsGoal: "Quita las cuatro cartas de un mismo valor, estén donde estén.",
  scoreGoal: "Suma los puntos que se piden.",

  strategyTitle: "Estrategia",
  strategy: [
    "Mira antes de emparejar. Toda la pirámide está boca arriba, así que fíjate en qué pareja necesitará cada carta.",
    "Ojo con las cartas que tapan a sus propias parejas. No pueden esperarlas, así que guárdales una del mazo.",
    "Si puedes elegir, empareja dos cartas de la pirámide: quitas dos en una jugada y reservas las del mazo.",
    "Entre dos cartas iguales, quita la que destape más.",
    "Memoriza el mazo. Su orden nunca cambia, y cada vuelta de más cuesta hasta 25 jugadas.",
  ],

  questionsTitle: "Preguntas",
  questions: (classicOdds: number) => [
    {
      question: "¿Todos los repartos tienen solución?",
      answer: `Los del reto diario, sí. De los numerados, nuestro programa gana el ${format.percent(classicOdds)} con las reglas clásicas, viendo todas las cartas. Activa “Solo repartos con solución” para saltarte los demás.`,
    },
    {
      question: "¿Qué es el par?",
      answer:
        "El mínimo de jugadas con que se puede ganar el reparto, demostrado por una búsqueda que conoce el orden del mazo. Nadie baja del par, e igualarlo es toda una hazaña.",
    },
    {
      question: "¿Qué es la destreza?",
      answer:
        "Una puntuación de 0 a 100 para tus decisiones, cada una valorada solo según las cartas que habías visto. El análisis también dice cuánto de tu diferencia con el par se debió a la suerte.",
    },
    {
      question: "¿Cómo funcionan las medallas y las insignias?",
      answer:
        "Cada reto diario que ganas te da una medalla, según lo cerca que quedes del par. Las medallas de un mes suman para su insignia, y también cuentan los retos que juegues desde el calendario.",
    },
    {
      question: "¿Cómo se clasifican los resultados?",
      answer:
        "Primero van las victorias, de menos a más jugadas; luego los abandonos, de menos a más cartas por quitar. El tiempo nunca cuenta. Solo vale tu primer resultado de cada fecha.",
    },
    {
      question: "¿Cómo mantengo mi racha?",
      answer:
        "Gana el reto de cada día antes de que cierre, a las 12:00 UTC del día siguiente. También cuenta si ganas después de abandonar, y tienes una semana más si lo empezaste en su propio día.",
    },
    {
      question: "¿Por qué está bloqueado el entrenador?",
      answer:
        "En un reto diario abierto, las pistas, “¿Aún puedo ganar?” y el análisis se bloquean hasta que tengas tu resultado, aunque si te quedas sin salida verás en qué jugada perdiste. En el juego libre siempre están disponibles, y marcan la partida como jugada con ayuda.",
    },
    {
      question: "¿Qué significa “verificado”?",
      answer:
        "El servidor repitió tus jugadas y comprobó que son válidas. Eso no demuestra que se haya jugado sin ayuda, así que toma los primeros puestos con cierta reserva.",
    },
    {
      question: "¿Funciona sin conexión?",
      answer:
        "Sí, tras la primera visita: el juego libre, el entrenador y los retos ya descargados. El resultado de un reto terminado se envía solo cuando vuelve la conexión.",
    },
  ],

  keysTitle: "Teclado",
  keyColumns: ["Tecla", "Acción"],
  keys: [
    ["Tab", "Siguiente carta en juego"],
    ["Flechas", "Recorrer todas las cartas"],
    ["Enter", "Elegir una carta"],
    ["D", "Robar o reponer. Mantenla para seguir robando"],
    ["U", "Deshacer"],
    ["H", "Pista"],
    ["W", "¿Aún puedo ganar?"],
    ["M", "Activar o quitar el sonido"],
    ["N", "Nueva partida"],
    ["Esc", "Soltar una carta o cerrar una ventana"],
  ],
};

export const guide = {
  title: "Partida guiada",
  lessons: {
    pair: "Despeja la pirámide con parejas que sumen 13. Toca el 4 y luego el 9.",
    king: "El rey (K) vale 13 por sí solo. Tócalo.",
    uncover: "Solo están en juego las cartas destapadas. Quita el 5 y el 8 para destapar más.",
    faces: "El as (A) vale 1, la jota (J) 11 y la reina (Q) 12. As y reina hacen pareja.",
    draw: "Ya no hay parejas. Toca el mazo para robar una carta.",
    waste: "La carta que robaste está en juego. Emparéjala con el 6.",
    jack: "La jota (J) vale 11, así que va con un 2.",
    drawAgain: "El otro 2 también necesita una jota. Roba otra vez.",
    found: "Ahí está. Empareja la jota con el 2.",
    ten: "Cada robo o pareja es una jugada: cuantas menos, mejor. Quita el 3 y el 10.",
  },
  alone: "El resto es cosa tuya: ya no hace falta robar.",
  notThat: "Esa no. Prueba con las cartas iluminadas.",
  won: "¡Despejaste la pirámide! Así se gana cada reto diario: mirando antes de emparejar.",
  play: "Empezar a jugar",
};
