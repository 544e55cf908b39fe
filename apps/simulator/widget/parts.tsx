import type { ComponentChildren, JSX } from "preact";
import { useContext } from "preact/hooks";
import { type Failure, retryFailed, ServiceContext } from "./client";

const ICONS = {
  moon: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  sun: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 2v2m0 16v2M2 12h2m16 0h2M5 5l1.4 1.4m11.2 11.2L19 19M5 19l1.4-1.4M17.6 6.4 19 5",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 20.5c1-3.5 4-5 7.5-5s6.5 1.5 7.5 5",
  down: "m7 10 5 5 5-5",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  again: "M20 4v5h-5m4.6-.4A8.3 8.3 0 1 0 20 14",
  close: "M6 6l12 12M18 6 6 18",
  send: "M12 19V5m-6 6 6-6 6 6",
  picture: "M4 5h16v14H4zm0 11 5-5 4 4 2-2 5 5",
};

export function Icon({ name }: { name: keyof typeof ICONS }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface PanelProps {
  readonly name: string;
  readonly title: string;
  readonly note?: ComponentChildren;
  readonly tools?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Panel({ name, title, note, tools, children }: PanelProps): JSX.Element {
  return (
    <section class={`panel ${name}`} aria-label={title} part="panel">
      <header>
        <div>
          <h2>{title}</h2>
          {note && <p class="note">{note}</p>}
        </div>
        {tools}
      </header>
      {children}
    </section>
  );
}

/** A request that was refused as bad would be refused again, as when it names what a new run does not have. */
export function Problem({ failure: { status, message } }: { failure: Failure }): JSX.Element {
  const { onReset } = useContext(ServiceContext);
  const hopeless = status === 400 || status === 413;
  return (
    <div class="problem" role="alert">
      <p>{hopeless ? `I cannot go on from here. ${message}` : message}</p>
      <button type="button" onClick={hopeless ? onReset : retryFailed}>
        {hopeless ? "Start again" : "Try again"}
      </button>
    </div>
  );
}

interface RemovableProps<Entry> {
  readonly label: string;
  readonly entries: readonly Entry[];
  nameOf(entry: Entry): string;
  onRemove(entry: Entry): void;
}

export function Removable<Entry>({ label, entries, nameOf, onRemove }: RemovableProps<Entry>): JSX.Element | null {
  if (entries.length === 0) return null;
  return (
    <ul class="chips removable" aria-label={label}>
      {entries.map((entry) => (
        <li key={entry}>
          <button type="button" aria-label={`Take back ${nameOf(entry)}`} onClick={() => onRemove(entry)}>
            <span class="name">{nameOf(entry)}</span>
            <Icon name="close" />
          </button>
        </li>
      ))}
    </ul>
  );
}
