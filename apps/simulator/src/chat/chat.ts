import { percent } from "@socialrec/common/text";
import { costsTurn, MAX_TEXT_LENGTH, type Synonyms } from "@socialrec/crs-policy";
import { labelOf } from "@socialrec/crs-policy/wording";
import type { Event, Named, Run, Turn, TurnRequest } from "@socialrec/models";
import type { LiveRules } from "../live";
import { acceptedIn, adviceFor, eventIn } from "./answers";
import { HELP, itemsOf, numbered, optionsOf, turnLines } from "./wording";

const MATCHES_SHOWN = 9;
const ITEMS_EXPLAINED = 3;

/** A conversation in lines of text. Each line that it hears is answered with lines to print. */
export class Chat {
  over = false;
  /** All that was said. A skipped opening is `undefined`, so that it can be undone like the rest. */
  private readonly said: (Event | undefined)[] = [];
  private turn: Turn;
  /** What each number means, while the results of a search wait for one. */
  private matches: readonly (() => string[])[] = [];
  private accepted?: Named;

  constructor(
    private readonly run: Run,
    private readonly settings: TurnRequest & LiveRules,
    private readonly synonyms?: Synonyms,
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

  /** The conversation as a line of a log. Its events can be sent to the service as they are. */
  record(): object {
    const { user = null, events } = this.request;
    return { user, events, accepted: this.accepted ?? null, fingerprint: this.run.fingerprint };
  }

  hear(line: string): string[] {
    const text = line.trim();
    const words = text.toLowerCase().replace(/[.!]+$/, "");
    const chosen = /^\d+$/.test(words) ? this.matches[Number(words) - 1] : undefined;
    this.matches = [];
    if (chosen) return chosen();
    if (text.length > MAX_TEXT_LENGTH) return [`Please keep it under ${MAX_TEXT_LENGTH} characters.`];
    if (/^(q|quit|exit)$/.test(words)) return this.end("Goodbye.");
    if (words === "help") return HELP;
    if (words === "undo") return this.undo();
    if (words === "top") return this.likeliest();
    if (/^want\s/.test(words)) return this.search("attributes", text.slice("want".length).trim());
    const like = /^(?:more\s+)?like\s+(.+)$/i.exec(text);
    if (like) return this.moreLike(like[1]);
    const why = /^why(?:\s+(\d+))?\??$/.exec(words);
    if (why) return this.why(why[1]);
    if (this.said.length === 0) return text === "" ? this.say(undefined) : this.search("attributes", text);
    return this.reply(words, text);
  }

  private get request(): TurnRequest {
    return { ...this.settings, events: this.said.filter((event) => event !== undefined) };
  }

  /** The list on the screen. Before the opening there is none. */
  private get items(): readonly Named[] {
    return this.said.length === 0 ? [] : itemsOf(this.turn);
  }

  private prompt(): string[] {
    const { turn, said, settings, run } = this;
    if (said.length === 0) {
      const common = run.search("attributes", "", { k: 5 }).map(({ name }) => name);
      const search =
        common.length > 0 ? `Type it in your own words (${common.join(", ")}…)` : "Type like and an item's name";
      return ["", `What are you looking for? ${search}, or press Enter and I will ask.`];
    }
    const [first, ...rest] = turnLines(turn, (id) => run.search("attributes", id, { k: 1 })[0]?.name ?? id);
    const count = `[${said.filter((event) => event && costsTurn(event)).length + 1}/${settings.maxTurns}]`;
    return ["", turn.action === "stop" ? first : `${count} ${first}`, ...rest];
  }

  private say(event: Event | undefined): string[] {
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

  private like({ id, name }: Named): string[] {
    return [`Looking for more like ${name}.`, ...this.say({ type: "like", item: id })];
  }

  private moreLike(text: string): string[] {
    const listed = /^\d+$/.test(text) ? this.items[Number(text) - 1] : undefined;
    return listed ? this.like(listed) : this.search("items", text);
  }

  /** Each event is said apart, so that undo takes back one at a time. Nothing if no word meant anything. */
  private understand(text: string): string[] | undefined {
    const {
      events,
      unread,
      labels = [],
    } = this.run.understand(text.slice(0, MAX_TEXT_LENGTH), { synonyms: this.synonyms, labels: true });
    if (events.length === 0) return undefined;
    this.said.push(...events.slice(0, -1));
    const missed = unread.length > 0 ? [`Not understood: ${unread.join(" ")}`] : [];
    return [`Understood: ${labels.join("; ")}. (undo takes back the last)`, ...missed, ...this.say(events.at(-1))];
  }

  private search(kind: "attributes" | "items", text: string): string[] {
    const matches = this.run.search(kind, text, { k: MATCHES_SHOWN });
    const take = (match: Named): string[] => (kind === "items" ? this.like(match) : this.want(match));
    const understood = matches[0]?.exact ? undefined : this.understand(kind === "items" ? `like ${text}` : text);
    if (understood) return understood;
    if (matches.length === 0) return [`No ${kind.slice(0, -1)} has "${text}" in its name. Try another word.`];
    if (matches.length === 1 || matches[0].exact) return take(matches[0]);
    this.matches = matches.map((match) => () => take(match));
    return ["Which one? (a number)", ...numbered(matches.map((one) => (kind === "items" ? one.name : labelOf(one))))];
  }

  private reply(words: string, text: string): string[] {
    const { turn } = this;
    if (turn.action === "stop") return this.prompt();
    this.accepted = acceptedIn(words, turn);
    if (this.accepted) return this.end(`Enjoy ${this.accepted.name}!`);
    const event = eventIn(words, turn);
    return event ? this.say(event) : (this.understand(text) ?? [adviceFor(turn)]);
  }

  private likeliest(): string[] {
    const items = this.run.likeliest(this.request);
    if (items.length === 0) return ["No item is left."];
    return items.map(({ name, probability }) => `${percent(probability).padStart(8)}  ${name}`);
  }

  private why(number?: string): string[] {
    const { turn, run, request, items } = this;
    if (this.said.length === 0 || turn.action === "stop") return ["There is no question or list to explain."];
    const options = optionsOf(turn);
    if (items.length === 0 || (options.length > 0 && number === undefined)) return this.whyAsk(options);
    const chosen = number === undefined ? items.slice(0, ITEMS_EXPLAINED) : [items[Number(number) - 1]];
    if (chosen[0] === undefined) return [`The list has the numbers 1 to ${items.length}.`];
    return chosen.flatMap(({ id, name }) => [
      `  ${name}`,
      ...run.why(request, id).sentences.map((one) => `    ${one}`),
    ]);
  }

  private whyAsk(options: readonly Named[]): string[] {
    const chances = this.run.chances(
      this.request,
      options.map(({ id }) => id),
    );
    const lines = options.map(({ name }, at) => `I put the chance that "${name}" fits at ${percent(chances[at])}.`);
    return [...lines, "The harder your answer is to guess, the more it tells me."];
  }
}
