// This is /embed.js, which other sites load.
import { defineElement } from "./features/embed/element";

defineElement((document.currentScript as HTMLScriptElement).src);
