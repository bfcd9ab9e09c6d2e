// What runs inside the page to time it. Playwright sends the function as text, so it stands alone.

export interface Probes {
  /** The sum of the shifts that no input explains. */
  layoutShift: number;
  /** From the end of the next tap to the first frame that has the element. */
  opened(selector: string): Promise<number>;
  /** From the end of the next tap to the first frame in which the element has changed. */
  acknowledged(selector: string): Promise<number>;
  /** The longest gap between frames until the selector is matched, and a little beyond. */
  longestFrame(selector: string): Promise<number>;
}

declare global {
  var probes: Probes;
  /** A measurement that has been begun, and is collected after the tap. */
  var pending: Promise<number>;
  /** When the first of the home screen's games could be tapped. */
  var playableAt: Promise<number>;
}

export function installProbes() {
  const limitMs = 20_000;

  async function frameWhere(isReady: () => unknown) {
    const start = performance.now();
    do {
      if (performance.now() - start > limitMs) throw new Error("the page did not change");
      await new Promise(requestAnimationFrame);
    } while (!isReady());
    // A task queued during a frame runs once that frame has been painted.
    const { port1, port2 } = new MessageChannel();
    await new Promise((painted) => {
      port1.onmessage = painted;
      port2.postMessage(null);
    });
    return performance.now();
  }

  async function timeTap(hasEffect: () => unknown) {
    const { timeStamp } = await new Promise<Event>((lifted) => {
      addEventListener("pointerup", lifted, { capture: true, once: true });
    });
    return (await frameWhere(hasEffect)) - timeStamp;
  }

  globalThis.probes = {
    layoutShift: 0,

    opened: (selector) => timeTap(() => document.querySelector(selector)),

    acknowledged(selector) {
      // A pressed key shows as the finger lands. What is timed is the input's effect.
      const look = () => {
        const element = document.querySelector(selector);
        if (element instanceof HTMLInputElement) return element.value;
        return element?.innerHTML.replaceAll(' data-pressed=""', "");
      };
      const before = look();
      return timeTap(() => look() !== before);
    },

    async longestFrame(selector) {
      let [longest, last, framesAfter] = [0, performance.now(), 10];
      await frameWhere(() => {
        const now = performance.now();
        [longest, last] = [Math.max(longest, now - last), now];
        return document.querySelector(selector) && --framesAfter === 0;
      });
      return longest;
    },
  };

  if (location.pathname === "/")
    globalThis.playableAt = frameWhere(() => document.querySelector("button.cabinet"));

  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) {
      const { value, hadRecentInput }: { value: number; hadRecentInput: boolean } = entry.toJSON();
      if (!hadRecentInput) probes.layoutShift += value;
    }
  }).observe({ type: "layout-shift", buffered: true });
}
