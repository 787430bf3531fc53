import "./racer/report.ts";
import "./driving/report.ts";
import "./chase/report.ts";
import "./survival/report.ts";
