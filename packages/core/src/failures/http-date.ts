const FORMS = [
  // Sun, 06 Nov 1994 08:49:37 GMT
  /^(?<weekday>\w{3}), (?<day>\d\d) (?<month>\w{3}) (?<year>\d{4}) (?<time>\S{8}) GMT$/,
  // Sunday, 06-Nov-94 08:49:37 GMT
  /^(?<weekday>\w{3})\w+, (?<day>\d\d)-(?<month>\w{3})-(?<year>\d\d) (?<time>\S{8}) GMT$/,
  // Sun Nov  6 08:49:37 1994
  /^(?<weekday>\w{3}) (?<month>\w{3}) (?<day>[ \d]\d) (?<time>\S{8}) (?<year>\d{4})$/,
];

/** The milliseconds since 1970 of a date in one of HTTP's three forms, if it is a real one. */
export function parseHttpDate(text: string): number | undefined {
  const parts = FORMS.map((form) => form.exec(text)?.groups).find(Boolean);
  if (!parts) return undefined;
  const { weekday, day, month, year, time } = parts;
  const standard = `${weekday}, ${day!.replace(' ', '0')} ${month} ${fullYear(year!)} ${time} GMT`;
  const date = new Date(standard);
  return date.toUTCString() === standard ? date.getTime() : undefined;
}

/** HTTP puts a two-digit year at most 50 years ahead. */
function fullYear(year: string): number {
  const latest = new Date().getUTCFullYear() + 50;
  return year.length === 2 ? latest - ((latest - Number(year)) % 100) : Number(year);
}
