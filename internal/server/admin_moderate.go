package server

import "github.com/pyramid-daily/pyramid/internal/terminal"

func (t task) hideName() error {
	if err := t.Moderation.SetHidden(t.Context(), t.args[0], !t.flags.undo); err != nil {
		return err
	}
	t.say("The name of player %s is now %s.", t.args[0], t.doneOrUndone("hidden", "shown"))
	return nil
}

func (t task) unlist() error {
	boards, err := t.Moderation.SetUnlisted(t.Context(), t.args[0], !t.flags.undo)
	if err != nil {
		return err
	}
	t.say("Player %s is %s the world's boards. That changed %s.", t.args[0], t.doneOrUndone("off", "back on"), terminal.Counted(boards, "board"))
	return nil
}

func (t task) strike() error {
	if err := t.Boards.SetStruck(t.Context(), t.args[0], !t.flags.undo); err != nil {
		return err
	}
	t.say("Result %s is %s.", t.args[0], t.doneOrUndone("struck", "no longer struck"))
	return nil
}

func (t task) doneOrUndone(done, undone string) string {
	if t.flags.undo {
		return undone
	}
	return done
}

func (t task) recount() error {
	report, err := t.Boards.Recount(t.Context(), t.args[0])
	for _, repair := range report.Repairs {
		t.say("%s", repair)
	}
	if err != nil {
		return err
	}
	t.say("%s: replayed %s and made %s.", report.Challenge, terminal.Counted(report.Results, "result"), terminal.Counted(len(report.Repairs), "repair"))
	if report.Unsure > 0 {
		t.say("Uploads changed %s during the count: run it again to check those.", terminal.Counted(report.Unsure, "counter"))
	}
	return nil
}
