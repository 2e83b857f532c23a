/** Sharing the calling thread with the page. */

const TURN_MS = 15;

/** Lets input, painting and timers have their turn. `setTimeout` would wait 4 ms each time. */
export function nextTurn(): Promise<unknown> {
  return new Promise((resolve) => {
    if (typeof setImmediate === "function") return void setImmediate(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Gives a function to await in a long loop. Promises alone would never let the page have a turn. */
export function takingTurns(): () => Promise<void> {
  let start = performance.now();
  return async () => {
    if (performance.now() - start < TURN_MS) return;
    await nextTurn();
    start = performance.now();
  };
}
