import { rich } from "../formats";
import type { Game, NamedDeal } from "../types";
import { format, nDays } from "./format";
import { dealName } from "./free-play";

const { moment, number, plural } = format;

export const account = {
  title: "Cuenta",
  guest: "Invitado",
  saved: "Tus partidas se guardan en tu cuenta.",
  hereOnly: "Tus partidas solo están en este navegador.",
  wasSignedOut: <T>(name: T) => rich`Se cerró la sesión de ${name} en este dispositivo.`,
  rename: "Cambiar nombre",
  renameNote: "Aparece en las clasificaciones y en tus ligas.",
  ways: "Lleva tu juego a todas partes",
  data: "Tus datos",
  signIn: { title: "Iniciar sesión", detail: "¿Ya juegas en otro dispositivo?" },
  switchAccount: { title: "Entrar en otra cuenta", detail: "Cámbiate a ella o une las dos" },
  download: { title: "Descargar mis datos", detail: "Todo lo que se guarda sobre ti" },

  welcomeBack: <T>(name: T) =>
    rich`Hola de nuevo, ${name}. Este navegador había borrado los datos del juego, pero ya recuperaste tus resultados y tu racha.`,
  expelled:
    "Se cerró la sesión en este dispositivo. Si la cuenta no se eliminó, inicia sesión para recuperar tu racha.",

  deletion: {
    title: "Eliminar mi cuenta",
    detail: "No se puede deshacer",
    question: "¿Eliminar tu cuenta?",
    warning:
      "Tu nombre, tu racha, tu historial, tus partidas guardadas y tu lugar en las ligas se borran para siempre de la cuenta y de este dispositivo. Se cierra la sesión en los demás. Tus resultados conservan su puesto en las clasificaciones, sin tu nombre.",
    yes: "Eliminar para siempre",
    no: "Conservarla",
    done: "Tu cuenta se eliminó. Puedes seguir jugando desde cero.",
  },

  devices: {
    title: "Dispositivos",
    detail: "Revísalos o cierra sesión",
    note: "La sesión se cierra al instante. Con una llave de acceso o la clave de recuperación se puede volver a iniciar.",
    browserOn: (browser: string, system: string) => `${browser} en ${system}`,
    unknown: "Otro programa",
    thisDevice: "Este dispositivo",
    since: (at: string) => `Desde el ${moment(at)}`,
    signOut: "Cerrar sesión",
    signOutThis: "Cerrar sesión en este dispositivo",
    signOutThat: (label: string) => `Cerrar sesión en ${label}`,
    thatQuestion: "¿Cerrar sesión en ese dispositivo?",
    thatWarning: (label: string) =>
      `${label} se quedará sin tu historial, tus partidas guardadas y tus ligas hasta que vuelvas a iniciar sesión allí.`,
    thisQuestion: "¿Cerrar sesión en este dispositivo?",
    thisWarning:
      "Tu historial, tu racha y tus partidas guardadas salen de este dispositivo y siguen en la cuenta. Las estadísticas de este dispositivo se quedan aquí.",
    lastWayIn:
      "Este es tu único dispositivo y no tienes llave de acceso ni clave de recuperación. Nunca podrías recuperar tu racha.",
    uploadsStay: "Si un resultado no se puede enviar antes, se queda en este dispositivo.",
    done: "Cerraste la sesión.",
  },

  link: {
    title: "Vincular un dispositivo",
    detail: "Con un QR o un código corto",
    how: "Escanéalo con tu otro dispositivo, o elige Opciones, Cuenta, luego Iniciar sesión, y escribe el código.",
    qr: "El enlace como código QR",
    terms: <T>(left: T) => rich`Sirve una sola vez y vence en ${left}. Quien lo tenga puede entrar en tu cuenta.`,
    copyCode: "Copiar código",
    copyLink: "Copiar enlace",
    linked: (label: string) => `Vinculaste ${label}`,
    linkedDetail: "Tu racha y tus partidas ya te acompañan allí.",
    expired: "Ese código venció.",
    renew: "Crear otro código",
  },

  passkeys: {
    title: "Llaves de acceso",
    detail: "Entra con tu bloqueo de pantalla",
    pitch:
      "Con una llave de acceso inicias sesión con tu huella, tu cara o tu bloqueo de pantalla. Sin correo ni contraseña.",
    none: "Aún no tienes llaves de acceso.",
    added: (at: string) => `Añadida el ${moment(at)}`,
    add: "Añadir una llave de acceso",
    remove: "Quitar",
    removeThis: (label: string) => `Quitar ${label}`,
    removeQuestion: "¿Quitar esta llave de acceso?",
    removeWarning: (label: string) =>
      `La llave de acceso añadida en ${label} dejará de servir. Los dispositivos que la usaron mantienen su sesión.`,
    unsupported:
      "Este navegador no puede crear llaves de acceso. Usa un código de vinculación o una clave de recuperación.",
    off: "Las llaves de acceso están desactivadas en este sitio. Usa un código de vinculación o una clave de recuperación.",
    notAdded: "No se pudo añadir esa llave de acceso. Inténtalo de nuevo.",
    refusals: {
      NotAllowedError: "No se usó ninguna llave de acceso: se canceló, o este dispositivo no tiene una para el juego.",
      InvalidStateError: "Este dispositivo ya tiene una llave de acceso para tu cuenta.",
      SecurityError:
        "Las llaves de acceso no funcionan en esta dirección. Abre el juego en la de siempre o usa un código.",
    },
    failed:
      "Este dispositivo no pudo usar una llave de acceso. También sirve un código de vinculación o una clave de recuperación.",
  },

  key: {
    title: "Clave de recuperación",
    detail: (hasKey: boolean) => (hasKey ? "Ya tienes una" : "Por si pierdes este dispositivo"),
    pitch:
      "Una clave de recuperación te devuelve tu racha, tu historial y tus ligas si pierdes este dispositivo o sus datos.",
    hasOne: "Ya tienes una. No se puede volver a mostrar, así que reemplázala si la perdiste o alguien la vio.",
    make: "Crear clave de recuperación",
    replace: "Reemplazar la clave",
    replaceQuestion: "¿Reemplazar tu clave?",
    replaceWarning:
      "La clave anterior deja de servir en cuanto guardes la nueva. Los dispositivos mantienen su sesión.",
    replaceYes: "Reemplazar",
    onlyTime: "Solo se muestra esta vez.",
    keepSafe: "Guárdala en un lugar seguro, fuera de este dispositivo.",
    whoever: "Quien la tenga puede entrar en tu cuenta.",
    unconfirmed:
      "El servidor aún no sabe que guardaste esta clave, así que no ha reemplazado a ninguna anterior. Inténtalo de nuevo.",
    copy: "Copiar clave",
    save: "Guardar como archivo",
    file: (key: string, site: string, address: string) =>
      `Clave de recuperación de ${site}\n\n${key}\n\nEn ${address}, elige Opciones, Cuenta y luego Iniciar sesión.\n`,
    saved: "Ya la guardé",
    offer: (streak: number) =>
      `Llevas una racha de ${nDays(streak)}. Una clave de recuperación la protege si este navegador te olvida.`,
    get: "Obtener clave",
  },
};

