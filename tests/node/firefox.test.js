import { firefox } from "playwright-core";
import { which } from "../../tools/run.js";
import { mainFlows } from "../support/flows.js";
import { pagesOf } from "../support/pages.js";

// This channel drives an unpatched Firefox, over WebDriver BiDi.
const executablePath = process.env.FIREFOX ?? which("firefox-esr", "firefox");
// Firefox ESR has no command to emulate media features.
const unemulated = { colorScheme: null, contrast: null, forcedColors: null, reducedMotion: null };
mainFlows(pagesOf(await firefox.launch({ channel: "moz-firefox", executablePath }), unemulated));
