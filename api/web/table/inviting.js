// The links that lead to a table: for players, for watchers, and for one's own other device.

import { AS_PERSON, post } from "../lib/api.js";
import { html, useState } from "../lib/html.js";
import { placeAt, updatePlace } from "../lib/places.js";
import { linkTo } from "../lib/route.js";
import { useAttempt, useLoad } from "../lib/tasks.js";
import { AddDevice } from "../people/devices.js";
import { readInvitation } from "../people/joining.js";
import { Confirm } from "../ui/confirm.js";
import { Loading, Refusal } from "../ui/page.js";
import { Share } from "../ui/share.js";
import { useTable } from "./context.js";

const LABELS = { join: "Invitation link", watch: "Link for watchers" };

/** The server keeps only hashes of codes, so a host who has none on this device gets new ones. */
export function Invite({ to }) {
  const { place, token, view, onPlaceChange } = useTable();
  const code = place.codes[to];
  async function makeCodes(revoke) {
    const { join_code, watch_code } = await post(`${place.url}/codes`, token, { revoke });
    updatePlace(place.id, { codes: { join: join_code, watch: watch_code } });
    onPlaceChange();
  }
  const { attempt, busy, problem } = useAttempt();
  // The host may have changed the codes since this device was given one.
  useLoad(async () => {
    const problem = code && (await readInvitation(code).catch((problem) => problem));
    if (problem?.status !== 404 || placeAt(place.id)?.codes[to] !== code) return;
    updatePlace(place.id, { codes: { ...placeAt(place.id).codes, [to]: undefined } });
    onPlaceChange();
  }, []);
  const isWanted = !code && to === "join";
  const first = useLoad(async () => isWanted && makeCodes(false), [isWanted]);
  if (isWanted) return html`<${Loading} problem=${first.problem} />`;
  if (!code) {
    return html`
      <${Refusal} problem=${problem} />
      <button aria-busy=${busy} onClick=${() => attempt(() => makeCodes(false))}>
        Make a link
      </button>
    `;
  }
  return html`
    <${Share} key=${code} link=${linkTo("join", code)} label=${LABELS[to]} code=${code} />
    ${
      view.you.host &&
      html`<${Confirm} label="Change the codes" yes="Make new codes" onYes=${() => makeCodes(true)}>
        <p>The old links for players and watchers stop working. Whoever has used one stays.</p>
      <//>`
    }
  `;
}

const PrivateLink = ({ place: { game, id, codes }, token }) => html`
  <p class="notice">This link is your place at the table. Whoever has it can play as you.</p>
  <${Share}
    link=${linkTo("seat", game, id, token, codes.join ?? "", codes.watch ?? "")}
    label="Private link"
  />
`;

/** A person's seat has no token on this device. Joining again gives it one. */
export function MoveToAnotherDevice() {
  const { place, token } = useTable();
  const [seatToken, setSeatToken] = useState();
  const { attempt, busy, problem } = useAttempt();
  if (token !== AS_PERSON) return html`<${PrivateLink} ...${{ place, token }} />`;
  const makeLink = async () => {
    const joined = await post("v1/join", AS_PERSON, { code: place.codes.join, name: "Me" });
    setSeatToken(joined.token);
  };
  return html`
    <p>A device that you add has all your tables, and this one keeps them too.</p>
    <${AddDevice} />
    ${
      seatToken
        ? html`<${PrivateLink} place=${place} token=${seatToken} />`
        : place.codes.join &&
          html`<button aria-busy=${busy} onClick=${() => attempt(makeLink)}>
            Make a link to this seat alone
          </button>`
    }
    <${Refusal} problem=${problem} />
  `;
}
