// lessons/index.js: the lessons' view, with the script of their worker.

import type { CreateLessons } from "../lessons/api.ts";
import { Classroom } from "../lessons/classroom.ts";

/** The build defines it. */
declare const WORKER: string;

const detail: CreateLessons = (host, look) => new Classroom(host, look, WORKER);
document.currentScript?.dispatchEvent(new CustomEvent("deliver", { detail }));
