import { median, percentile, stopwatch, type Timings } from "./timing.ts";
import { cpuUs, kernelUs, residentMb } from "./usage.ts";

export type Phase = Awaited<ReturnType<typeof measurePhase>>;

/** What a load of moves costs the given processes together. */
export async function measurePhase(pids: number[], load: () => Promise<Timings>) {
  const total = (measure: typeof cpuUs) => pids.reduce((sum, pid) => sum + measure(pid), 0);
  const [cpuBefore, kernelBefore] = [total(cpuUs), total(kernelUs)];
  const elapsed = stopwatch();
  const { samples } = await load();
  return {
    "Moves a second": samples.length / elapsed(),
    "CPU µs a move": (total(cpuUs) - cpuBefore) / samples.length,
    "Of that, kernel": (total(kernelUs) - kernelBefore) / samples.length,
    "p50 ms": median(samples),
    "p99 ms": percentile(samples, 99),
    "Resident MB": total(residentMb),
  };
}
