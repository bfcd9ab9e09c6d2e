import { readFileSync } from "node:fs";

const tickUs = 10_000;

function statField(pid: number, index: number) {
  return Number(readFileSync(`/proc/${pid}/stat`, "utf8").replace(/.*\) /, "").split(" ")[index]);
}

/** The system time of all of a process's threads. */
export const kernelUs = (pid: number) => statField(pid, 12) * tickUs;

/** That and their user time. */
export const cpuUs = (pid: number) => statField(pid, 11) * tickUs + kernelUs(pid);

export function residentMb(pid: number) {
  return Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
}
