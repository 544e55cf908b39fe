// The assistant's present move, with the buttons that answer it.

import { type Choice, questionOf } from "@socialrec/crs-policy/wording";
import type { Event } from "@socialrec/models";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Reply, useReply } from "./client";
import { idsOf, inWords, type Part, pressed } from "./dialogue";
import { type Listing, Offer } from "./offer";
import { Removable } from "./parts";

type Turn = Reply<"turn">;
type Asking = Extract<Turn, { action: "ask" | "choose" }>;

function choiceOf(turn: Asking): Choice {
  return turn.action === "ask" ? { options: [turn.attribute] } : turn;
}

export function promptOf(turn: Turn): string {
  if (turn.action === "recommend") return turn.items.length === 1 ? "How about this one?" : "How about one of these?";
  if (turn.action !== "stop") return questionOf(choiceOf(turn)).text;
  return turn.reason === "no-match"
    ? "Nothing matches all that you asked for. Take something back, or restart."
    : "I have run out of questions or items. You can undo an answer, or restart.";
}

function Answer({ shortcut, text, onClick }: { shortcut: string; text: string; onClick(): void }): JSX.Element {
  return (
    <button type="button" aria-keyshortcuts={shortcut} data-says={text.toLowerCase()} onClick={onClick}>
      {text}
    </button>
  );
}

/** An answer leaves the list beside it open: someone who picks "blue" has not turned down the blue coat in view. */
function Question({ turn, onSay }: Pick<Listing, "onSay"> & { turn: Asking }): JSX.Element {
  const [picked, setPicked] = useState<readonly number[]>([]);
  const { text: asked, labels } = questionOf(choiceOf(turn));
  const options = idsOf(choiceOf(turn).options);
  const say = (text: string, fitting: readonly number[], unsure = false): void => {
    const event: Event =
      turn.action === "ask"
        ? { type: "answer", attribute: options[0], answer: unsure ? "unsure" : fitting.length > 0 ? "yes" : "no" }
        : { type: "choose", options, picked: fitting.map((at) => options[at]), ...(unsure && { unsure }) };
    onSay(pressed(text, event, asked));
  };
  const unsure = <Answer shortcut="?" text="Not sure" onClick={() => say("Not sure", [], true)} />;
  if (options.length === 1) {
    return (
      <div class="actions">
        <Answer shortcut="Y" text="Yes" onClick={() => say("Yes", [0])} />
        <Answer shortcut="N" text="No" onClick={() => say("No", [])} />
        {unsure}
      </div>
    );
  }
  const toggle = (at: number): void =>
    setPicked(picked.includes(at) ? picked.filter((one) => one !== at) : [...picked, at]);
  const answer = inWords(
    picked.map((at) => labels[at]),
    "conjunction",
  );
  return (
    <div class="question">
      <ul class="chips options" aria-label={asked}>
        {labels.map((label, at) => (
          <li key={options[at]}>
            <button
              type="button"
              part="option"
              aria-keyshortcuts={`${at + 1}`}
              aria-pressed={picked.includes(at)}
              onClick={() => toggle(at)}
            >
              <span class="name">{label}</span>
            </button>
          </li>
        ))}
      </ul>
      <div class="actions">
        {picked.length > 0 ? (
          <button type="button" class="primary" aria-keyshortcuts="Y" onClick={() => say(answer, picked)}>
            Continue
          </button>
        ) : (
          <>
            <Answer shortcut="N" text="None of these" onClick={() => say("None of these", [])} />
            {unsure}
          </>
        )}
      </div>
    </div>
  );
}

/** What is likeliest can be chosen even when the turns have run out. */
function LastOffer({ k, ...listing }: Listing & { k?: number }): JSX.Element | null {
  const { data } = useReply("likeliest", { ...listing.context, k, details: true });
  return data?.items.length ? <Offer items={data.items} {...listing} /> : null;
}

interface Props extends Listing {
  readonly turn: Turn;
  readonly parts: readonly Part[];
  readonly k?: number;
  readonly withList?: boolean;
  onTakeBack(part: Part): void;
}

export function Move({ turn, parts, k, withList, onTakeBack, ...listing }: Props): JSX.Element | null {
  if (turn.action === "stop") {
    if (turn.reason !== "no-match") return withList ? <LastOffer k={k} {...listing} /> : null;
    const limits = parts.filter(({ event }) => event.type === "require");
    return <Removable label="Your limits" entries={limits} nameOf={({ label }) => label} onRemove={onTakeBack} />;
  }
  const { items = [], unmet = [] } = turn.action === "ask" ? {} : turn;
  const wanted = (id: string): string =>
    `"${parts.find(({ event }) => event.type === "want" && event.attribute === id)?.label ?? id}"`;
  const reject = (): void => listing.onSay(pressed("Show me others", { type: "reject", items: idsOf(items) }));
  return (
    <div class="move">
      {turn.action !== "recommend" && <Question turn={turn} onSay={listing.onSay} />}
      {items.length > 0 && (
        <div class="listed">
          {unmet.length > 0 && (
            <p class="note unmet">None of these is known to fit {inWords(unmet.map(wanted), "disjunction")}.</p>
          )}
          <Offer items={items} {...listing} />
          <div class="actions">
            <Answer shortcut={turn.action === "recommend" ? "N" : "O"} text="Show me others" onClick={reject} />
          </div>
        </div>
      )}
    </div>
  );
}
