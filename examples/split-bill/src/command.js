/** Prints what a command returns. Bad input gets its reason, the usage and exit 2. */
export function command(usage, run) {
  try {
    console.log(run(...process.argv.slice(2)));
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    console.error(`${error.message}\nUsage: ${usage}`);
    process.exitCode = 2;
  }
}
