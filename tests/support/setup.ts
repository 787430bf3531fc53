import fc from "fast-check";

// Seeded, so that a failure repeats. `SEED=7 npm test` tries other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });
