// Everything that is not needed to show the cards, and has nothing to do with accounts. It is one lazy chunk.

import { showMyChallenges } from "../features/challenges/list";
import { challengeFriend } from "../features/challenges/send";
import { askCoach } from "../features/coach/advice";
import { showCoachGame } from "../features/coach/blind-game";
import { showNoMatches, showWhyLost } from "../features/coach/dead-end";
import { showReview } from "../features/coach/review";
import type { Context, GameScreens } from "../features/context";
import { showCalendar } from "../features/daily/calendar";
import { showReminder } from "../features/daily/reminder";
import { showNewGame } from "../features/free-play/new-game";
import { showFreeWin, showGameOver } from "../features/free-play/outcome";
import { showUnfinishedGames } from "../features/free-play/unfinished";
import { showGuide } from "../features/help/guide";
import { showHelp } from "../features/help/help";
import { showGameLog, showReplay } from "../features/logs/logs";
import { showMenu } from "../features/menu/menu";
import { showOptions } from "../features/options/options";
import { showPrivacy } from "../features/privacy/privacy";
import { showLeaderboard } from "../features/results/leaderboard";
import { showResult } from "../features/results/result";
import { showSharedResult } from "../features/results/shared-result";
import { showStats } from "../features/stats/stats";
import { confirmGiveUp, confirmRestart } from "../features/table/prompts";
import stylesUrl from "../styles/screens.lazy.css";

export { stylesUrl };

export function gameScreens(context: Context): GameScreens {
  return {
    menu: () => showMenu(context),
    calendar: () => showCalendar(context),
    stats: () => showStats(context),
    options: () => showOptions(context),
    help: () => showHelp(context),
    privacy: () => showPrivacy(context),
    newGame: (givenUp) => showNewGame(context, givenUp),
    unfinishedGames: () => showUnfinishedGames(context),
    outcome(how) {
      const session = context.sessions.current;
      if (session?.challenge) showResult(context, session, session.challenge, how);
      else if (session?.isWon) showFreeWin(context, session, how);
    },
    gameOver: () => showGameOver(context),
    noMatches: (how) => showNoMatches(context, how),
    whyLost: () => showWhyLost(context),
    guide: () => showGuide(context),
    reminder: () => showReminder(context),
    coachGame: () => showCoachGame(context),
    giveUp: () => confirmGiveUp(context),
    restart: () => confirmRestart(context),
    leaderboard: (challenge) => showLeaderboard(context, challenge),
    myChallenges: () => showMyChallenges(context),
    challengeFriend: () => challengeFriend(context),
    gameLog: () => showGameLog(context),
    watch: (title, game) => showReplay(context, title, game),
    sharedResult: (id) => showSharedResult(context, id),
    coach: (question) => askCoach(context, question),
    review: (fetchLog) => showReview(context, fetchLog),
  };
}
