// Calls between the primary and a worker's process.
import { createBirpc } from "birpc";

/** A child process, or `process` in the child. */
interface Channel {
  on(event: "message", listener: (data: unknown) => void): unknown;
  send?(data: object | string, callback: () => void): unknown;
}

/** The child's first message. One that it was sent before would be lost, since its code was still loading. */
const READY = "ready";

/** JSON would drop all of an error, whose name tells a refusal from a fault. */
function withPlainError(data: { e?: Error }): object {
  const { e: error } = data;
  return error ? { ...data, e: { name: error.name, message: error.message, stack: error.stack } } : data;
}

function withError(data: { e?: object }): object {
  return data.e ? { ...data, e: Object.assign(new Error(), data.e) } : data;
}

/**
 * The other side's functions. `$close` rejects the calls that are open.
 * @param own gives what the other side may call
 */
export function connect<Other>(channel: Channel, own: () => object): Other & { $close(error: Error): void } {
  // A send fails only if the other process has ended, which is noticed apart.
  const send = (data: object | string): unknown => channel.send?.(data, () => undefined);
  let waiting: object[] | undefined = channel === process ? undefined : [];
  const other = createBirpc(
    {},
    {
      resolver: (name) => Reflect.get(own(), name).bind(own()),
      post: (data) => (waiting ? waiting.push(data) : send(data)),
      on(receive) {
        channel.on("message", (data) => {
          if (data !== READY) return receive(data);
          for (const call of waiting ?? []) send(call);
          waiting = undefined;
        });
      },
      serialize: withPlainError,
      deserialize: withError,
      timeout: -1,
    },
  );
  if (channel === process) send(READY);
  return other as unknown as Other & { $close(error: Error): void };
}
