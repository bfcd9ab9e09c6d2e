// Hints, bots and reviews through the API, and the solvers from the command line.
import { timeMovesDuring } from "../lib/bystanders.ts";
import { Client, type Terms } from "../lib/client.ts";
import { startOrak } from "../lib/orak.ts";
import { Random } from "../lib/random.ts";
import { printTable, type Row } from "../lib/report.ts";
import type { Settings } from "../lib/settings.ts";
import { gather, stopwatch } from "../lib/timing.ts";
import { Advice, type Sampler, sampleBotMoves, sampleHints, sampleReview } from "./advice.ts";
import { timeSolvers } from "./solvers.ts";
import { listVariants, type Variant } from "./variants.ts";

/** Sampling stops at whichever comes first. */
interface Budget {
  samples: number;
  seconds: number;
}

/** Plays a random game and a poor one by turns. */
async function sample(host: string, sampler: Sampler, terms: Terms, budget: Budget, askers = 1) {
  const advice = new Advice();
  const elapsed = stopwatch();
  await gather(askers, async (asker) => {
    const client = await Client.guest(host);
    const random = new Random(`${asker} ${JSON.stringify(terms)}`);
    do {
      await sampler(client, terms, { style: "random", random }, advice);
      await sampler(client, terms, { style: "poor", random }, advice);
    } while (advice.samples.length < budget.samples && elapsed() < budget.seconds);
  });
  return advice;
}

async function sampleEach(host: string, sampler: Sampler, variants: Variant[], budget: Budget) {
  const rows: Row[] = [];
  for (const { name, terms } of variants) {
    const { columns, marks } = await sample(host, sampler, terms, budget);
    const share = (100 * marks.filter(Boolean).length) / marks.length;
    rows.push({ Game: name, ...columns, ...(marks.length > 0 && { "Exact %": share }) });
  }
  return rows;
}

async function timeUnderLoad(host: string, askers: number, seconds: number) {
  const hardest = { game: "baseball", mode: "solo", preset: "hard" } as const;
  const rows: Row[] = [];
  for (const [name, sampler] of Object.entries({ Hint: sampleHints, Review: sampleReview })) {
    const { moves, result } = await timeMovesDuring(host, () =>
      sample(host, sampler, hardest, { samples: Infinity, seconds }, askers),
    );
    rows.push(
      { Askers: askers, Request: `${name} in baseball hard`, ...result.columns },
      { Askers: askers, Request: "Move in a duel meanwhile", ...moves.columns },
    );
  }
  return rows;
}

export async function run({ small }: Settings) {
  const { host, stop } = await startOrak();
  const variants = await listVariants(new Client(host));
  const budget = (samples: number) => ({ samples, seconds: small ? 0 : 1.5 });
  const withHints = variants.filter(({ hasHints }) => hasHints);
  const withBots = variants.filter(({ hasBot }) => hasBot);

  printTable(
    "Hints",
    await sampleEach(host, sampleHints, withHints, budget(200)),
    "Random and poor play by turns. The players are seeded; the server deals the secrets.",
  );
  printTable(
    "Moves of the perfect bot",
    await sampleEach(host, sampleBotMoves, withBots, budget(200)),
    "From the player's move to the bot's reply, with both commits.",
  );
  printTable(
    "Reviews",
    await sampleEach(host, sampleReview, variants, budget(30)),
    "The exact share is of steps. With fewer than 100 samples, the p99 is the slowest.",
  );
  printTable(
    "While hints or reviews run without pause",
    await timeUnderLoad(host, small ? 2 : 8, small ? 0 : 3),
  );
  await stop();
  printTable("Solvers", await timeSolvers(small));
}
