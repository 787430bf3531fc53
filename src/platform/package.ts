import { createRequire } from "node:module";
import { dirname, join } from "node:path";

// `#package` leads to package.json from the sources and from the bundle alike.
const require = createRequire(import.meta.url);

export const version: string = require("#package").version;
export const distFolder = join(dirname(require.resolve("#package")), "dist");
export const webFolder = join(distFolder, "web");
