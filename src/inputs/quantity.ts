/** A number as people type it: with a unit, a decimal comma, or a minus that a phone made long. */
export interface Quantity {
  /** Two readings where the separator could mark decimals or thousands, as in 1,000. */
  readonly readings: readonly number[];
  /** In lower case and without spaces; empty if there is none. */
  readonly unit: string;
}

const QUANTITY =
  /^(?:±|\+\/?-|~)?\s*([+\-−–—]?)(\d{1,9}(?:[.,]\d{0,20})?|[.,]\d{1,20})([^\d.,]{0,20})$/;
const MAYBE_THOUSANDS = /^[1-9]\d{0,2}[.,]\d{3}$/;

export function readQuantity(text: string): Quantity | undefined {
  const [, sign, digits, unit = ""] = QUANTITY.exec(text.trim()) ?? [];
  if (digits === undefined) return undefined;
  const value = (sign === "" || sign === "+" ? 1 : -1) * Number(digits.replace(",", "."));
  return {
    readings: MAYBE_THOUSANDS.test(digits) ? [value, Math.round(value * 1000)] : [value + 0],
    unit: unit.toLowerCase().replace(/\s/g, ""),
  };
}
