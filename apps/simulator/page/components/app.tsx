import { plural } from "@socialrec/common/text";
import type { JSX } from "preact";
import { useMemo, useReducer, useRef, useState } from "preact/hooks";
import { type Reply, type Service, ServiceContext, useReplyOf } from "../../widget/client";
import { Conversation } from "../../widget/conversation";
import { eventsOf, type Said, turnsUsed } from "../../widget/dialogue";
import { useMedia, useStored } from "../../widget/hooks";
import { Icon, Panel, Problem } from "../../widget/parts";
import type { Opened } from "../../widget/why";
import logo from "../icon.svg";
import { GUEST, nameOf, type Person, visitorOf } from "../person";
import { useTheme } from "../theme";
import { PersonDialog, TokenForm } from "./dialogs";
import { Friends, NoFriends } from "./friends";
import { Empty } from "./parts";
import { Likeliest, Recommended } from "./ranking";

const RULES = { choices: 5 };

interface SessionProps {
  readonly run: Reply<"run">;
  readonly person: Person;
  readonly said: readonly Said[];
  readonly dark: boolean;
  onChange(said: readonly Said[]): void;
  onChoose(): void;
}

/** One person's visit. It is a list of what they said, from which every panel asks for what it shows. */
function Session({ run, person, said, dark, onChoose, ...props }: SessionProps): JSX.Element {
  const [opened, onOpen] = useState<Opened>();
  // The friends follow "Why?" only where they are in view beside it.
  const sideBySide = useMedia("(width >= 1100px)");
  const visitor = visitorOf(person);
  const explaining = { context: { ...visitor, events: eventsOf(said) }, opened, onOpen };
  const onChange = (next: readonly Said[]): void => {
    props.onChange(next);
    onOpen(undefined);
  };
  return (
    <div class="panels">
      {run.converses ? (
        <>
          <Conversation
            title="Conversation"
            note={`${turnsUsed(said)} of ${run.maxTurns} turns used`}
            {...{ rules: RULES, display: {}, keys: document, said, onChange, ...explaining }}
          />
          <Likeliest {...explaining} onSay={(more) => onChange([...said, more])} />
        </>
      ) : (
        <>
          <Panel name="conversation" title="Conversation" note="Not available for this run">
            <Empty title="Nothing to ask about">
              <p>No item has an attribute. Add item_attributes to the data and train again to hold a conversation.</p>
            </Empty>
          </Panel>
          <Recommended {...explaining} />
        </>
      )}
      {person.user === undefined && person.friends.length === 0 ? (
        <NoFriends onChoose={onChoose} />
      ) : (
        <Friends visitor={visitor} item={sideBySide ? opened?.item : undefined} dark={dark} />
      )}
    </div>
  );
}

export function App(): JSX.Element {
  // The token never enters an address, where history and logs would keep it.
  const [token, setToken] = useStored("socialrec-page token", "");
  const [person, setPerson] = useStored("socialrec-page person", GUEST);
  const [said, setSaid] = useStored<readonly Said[]>("socialrec-page said", []);
  const [dark, toggleTheme] = useTheme();
  const [choosing, setChoosing] = useState(false);
  const who = useRef<HTMLButtonElement>(null);

  // A refusal or another fingerprint may mean a restart, with another run or token. The run is then asked for again.
  const [checks, check] = useReducer<number, void>((count) => count + 1, 0);
  const plain = useMemo((): Service => ({ base: location.href, token: () => token }), [token, checks]);
  const { data: run, failure, loading } = useReplyOf(plain, "run", {});
  const service = useMemo(
    (): Service => ({
      ...plain,
      onOutcome({ data, failure }) {
        if (data ? "fingerprint" in data && data.fingerprint !== run?.fingerprint : failure.status) check();
      },
      onReset() {
        setSaid([]);
        setPerson(GUEST);
      },
    }),
    [token, run?.fingerprint],
  );

  const onChoose = (): void => setChoosing(true);
  const onClose = (): void => {
    setChoosing(false);
    // The button that opened the dialog may be gone.
    who.current?.focus();
  };
  return (
    <ServiceContext.Provider value={service}>
      <div class="app">
        <header class="top">
          <img src={logo} alt="" width="32" height="32" />
          <h1>socialrec</h1>
          <p class="note">
            {run && `${plural(run.items, "item")} · ${plural(run.users, "user")} · ${run.model} model`}
          </p>
          {run && (
            <button
              type="button"
              class="who"
              ref={who}
              aria-label={`Change user: ${nameOf(person)}`}
              onClick={onChoose}
            >
              <Icon name="person" />
              <span class="name">{nameOf(person)}</span>
              <Icon name="down" />
            </button>
          )}
          <button type="button" class="theme" aria-label="Dark mode" aria-pressed={dark} onClick={toggleTheme}>
            <Icon name={dark ? "sun" : "moon"} />
          </button>
        </header>
        <main>
          {run && <Session {...{ run, person, said, dark, onChoose }} onChange={setSaid} />}
          {failure?.status === 401 && <TokenForm wrong={token !== "" && !loading} onEnter={setToken} />}
          {failure && failure.status !== 401 && (
            <div class="card alone">
              <h2>The page could not start</h2>
              <Problem failure={failure} />
            </div>
          )}
        </main>
        {choosing && <PersonDialog person={person} onChange={setPerson} onClose={onClose} />}
      </div>
    </ServiceContext.Provider>
  );
}
