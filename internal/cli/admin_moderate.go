package cli

func (t adminTask) hideName() error {
	if err := t.Moderation.SetHidden(t.Context(), t.argument, !t.flags.undo); err != nil {
		return err
	}
	t.say("The name of player %s is now %s.", t.argument, t.doneOrUndone("hidden", "shown"))
	return nil
}

func (t adminTask) unlist() error {
	boards, err := t.Moderation.SetUnlisted(t.Context(), t.argument, !t.flags.undo)
	if err != nil {
		return err
	}
	t.say("Player %s is %s the world's boards. That changed %s.", t.argument, t.doneOrUndone("off", "back on"), counted(boards, "board"))
	return nil
}

func (t adminTask) strike() error {
	if err := t.Boards.SetStruck(t.Context(), t.argument, !t.flags.undo); err != nil {
		return err
	}
	t.say("Result %s is %s.", t.argument, t.doneOrUndone("struck", "no longer struck"))
	return nil
}

func (t adminTask) doneOrUndone(done, undone string) string {
	if t.flags.undo {
		return undone
	}
	return done
}

func (t adminTask) recount() error {
	report, err := t.Boards.Recount(t.Context(), t.argument)
	for _, repair := range report.Repairs {
		t.say("%s", repair)
	}
	if err != nil {
		return err
	}
	t.say("%s: replayed %s and made %s.", report.Challenge, counted(report.Results, "result"), counted(len(report.Repairs), "repair"))
	if report.Unsure > 0 {
		t.say("Uploads changed %s during the count: run it again to check those.", counted(report.Unsure, "counter"))
	}
	return nil
}
