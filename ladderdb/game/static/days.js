// Days are the player's own, wherever they are, and are written as 2027-03-01.

const MS_A_MINUTE = 60_000;
const MS_A_DAY = 86_400_000;

export const dayNumber = (day) => Date.parse(day) / MS_A_DAY;

const dayAt = (time) => new Date(time).toISOString().slice(0, 10);

export const isDay = (text) => !Number.isNaN(Date.parse(text)) && dayAt(Date.parse(text)) === text;

export const dayOfNumber = (number) => dayAt(number * MS_A_DAY);

export const dayBefore = (day) => dayAt(Date.parse(day) - MS_A_DAY);

export function today() {
  const now = new Date();
  return dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export const yesterday = () => dayBefore(today());

export function minutesToMidnight() {
  const now = new Date();
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  return Math.ceil((midnight - now) / MS_A_MINUTE);
}
