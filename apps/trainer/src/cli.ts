#!/usr/bin/env node
import { runCli } from "@socialrec/common/cli";
import { description, version } from "../package.json";

await runCli({
  name: "socialrec-trainer",
  version,
  summary: description,
  commands: {
    inspect: {
      summary: "show how the data is read, and what it holds",
      load: async () => (await import("./commands/inspect")).default,
    },
    prepare: {
      summary: "clean and split any data, and write it as a plain data folder",
      load: async () => (await import("./commands/prepare")).default,
    },
    generate: {
      summary: "write a made-up data folder of any size",
      load: async () => (await import("./commands/generate")).default,
    },
    train: {
      summary: "train a model and save it as a run",
      load: async () => (await import("./commands/train")).default,
    },
    policy: {
      summary: "train a conversation policy into a run",
      load: async () => (await import("./commands/policy")).default,
    },
    refresh: {
      summary: "train a run again, on its data and its log of live changes",
      load: async () => (await import("./commands/refresh")).default,
    },
    evaluate: {
      summary: "measure a run on its validation and test pairs",
      load: async () => (await import("./commands/evaluate")).default,
    },
    replay: {
      summary: "train on what happened before a date, and measure on the later orders as they came",
      load: async () => (await import("./commands/replay")).default,
    },
    recommend: {
      summary: "list the best items for a user, a newcomer or everyone",
      load: async () => (await import("./commands/recommend")).default,
    },
    similar: {
      summary: "list the items most like an item, or the users most like a user",
      load: async () => (await import("./commands/similar")).default,
    },
    together: {
      summary: "list what goes with a cart",
      load: async () => (await import("./commands/together")).default,
    },
    trending: {
      summary: "list what is rising now",
      load: async () => (await import("./commands/trending")).default,
    },
    "friends-worth": {
      summary: "train with real, shuffled and no friends, and report the differences",
      load: async () => (await import("./commands/friends-worth")).default,
    },
    compare: {
      summary: "compare models or policies over several seeds, or reproduce a paper's tables",
      load: async () => (await import("./commands/compare")).default,
    },
    tune: {
      summary: "search a model's options on validation, and test the winner",
      load: async () => (await import("./commands/tune")).default,
    },
    worker: {
      summary: "run the trials that compare and tune send through a Redis queue",
      load: async () => (await import("./commands/worker")).default,
    },
    pipeline: {
      summary: "run a paper from its data to its results",
      commands: {
        socialcrs: {
          summary: "train SocialCRS and its policy, and play every test conversation",
          load: async () => (await import("./pipelines/socialcrs")).default,
        },
        samn: {
          summary: "train SAMN, and measure its lists",
          load: async () => (await import("./pipelines/samn")).default,
        },
      },
    },
  },
});
