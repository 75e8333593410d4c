// A day is its date's digits, as 20311225. That is also the seed of its challenge.

export function dayOf(date: string): number {
  return Number(date.replaceAll("-", ""));
}

/** As `2031-12-25`. */
export function dateOf(day: number): string {
  return `${day}`.replace(/(\d\d)(\d\d)$/, "-$1-$2");
}

/** A count that goes up by one each day. Its years begin in March, so that a leap day comes last. */
export function dayCount(day: number): number {
  const [year, month] = dateOf(day).split("-").map(Number);
  const years = month < 3 ? year - 1 : year;
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  return 365 * years + leapDays + Math.floor((153 * ((month + 9) % 12) + 2) / 5) + day % 100;
}

/** From a time such as `2031-12-25T09:30:00.000Z` to midnight in UTC, rounded up. */
export function minutesLeftInDay(now: string): number {
  const [hours, minutes] = now.slice(11, 16).split(":").map(Number);
  return 60 * (24 - hours) - minutes;
}
