import type { Conversation } from "./conversation";
import type { Action } from "./events";
import type { Policy } from "./policy";

/** The policy's next action in each conversation, or a stop where turns or items have run out. */
export function nextActions(policy: Policy, conversations: readonly Conversation[]): Action[] {
  const isOpen = (conversation: Conversation): boolean => conversation.turnsLeft > 0 && conversation.offerable.size > 0;
  const open = conversations.filter(isOpen);
  const actions = open.length > 0 ? policy.act(open) : [];
  let taken = 0;
  return conversations.map((conversation) => (isOpen(conversation) ? actions[taken++] : { action: "stop" }));
}

export function nextAction(policy: Policy, conversation: Conversation): Action {
  return nextActions(policy, [conversation])[0];
}
