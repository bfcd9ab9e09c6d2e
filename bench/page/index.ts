// The page in Chromium, on a slow phone.
import { setTimeout as sleep } from "node:timers/promises";
import { type Browser, chromium, type Page } from "@playwright/test";
import { chromiumPath, quietChromium } from "../../web/build/chromium.ts";
import { Client, type Schema } from "../lib/client.ts";
import { usualGames } from "../lib/games.ts";
import { startOrak } from "../lib/orak.ts";
import { pickOddTile } from "../lib/players.ts";
import { printTable, type Row } from "../lib/report.ts";
import type { Settings } from "../lib/settings.ts";
import { gather, median } from "../lib/timing.ts";
import { type Game, games, oddTile, type Stage } from "./inputs.ts";
import { conditions, layoutShift, onPhone, tapAndTime } from "./phone.ts";

/** Time for the server's answer to arrive and be drawn. */
const settle = () => sleep(600);
const lastStage = 100;
const inputGoalMs = 50;

async function visit(page: Page) {
  const home = await page.evaluate(() => playableAt);
  const board = await tapAndTime(page, { selector: "button.cabinet" }, "opened", ".key:enabled");
  await settle();
  return { home, board, shift: await layoutShift(page) };
}

async function timeFirstVisits(browser: Browser, host: string, count: number) {
  const visits = await gather(count, () => onPhone(browser, new Client(host), "", visit), 1);
  return {
    Visits: count,
    "Until a game can be tapped, ms": median(visits.map(({ home }) => home)),
    "From that tap to its board, ms": median(visits.map(({ board }) => board)),
    "Layout shift": Math.max(...visits.map(({ shift }) => shift)),
  };
}

/** In a new browser, so that the first input meets cold code. */
async function timeInputs(browser: Browser, client: Client, game: Game, count: number) {
  const { id } = await client.createMatch(game.terms);
  return onPhone(browser, client, `m/${id}`, async (page) => {
    await page.locator(game.feedback).waitFor();
    const times: number[] = [];
    for (await settle(); times.length < count; await settle()) {
      const { status, view } = await client.get<Schema["Match"]>(`/api/matches/${id}`);
      if (status === "finished") break;
      const target = game.input(times.length, view);
      times.push(await tapAndTime(page, target, "acknowledged", game.feedback));
    }
    return { times, shift: await layoutShift(page) };
  });
}

function inputColumns(runs: Awaited<ReturnType<typeof timeInputs>>[]) {
  const times = runs.flatMap((run) => run.times);
  return {
    Inputs: times.length,
    "Median ms": median(times),
    "Slowest ms": Math.max(...times),
    [`Over ${inputGoalMs} ms`]: times.filter((time) => time > inputGoalMs).length,
    "Layout shift": Math.max(...runs.map(({ shift }) => shift)),
  };
}

async function reachStage(client: Client, stage: number) {
  let match = await client.createMatch({
    ...usualGames["Odd Colour"],
    options: { stageSeconds: 600 },
  });
  for (let cleared = 1; cleared < stage; cleared++) {
    match = await client.move(match, pickOddTile(match.view as Stage));
  }
  return match;
}

async function timeLastStage(browser: Browser, client: Client) {
  const { id, view } = await reachStage(client, lastStage - 1);
  return onPhone(browser, client, `m/${id}`, async (page) => {
    await page.locator(".board .tiles").waitFor();
    await settle();
    const arrived = `.tiles[data-stage="${lastStage}"]`;
    return tapAndTime(page, oddTile(view as Stage), "longestFrame", arrived);
  });
}

export async function run({ small }: Settings) {
  const { host } = await startOrak();
  const client = await Client.guest(host);
  const [visits, inputs] = small ? [1, 2] : [5, 7];
  await using browser = await chromium.launch({
    executablePath: chromiumPath(),
    args: quietChromium,
  });

  const note = `Chromium ${browser.version()} at 360×640, with ${conditions}. Medians.`;
  printTable("A first visit", [await timeFirstVisits(browser, host, visits)], note);

  const rows: Row[] = [];
  for (const [name, game] of Object.entries(games)) {
    const runs = await gather(visits, () => timeInputs(browser, client, game, inputs), 1);
    rows.push({ Game: name, ...inputColumns(runs) });
  }
  printTable("From a tap to the frame that shows it", rows);

  const frames = await gather(visits, () => timeLastStage(browser, client), 1);
  printTable(
    "Odd Colour's last stage",
    [
      {
        Runs: visits,
        "Longest frame, median ms": median(frames),
        "Slowest ms": Math.max(...frames),
      },
    ],
    "From the tap that clears stage 99 until stage 100 is drawn. A smooth frame lasts 16.7 ms.",
  );
}
