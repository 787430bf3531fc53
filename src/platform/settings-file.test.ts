import fc from "fast-check";
import { expect } from "vitest";
import { testOnce } from "#tests/support/once.ts";
import { CommandError } from "./command-line.ts";
import { SETTING_NAMES } from "./settings.ts";
import { parseSettingsFile } from "./settings-file.ts";

const read = (text) => parseSettingsFile(text, SETTING_NAMES);

testOnce("a line that would lose its value, or a part of it, is refused without repeating it", () => {
  for (const [text, words] of [
    ["SIGNUP_CODE=#1otter", "in quotes"],
    ["SIGNUP_CODE= #1otter", "in quotes"],
    ["SIGNUP_CODE=otter#12", "in quotes"],
    ["export signup_code = otter #12", "in quotes"],
    ["SIGNUP_CODE=otter # 12", "in quotes"],
    ['SIGNUP_CODE="otter"#12', "in quotes"],
    ['SIGNUP_CODE="otter #12', "in quotes"],
    ['OIDC_NAME="otter\nSIGNUP=closed\nDATA_DIR=data"', "in quotes"],
    ["SIGNUP= #closed", "in quotes"],
    ["DB_URL=mongodb://ann:otter#1@localhost/db", "in quotes"],
    ["DATA_DIR=D:\\otter #12", "in quotes"],
    ['DATA_DIR="D:\\new otter"', "single quotes"],
    ["SIGNUP_CODE otter", "NAME=value"],
    ["set SIGNUP_CODE=otter", "NAME=value"],
    ["$env:SIGNUP_CODE='otter'", "NAME=value"],
    ["SIGNUP_CODE=\notter", "Line 2"],
    ["SIGN_UP=closed", "Did you mean SIGNUP?"],
    ["SINGUP_CODE=otter", "Did you mean SIGNUP_CODE?"],
    ["PITSTOP_SIGNUP_CODE=otter", "Did you mean SIGNUP_CODE?"],
    ["SIGNUP_PASSWORD=otter", "SIGNUP_CODE?"],
    ["BACKUPS_DIR=otter", "Did you mean BACKUP_DIR?"],
    ["DATA_DIR=./dataSIGNUP_CODE=otter", "SIGNUP_CODE needs a line"],
    ["SIGNUP=closed\nSIGNUP=open", "set twice"],
    ["SIGNUP_CODE=otter\ufffd", "UTF-8"],
  ]) {
    expect(() => read(text), text).toThrow(words);
    expect(() => read(text), text).not.toThrow("otter");
  }
});

testOnce("comments, quotes, blank values and other programs' names are ordinary use", () => {
  const lines = [
    "  # SIGNUP=open",
    "PORT=9000 #the usual one is taken",
    "HOST= # later",
    "DATA_DIR=D:\\Room 12 # the big disk",
    "BACKUP_DIR='E:\\new #2\\'",
    "BACKUP_CRON=0 12 * * * # at noon",
    "SIGNUP_CODE='room #12' # on the wall",
    "SIGNUP_CODE=",
    "OIDC_NAME=St Mary's",
    'METRICS_TOKEN="#1"  ',
    "COMPOSE_PROJECT_NAME=club#1",
    "NODE_ENV=production",
  ];
  expect(read(lines.join("\r\n"))).toEqual({
    PORT: "9000",
    DATA_DIR: "D:\\Room 12",
    BACKUP_DIR: "E:\\new #2\\",
    BACKUP_CRON: "0 12 * * *",
    SIGNUP_CODE: "room #12",
    OIDC_NAME: "St Mary's",
    METRICS_TOKEN: "#1",
  });
});

testOnce(
  "whatever is written as the code, it is refused or keeps all that is not a comment after quotes",
  () => {
    const written = fc.string({ unit: fc.constantFrom(..."ab #'\"`\\=\t"), maxLength: 10 });
    const letters = (text = "") => text.replace(/[^ab#]/g, "");
    fc.assert(
      fc.property(written, (text) => {
        let code = "";
        try {
          code = read(`SIGNUP_CODE=${text}`).SIGNUP_CODE;
        } catch (error) {
          return void expect(error).toBeInstanceOf(CommandError);
        }
        if (!/^\s*(['"`]).*\1\s+#/.test(text)) expect(letters(code)).toBe(letters(text));
      }),
      { numRuns: 20_000 },
    );
  },
);
