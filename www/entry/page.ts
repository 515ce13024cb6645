// The script of dist/index.html

import "./script.ts";
import { Page } from "../page/page.ts";

new Page(document.body);
