import { rich } from "../formats";
import { facts, format } from "./format";

const { moment, plural, shortDate } = format;

const members = (n: number) => plural(n, { one: "# member", other: "# members" });

export const leagues = {
  title: "Leagues",
  pitch: "Play the daily against people you know. A league is private: only those with its link can see it.",
  line: (count: number, isOwner: boolean) => facts(members(count), isOwner && "you own it"),
  name: "League’s name",
  start: { label: "Start a league", verb: "Create", placeholder: "Its name" },
  join: "Join a league",
  deadInvite: "That invite is wrong, or has been replaced. Ask a member for a new link.",
  gone: "This league has closed, or you are no longer in it.",

  invited: <T>(league: T) => rich`You are invited to ${league}, a private league.`,
  invitedDetail: (count: number) =>
    plural(count, {
      one: "Its one member will see your name and daily results.",
      other: "Its # members will see your name and daily results.",
    }),
  yourName: "Your name",
  namePlaceholder: "Or leave it to us",
  accept: "Join the league",

  show: "Show",
  tabs: { day: "Day", week: "Week", month: "Month", events: "Events", members: "Members" },
  earlier: "Earlier",
  later: "Later",
  today: "Today",
  week: (first: string, last: string) => `${shortDate(first)} – ${shortDate(last)}`,

  points: "Points",
  watch: "Watch",
  watchThis: (name: string) => `Watch ${name}’s game`,
  noResult: "No ranked result",
  notYet: "Not played yet",
  par: (n: number, par: number) => `Daily #${n} has a par of ${par}.`,
  watchLater: (close: string) => `You can watch each other’s games once it closes: ${moment(close)}.`,
  days: (played: number, won: number) =>
    facts(plural(played, { one: "# day played", other: "# days played" }), won > 0 && `${won} won`),
  nobodyPlayed: { week: "Nobody here has played in this week.", month: "Nobody here has played in this month." },
  scoring:
    "A win at par earns 40 points, and each extra move one fewer, down to 10. Giving up earns 5. Only results sent before a daily closes, and played without help, count.",

  members,
  owner: "Owner",
  invite: "Invite friends",
  inviteLink: "Invite link",
  invitation: (name: string, site: string) => `Join “${name}”, my ${site} league.`,
  renew: {
    label: "Renew link",
    title: "Renew the invite?",
    warning: "The old link stops working. Members stay in the league.",
    yes: "Renew",
  },
  readKey: {
    title: "Read key",
    pitch:
      "A read key lets your club’s page or bot show this league’s tables through the API. It takes no seat, and can change nothing.",
    leagueId: "League id",
    make: "Make a read key",
    replace: "Replace the read key",
    turnOff: "Turn it off",
    replaces: "The league has one. A new one ends the old one at once.",
    onlyTime: "This is the only time that it is shown.",
    copy: "Copy key",
  },
  leave: {
    label: "Leave league",
    title: "Leave this league?",
    asMember: "You leave its tables. An invite link lets you back in.",
    asOwner: <T>(heir: T) => rich`${heir} becomes its owner.`,
    asLast: "You are its only member, so it closes.",
    yes: "Leave",
  },
  close: {
    label: "Close league",
    title: "Close this league?",
    warning: "It ends for every member, for good. Everyone keeps their own results and streak.",
    yes: "Close league",
  },
  remove: {
    label: (name: string) => `Remove ${name}`,
    title: "Remove this member?",
    warning: <T>(name: T) =>
      rich`${name} leaves the tables. The invite link is replaced, so the old one lets nobody in.`,
    yes: "Remove",
  },
};
