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

/** Progress on stderr: one bar a stage in a terminal; in a log, the notes and a plain line every ten seconds. */
export class ProgressDisplay {
  private readonly interactive = process.stderr.isTTY === true;
  private bar?: SingleBar;
  private stage?: string;
  private note = "";
  private nextUpdate = 0;

  report({ stage, done, total, note }: ProgressEvent): void {
    const now = performance.now();
    if (stage !== this.stage) {
      this.close();
      this.stage = stage;
      // A stage that is over at once needs no bar.
      this.nextUpdate = now + (this.interactive ? 2 * UPDATE_MS : LOG_LINE_MS / 2);
    }
    if (note !== undefined && this.interactive) this.note = safe(note);
    else if (note !== undefined) console.error(safe(`${stage}: ${note}`));
    if (now < this.nextUpdate) return;
    this.nextUpdate = now + UPDATE_MS;
    this.bar ??= this.start(total, done);
    this.bar.setTotal(total);
    this.bar.update(done, { stage: safe(stage), note: this.note });
  }

  /** Takes the bar off the screen, and leaves the stage's last note. */
  close(): void {
    this.bar?.stop();
    if (this.note !== "") console.error(`${safe(this.stage ?? "")}: ${this.note}`);
    this.bar = undefined;
    this.stage = undefined;
    this.note = "";
  }

  private start(total: number, done: number): SingleBar {
    const bar = new SingleBar({
      format: this.interactive
        ? "{stage} {bar} {percentage}% | {eta_formatted} left | {note}"
        : "{stage}: {percentage}%, {eta_formatted} left",
      formatTime: (seconds) => timeLeft(Number(seconds)),
      barsize: 16,
      barCompleteChar: "█",
      barIncompleteChar: "░",
      etaBuffer: 600,
      clearOnComplete: this.interactive,
      // Cuts long lines instead of switching the terminal's wrapping off, which a killed process would leave so.
      linewrap: true,
      noTTYOutput: true,
      notTTYSchedule: LOG_LINE_MS,
      synchronousUpdate: this.interactive,
    });
    bar.start(total, done, { stage: safe(this.stage ?? ""), note: this.note });
    return bar;
  }
}

function timeLeft(seconds: number): string {
  if (!(seconds > 0)) return "?";
  return seconds < 100 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
}
