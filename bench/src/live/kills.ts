// Whether a change that was acknowledged is ever lost, or any change doubled or half applied.
import { setTimeout } from "node:timers/promises";
import { openLive, refresh } from "@socialrec/live";
import type { Postgres } from "../../../packages/live/test/postgres";
import type { Figures } from "../figures";
import { post } from "../http/client";
import { startService } from "../http/server";
import type { Load } from "./load";

const WRITERS = 8;
const LONGEST_LIFE_MS = 400;
/** One kill in ten falls while the service starts. */
const EARLY = 0.1;

interface Sent {
  readonly user: string;
  readonly size: number;
  acknowledged: boolean;
}

/** Each batch has a user of its own, so that user's rows say how often it was applied. */
export async function kills(load: Load, count: number, postgres?: Postgres): Promise<Figures> {
  const { folder, databaseUrl, items, random } = load;
  const batches: Sent[] = [];
  let url: string | undefined;
  let writing = true;
  let duplicates = 0;

  // Half of the writers give an id and try until they are answered. The others give none, and try once.
  const write = async (retries: boolean): Promise<void> => {
    while (writing) {
      const batch = { user: `batch-${batches.length}`, size: 1 + random.int(20), acknowledged: false };
      batches.push(batch);
      const interactions = Array.from({ length: batch.size }, (_, at) => ({ user: batch.user, item: items[at] }));
      const body = { id: retries ? batch.user : undefined, interactions };
      do {
        while (url === undefined) await setTimeout(10);
        const receipt = await post<{ duplicate: boolean }>(`${url}/v1/changes`, body).catch(() => setTimeout(10));
        batch.acknowledged = receipt !== undefined;
        duplicates += Number(receipt?.duplicate ?? false);
      } while (retries && !batch.acknowledged && writing);
    }
  };
  const writers = Array.from({ length: WRITERS }, (_, at) => write(at % 2 === 0));

  let startMs = 0;
  for (let life = 0; life <= count; life++) {
    const started = performance.now();
    const service = startService(folder, { flags: ["--live"], databaseUrl });
    try {
      if (life > 0 && life < count && life !== count >> 1 && random.float() < EARLY) {
        await setTimeout(random.float() * startMs);
        continue;
      }
      url = (await service.ready).url;
      startMs = performance.now() - started;
      await setTimeout(random.float() * LONGEST_LIFE_MS);
      if (life === count >> 1) {
        await postgres?.crash();
        await postgres?.start();
        (await refresh(folder, { databaseUrl })).run.dispose();
      }
      if (life === count) {
        writing = false;
        await Promise.all(writers);
      }
    } finally {
      url = undefined;
      await service.stop(life < count ? "SIGKILL" : "SIGTERM");
    }
  }

  const live = await openLive(folder, { databaseUrl });
  const { snapshot } = live.run;
  const times = ({ user, size }: Sent): number => {
    const index = snapshot.users.find(user);
    return index === undefined ? 0 : snapshot.interactionsOf(index).item.length / size;
  };
  const howMany = (which: (batch: Sent) => boolean): number => batches.filter(which).length;
  const figures = {
    kills: count,
    acknowledged: howMany(({ acknowledged }) => acknowledged),
    unanswered: howMany(({ acknowledged }) => !acknowledged),
    retriesRecognised: duplicates,
    lost: howMany((batch) => batch.acknowledged && times(batch) < 1),
    doubled: howMany((batch) => times(batch) > 1),
    halfApplied: howMany((batch) => !Number.isInteger(times(batch))),
  };
  await live.close();
  return figures;
}
