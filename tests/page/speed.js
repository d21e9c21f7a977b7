// node tests/page/speed.js: how fast the page is with 10,000 draws. A benchmark, not a test.

import { Sandbox } from "./harness.js";

const sandbox = new Sandbox();
sandbox.vkscope("capture -o many.vkcap -- PROGRAMS many out --draws 10000");
sandbox.vkscope("dump many.vkcap -o dump --pack");
sandbox.vkscope("dump many.vkcap -o tiny --draws 1");

/** Runs in the browser. Gives the sorted times of 240 animation frames, with one action in each. */
async function frameTimes(action) {
  const times = [];
  for (let frame = 0, last = await new Promise(requestAnimationFrame); frame < 240; frame++) {
    if (action === "scrolling") document.querySelector(".scroller").scrollTop -= 600;
    else dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowUp" }));
    const now = await new Promise(requestAnimationFrame);
    times.push(now - last);
    last = now;
  }
  return times.sort((one, other) => one - other);
}

// The browser's own start is not the page's.
await sandbox.visit(sandbox.onDisk("tiny"), (page) => page.locator("#view canvas").waitFor());

for (const [what, address] of [["dump", sandbox.onDisk("dump")], ["capture", await sandbox.served("many.vkcap")]]) {
  await sandbox.visit(address, async (page) => {
    const since = async (selector) => {
      const isThere = (selector) => document.querySelector(selector) && performance.now();
      return Math.round(await (await page.waitForFunction(isThere, selector)).jsonValue());
    };
    console.log(`${what}: list after ${await since("[data-draw]")} ms, image after ${await since("#view canvas:not([hidden])")} ms`);
    for (const action of ["scrolling", "stepping"]) {
      const times = await page.evaluate(frameTimes, action);
      const at = (share) => times[Math.floor(share * (times.length - 1))].toFixed(0);
      console.log(`${what}, ${action}: a frame takes ${at(0.5)} ms (median), ${at(0.95)} ms (95%), ${at(1)} ms (worst)`);
    }
  });
}
await sandbox.close();
