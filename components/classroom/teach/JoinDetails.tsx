import type { ReactNode } from "react";
import type { Class } from "@/lib/server/groups";
import { QrCode } from "./QrCode";

export type Joinable = { taught: Class; base: string };

export const joinLinkOf = ({ taught, base }: Joinable): string => `${base}/join/${taught.joinKey}`;

export function JoinDetails({ taught, base }: Joinable): ReactNode {
  return (
    <div className="way-in">
      <QrCode link={joinLinkOf({ taught, base })} />
      <p>
        Or go to <strong>{new URL(base).host}/class</strong> and type{" "}
        <span className="join-code">
          {taught.joinCode.slice(0, 4)}-{taught.joinCode.slice(4)}
        </span>
      </p>
    </div>
  );
}
