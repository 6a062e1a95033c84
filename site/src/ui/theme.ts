import type { Settings } from "../store/settings";

const browserBarColours = { classic: "#0b3a2a", reef: "#07344f" };

/** Keeps the page's look in step with the player's options and the system's. */
export function followTheme(settings: Settings): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    const { theme, scheme, simpleFaces, fourColours } = settings.get();
    const { dataset } = document.documentElement;
    dataset.theme = theme;
    dataset.scheme = scheme === "auto" ? (system.matches ? "dark" : "light") : scheme;
    dataset.faces = simpleFaces ? "simple" : "full";
    dataset.colours = fourColours ? "four" : "two";
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", browserBarColours[theme]);
  };
  apply();
  system.addEventListener("change", apply);
  settings.changed.subscribe(apply);
}
