// Keeps what is typed. Each tab writes to a draft of its own, and remembers which in its session storage.
// A text is in local storage only until the server has it, so that none is left on a shared computer.
(() => {
  "use strict";

  const form = document.getElementById("work");
  const { code, language, tab, revision, once, token, use } = form.elements;
  const part = (id) => document.getElementById(id);
  const prefix = `${form.dataset.owner} ${form.dataset.draft} `;
  const current = () => ({ tab: tab.value, revision: Number(revision.value), language: language.value, code: code.value });
  const showDoubt = (doubt) => Object.assign(part("doubt"), { textContent: doubt, hidden: !doubt });
  let timer;
  let unsent;
  let begun = 0;
  let isOpening = false;
  let isLeaving = false;
  let isKeptHere = false;

  /** A browser may refuse its storage, or have it full. */
  function safely(action) {
    try {
      return action();
    } catch {
      return undefined;
    }
  }

  const remember = (memory) => safely(() => sessionStorage.setItem(prefix, JSON.stringify(memory)));
  let memory = safely(() => JSON.parse(sessionStorage.getItem(prefix))) ?? {};

  async function send(draft) {
    const isCurrent = () => draft.tab === tab.value && draft.revision === Number(revision.value);
    try {
      const response = await fetch(form.dataset.draft, { method: "POST", body: new URLSearchParams({ ...draft, token: token.value }) });
      if (!response.ok || response.redirected) throw new Error(response.statusText);
      const doubt = await response.text();
      const key = prefix + draft.tab;
      // The next page may have been made before this arrived.
      if (!isLeaving) safely(() => JSON.parse(localStorage.getItem(key)).revision === draft.revision && localStorage.removeItem(key));
      if (!isCurrent()) return;
      part("draft-state").textContent = form.dataset.saySaved;
      showDoubt(doubt);
    } catch {
      if (isCurrent()) part("draft-state").textContent = isKeptHere ? form.dataset.sayLocal : form.dataset.sayUnsaved;
      // A later text of the same draft is sent in its own turn.
      setTimeout(() => (draft.tab !== tab.value || isCurrent()) && send(draft), 5000);
    }
  }

  function save() {
    clearTimeout(timer);
    if (unsent) send(unsent);
    timer = unsent = undefined;
  }

  function changed() {
    if (isOpening) return;
    part("recovered").hidden = part("newer").hidden = true;
    isLeaving = false;
    part("draft-state").textContent = "";
    if (!code.value.trim()) return;
    revision.value = Number(revision.value) + 1;
    unsent = current();
    isKeptHere = safely(() => {
      localStorage.setItem(prefix + tab.value, JSON.stringify({ ...unsent, at: Date.now() / 1000 }));
      return true;
    });
    remember(memory = { tab: tab.value, revision: unsent.revision });
    timer ??= setTimeout(save, 2000);
  }

  function putInEditor(draft) {
    isOpening = true;
    if ([...language.options].some((option) => option.value === draft.language)) language.value = draft.language;
    language.dispatchEvent(new Event("change"));
    if (code.dispatchEvent(new CustomEvent("replace", { detail: draft.code, cancelable: true }))) code.value = draft.code;
    isOpening = false;
    showDoubt(draft.doubt ?? "");
  }

  function beginDraft() {
    tab.value = `${once.value}.${++begun}`;
    revision.value = 0;
  }

  /** The drafts that differ from the editor's text, and from each other. */
  function list(drafts) {
    const texts = new Set([code.value]);
    const items = drafts.filter((draft) => draft.code.trim() && !texts.has(draft.code) && texts.add(draft.code)).map((draft) => {
      const item = part("one-draft").content.firstElementChild.cloneNode(true);
      item.querySelector("summary").textContent = draft.label;
      item.querySelector("pre").textContent = draft.code;
      item.querySelector("button").addEventListener("click", () => {
        const before = { ...current(), label: form.dataset.sayWasInEditor };
        save();
        beginDraft();
        putInEditor(draft);
        changed();
        list([before, ...drafts]);
        use[0].focus();
      });
      return item;
    });
    form.querySelectorAll("#drafts .earlier").forEach((item) => item.remove());
    part("drafts").append(...items);
    part("drafts").hidden = items.length === 0;
  }

  function open() {
    const stored = [...form.querySelectorAll("#drafts .earlier")].map((item) => ({
      ...item.dataset, code: item.querySelector("pre").textContent, label: item.querySelector("summary").textContent,
    }));
    const local = safely(() => Object.keys(localStorage).filter((key) => key.startsWith(prefix)).map((key) => JSON.parse(localStorage[key]))) ?? [];
    local.sort((one, other) => other.at - one.at);
    const isAhead = (draft) => !stored.some((one) => one.tab === draft.tab && (one.revision > draft.revision || (one.code === draft.code && one.language === draft.language)));
    const ahead = local.filter(isAhead).map((draft) => ({ ...draft, label: form.dataset.sayFromBrowser }));
    const drafts = [...ahead, ...stored.filter((one) => !ahead.some((draft) => draft.tab === one.tab))];
    const own = drafts.find((draft) => draft.tab === memory.tab);
    const shown = own ?? ahead[0];

    // A tab that was duplicated has the memory of one that is still open, and must not write to its draft.
    beginDraft();
    if (own && memory.isFree) [tab.value, revision.value] = [own.tab, Math.max(own.revision, memory.revision)];
    remember(memory = { ...memory, isFree: false });
    if (shown && (shown.code !== code.value || shown.language !== language.value)) putInEditor(shown);
    isKeptHere = ahead.includes(shown);
    if (isKeptHere) use.value = "editor";
    part("recovered").hidden = !isKeptHere;
    if (shown) part("newer").hidden = isKeptHere || drafts[0].code === shown.code;
    list(drafts);
    for (const draft of local.reverse()) send(draft);
  }

  open();
  code.addEventListener("input", changed);
  language.addEventListener("input", changed);
  // The server stores the text that it runs as this tab's draft.
  form.addEventListener("submit", () => {
    save();
    remember(memory = { tab: tab.value, revision: Number(revision.value) });
  });
  document.addEventListener("visibilitychange", () => document.hidden && save());
  addEventListener("beforeunload", () => { isLeaving = true; });
  addEventListener("pagehide", () => remember({ ...memory, isFree: memory.tab === tab.value }));
  // A page that comes back from the browser's cache does not know what this tab has typed since.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
})();
