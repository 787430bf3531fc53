import "./racer/report.ts";
import "./chase/report.ts";
