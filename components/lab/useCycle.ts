import { useEffect, useRef, useState } from "react";
import { judgeCall, type JudgedCall } from "@/lib/lab/arguments";
import { callsIn, type Exchange, type Model, type Question } from "@/lib/lab/model/model";
import { validateInWorker } from "./validate";

/** One request to the model and what came of it. `toolsText` is the text that its tools were read from. */
export type Round = {
  question: Question;
  exchange: Exchange;
  calls: JudgedCall[];
  toolsText: string;
};

type Cycle = {
  rounds: Round[];
  isWaiting: boolean;
  /** Asks after the `earlier` rounds, which take the place of all others. */
  ask: (model: Model, question: Question, toolsText: string, earlier: Round[]) => Promise<void>;
  cancel: () => void;
};

export function useCycle(): Cycle {
  const [rounds, setRounds] = useState<Round[]>([]);
  const [isWaiting, setIsWaiting] = useState(false);
  const asking = useRef<AbortController>(undefined);
  useEffect(() => () => asking.current?.abort(), []);

  const ask: Cycle["ask"] = async (model, question, toolsText, earlier) => {
    asking.current?.abort();
    const own = (asking.current = new AbortController());
    setRounds(earlier);
    setIsWaiting(true);
    try {
      const exchange = await model.ask(question, own.signal);
      const made = "parts" in exchange ? callsIn(exchange.parts) : [];
      const calls = await Promise.all(
        made.map((call) => judgeCall(call, question.tools, validateInWorker)),
      );
      if (!own.signal.aborted) setRounds([...earlier, { question, exchange, calls, toolsText }]);
    } catch (error) {
      if (!own.signal.aborted) throw error;
    } finally {
      if (asking.current === own) setIsWaiting(false);
    }
  };

  return { rounds, isWaiting, ask, cancel: () => asking.current?.abort() };
}
