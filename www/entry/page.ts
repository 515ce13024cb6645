// The script of dist/index.html

import "./practice.ts";
import { startPage } from "../page/page.ts";

void startPage(document.body);
