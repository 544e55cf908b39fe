import { SingleBar } from "cli-progress";
import { safe } from "./text";

export interface ProgressEvent {
  readonly stage: string;
  readonly done: number;
  readonly total: number;
  /** A finding worth a line of its own, such as an epoch's validation figure. */
  readonly note?: string;
}

const UPDATE_MS = 100;
const LOG_LINE_MS = 10_000;

/** The time left, at the pace since the stage began. cli-progress would count only from when the bar appears. */
function timeLeft(elapsedMs: number, advanced: number, remaining: number): string {
  if (advanced <= 0) return "?";
  const seconds = Math.ceil(((elapsedMs / 1000) * Math.max(0, remaining)) / advanced);
  return seconds < 100 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
}

/** Progress on stderr: one bar a stage in a terminal; in a log, the notes and a plain line every ten seconds. */
export class ProgressDisplay {
  private readonly interactive = process.stderr.isTTY === true;
  private bar?: SingleBar;
  private current?: { readonly stage: string; readonly since: number; readonly from: number };
  private note = "";
  private nextUpdate = 0;

  report({ stage, done, total, note }: ProgressEvent): void {
    const now = performance.now();
    if (stage !== this.current?.stage) {
      this.close();
      this.current = { stage, since: now, from: done };
      // A stage that is soon over needs no bar.
      this.nextUpdate = now + (this.interactive ? UPDATE_MS : LOG_LINE_MS / 5);
    }
    if (note !== undefined && this.interactive) this.note = safe(note);
    else if (note !== undefined) console.error(safe(`${stage}: ${note}`));
    if (now < this.nextUpdate) return;
    this.nextUpdate = now + UPDATE_MS;
    const left = timeLeft(now - this.current.since, done - this.current.from, total - done);
    const fields = { stage: safe(stage), left, note: this.note };
    this.bar ??= this.start(total, done, fields);
    this.bar.setTotal(total);
    this.bar.update(done, fields);
  }

  /** Takes the bar off the screen, and leaves the stage's last note. */
  close(): void {
    this.bar?.stop();
    if (this.note !== "") console.error(`${safe(this.current?.stage ?? "")}: ${this.note}`);
    this.bar = undefined;
    this.current = undefined;
    this.note = "";
  }

  private start(total: number, done: number, fields: object): SingleBar {
    const bar = new SingleBar({
      format: this.interactive
        ? "{stage} {bar} {percentage}% | {left} left  {note}"
        : "{stage}: {percentage}%, {left} left",
      barsize: 12,
      barCompleteChar: "█",
      barIncompleteChar: "░",
      clearOnComplete: true,
      // Cuts long lines instead of switching the terminal's wrapping off, which a killed process would leave so.
      linewrap: true,
      noTTYOutput: true,
      notTTYSchedule: LOG_LINE_MS,
      synchronousUpdate: this.interactive,
    });
    bar.start(total, done, fields);
    return bar;
  }
}
