import "./racer/report.ts";
