// The system's present move, with the buttons that answer it.
import type { Answer } from "@socialrec/crs-policy";
import type { JSX } from "preact";
import type { Reply } from "../api";
import { type Named, OPENING, REPLIES, type Said } from "../dialogue";
import { Search } from "./search";
import { Question } from "./transcript";
import { type Explaining, Why, WhyButton } from "./why";

interface Saying {
  onSay(said: Said): void;
}

const KEYS: Readonly<Record<Answer, string>> = { yes: "Y", no: "N", unsure: "?" };

export function Opening({ onSay }: Saying): JSX.Element {
  return (
    <>
      <p class="bubble system">{OPENING}</p>
      <Search kind="attributes" label="Search attributes" onPick={(attribute) => onSay({ type: "want", attribute })} />
      <div class="actions">
        <button type="button" onClick={() => onSay({ type: "skip" })}>
          I don't know yet
        </button>
      </div>
    </>
  );
}

function Offer({ items, onSay, ...explaining }: Saying & Explaining & { items: readonly Named[] }): JSX.Element {
  return (
    <>
      <p class="bubble system">{items.length === 1 ? "How about this one?" : "How about one of these?"}</p>
      <ol class="offer" aria-label="Offered items">
        {items.map((item) => (
          <li key={item.id}>
            <div class="row">
              <span class="name">{item.name}</span>
              <WhyButton {...explaining} item={item} list="offer" />
              <button
                type="button"
                class="take"
                aria-label={`Choose ${item.name}`}
                onClick={() => onSay({ type: "accept", items, item })}
              >
                Choose
              </button>
            </div>
            <Why {...explaining} item={item} list="offer" />
          </li>
        ))}
      </ol>
      <div class="actions">
        <button type="button" aria-keyshortcuts="N" onClick={() => onSay({ type: "reject", items })}>
          None of these
        </button>
      </div>
    </>
  );
}

export function Ending({ children, onRestart }: { children: JSX.Element | string; onRestart(): void }): JSX.Element {
  return (
    <>
      <p class="bubble system">{children}</p>
      <div class="actions">
        <button type="button" class="primary" onClick={onRestart}>
          Look for something else
        </button>
      </div>
    </>
  );
}

type Props = Saying & Explaining & { turn: Reply<"turn">; turnsLeft: number; onRestart(): void };

export function Move({ turn, turnsLeft, onRestart, ...rest }: Props): JSX.Element | null {
  if (turn.action === "recommend") return <Offer items={turn.items} {...rest} />;
  if (turn.action === "stop") {
    const lack = turnsLeft > 0 ? "I have nothing left to offer." : "I have run out of turns.";
    return <Ending onRestart={onRestart}>{`${lack} You can undo an answer, or start over.`}</Ending>;
  }
  if (turn.action !== "ask") return null;
  const { attribute } = turn;
  return (
    <>
      <p class="bubble system">
        <Question attribute={attribute} />
      </p>
      <div class="actions">
        {(["yes", "no", "unsure"] as const).map((answer) => (
          <button
            key={answer}
            type="button"
            aria-keyshortcuts={KEYS[answer]}
            onClick={() => rest.onSay({ type: "answer", attribute, answer })}
          >
            {REPLIES[answer]}
          </button>
        ))}
      </div>
    </>
  );
}
