// dist/qipan-practice.js: qipan.js, and rounds of questions too.

import "./script.ts";
import { definePractice } from "../practice/element.ts";

definePractice();
