// Shows a push as a notice, and opens its table on a tap. It caches nothing and answers no request,
// so a page is never older than its server.

const HEADLINES = {
  "turn.overdue": "Your move is overdue",
  "turn.nudged": "The table is waiting for you",
};
const PATIENCE_MS = 3_000;

addEventListener("install", () => skipWaiting());

async function titleOf(game) {
  try {
    const reply = await fetch(`v1/games/${game}`, { signal: AbortSignal.timeout(PATIENCE_MS) });
    return (await reply.json()).title;
  } catch {
    return undefined;
  }
}

// Every push must show something, even with the table in sight: Safari ends the subscription if not.
async function show({ type, data: { session, game } }) {
  const title = await titleOf(game);
  await registration.showNotification(HEADLINES[type] ?? "Your move", {
    body: title ? `In your game of ${title}` : "At one of your tables",
    icon: "web/icons/192.png",
    tag: session,
    renotify: true,
  });
}

/** A tab that is at another table is left there. */
async function openTable(id) {
  const url = `${registration.scope}#/table/${id}`;
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find((each) => each.url === url);
  if (!tab) return clients.openWindow(url);
  // A tab's `url` may be the one that it was loaded with.
  tab.postMessage({ open: url });
  return tab.focus();
}

addEventListener("push", (event) => event.waitUntil(show(event.data.json())));

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.tag));
});
