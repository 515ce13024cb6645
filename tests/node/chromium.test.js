import { launch } from "../support/browser.js";
import { mainFlows } from "../support/flows.js";
import { pagesOf } from "../support/pages.js";

mainFlows(pagesOf(await launch()));
