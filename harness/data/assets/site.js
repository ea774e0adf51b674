// What all pages share. Every form also works without it.
const gabarito = (() => {
  "use strict";

  const parse = (html) => new DOMParser().parseFromString(html, "text/html");
  const shown = new Map([...document.querySelectorAll("[data-live]")].map((part) => [part.id, part.cloneNode(true).innerHTML]));
  let timer;
  let asked = 0;

  /** Takes from a newer copy of the page each live part that has changed. */
  function update(newer) {
    asked += 1;
    for (const part of document.querySelectorAll("[data-live]")) {
      const fresh = newer.getElementById(part.id);
      if (!fresh || fresh.innerHTML === shown.get(part.id)) continue;
      shown.set(part.id, fresh.innerHTML);
      const label = (details) => `${details.closest("[id]").id} ${details.firstElementChild.textContent}`;
      const opened = new Set([...part.querySelectorAll("details[open]")].map(label));
      const focused = part.contains(document.activeElement) && document.activeElement !== part ? document.activeElement : null;
      part.replaceChildren(...document.importNode(fresh, true).childNodes);
      part.dispatchEvent(new Event("replaced", { bubbles: true }));
      for (const details of part.querySelectorAll("details")) details.open ||= opened.has(label(details));
      if (!focused) continue;
      const twin = [...part.querySelectorAll(focused.tagName)].find((one) => one.textContent === focused.textContent);
      (twin ?? part).focus({ preventScroll: true });
    }
    watch();
  }

  /** The server says, in `data-again`, whether more is to come and how soon to ask. */
  function watch(atLeast = 0) {
    clearTimeout(timer);
    const waits = [...document.querySelectorAll("[data-again]")].map((one) => Number(one.dataset.again));
    if (waits.length > 0) timer = setTimeout(refresh, Math.max(Math.min(...waits), atLeast));
  }

  async function refresh() {
    if (document.hidden) return;
    const mine = ++asked;
    try {
      const response = await fetch(location.pathname + location.search, { headers: { "X-Refresh": "1" } });
      const html = await response.text();
      if (response.redirected || [401, 403, 404].includes(response.status) || mine !== asked) return;
      if (!response.ok) throw new Error(response.statusText);
      update(parse(html));
    } catch {
      // The server may be restarting.
      watch(2000);
    }
  }

  const bytesIn = (form) => [...form.querySelectorAll("input[type=file]")].flatMap((input) => [...input.files]).reduce((sum, file) => sum + file.size, 0);

  let hasEditedFiles = document.querySelector("#files[data-unsaved]") !== null;
  document.getElementById("files")?.addEventListener("input", () => { hasEditedFiles = true; });

  document.addEventListener("submit", (event) => {
    const form = event.target;
    const { confirm: question, mostMib, sayLarge, unlessEdited, stays } = form.dataset;
    if (event.defaultPrevented || form.method !== "post") return;
    const objection = mostMib && bytesIn(form) > mostMib * 2 ** 20 ? sayLarge.replace("{limit}", mostMib) : hasEditedFiles && unlessEdited;
    if (objection) alert(objection);
    if (objection || form.hasAttribute("aria-busy") || (question && !confirm(question))) return event.preventDefault();
    if (stays === undefined) form.setAttribute("aria-busy", true);
  });
  addEventListener("pageshow", () => document.querySelectorAll("form[aria-busy]").forEach((form) => form.removeAttribute("aria-busy")));

  for (const button of document.querySelectorAll("[data-print]")) {
    button.hidden = false;
    button.addEventListener("click", () => print());
  }
  for (const select of document.querySelectorAll("[data-guess-zone]")) {
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    // A browser may know a zone by an older name, such as America/Buenos_Aires.
    const isOwn = (timeZone) => {
      try {
        return new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone === zone;
      } catch {
        return false;
      }
    };
    const names = [...select.options].map((option) => option.value);
    select.value = names.includes(zone) ? zone : (names.find(isOwn) ?? select.value);
  }
  document.getElementById("problem")?.focus();
  document.addEventListener("visibilitychange", () => watch());
  watch();
  return { parse, update, bytesIn };
})();
