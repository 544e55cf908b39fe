import { runCli } from "@socialrec/common/cli";

await runCli({
  name: "pnpm -s bench",
  version: "0.1.0",
  summary: "Benchmarks of speed and memory. Run them on an idle machine.",
  commands: {
    table: {
      summary: "Every figure that is set beside a peer or a target, in one table",
      load: async () => (await import("./table")).default,
    },
    commands: {
      summary: "Time and peak memory of whole commands: train or a pipeline, then recommend and --help",
      load: async () => (await import("./commands")).default,
    },
    conversations: {
      summary: "Simulated conversations a second, and the time of one live turn",
      load: async () => (await import("./conversations")).default,
    },
    epochs: {
      summary: "A model's training speed without validation, as a peer is timed",
      load: async () => (await import("./epochs")).default,
    },
    evaluation: {
      summary: "The time and memory that a saved run takes to rank the catalogue for every test user",
      load: async () => (await import("./evaluation")).default,
    },
    kernels: {
      summary: "The speed of the matrix product and of CSR × dense",
      load: async () => (await import("./kernels")).default,
    },
    reading: {
      summary: "Time and memory to read, clean and split data",
      load: async () => (await import("./reading")).default,
    },
    scale: {
      summary: "Generated data of Yelp*'s size and ten times that, skewed shapes, and a model past the wasm heap",
      load: async () => (await import("./scale")).default,
    },
    "life-cycle": {
      summary: "The cost of each step from reading data to a live turn, with one epoch of training",
      load: async () => (await import("./scale/life-cycle")).default,
    },
    service: {
      summary: "Turns a second, latency and memory of the HTTP service under load",
      load: async () => (await import("./service")).default,
    },
    live: {
      summary: "Live changes: how many a second, lists meanwhile, lag, kills, and a restart after a million",
      load: async () => (await import("./live")).default,
    },
    client: {
      summary: "The test conversations played over HTTP against a run without test pairs, beside the simulator's",
      load: async () => (await import("./client")).default,
    },
    ials: {
      summary: "The time of a fit of ials on one thread, and the NDCG@10 that it reaches",
      load: async () => (await import("./ials")).default,
    },
    threads: {
      summary: "How much faster several threads evaluate, list, simulate and train ials, and whether results agree",
      load: async () => (await import("./threads")).default,
    },
    words: {
      summary: "The time to understand typed words, on a generated catalogue",
      load: async () => (await import("./words")).default,
    },
    lists: {
      summary: "A saved run's top-10 lists a second for every user, and the time of one",
      load: async () => (await import("./lists")).default,
    },
    training: {
      summary: "A model's training speed, and its memory after each epoch",
      load: async () => (await import("./training")).default,
    },
  },
});
