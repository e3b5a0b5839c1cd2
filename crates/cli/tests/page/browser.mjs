// All the browser tests, in one process so that they share one browser.

import "./tower.mjs";
import "./board.mjs";
import "./trace.mjs";
import "./data.mjs";
import "./truth.mjs";
import "./work.mjs";
import "./screen.mjs";
import "./guide.mjs";
