// The script of dist/index.html

import "./script.ts";
import { startPage } from "../page/page.ts";

void startPage(document.body);
