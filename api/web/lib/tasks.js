// Hooks for work that takes time and may fail.

import { useEffect, useState } from "./html.js";

/** Loads whenever `inputs` change. The last `data` stays until the next has come. */
export function useLoad(load, inputs) {
  const [state, setState] = useState({});
  useEffect(() => {
    let isWanted = true;
    load().then(
      (data) => isWanted && setState({ data }),
      (problem) => isWanted && setState({ problem }),
    );
    return () => (isWanted = false);
  }, inputs);
  return state;
}

/** Runs what a person asked for, once at a time, and keeps the problem to show beside it. */
export function useAttempt() {
  const [{ busy, problem }, setState] = useState({ busy: false });
  async function attempt(work) {
    if (busy) return;
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false });
    } catch (problem) {
      setState({ busy: false, problem });
    }
  }
  return { attempt, busy, problem };
}
