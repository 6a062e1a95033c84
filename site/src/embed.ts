// The script of /embed: the game as other sites frame it.
import "./styles/index.css";
import "./styles/embed.css";
import type { Fetch } from "./api/client";
import { withStyles } from "./app/chunks";
import { Frame } from "./app/frame";
import { launch } from "./app/launch";
import { leaveFocusToOuterPage, meetOuterPage } from "./features/embed/outer-page";
import { siteUrl } from "./lib/site";

async function startFrame(): Promise<void> {
  leaveFocusToOuterPage();
  // Without the cookie, the frame can neither read nor replace the site's own sign-in.
  const send: Fetch = (path, init) => fetch(siteUrl(path), { ...init, credentials: "omit" });
  const frame = await Frame.enter(await meetOuterPage(), send);
  const { services, chunks } = await launch(frame);
  if (!(await chunks.gameScreens()) || !frame.player) return;
  const chunk = await import("./app/frame-screens").then(withStyles).catch(chunks.reportMissing);
  chunk?.followHostUser(services);
}

void startFrame();
