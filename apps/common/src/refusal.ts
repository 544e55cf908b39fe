/** Whether the cause lies in the settings, the data or a database, and is no fault of ours. */
export function isRefusal(error: Error): boolean {
  // By name, since `eval` has an InputError of its own, and commands without a model must not load TensorFlow.js.
  return ["InputError", "BackendError", "LogUnavailableError"].includes(error.name);
}
