// Installs the programs that the tests run. `npm test` does this beside the build, since it mostly waits on the network.

import { FOR_TESTS, install } from "./programs.js";

install(FOR_TESTS);
