import { firefox } from "playwright-core";
import { which } from "../../tools/run.js";
import { mainFlows } from "../support/flows.js";
import { pagesOf } from "../support/pages.js";

// This channel drives an unpatched Firefox, over WebDriver BiDi. Playwright 1.66 sends a command that
// Firefox 153 ESR lacks, so package.json stays at an earlier one.
const executablePath = process.env.FIREFOX ?? which("firefox-esr", "firefox");
mainFlows(pagesOf(await firefox.launch({ channel: "moz-firefox", executablePath })));
