// What the page needs to know of the events that every game shares.

const LIMITS = ["LineAdded", "VeilAdded"];
const SIGNALS = ["XCardRaised", "LightShown", "FastForwardAsked", ...LIMITS];
const OF_THE_TABLE = `
  Paused Resumed RatingSet Published Unpublished PublishingAgreed Rewound PaceSet PlayerRenamed
  HostChanged BotSeated SeatLeft SeatRetaken SeatGivenUp SeatReissued SeatPassedOn SeatClaimed
  ChapterTitled EpilogueAdded PronounsSet
`.split(/\s+/);

/** What stands in a text where words were deleted. */
export const STRUCK = "[removed]";

export const isSignal = (event) => SIGNALS.includes(event.data.type);

export const isTold = (event) => event.data.type !== "Hidden";

const isStruckLimit = (event) => LIMITS.includes(event.data.type) && !event.has_words;

/** Whether a player would want to read it, or might want to strike it. */
export const isWorthReading = (event) =>
  isTold(event) && !isStruckLimit(event) && (!event.quiet || event.has_words || isSignal(event));

/** After one of these, events that were read before it may read differently. */
export const changesWords = (event) =>
  /^Words(Struck|Erased|Expired|Amended)$/.test(event.data.type);

/** A rewind takes back the game, and leaves the seats, safety and editing as they are. */
const outlastsRewind = (event) =>
  isSignal(event) || changesWords(event) || OF_THE_TABLE.includes(event.data.type);

/** The versions that a rewind took back. A later rewind may bring some of them back again. */
export function undoneIn(events) {
  const undone = new Set();
  let keptUpTo = Infinity;
  for (const event of events.toReversed()) {
    if (event.version <= keptUpTo && event.data.type === "Rewound") keptUpTo = event.data.version;
    else if (event.version > keptUpTo && !outlastsRewind(event)) undone.add(event.version);
  }
  return undone;
}

/** The version at which a seat's last move began, or else the game did. */
export function lastMoveIn(events, seat) {
  const isMine = (event) => seat !== null && event.by === seat && event.version === event.cause;
  return events.findLast((event) => isMine(event) || event.data.type === "GameStarted")?.cause ?? 1;
}
