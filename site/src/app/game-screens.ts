// Everything that is not needed to show the cards, and has nothing to do with accounts. It is one lazy chunk.

import { challengeFriend } from "../features/challenges/send";
import { askCoach } from "../features/coach/advice";
import { showCoachGame } from "../features/coach/blind-game";
import { showNoMatches, showWhyLost } from "../features/coach/dead-end";
import { showReview } from "../features/coach/review";
import { showSolution } from "../features/coach/solution";
import { showCalendar } from "../features/daily/calendar";
import { showReminder } from "../features/daily/reminder";
import { showFrameMenu } from "../features/embed/menu";
import { markMoves } from "../features/feel/moments";
import { startSpeaker } from "../features/feel/speaker";
import { celebrateWin } from "../features/feel/win";
import { showFreePlay } from "../features/free-play/hub";
import { showNewGame } from "../features/free-play/new-game";
import { showFreeWin, showGameOver } from "../features/free-play/outcome";
import { showGuide } from "../features/help/guide";
import { showHelp } from "../features/help/help";
import { showGameLog, showReplay } from "../features/logs/logs";
import { showMenu } from "../features/menu/menu";
import { showOptions } from "../features/options/options";
import { showPractice } from "../features/practice/practice";
import { showPrivacy } from "../features/privacy/privacy";
import { showLeaderboard } from "../features/results/leaderboard";
import { showResult } from "../features/results/result";
import { showSharedResult } from "../features/results/shared-result";
import { showStats } from "../features/stats/stats";
import { confirmGiveUp, confirmRestart } from "../features/table/prompts";
import { News } from "../features/today/news";
import { startStrip } from "../features/today/strip";
import { showToday } from "../features/today/today";
import { followGames } from "../game/assess";
import { Drills } from "../game/drills";
import { noteGamesGivenUp } from "../game/practice";
import { isEmbedded } from "../lib/site";
import type { Services } from "../shell/needs";
import type { GameScreens } from "../shell/screens";
import stylesUrl from "../styles/screens.lazy.css";

export { stylesUrl };

export function gameScreens(services: Services): GameScreens {
  followGames(services);
  const news = new News(services);
  if (!isEmbedded()) startStrip(services, news);
  noteGamesGivenUp(services);
  const drills = new Drills(services);
  startSpeaker(services);
  markMoves(services);
  return {
    menu: () => (isEmbedded() ? showFrameMenu : showMenu)(services),
    today: () => showToday(services, news),
    calendar: () => showCalendar(services),
    stats: () => showStats(services),
    options: () => showOptions(services),
    help: () => showHelp(services),
    privacy: () => showPrivacy(services),
    newGame: () => showNewGame(services),
    freePlay: () => showFreePlay(services),
    celebration: () => celebrateWin(services),
    outcome(how) {
      const session = services.sessions.current;
      if (session?.challenge) showResult(services, session, session.challenge, how);
      else if (session?.isWon) showFreeWin(services, session, how);
    },
    gameOver: () => showGameOver(services),
    noMatches: (how) => showNoMatches(services, how),
    whyLost: () => showWhyLost(services),
    guide: () => showGuide(services),
    practice: (lesson) => showPractice(services, drills, lesson),
    reminder: () => showReminder(services),
    solution: () => showSolution(services),
    coachGame: () => showCoachGame(services),
    giveUp: () => confirmGiveUp(services),
    restart: () => confirmRestart(services),
    leaderboard: (challenge) => showLeaderboard(services, challenge),
    challengeFriend: () => challengeFriend(services),
    gameLog: () => showGameLog(services),
    watch: (title, game) => showReplay(services, title, game),
    sharedResult: (id, how) => showSharedResult(services, id, how),
    coach: (question) => askCoach(services, question),
    review: (fetchLog) => showReview(services, fetchLog),
  };
}
