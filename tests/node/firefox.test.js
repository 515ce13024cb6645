import { launchFirefox } from "../support/browser.js";
import { mainFlows } from "../support/flows.js";
import { needing } from "../support/needs.js";
import { pagesOf } from "../support/pages.js";

mainFlows(needing("firefox"), pagesOf(launchFirefox));
