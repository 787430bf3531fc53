/** Lists the tests that passed only at their second try, each with its first error. */
export default class FlakyReporter {
  onTestRunEnd(files) {
    for (const test of files.flatMap(({ children }) => [...children.allTests("passed")]))
      if (test.diagnostic()?.flaky)
        console.log(
          `Flaky: ${test.module.relativeModuleId} > ${test.fullName}`,
          test.result().errors?.[0]?.stack,
        );
  }
}
