/** As a stopwatch shows it: 4:07, or 1:04:07. */
export function formatSeconds(total: number): string {
  const [hours, minutes, seconds] = [total / 3600, (total / 60) % 60, total % 60].map(Math.floor);
  const two = (value: number | undefined): string => String(value).padStart(2, "0");
  return hours ? `${hours}:${two(minutes)}:${two(seconds)}` : `${minutes}:${two(seconds)}`;
}

export function formatNumber(value: number): string {
  return value.toLocaleString("en");
}
