import { expect, it } from "vitest";
import { Slots } from "./slots.ts";

/** A run's name starts with its user's letter. */
function slotsWith(count, names, ticket = {}) {
  const slots = new Slots(count);
  for (const runId of names) slots.add({ runId, threadId: runId, user: runId[0], ...ticket });
  return slots;
}

it("gives a free slot to the user who holds the fewest", () => {
  const slots = slotsWith(3, ["a1", "a2", "a3", "a4", "b1", "b2"]);
  const taken = [slots.take(), slots.take(), slots.take(), slots.take()];
  expect(taken.map((ticket) => ticket?.runId)).toEqual(["a1", "b1", "a2", undefined]);

  slots.release(taken[1]);
  expect(slots.take().runId).toBe("b2");
});

it("takes turns between users when there is one slot", () => {
  const slots = slotsWith(1, ["a1", "a2", "a3", "b1", "b2", "c1"]);
  const order = [];
  for (let ticket = slots.take(); ticket; ticket = slots.take()) {
    order.push(ticket.runId);
    slots.release(ticket);
  }
  expect(order).toEqual(["a1", "b1", "c1", "a2", "b2", "a3"]);
});

it("needs no slot for reserved runs, but runs a thread's one at a time", () => {
  const slots = slotsWith(0, ["a1", "a2", "a3"], { reserved: true, threadId: "one" });
  const first = slots.take();
  expect([first.runId, slots.take()]).toEqual(["a1", undefined]);

  slots.remove("one", "a2");
  slots.release(first);
  expect(slots.take().runId).toBe("a3");
});
