// The room between matches: its link and code, who is there, and what they will play.

import type { VNode } from "preact";
import { Button, PlayerName } from "../../widgets/buttons.tsx";
import { useLinkField } from "../../widgets/copying.tsx";
import { Screen } from "../../widgets/frames.tsx";
import { NameField, type NameFieldProps } from "../../widgets/name-field.tsx";
import { useWords } from "../../widgets/words.ts";
import { Go } from "../parts.tsx";
import { CrewList, type CrewProps } from "./crew.tsx";
import { Privacy, type PrivacyProps } from "./privacy.tsx";
import { TermsChoice, type TermsProps } from "./terms.tsx";

export type Situation =
  "reconnecting" | "underWay" | "atDoor" | "allHere" | "alone" | "first" | { host: string };

interface LobbyProps {
  code: string;
  link: string;
  /** Sending the link is the next thing to do. */
  inviting: boolean;
  situation: Situation;
  launch: "start" | "rejoin" | "watch" | false;
  name: NameFieldProps;
  crew: CrewProps;
  terms: TermsProps;
  privacy: PrivacyProps;
  say(text: string): void;
  onLaunch(): void;
  onLeave(): void;
  onUpdate?(): void;
}

function Invitation({ code, link, inviting, say }: LobbyProps): VNode {
  const t = useWords();
  const [field, copy] = useLinkField(link, t("lobby.link"), say);
  const share = () =>
    navigator
      .share({ text: t("lobby.invitation"), url: link })
      .catch((error: Error) => error.name === "AbortError" || copy());
  return (
    <div class="invitation">
      <p class="caps">{t("lobby.code")}</p>
      <p class="room-code" translate={false} dir="ltr">
        {code}
      </p>
      {/* A link to a file on this disk, or to a frame with no address, would be of no use to anyone else. */}
      {/^https?:/.test(link) && (
        <div class="row">
          {field}
          <Button first={inviting} onClick={copy}>
            {t("link.copy")}
          </Button>
          {"share" in navigator && <Button onClick={share}>{t("common.share")}</Button>}
        </div>
      )}
      {/^https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/.test(link) && (
        <small class="dim">{t("lobby.onlyHere")}</small>
      )}
    </div>
  );
}

export function Lobby(props: LobbyProps): VNode {
  const t = useWords();
  const { situation, launch, onUpdate } = props;
  return (
    <Screen kind="sheet" label={t("lobby.heading")}>
      <div class="page">
        <div class="heading">
          <h2>{t("lobby.heading")}</h2>
          <Button onClick={props.onLeave}>{t("lobby.leave")}</Button>
        </div>
        <div class="scroll lobby">
          <section class="situation">
            <div class="room-status" role="status">
              {typeof situation === "string" ? (
                t(`lobby.now.${situation}`)
              ) : (
                <span>{t("lobby.waitingFor", { name: () => <PlayerName name={situation.host} /> })}</span>
              )}
            </div>
            <div class="remedy">{onUpdate && <Button onClick={onUpdate}>{t("remedy.reload")}</Button>}</div>
          </section>
          <div>
            <Invitation {...props} />
            <CrewList {...props.crew} />
            <Privacy {...props.privacy} />
          </div>
          <div>
            <NameField {...props.name} />
            <TermsChoice {...props.terms} />
            <div class="launcher">
              {launch && <Go label={t(`lobby.launch.${launch}`)} onClick={props.onLaunch} />}
            </div>
          </div>
        </div>
      </div>
    </Screen>
  );
}