export const signIn = {
  title: "Iniciar sesión",
  pitch:
    "Trae tu racha, tus partidas y tus ligas a este dispositivo. Si ya tiene partidas propias, te preguntaremos antes.",
  byPasskey: "Entrar con llave de acceso",
  or: "o",
  code: "Código de vinculación o clave de recuperación",
  whereFrom: "Para obtener un código, abre Cuenta en tu otro dispositivo y elige Vincular un dispositivo.",
  wrongCode: "Ese código es incorrecto, ya se usó o venció.",
  wrongKey: "Esa clave de recuperación es incorrecta o se reemplazó.",
  wrongPasskey: "No reconocemos esa llave de acceso. Puede que se haya quitado.",
  expired: "Se acabó el tiempo para iniciar sesión. Vuelve a empezar.",

  linkTitle: "Vincular este dispositivo",
  linkTerms: "Un enlace sirve una sola vez y dura 10 minutos. Puedes crear uno nuevo en tu otro dispositivo.",
  otherWay: "Entrar de otra forma",

  done: <T>(name: T) => rich`Iniciaste sesión como ${name}.`,
  already: <T>(name: T) => rich`Ya habías iniciado sesión como ${name}.`,
  underWay: <T>(name: T) =>
    rich`Iniciaste sesión como ${name}. Tus partidas están en camino y llegarán cuando haya conexión con el servidor.`,
  leaguesLeft:
    "Tus resultados ya se pasaron, pero no caben todas las ligas de este dispositivo. Sal de una para hacer espacio.",

  consent: {
    title: "Partidas de este dispositivo",
    who: <T>(name: T) => rich`Vas a iniciar sesión como ${name}. Continúa solo si eres tú.`,
    moving: (n: number) =>
      plural(n, { one: "# resultado diario pasará a la cuenta", other: "# resultados diarios pasarán a la cuenta" }),
    movingDetail: (waiting: number) =>
      waiting
        ? `Se conservan los puestos y la racha. Incluye ${number(waiting)} aún por enviar.`
        : "Se conservan los puestos y la racha.",
    shared: (n: number) => plural(n, { one: "Se apartará # resultado", other: "Se apartarán # resultados" }),
    sharedDetail:
      "Si se jugó en ambos, vale el resultado que llegó primero al servidor. Una victoria sigue contando para la racha.",
    unfinished: (n: number) =>
      plural(n, { one: "Se conservará # partida en curso", other: "Se conservarán # partidas en curso" }),
    others: "Los extras y los desafíos también se trasladan",
    othersDetail: "Si la cuenta ya jugó el mismo, vale el primer resultado.",
    unfinishedDetail: "Si la cuenta tiene otra partida guardada del mismo reparto, tú eliges con cuál quedarte.",
    ownAccount: <T>(name: T) => rich`${name} es una cuenta aparte`,
    ownAccountDetail:
      "Si pasas sus resultados, partidas guardadas y ligas, se elimina junto con sus llaves de acceso, su clave de recuperación y sus sesiones en otros dispositivos. También puedes mantenerlas separadas: este dispositivo cierra su sesión y los resultados se quedan en ella.",
    stranded: <T>(name: T) => rich`Solo se puede entrar en la cuenta de ${name} desde este dispositivo`,
    strandedDetail:
      "Si pasas sus resultados, partidas guardadas y ligas, los conservas. Si mantienes las cuentas separadas, su racha se pierde para siempre, salvo que antes obtengas una clave de recuperación.",
    getKey: "Obtener clave de recuperación",
    strandQuestion: "¿Dejar estas partidas para siempre?",
    strandWarning:
      "Ninguna llave de acceso, clave de recuperación ni otro dispositivo lleva a las partidas y la racha de este, así que nadie podría recuperarlas.",
    strandYes: "Dejarlas",
    dates: "Lo jugado en ambos",
    dateColumns: ["Partida", "Vale", "Se aparta"],
    apart: "Mantenerlas separadas",
    move: "Pasar partidas y entrar",
  },
};

// Each is a "partida", so that none starts with "el", which would contract after "de".
function gameName(game: Game): string {
  if (game === "free") return "tu partida libre";
  if (game === "challenge") return "tu partida de un desafío";
  return game === "today" ? "tu partida del reto de hoy" : `tu partida del reto del ${format.shortDate(game.date)}`;
}

export const saves = {
  title: "Partidas guardadas",
  two: (game: Game) => `Hay dos versiones de ${gameName(game)}.`,
  choose: "Elegir",
  differ: (game: Game) =>
    `Tus dispositivos tienen versiones distintas de ${gameName(game)}. La que conserves reemplaza a la otra.`,
  changed:
    "Tu otro dispositivo acaba de guardar de nuevo, así que la partida de la cuenta es más reciente que la que viste.",
  resultStands: "Tu resultado ya está registrado y vale, elijas la que elijas.",
  mine: { title: "Este dispositivo", keep: "Conservar la de aquí" },
  theirs: { title: "Tu cuenta", keep: "Conservar la de la cuenta" },
  later: "Decidir después",
  savedAt: (at: number) => `Guardada el ${moment(at)}`,
  inProgress: (game: NamedDeal) => `Tu cuenta tiene una partida en curso (${dealName(game)}).`,
};
