/** A change that a button makes, and that may take a while. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { Change } from "../protocol.ts";
import { useConnection } from "./connection.ts";

export interface Action {
  readonly isBusy?: boolean;
  readonly refusal?: string;
  /** Gives whether the change was made. */
  take(change: Change): Promise<boolean>;
  forgetRefusal(): void;
}

export function useAction(): Action {
  const connection = useConnection();
  const [state, setState] = useState<Pick<Action, "isBusy" | "refusal">>({});
  const isGone = useRef(false);
  useEffect(
    () => () => {
      isGone.current = true;
    },
    [],
  );

  async function take(change: Change): Promise<boolean> {
    if (state.isBusy) return false;
    setState({ isBusy: true });
    try {
      connection.say({ text: await connection.change(() => change) });
      setState({});
      return true;
    } catch (error) {
      const refusal = (error as Error).message;
      if (isGone.current) connection.say({ text: refusal, isError: true });
      else setState({ refusal });
      return false;
    }
  }

  return { ...state, take, forgetRefusal: () => setState({ isBusy: state.isBusy }) };
}
