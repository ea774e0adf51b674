// The editor's form: runs and hands in without leaving the page.
(() => {
  "use strict";

  const form = document.getElementById("work");
  const { files, input, once, use } = form.elements;
  const said = document.getElementById("said");
  const pageToken = once.value;

  // Files that have just been chosen take the place of those that were sent before.
  function showFiles() {
    document.getElementById("sent").hidden = files.files.length > 0;
    if (files.files.length > 0) use.value = "files";
  }
  files.addEventListener("change", showFiles);
  files.addEventListener("cancel", showFiles);

  function complain(text) {
    said.textContent = text;
    said.hidden = !text;
  }

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.hasAttribute("aria-busy")) return;
    const usesFiles = use.value === "files";
    if (usesFiles && gabarito.bytesIn(form) > form.dataset.mostBytes) return complain(form.dataset.sayLarge.replace("{limit}", form.dataset.mostBytes / 2 ** 20));
    const isRun = event.submitter?.id === "run-button";
    const body = new FormData(form);
    if (!usesFiles) body.delete("files");
    complain("");
    form.setAttribute("aria-busy", true);
    try {
      const response = await fetch(isRun ? event.submitter.formAction : form.action, { method: "POST", body, headers: { "X-Refresh": "1" } });
      const page = gabarito.parse(await response.text());
      if (page.getElementById("work")) gabarito.update(page);
      if (!response.ok) return complain(page.getElementById("problem")?.textContent ?? form.dataset.sayUnsent);
      // Only now: if the answer was lost, sending again must not make a second attempt.
      if (!isRun) once.value = `${pageToken}-${Date.now()}`;
      // The server has them now. A browser would refuse to send them again once they have changed.
      if (usesFiles) {
        files.value = "";
        showFiles();
      }
      const part = document.getElementById(isRun ? "run" : "latest");
      part.focus({ preventScroll: true });
      part.scrollIntoView({ block: isRun ? "nearest" : "start" });
    } catch {
      complain(form.dataset.sayUnsent);
    } finally {
      form.removeAttribute("aria-busy");
    }
  });

  /** Beside each failing input that is plain text, a button that runs the program on it. */
  function offerInputs() {
    for (const link of document.querySelectorAll("#latest .example a[download]:only-child")) {
      const bytes = Uint8Array.from(atob(link.href.split(",")[1]), (letter) => letter.charCodeAt(0));
      const text = new TextDecoder().decode(bytes);
      if (/[^\P{C}\n\t]|\ufffd/u.test(text)) continue;
      const button = Object.assign(document.createElement("button"), { type: "button", textContent: form.dataset.sayTry });
      button.addEventListener("click", () => {
        input.value = text;
        document.getElementById("own").open = true;
        form.requestSubmit(document.getElementById("run-button"));
      });
      link.before(button, " ");
    }
  }

  document.getElementById("run").addEventListener("replaced", (event) => {
    if (document.activeElement === event.target) event.target.scrollIntoView({ block: "nearest" });
  });
  offerInputs();
  document.getElementById("latest").addEventListener("replaced", (event) => {
    offerInputs();
    document.getElementById("announcer").textContent = event.target.querySelector(".standing")?.textContent ?? "";
  });
})();
