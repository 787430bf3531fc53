import { createRequire } from "node:module";
import { dirname, join } from "node:path";

// `#package` leads to package.json from the sources and from the bundle alike.
const require = createRequire(import.meta.url);

export const version: string = require("#package").version;
export const packageFolder = dirname(require.resolve("#package"));
export const distFolder = join(packageFolder, "dist");
export const webFolder = join(distFolder, "web");
