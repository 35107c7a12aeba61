// Turns a JSON Schema into a tree of fields, each of a `kind` that has one control.

import { capital, humanise, range } from "../lib/words.js";

const MOST_NUMBERS_AS_CHOICES = 12;
const LONGEST_ONE_LINE = 400;

/** A field that is not `required` may be left blank, and is then left out of the command. */
export function fieldOf(schema, name = "", required = true) {
  const label = schema.description ?? schema.title ?? humanise(name);
  return { name, label, required, initial: schema.default, ...shapeOf(schema) };
}

/** Whether a person has anything to decide. */
export const asksAnything = (field) =>
  field.kind === "group"
    ? field.fields.some(asksAnything)
    : !["fixed", "entropy"].includes(field.kind);

function shapeOf(schema) {
  if ("const" in schema) return { kind: "fixed", value: schema.const };
  if (schema.enum) return choiceOf(optionsOf(schema), schema["x-widget"]);
  if (schema.anyOf) return unionOf(alternativesOf(schema));
  switch (schema.type) {
    case "boolean":
      return choiceOf(optionsOf({ enum: [true, false], "x-labels": ["yes", "no"] }));
    case "integer":
    case "number":
      return numberOf(schema);
    case "string":
      return textOf(schema);
    case "array":
      return listOf(schema);
    case "object":
      return groupOf(schema);
    case "null":
      return { kind: "fixed", value: null };
    default:
      return { kind: "fixed" };
  }
}

function optionsOf(schema) {
  return schema.enum.map((value, index) => ({
    key: JSON.stringify(value),
    value,
    label: capital(schema["x-labels"]?.[index] ?? humanise(value ?? "none")),
    hint: schema["x-hints"]?.[index],
  }));
}

function choiceOf(options, widget) {
  const [first] = options;
  if (options.length > 1) return { kind: "choice", options, widget };
  // A settled seat, card or entry tells the player something. A bare number or flag does not.
  const isBare =
    first.value === null || typeof first.value === "boolean" || first.label === first.key;
  const shown = isBare ? undefined : first.label;
  return { kind: "fixed", value: first.value, shown, hint: first.hint, widget };
}

const alternativesOf = (schema) => schema.anyOf?.flatMap(alternativesOf) ?? [schema];

function unionOf(alternatives) {
  const shapes = alternatives.filter((each) => each.type !== "null");
  const nullable = shapes.length < alternatives.length;
  if (shapes.length === 1 && ["string", "integer", "number"].includes(shapes[0].type)) {
    const shape = shapeOf(shapes[0]);
    if (shape.kind !== "choice" && shape.kind !== "fixed") return { ...shape, nullable };
  }
  const options = shapes.flatMap((each, index) => {
    const shape = shapeOf(each);
    if (each.enum) return optionsOf(each);
    if (shape.kind === "choice") return shape.options;
    const field = {
      name: "",
      label: nameOfAlternative(each, shape, shapes),
      required: true,
      ...shape,
    };
    return [{ key: `other-${index}`, label: field.label, field }];
  });
  if (nullable && !options.some((option) => option.value === null)) {
    options.unshift({ key: "null", value: null, label: "Leave blank" });
  }
  return { kind: "choice", options, widget: shapes.find((each) => each.enum)?.["x-widget"] };
}

function nameOfAlternative(schema, shape, all) {
  const { type, own } = schema.properties ?? {};
  const settled = [
    type?.const && humanise(type.const),
    shape.fields?.find((part) => part.shown)?.shown,
  ];
  if (settled.some(Boolean)) return settled.filter(Boolean).join(": ");
  if (own || schema.type === "string") return "Write my own";
  if (schema["x-widget"] === "strokes") return "Draw";
  return all.length > 1 ? "Something else" : "Fill this in";
}

function numberOf({ type, minimum, maximum, "x-widget": widget }) {
  if (widget === "version") return { kind: "version", minimum, maximum };
  const isWhole = type === "integer";
  if (isWhole && maximum - minimum < MOST_NUMBERS_AS_CHOICES) {
    return choiceOf(optionsOf({ enum: range(maximum - minimum + 1, minimum) }), "number");
  }
  return { kind: "number", minimum, maximum, isWhole };
}

function textOf(schema) {
  // Text that is marked as not being prose is only ever hashed into the table's chance.
  if (schema["x-prose"] === false) return { kind: "entropy" };
  return { kind: "text", most: schema.maxLength, isLong: schema.maxLength > LONGEST_ONE_LINE };
}

function listOf({ items, minItems: least = 0, maxItems: most = Infinity, ...schema }) {
  if (most === 0) return { kind: "fixed", value: [] };
  if (!items) return { kind: "fixed" };
  if (schema["x-widget"] === "strokes") {
    const { points, ink } = items.properties;
    return { kind: "strokes", most, mostPoints: points.maxItems, inks: ink.enum };
  }
  if (schema.uniqueItems && items.enum) {
    return { kind: "picks", options: optionsOf(items), widget: items["x-widget"], least, most };
  }
  return { kind: "list", item: fieldOf(items), least, most };
}

function groupOf({ properties = {}, required = [], "x-total": total }) {
  const parts = Object.entries(properties);
  if (total !== undefined) {
    const shares = parts.map(([name, { title, maximum }]) => ({ name, title, maximum }));
    return { kind: "budget", total, shares };
  }
  const fields = parts.map(([name, schema]) => {
    const field = fieldOf(schema, name, required.includes(name));
    // In a map that is keyed by seat or entry, `title` names the key.
    const isKeyed = schema.title && parts.every(([, each]) => each.title);
    return isKeyed ? { ...field, label: capital(schema.title) } : field;
  });
  return { kind: "group", fields };
}
