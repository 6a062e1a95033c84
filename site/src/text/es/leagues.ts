import { rich } from "../formats";
import { facts, format } from "./format";

const { moment, plural, shortDate } = format;

const members = (n: number) => plural(n, { one: "# miembro", other: "# miembros" });

export const leagues = {
  title: "Ligas",
  pitch: "Compite en el reto diario con gente que conoces. Las ligas son privadas: solo las ve quien tiene su enlace.",
  line: (count: number, isOwner: boolean) => facts(members(count), isOwner && "la administras tú"),
  name: "Nombre de la liga",
  start: { label: "Crear una liga", verb: "Crear", placeholder: "Su nombre" },
  join: "Unirse a una liga",
  deadInvite: "Esa invitación es incorrecta o se reemplazó. Pide un enlace nuevo a un miembro.",
  gone: "Esta liga cerró, o ya no estás en ella.",

  invited: <T>(league: T) => rich`Te invitaron a ${league}, una liga privada.`,
  invitedDetail: (count: number) =>
    plural(count, {
      one: "Su único miembro verá tu nombre y tus resultados diarios.",
      other: "Sus # miembros verán tu nombre y tus resultados diarios.",
    }),
  yourName: "Tu nombre",
  namePlaceholder: "O te ponemos uno",
  accept: "Unirme a la liga",

  show: "Mostrar",
  tabs: { day: "Día", week: "Semana", month: "Mes", events: "Eventos", members: "Grupo" },
  earlier: "Anterior",
  later: "Siguiente",
  today: "Hoy",
  week: (first: string, last: string) => `${shortDate(first)} – ${shortDate(last)}`,

  points: "Puntos",
  watch: "Ver",
  watchThis: (name: string) => `Ver la partida de ${name}`,
  noResult: "Sin resultado que puntúe",
  notYet: "Aún sin jugar",
  par: (n: number, par: number) => `El par del reto #${n} es ${par}.`,
  watchLater: (close: string) => `Podrás ver las partidas de los demás tras el cierre: ${moment(close)}.`,
  days: (played: number, won: number) =>
    facts(
      plural(played, { one: "# día jugado", other: "# días jugados" }),
      won > 0 && plural(won, { one: "# victoria", other: "# victorias" }),
    ),
  nobodyPlayed: {
    week: "Nadie de la liga ha jugado en esta semana.",
    month: "Nadie de la liga ha jugado en este mes.",
  },
  scoring:
    "Ganar en el par da 40 puntos, y cada jugada de más resta uno, hasta un mínimo de 10. Abandonar da 5. Solo valen los resultados sin ayuda enviados antes del cierre de cada reto.",

  members,
  owner: "Admin",
  invite: "Invitar a amigos",
  inviteLink: "Enlace de invitación",
  invitation: (name: string, site: string) => `Únete a “${name}”, mi liga de ${site}.`,
  renew: {
    label: "Renovar enlace",
    title: "¿Renovar la invitación?",
    warning: "El enlace anterior deja de servir. Los miembros siguen en la liga.",
    yes: "Renovar",
  },
  readKey: {
    title: "Clave de lectura",
    pitch:
      "Con una clave de lectura, la página o el bot de tu club puede mostrar las clasificaciones de esta liga mediante la API. No cuenta como miembro ni puede cambiar nada.",
    leagueId: "ID de la liga",
    make: "Crear clave de lectura",
    replace: "Reemplazar la clave de lectura",
    turnOff: "Desactivarla",
    replaces: "La liga ya tiene una. Si creas otra, la anterior deja de servir al instante.",
    onlyTime: "Solo se muestra esta vez.",
    copy: "Copiar clave",
  },
  leave: {
    label: "Salir de la liga",
    title: "¿Salir de esta liga?",
    asMember: "Sales de sus clasificaciones. Puedes volver con un enlace de invitación.",
    asOwner: <T>(heir: T) => rich`${heir} pasará a administrarla.`,
    asLast: "Eres su único miembro, así que se cerrará.",
    yes: "Salir",
  },
  close: {
    label: "Cerrar liga",
    title: "¿Cerrar esta liga?",
    warning: "Se acaba para todos, y para siempre. Cada miembro conserva sus resultados y su racha.",
    yes: "Cerrar liga",
  },
  remove: {
    label: (name: string) => `Quitar a ${name}`,
    title: "¿Quitar a este miembro?",
    warning: <T>(name: T) =>
      rich`${name} sale de las clasificaciones. El enlace de invitación se reemplaza, y el anterior deja de servir.`,
    yes: "Quitar",
  },
};
