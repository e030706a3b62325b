// What the page can ask of a worker. Each job cuts its answer down to what the page will show.

import * as dictionaries from "./dictionaries";
import * as pictures from "./pictures";
import * as playing from "./playing";
import * as printing from "./printing";
import * as puzzles from "./puzzles";
import * as rounds from "./rounds";
import * as solving from "./solving";
import * as verdicts from "./verdicts";

export const JOBS = { ...solving, ...pictures, ...puzzles, ...playing, ...printing, ...verdicts, ...dictionaries, ...rounds };
