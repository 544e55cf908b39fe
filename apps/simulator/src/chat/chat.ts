import { percent } from "@socialrec/common/text";
import type { Answer, ConversationEvent } from "@socialrec/crs-policy";
import { hasPair } from "@socialrec/graph-data";
import type { Named, Run, Turn, TurnRequest } from "@socialrec/models";
import type { LiveRules } from "../live";
import { HELP, numbered } from "./wording";

const ANSWERS: readonly [RegExp, Answer][] = [
  [/^(y|yes)$/, "yes"],
  [/^(n|no)$/, "no"],
  [/^(\?|u|unsure|not sure)$/, "unsure"],
];
const MATCHES_SHOWN = 9;
const ITEMS_EXPLAINED = 3;

/** A conversation in lines of text. Each line that it hears is answered with lines to print. */
export class Chat {
  over = false;
  /** All that was said. A skipped opening is `undefined`, so that it can be undone like the rest. */
  private readonly said: (ConversationEvent<string> | undefined)[] = [];
  private turn: Turn;
  /** The results of a search, while they wait for a number. */
  private matches: readonly Named[] = [];
  private accepted?: Named;

  constructor(
    private readonly run: Run,
    private readonly settings: TurnRequest & LiveRules,
  ) {
    this.turn = run.next(settings);
  }

  greeting(): string[] {
    const { user } = this.settings;
    const hello = user === undefined ? "Hello, guest. With --user ID you can play a known user." : `Hello, ${user}.`;
    return [`${hello} Type help to see what you can say.`, ...this.prompt()];
  }

  /** Attributes that go on from what has been typed. */
  completions(text: string): string[] {
    const names = this.run.search("attributes", text, { k: 50 }).map(({ name }) => name);
    return this.said.length === 0 ? names.filter((name) => name.startsWith(text)) : [];
  }

  /** The conversation as data. Its events can be sent to the service as they are. */
  record(): object {
    const { user = null, events } = this.request;
    return { user, events, accepted: this.accepted ?? null, fingerprint: this.run.fingerprint };
  }

  hear(line: string): string[] {
    const text = line.trim();
    const words = text.toLowerCase().replace(/[.!]+$/, "");
    const chosen = /^\d+$/.test(words) ? this.matches[Number(words) - 1] : undefined;
    this.matches = [];
    if (chosen) return this.want(chosen);
    if (/^(q|quit|exit)$/.test(words)) return this.end("Goodbye.");
    if (words === "help") return HELP;
    if (words === "undo") return this.undo();
    if (words === "top") return this.likeliest();
    if (/^want\s/.test(words)) return this.search(text.slice("want".length).trim());
    const why = /^why(?:\s+(\d+))?\??$/.exec(words);
    if (why) return this.why(why[1]);
    if (this.said.length === 0) return text === "" ? this.say(undefined) : this.search(text);
    return this.reply(words);
  }

  private get request(): TurnRequest {
    return { ...this.settings, events: this.said.filter((event) => event !== undefined) };
  }

  private prompt(): string[] {
    const { turn, said, settings } = this;
    if (said.length === 0) {
      const common = this.run.search("attributes", "", { k: 5 }).map(({ name }) => name);
      return ["", `What are you looking for? Type to search (${common.join(", ")}…), or press Enter and I will ask.`];
    }
    if (turn.action === "stop") return ["", "I have run out of turns or items. You can undo, or quit."];
    const count = `[${said.filter((event) => event && event.type !== "want").length + 1}/${settings.maxTurns}]`;
    if (turn.action === "ask") return ["", `${count} Does "${turn.attribute.name}" fit? (yes, no, not sure)`];
    return ["", `${count} How about one of these? (a number, none, why NUMBER)`, ...numbered(turn.items ?? [])];
  }

  private say(event: ConversationEvent<string> | undefined): string[] {
    this.said.push(event);
    this.turn = this.run.next(this.request);
    return this.prompt();
  }

  private undo(): string[] {
    if (this.said.length === 0) return ["There is nothing to undo."];
    this.said.pop();
    this.turn = this.run.next(this.request);
    return ["Taken back.", ...this.prompt()];
  }

  private end(farewell: string): string[] {
    this.over = true;
    return [farewell];
  }

  private want({ id, name }: Named): string[] {
    return [`Looking for "${name}".`, ...this.say({ type: "want", attribute: id })];
  }

  private search(text: string): string[] {
    const matches = this.run.search("attributes", text, { k: MATCHES_SHOWN });
    if (matches.length === 0) return [`No attribute has "${text}" in its name. Try another word.`];
    if (matches.length === 1 || matches[0].exact) return this.want(matches[0]);
    this.matches = matches;
    return ["Which one? (a number)", ...numbered(matches)];
  }

  private reply(words: string): string[] {
    const { turn } = this;
    const answer = ANSWERS.find(([pattern]) => pattern.test(words))?.[1];
    if (turn.action === "stop") return this.prompt();
    if (turn.action === "ask") {
      if (answer) return this.say({ type: "answer", attribute: turn.attribute.id, answer });
      return ["Please answer yes, no or not sure. Type help for more."];
    }
    if (answer === "no" || /^(none|reject)$/.test(words)) {
      return this.say({ type: "reject", items: (turn.items ?? []).map(({ id }) => id) });
    }
    const onlyOne = (turn.items ?? []).length === 1 && (answer === "yes" || words === "accept");
    this.accepted = (turn.items ?? [])[onlyOne ? 0 : Number(/^(?:accept\s+)?(\d+)$/.exec(words)?.[1]) - 1];
    if (this.accepted) return this.end(`Enjoy ${this.accepted.name}!`);
    return [`Take an item by its number, from 1 to ${(turn.items ?? []).length}, or type none.`];
  }

  private likeliest(): string[] {
    const items = this.run.likeliest(this.request);
    if (items.length === 0) return ["No item is left."];
    return items.map(({ name, probability }) => `${percent(probability).padStart(8)}  ${name}`);
  }

  private why(number?: string): string[] {
    const { turn, run, request } = this;
    if (this.said.length === 0 || turn.action === "stop") return ["There is no question or list to explain."];
    if (turn.action === "ask") return [this.whyAsk(turn.attribute)];
    const items =
      number === undefined ? (turn.items ?? []).slice(0, ITEMS_EXPLAINED) : [(turn.items ?? [])[Number(number) - 1]];
    if (items[0] === undefined) return [`The list has the numbers 1 to ${(turn.items ?? []).length}.`];
    return items.flatMap(({ id, name }) => [`  ${name}`, ...run.why(request, id).sentences.map((one) => `    ${one}`)]);
  }

  private whyAsk(attribute: Named): string {
    const { items, attributes, itemAttributes } = this.run.dataset.training;
    const chance = this.run
      .likeliest(this.request, items.size)
      .filter(({ id }) => hasPair(itemAttributes, items.indexOf(id), attributes.indexOf(attribute.id)))
      .reduce((sum, { probability }) => sum + probability, 0);
    return `I put the chance that "${attribute.name}" fits at ${percent(chance)}. The nearer to even, the more your answer tells me.`;
  }
}
