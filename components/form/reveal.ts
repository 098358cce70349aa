/** Scrolls to a field or a group and focuses it. For one that `isNew`, typing can start at once. */
export function reveal(form: HTMLElement, pointer: string, isNew: boolean): void {
  const places = [...form.querySelectorAll<HTMLElement>("[data-place]")];
  const place = places.find(({ dataset }) => dataset.place === pointer) ?? form;
  const firstField = isNew && place.matches(".form-tool") ? place.querySelector("input") : null;
  const element = firstField ?? place;
  element.focus({ preventScroll: true });
  if (isNew && element instanceof HTMLInputElement) element.select();

  const notes = document.getElementById(element.getAttribute("aria-describedby") ?? "");
  // The last of these wins if they do not all fit.
  const row = isNew ? element.closest(".form-row") : null;
  const isTall = element.offsetHeight > window.innerHeight / 2;
  for (const part of [row, notes]) part?.scrollIntoView({ block: "nearest" });
  if (isTall && notes) return;
  element.scrollIntoView({ block: isTall ? "start" : "nearest" });
}
