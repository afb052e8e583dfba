// Today's Daily shot, with the tries that count, and a calendar of earlier days.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { LevelData } from "../../levels/level.ts";
import type { Try } from "../../levels/record.ts";
import { Badge, Button } from "../../widgets/buttons.tsx";
import { Sheet } from "../../widgets/frames.tsx";
import { useWords } from "../../widgets/words.ts";
import { clock, dailyDay, hour } from "../figures.ts";
import { Go } from "../parts.tsx";
import { GlyphTool, Stars } from "./parts.tsx";
import { Picture } from "./picture.tsx";

interface DailyProps {
  date: number;
  /** The earliest that there is. */
  firstDate: number;
  level: LevelData;
  tries: Try[];
  left: number;
  streak: number;
  ends: number;
  secondsLeft: number;
  starsOn(date: number): number;
  onPlay(date: number): void;
  onShare(): void;
}

function Calendar({ date, firstDate, starsOn, onPlay }: DailyProps): VNode {
  const t = useWords();
  const monthOf = (seed: number) => Math.floor(seed / 10000) * 12 + (Math.floor(seed / 100) % 100) - 1;
  const [month, show] = useState(monthOf(date));
  const year = Math.floor(month / 12);
  const at = (day: number) => new Date(Date.UTC(year, month % 12, day));
  const named = (day: number, options: Intl.DateTimeFormatOptions) =>
    at(day).toLocaleDateString(t.locale, { ...options, timeZone: "UTC" });
  const blanks = (at(1).getUTCDay() + 6) % 7;
  const length = new Date(Date.UTC(year, (month % 12) + 1, 0)).getUTCDate();
  function cell(day: number): VNode {
    const seed = year * 10000 + ((month % 12) + 1) * 100 + day;
    const stars = starsOn(seed);
    return (
      <Button
        key={day}
        class={seed === date ? "day today" : "day"}
        style={{ gridColumnStart: day === 1 ? blanks + 1 : undefined }}
        disabled={seed > date || seed < firstDate}
        aria-label={`${dailyDay(t, seed)}, ${t("tricks.stars", { count: stars })}`}
        onClick={() => onPlay(seed)}
      >
        <span>{String(day)}</span>
        {stars > 0 && <Stars count={stars} />}
      </Button>
    );
  }
  return (
    <div class="calendar">
      <div class="row">
        <GlyphTool
          name="earlier"
          label={t("daily.earlier")}
          aria-disabled={month <= monthOf(firstDate) || undefined}
          onClick={() => show(Math.max(month - 1, monthOf(firstDate)))}
        />
        <h3>{named(1, { month: "long", year: "numeric" })}</h3>
        <GlyphTool
          name="later"
          label={t("daily.later")}
          aria-disabled={month >= monthOf(date) || undefined}
          onClick={() => show(Math.min(month + 1, monthOf(date)))}
        />
      </div>
      <div class="days">
        {[1, 2, 3, 4, 5, 6, 7].map((day) => (
          <small key={`name ${day}`} aria-hidden="true">
            {named(day - blanks, { weekday: t.locale.startsWith("ru") ? "short" : "narrow" })}
          </small>
        ))}
        {Array.from({ length }, (_, index) => cell(index + 1))}
      </div>
      <small class="dim">{t("daily.aboutEarlier")}</small>
    </div>
  );
}

export function Daily(props: DailyProps): VNode {
  const t = useWords();
  const { date, tries, left, streak } = props;
  function slot(index: number): VNode {
    const made = tries[index];
    const text = made?.targets ? t("daily.broken", made) : t(made ? "daily.givenUp" : "daily.unused");
    return (
      <li key={index} class={made ? "" : "dim"}>
        {made?.stars ? <Stars count={made.stars} /> : text}
      </li>
    );
  }
  return (
    <Sheet
      title={t("title.dailyShot")}
      beside={streak > 0 && <Badge tone="gold">{t("common.streak", { days: streak })}</Badge>}
    >
      <div class="daily-shot">
        <div class="present">
          <h3>{dailyDay(t, date)}</h3>
          <Picture level={props.level} />
          <ol class="tries" aria-label={t("daily.tries")}>
            {[0, 1, 2].map(slot)}
          </ol>
          <div class="row">
            <Go
              label={t(left > 0 ? "common.play" : "daily.practise")}
              detail={left > 0 ? t("daily.left", { left }) : undefined}
              onClick={() => props.onPlay(date)}
            />
            {tries.length > 0 && <Button onClick={props.onShare}>{t("common.share")}</Button>}
          </div>
          <small class="dim">
            {t("daily.next", { wait: clock(60 * props.secondsLeft), time: hour(t, props.ends) })}
          </small>
        </div>
        <Calendar {...props} />
      </div>
    </Sheet>
  );
}
