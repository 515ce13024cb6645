import { mainFlows } from "../support/flows.js";
import { needing } from "../support/needs.js";
import { pagesOf } from "../support/pages.js";

mainFlows(needing("chromium"), pagesOf());
