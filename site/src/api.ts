import "./styles/base.css";
import "./features/reference/reference.css";
import { Api } from "./api/client";
import { showReference } from "./features/reference/page";
import { Records } from "./store/records";
import { Settings } from "./store/settings";
import { loadFirstWords } from "./text/text";
import { followTheme } from "./ui/theme";

await loadFirstWords("en");
followTheme(new Settings(new Records(() => localStorage)));
void showReference(new Api((path, init) => fetch(path, init)));
