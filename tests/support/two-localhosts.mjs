// Loaded into a server, where it makes `localhost` both ::1 and 127.0.0.1, as on macOS and Windows.
import dns from "node:dns";
import { syncBuiltinESMExports } from "node:module";

const BOTH = [
  { address: "::1", family: 6 },
  { address: "127.0.0.1", family: 4 },
];
const [{ lookup }, { lookup: promised }] = [dns, dns.promises];
const asksForBoth = (host, options) => host === "localhost" && options?.all;

dns.lookup = (host, options, done) =>
  asksForBoth(host, options) ? done(null, BOTH) : lookup(host, options, done);
dns.promises.lookup = async (host, options) => (asksForBoth(host, options) ? BOTH : promised(host, options));
syncBuiltinESMExports();
