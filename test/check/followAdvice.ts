import { lastName, splitId } from "../../src/model/ids";
import { programInputs } from "../../src/program/programInputs";

// Does to a call's inputs what a reader of its findings would do to the code.

function asMap(list, keyedBy, spell) {
  const entries = (list.items ?? []).map((item, index) => ({
    key: String(index),
    at: list.at,
    value: { ...item, entries: item.entries?.filter(({ key }) => key !== spell(keyedBy ?? "")) },
  }));
  return { kind: "object", entries, at: list.at };
}

/** Gives whether the advice asks for any change of the inputs. */
function follow(advice, { object, entry, name, at, spell }) {
  const add = (key, value = { kind: "unknown", at }) => {
    if (!object.entries.some((one) => one.key === spell(key)))
      object.entries.push({ key: spell(key), at, value });
  };
  const remove = () => (object.entries = object.entries.filter((one) => one !== entry));
  const steps = {
    write: () => (entry.key = spell(advice.name)),
    unwrap: () => (entry.value = entry.value.items?.[0] ?? { kind: "unknown", at }),
    wrap: () => (entry.value = { kind: "list", items: [entry.value], isExact: true, at }),
    quote: () => (entry.value = { kind: "unknown", type: "string", at }),
    writeMap: () => (entry.value = asMap(entry.value, advice.keyedBy, spell)),
    giveAs: remove,
    stopSetting: remove,
    move: remove,
    lookAt: () => [remove(), add(advice.name)],
    use: () => [remove(), advice.names.map((one) => add(one))],
    set: () => add(name),
    keep: () => add(name, { kind: "literal", value: advice.value, at }),
  };
  steps[advice.do]?.();
  return advice.do in steps;
}

/** Gives the findings whose advice was followed. */
export function followAdvice({ use, subject, diagnostics }, upgrade) {
  if (use.inputs.kind === "absent") use.inputs = { kind: "object", entries: [], at: use.at };
  const { blocks } = programInputs(use, subject.before ?? subject.member, upgrade.before.types);
  return diagnostics.filter(({ rule, span, about, data }) => {
    if (rule !== "changed" || about.side !== "input") return false;
    const own = blocks.filter(({ path }) => path === splitId(about.path).module);
    const block =
      own.find(({ object }) => object.entries.some(({ at }) => at === span)) ??
      own.find(({ at }) => at === span);
    const entry = block.object.entries.find(({ at }) => at === span);
    const place = {
      object: block.object,
      entry,
      name: lastName(about.path),
      at: span,
      spell: use.spell,
    };
    return data.advice.map((advice) => follow(advice, place)).includes(true);
  });
}
