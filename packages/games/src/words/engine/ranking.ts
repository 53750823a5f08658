import type { Play } from "../kit.ts";

/** Keeps the best plays, up to a limit. Of equal ones, the first found comes first. Grouping them spares a sort. */
export class Ranking {
  /** A play must score more than this to be kept. */
  floor = -Infinity;
  private readonly byScore = new Map<number, Play[]>();
  private count = 0;

  constructor(private readonly limit: number) {}

  add(play: Play): void {
    const equals = this.byScore.get(play.score);
    if (equals) equals.push(play);
    else this.byScore.set(play.score, [play]);
    if (++this.count >= this.limit * 1.5) this.trim();
  }

  bestFirst(): Play[] {
    if (this.count > this.limit) this.trim();
    const plays = new Array<Play>(this.count);
    let rank = 0;
    for (const [, equals] of this.groups()) for (const play of equals) plays[rank++] = play;
    return plays;
  }

  private groups(): [number, Play[]][] {
    return [...this.byScore].sort((a, b) => b[0] - a[0]);
  }

  private trim(): void {
    this.count = 0;
    for (const [score, equals] of this.groups()) {
      equals.length = Math.min(equals.length, this.limit - this.count);
      this.count += equals.length;
      if (equals.length === 0) this.byScore.delete(score);
      else this.floor = score;
    }
  }
}
