// This device's Web Push subscription, and the service worker that receives for it.

import { AS_PERSON, get, post, remove } from "../lib/api.js";
import { recall, remember } from "../lib/storage.js";
import { whoAmI } from "../people/person.js";

const WORKER = "service-worker.js";
const NO_SERVICE =
  "This browser could not reach its notice service. An open tab still shows your move.";

let registration;

/** Why notices cannot come here, if they cannot: insecure, uninstalled, unable or blocked. */
export function obstacle() {
  if (!isSecureContext) return "insecure";
  // An iPhone or iPad has push only in a page that was added to its Home Screen.
  if (!window.PushManager) return navigator.standalone === false ? "uninstalled" : "unable";
  if (!navigator.serviceWorker || !window.Notification) return "unable";
  return Notification.permission === "denied" ? "blocked" : undefined;
}

function register() {
  const policy = { createScriptURL: () => WORKER };
  const trusted = window.trustedTypes?.createPolicy("service-worker", policy) ?? policy;
  return navigator.serviceWorker.register(trusted.createScriptURL(WORKER));
}

async function manager() {
  await (registration ??= register());
  return (await navigator.serviceWorker.ready).pushManager;
}

const base64url = (buffer) =>
  btoa(String.fromCharCode(...new Uint8Array(buffer)))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

async function subscribe(person) {
  const [push, { public_key }] = await Promise.all([manager(), get("v1/push-key")]);
  const old = await push.getSubscription();
  if (old && base64url(old.options.applicationServerKey) !== public_key) await old.unsubscribe();
  const made = await push
    .subscribe({ userVisibleOnly: true, applicationServerKey: public_key })
    .catch(() => {
      throw new Error(NO_SERVICE);
    });
  await post("v1/me/push", AS_PERSON, made.toJSON());
  remember("push", person.id);
}

/** Whether this device's person asked for notices. Whoever signs in next has not. */
export function isOn() {
  const asker = recall("push");
  const isAllowed = !obstacle() && Notification.permission === "granted";
  return isAllowed && Boolean(asker) && asker === recall("person")?.id;
}

/** To be called straight from a tap, since only then may a page ask. */
export async function turnOn() {
  if ((await Notification.requestPermission()) === "granted") await subscribe(await whoAmI());
}

export async function turnOff() {
  await remove("v1/me/push", AS_PERSON);
  remember("push", undefined);
  await (await (await manager()).getSubscription())?.unsubscribe();
}

/** A subscription can lapse or change unannounced, so each visit sends it again. */
export async function startWorker() {
  if (!navigator.serviceWorker) return;
  navigator.serviceWorker.onmessage = ({ data }) => location.assign(data.open);
  await (registration ??= register());
  const person = isOn() && (await whoAmI());
  if (person && isOn()) await subscribe(person);
}

/** Takes down the notice for a table that the player is looking at. */
export async function clearNotice(id) {
  if (!isOn() || document.hidden) return;
  const shown = await (await navigator.serviceWorker.ready).getNotifications({ tag: id });
  for (const notice of shown) notice.close();
}
