import { type Level, LEVELS } from "@wardroom/physics";
import { Bot, ChevronDown } from "lucide-react";
import type { ReactNode } from "react";

export const LEVEL_NAMES: Readonly<Record<Level, string>> = {
  random: "Random",
  easy: "Easy",
  normal: "Normal",
  hard: "Hard",
};

export function levelOf(text: string): Level | undefined {
  return LEVELS.find((level) => level === text);
}

export function LevelOptions(): ReactNode {
  return LEVELS.map((level) => (
    <option key={level} value={level}>
      {LEVEL_NAMES[level]}
    </option>
  ));
}

interface Props {
  label: string;
  /** Shown beside the icon. */
  children?: ReactNode;
  /** With no level, the bots leave. */
  onChoose: (level: Level | undefined) => void;
}

/** A small button that opens the browser's own list of levels. */
export function BotMenu({ label, children, onChoose }: Props): ReactNode {
  return (
    <span className="bot-menu button" title={label}>
      <Bot aria-hidden /> {children} <ChevronDown aria-hidden />
      <select aria-label={label} value="" onChange={({ target }) => onChoose(levelOf(target.value))}>
        <option value="" disabled>
          {label}
        </option>
        <LevelOptions />
        <option value="none">None</option>
      </select>
    </span>
  );
}
