// Hooks for work that takes time and may fail.

import { useEffect, useRef, useState } from "./html.js";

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
  const isRunning = useRef(false);
  async function attempt(work) {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false });
    } catch (problem) {
      setState({ busy: false, problem });
    }
    isRunning.current = false;
  }
  return { attempt, busy, problem, forgetProblem: () => problem && setState({ busy }) };
}

export function useRedraw() {
  const [, setState] = useState();
  return () => setState({});
}

/** Draws again every so often, or never if `ms` is false. */
export function useTicking(ms) {
  const redraw = useRedraw();
  useEffect(() => {
    const ticking = ms && setInterval(redraw, ms);
    return () => clearInterval(ticking);
  }, [ms]);
}

/** Calls the latest `listener` for as long as the component is on the page. */
export function useListener(target, type, listener) {
  const latest = useRef();
  latest.current = listener;
  useEffect(() => {
    const hear = (event) => latest.current(event);
    target.addEventListener(type, hear);
    return () => target.removeEventListener(type, hear);
  }, [target, type]);
}
