import { runCli } from "@socialrec/common/cli";

await runCli({
  name: "pnpm -s bench",
  version: "0.1.0",
  summary: "Benchmarks of speed and memory. Run them on an idle machine.",
  commands: {
    table: {
      summary: "Every figure of docs/research/speed.md, from the benchmarks below",
      load: async () => (await import("./table")).default,
    },
    training: {
      summary: "A model's epochs without validation, as a peer is timed, and their memory",
      load: async () => (await import("./training")).default,
    },
    lists: {
      summary: "A run's lists for every user: their speed, and their accuracy against a file or without candidates",
      load: async () => (await import("./lists")).default,
    },
    requests: {
      summary: "The time of each kind of request to a run, through the library",
      load: async () => (await import("./requests")).default,
    },
    service: {
      summary: "Turns a second, latency and memory of the HTTP service",
      load: async () => (await import("./service")).default,
    },
    client: {
      summary: "The test conversations played over HTTP against a run without test pairs, beside the simulator's",
      load: async () => (await import("./client")).default,
    },
    live: {
      summary: "Live changes: how many a second, lists meanwhile, lag, kills, and a restart after a million",
      load: async () => (await import("./live")).default,
    },
    threads: {
      summary: "How much faster several threads evaluate, list, simulate and train ials; their results must agree",
      load: async () => (await import("./threads")).default,
    },
    reading: {
      summary: "Time and memory to read, clean and split data",
      load: async () => (await import("./reading")).default,
    },
    kernels: {
      summary: "The speed of the matrix product and of CSR × dense",
      load: async () => (await import("./kernels")).default,
    },
  },
});
