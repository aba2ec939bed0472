/** The worker's side of a task. It plans the formula as the pool did, and so arrives at the same passes. */
import { packingOf } from "../engine/packing.ts";
import { Binding } from "../fuse/binding.ts";
import { Program } from "../fuse/program.ts";
import { functionsAt } from "./entries.ts";
import { buffersOf, copiesAmong, revive, type Parcel, type Reply, type Task } from "./task.ts";

let latest: { key: string; binding: Binding } | undefined;

export async function perform(task: Task): Promise<Parcel<Reply>> {
  const { text, functions, layout, settings, sizes, numbers, region, loads, stores } = task;
  const key = JSON.stringify([text, functions]);
  if (latest?.key !== key)
    latest = { key, binding: new Binding(new Program("pool.run", text, await functionsAt(functions))) };
  // A narrow format is known once its class has been defined.
  if ([...loads, ...stores].some(({ isPacked, kind }) => isPacked && !packingOf(kind)))
    await import("../half.ts");

  const { binding } = latest;
  Object.assign(binding.sizes, sizes);
  numbers.forEach((number, k) => (binding.inputs[k].source = number));
  const pass = binding.runOf(binding.program.shapedFor(layout, sizes, "pool.run").planFor(settings)).passes[
    task.pass
  ];
  loads.forEach((stretch, k) => revive(pass.loads[k].operand, stretch));
  stores.forEach((stretch, k) => revive(pass.stores[k].operand, stretch));
  pass.records = { blocks: [], numbers: [] };
  pass.cover(region);
  for (const { operand } of [...pass.loads, ...pass.stores]) operand.release();

  const { buffer } = new Float64Array(pass.records.numbers);
  const written = copiesAmong(stores);
  return [{ blocks: pass.records.blocks, numbers: buffer, written }, [buffer, ...buffersOf(written)]];
}
