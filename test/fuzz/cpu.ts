import { Session } from 'node:inspector/promises';

/** Milliseconds of this thread's CPU time, which a busy machine does not stretch. */
export function cpuNow(): number {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

/** With four times the input, linear work takes 4 times as long and quadratic work 16 times. */
export const STEP = 4;
export const ALLOWED_GROWTH = 9;

/** Below this, noise would decide. */
const FLOOR_MS = 40;

type Work = () => unknown;

async function cost(work: Work): Promise<number> {
  const start = cpuNow();
  await work();
  return cpuNow() - start;
}

/** The function in which some work spends the most time, with the nearest of ours if it is not one. */
async function hotSpot(work: Work): Promise<string> {
  const session = new Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.start');
  await work();
  const { nodes } = (await session.post('Profiler.stop')).profile;
  session.disconnect();
  const ours = nodes.filter(({ callFrame }) => !/^\(|^(?:post|dispatch)$/.test(callFrame.functionName));
  const hottest = ours.reduce((a, b) => (b.hitCount! > a.hitCount! ? b : a));
  const frames = [];
  for (
    let node = hottest;
    node && frames.length < 3;
    node = nodes.find((n) => n.children?.includes(node.id))
  ) {
    const { functionName, url, lineNumber } = node.callFrame;
    frames.push(url ? `${url.split('/').slice(-2).join('/')}:${lineNumber + 1}` : functionName.slice(0, 70));
  }
  return frames.join(' < ');
}

/** Where some work outgrows its input, if it does. The size climbs in steps to `largest`. */
export async function outgrows(workOf: (size: number) => Work, largest: number) {
  let previous = Infinity;
  for (let size = largest / STEP ** 3; size <= largest; size *= STEP) {
    const work = workOf(size);
    const first = await cost(work);
    if (first > FLOOR_MS && first > previous * (ALLOWED_GROWTH - 2)) {
      // This clock may tick only every 4 ms, which is too coarse for one small run.
      const smallWork = workOf(size / STEP);
      const batch = () =>
        cost(async () => {
          for (let run = 0; run < STEP; run++) await smallWork();
        });
      const small = Math.min(await batch(), await batch()) / STEP;
      const large = Math.min(first, await cost(work));
      if (large > FLOOR_MS && large > small * ALLOWED_GROWTH)
        return {
          place: await hotSpot(work),
          times: `${small.toFixed(0)} then ${large.toFixed(0)} ms at ${size}`,
        };
    }
    previous = first;
  }
  return undefined;
}
