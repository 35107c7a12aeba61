// A form's controls, with a refusal shown under the field that it means.

import { html, useEffect, useRef } from "../lib/html.js";
import { Refusal } from "../ui/page.js";
import { Control } from "./controls.js";
import { asksAnything } from "./fields.js";
import { Surroundings } from "./surroundings.js";

/** As much of a path as leads to a control. */
function pathWithin(field, [name, ...rest]) {
  const part = field.kind === "group" && field.fields.find((each) => each.name === name);
  return part && asksAnything(part) ? [name, ...pathWithin(part, rest)] : [];
}

export function Questions({ root, draft, onChange, problem, ...surroundings }) {
  const box = useRef();
  const atFault = pathWithin(root, problem?.field?.split(".") ?? []).join(".");
  useEffect(() => {
    const refusal = problem && box.current.querySelector(".refusal");
    const control = box.current.querySelector(
      ".field:has(+ .refusal) :is(input, textarea, select)",
    );
    if (box.current.closest("form").contains(document.activeElement)) control?.focus();
    refusal?.scrollIntoView({ block: "nearest" });
  }, [problem]);
  return html`
    <div class="questions" ref=${box}>
      <${Surroundings.Provider} value=${{ ...surroundings, problem, atFault }}>
        <${Control} field=${root} path="" draft=${draft} onChange=${onChange} />
      <//>
      ${!atFault && html`<${Refusal} problem=${problem} />`}
    </div>
  `;
}
