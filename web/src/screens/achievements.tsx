// The list of achievements, and the news of what a run has earned.

import type { ComponentChild, VNode } from "preact";
import type { Translator } from "../messages.ts";
import { Button } from "../widgets/buttons.tsx";
import { Sheet } from "../widgets/frames.tsx";
import { Icon } from "../widgets/icon.tsx";
import type { Headline } from "../widgets/notices.tsx";
import { useWords } from "../widgets/words.ts";
import { day } from "./figures.ts";
import { achievementWords } from "./things.tsx";

/** Achievements by id, and the names of the ships and the difficulty that have opened. */
export interface News {
  achievements: string[];
  ships: string[];
  difficulty?: number;
}

const listed = ({ locale }: Translator, items: string[]) => new Intl.ListFormat(locale).format(items);

function names(t: Translator, ids: string[]): string {
  const all = ids.map((id) => achievementWords(t, id, "name"));
  return listed(t, all.length > 3 ? [...all.slice(0, 2), t("earned.more", { count: all.length - 2 })] : all);
}

const headline = (t: Translator, ids: string[]) =>
  t("earned.news", { count: ids.length, names: names(t, ids) });

function opened(t: Translator, { ships, difficulty }: News): string {
  const things = difficulty ? [...ships, t("earned.difficulty", { difficulty })] : ships;
  return things.length > 0 ? t("earned.opened", { things: listed(t, things) }) : "";
}

/** One notice for all that came at once, as a victory may bring five. */
export function newsNotice(t: Translator, news: News): [text: string, Headline] {
  const [first = "", second] = news.achievements;
  const text = opened(t, news) || (second ? "" : achievementWords(t, first, "text"));
  return [text, { icon: "star", text: headline(t, news.achievements) }];
}

/** For the results. Each part leads to where it can be seen. */
export function Earned(props: News & { onAchievements(): void; onHangar(): void }): ComponentChild {
  const t = useWords();
  const [ids, things] = [props.achievements, opened(t, props)];
  if (ids.length === 0 && !things) return null;
  return (
    <div class="row earnings">
      {ids.length > 0 && (
        <Button aria-label={headline(t, ids)} onClick={props.onAchievements}>
          <Icon name="star" />
          {names(t, ids)}
        </Button>
      )}
      {things && <Button onClick={props.onHangar}>{things}</Button>}
    </div>
  );
}

interface Achievement {
  id: string;
  earnedAt: number | undefined;
  /** The names of the ships that it opens. */
  opens: string[];
}

export function Achievements({ all }: { all: Achievement[] }): VNode {
  const t = useWords();
  const have = all.filter(({ earnedAt }) => earnedAt !== undefined).length;
  const item = ({ id, earnedAt, opens }: Achievement) => (
    <li key={id} class={earnedAt === undefined ? "option unearned" : "option earned"}>
      <b>
        <Icon name="star" />
        {achievementWords(t, id, "name")}
        {earnedAt !== undefined && (
          <small>
            <span class="unseen">{`${t("earned.on")} `}</span>
            {day(t, earnedAt)}
          </small>
        )}
      </b>
      <span>{achievementWords(t, id, "text")}</span>
      {opens.map((ship) => (
        <small key={ship}>{t("earned.opens", { ship })}</small>
      ))}
    </li>
  );
  const count = <p class="caps">{t("earned.count", { have, all: all.length })}</p>;
  return (
    <Sheet reading title={t("common.achievements")} beside={count}>
      <ul class="options">{all.map(item)}</ul>
    </Sheet>
  );
}
