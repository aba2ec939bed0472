/** The form, which holds the view, and the address, which holds a copy of the form. */
import { CATALOGUE, defaultOf, type Choice } from "./catalogue.ts";
import { create, find } from "./dom.ts";
import { checkView, parametersOf, type View } from "./view.ts";

/** A parameter's name in the address starts with this, since a variable may be called `from`. */
const PARAMETER = "var.";

const CHOICES = Object.values(CATALOGUE).flat();
const choiceNamed = (wanted: string): Choice => CHOICES.find(({ name }) => name === wanted)!;

const menu = find<HTMLSelectElement>("#function");
const [formula, from, to] = ["#formula", "#from", "#to"].map(find<HTMLInputElement>);
const parameters = find("#parameters");

/** The text of every parameter so far, so that one outlives a slip in typing the formula. */
const remembered = new Map<string, string>();

const parameterInputs = (): HTMLInputElement[] => [...parameters.querySelectorAll("input")];

function parameterField(name: string): HTMLLabelElement {
  const value = remembered.get(name) ?? String(defaultOf(name));
  const input = create("input", { type: "number", step: "any", name: PARAMETER + name, value });
  input.addEventListener("input", () => remembered.set(name, input.value));
  return create("label", {}, name, input);
}

/** Gives each variable of the formula a field, and reads them all. It throws if there is nothing to plot. */
export function readForm(): View {
  menu.value = CHOICES.find((choice) => choice.formula === formula.value)?.name ?? "";
  const names = parametersOf(formula.value);
  if (`${parameterInputs().map(({ name }) => name)}` !== `${names.map((name) => PARAMETER + name)}`)
    parameters.replaceChildren(...names.map(parameterField));
  const view = {
    formula: formula.value,
    from: from.valueAsNumber,
    to: to.valueAsNumber,
    parameters: Object.fromEntries(parameterInputs().map((input, k) => [names[k], input.valueAsNumber])),
  };
  checkView(view);
  return view;
}

function fill(choice: Choice, fields = new URLSearchParams()): void {
  formula.value = fields.get("formula") ?? choice.formula;
  from.value = fields.get("from") ?? String(choice.from);
  to.value = fields.get("to") ?? String(choice.to);
  parameters.replaceChildren();
  remembered.clear();
  for (const [key, value] of fields)
    if (key.startsWith(PARAMETER)) remembered.set(key.slice(PARAMETER.length), value);
}

function writeAddress(): void {
  const fields = [formula, from, to, ...parameterInputs()].map(({ name, value }) => [name, value]);
  history.replaceState(null, "", `#${new URLSearchParams(fields)}`);
}

/** Fills the form from the address, and calls `onChange` then and after each change to either. */
export function startForm(onChange: () => void): void {
  for (const [label, choices] of Object.entries(CATALOGUE))
    menu.append(create("optgroup", { label }, ...choices.map(({ name }) => new Option(name))));

  function readAddress(): void {
    fill(choiceNamed("j0"), new URLSearchParams(location.hash.slice(1)));
    onChange();
  }
  find("form").addEventListener("input", ({ target }) => {
    if (target === menu) fill(choiceNamed(menu.value));
    onChange();
    writeAddress();
  });
  addEventListener("hashchange", readAddress);
  readAddress();
}
