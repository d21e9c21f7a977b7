// node tests/page/speed.js FILE [STEPS]: times the page on a capture or a dump, for `tools/benchmark`. It prints JSON.

import { resolve } from "node:path";
import { Sandbox, settled } from "./harness.js";

/** Runs in the browser. Gives the milliseconds from each key to the frame that shows its draw. */
async function stepTimes([key, steps]) {
  const times = [];
  for (let step = 0; step < steps; step++) {
    const start = performance.now();
    dispatchEvent(new KeyboardEvent("keydown", { key }));
    do await new Promise(requestAnimationFrame);
    while (document.querySelector('[aria-busy="true"]'));
    await new Promise((resolve) => setTimeout(resolve));
    times.push(performance.now() - start);
  }
  return times;
}

const [sandbox, [file, steps = 0]] = [new Sandbox(), process.argv.slice(2)];
await sandbox.inPage(async (page) => {
  // The browser's own start is not counted, but the server's is.
  const start = performance.now();
  await page.goto(await sandbox.served(resolve(file)));
  await page.waitForFunction(() => document.querySelector("#view canvas"), null, { timeout: 600_000 });
  const first = performance.now() - start;
  await settled(page);
  const back = await page.evaluate(stepTimes, ["ArrowUp", Number(steps)]);
  // The page has kept what it has shown, and a new one has not.
  await page.waitForTimeout(200);
  await page.reload();
  await settled(page);
  console.log(JSON.stringify({ first, back, forward: await page.evaluate(stepTimes, ["ArrowDown", Number(steps)]) }));
});
await sandbox.close();
