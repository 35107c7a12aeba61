// A link to hand to someone: as a QR code, and as text to copy.

import { html, useMemo, useRef, useState } from "../lib/html.js";
import { encode } from "../vendor/uqr/uqr.js";

const IS_LOOPBACK = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

function QrCode({ text, label }) {
  const { size, data } = useMemo(() => encode(text, { border: 3, ecc: "M" }), [text]);
  const squares = data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : "")));
  return html`
    <svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label="QR code: ${label}">
      <path d=${squares.join("")} />
    </svg>
  `;
}

export function CopyLink({ link, label, hint }) {
  const [isCopied, setCopied] = useState(false);
  const input = useRef();
  async function copy() {
    input.current.select();
    // The clipboard API is missing over plain HTTP.
    if (navigator.clipboard) await navigator.clipboard.writeText(link);
    else document.execCommand("copy");
    setCopied(true);
  }
  return html`
    ${hint && html`<p class="question">${hint}</p>`}
    <div class="inline-form">
      <input type="text" readonly value=${link} aria-label=${label} ref=${input} />
      <button onClick=${copy} aria-live="polite">${isCopied ? "Copied" : "Copy"}</button>
    </div>
  `;
}

export const Share = ({ link, label, code }) => html`
  <div class="share">
    <${QrCode} text=${link} label=${label} />
    <div class="stack">
      ${code && html`<p><span class="eyebrow">Code</span><strong class="code">${code}</strong></p>`}
      <${CopyLink} link=${link} label=${label} />
      ${
        IS_LOOPBACK &&
        html`<p class="hint">
          This address works only on this computer. For other devices, open the table by its network
          address.
        </p>`
      }
    </div>
  </div>
`;
