// A slow phone on a slow link, with nothing cached.
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, CDPSession, Page } from "@playwright/test";
import type { Client } from "../lib/client.ts";
import { megabitsPerSecond, openSlowLink, roundTripMs } from "./link.ts";
import { installProbes } from "./probes.ts";

const slowdown = 4;
const pressMs = 80;

export const conditions = `${slowdown}× CPU slowdown, ${megabitsPerSecond} Mbit/s and ${roundTripMs} ms`;

/** Opens a path as the client's player, or as a stranger, and closes it after `work`. */
export async function onPhone<Result>(
  browser: Browser,
  { host, token }: Client,
  path: string,
  work: (page: Page) => Promise<Result>,
) {
  using link = await openSlowLink(host);
  await using context = await browser.newContext({
    viewport: { width: 360, height: 640 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
    locale: "en-GB",
  });
  const url = `http://${link.host}/`;
  if (token) await context.addCookies([{ name: "orak_session", value: token, url }]);
  await context.addInitScript(installProbes);
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.goto(url + path, { waitUntil: "commit" });
  return await work(page);
}

export interface Target {
  selector: string;
  index?: number;
  /** Within the element, as shares of its width and height. */
  at?: [number, number];
}

/** Playwright's own tap lifts the finger in the instant that it lands. */
async function press(devTools: CDPSession, x: number, y: number) {
  await devTools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  await sleep(pressMs);
  await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** By coordinates, because Playwright's own checks would run in the page while it is timed. */
export async function tapAndTime(
  page: Page,
  { selector, index = 0, at = [0.5, 0.5] }: Target,
  probe: "opened" | "acknowledged" | "longestFrame",
  watched: string,
) {
  const element = page.locator(selector).nth(index);
  await element.scrollIntoViewIfNeeded();
  const box = await element.boundingBox();
  if (!box) throw new Error(`${selector} is not on the screen`);
  const devTools = await page.context().newCDPSession(page);
  await page.evaluate(
    ([name, argument]) => {
      globalThis.pending = probes[name](argument);
    },
    [probe, watched] as const,
  );
  await press(devTools, box.x + at[0] * box.width, box.y + at[1] * box.height);
  return page.evaluate(() => pending);
}

export const layoutShift = (page: Page) => page.evaluate(() => probes.layoutShift);
