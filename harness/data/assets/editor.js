// Puts CodeMirror in the place of a text area, and keeps the two equal. Without it the text area does the job.
(() => {
  "use strict";

  const area = document.querySelector("textarea[data-editor]");
  if (!area) return;
  const language = area.form.elements.language;
  const modes = {
    c: "text/x-csrc", cpp: "text/x-c++src", csharp: "text/x-csharp", go: "text/x-go", java: "text/x-java",
    javascript: "text/javascript", pascal: "text/x-pascal", php: "text/x-php", python: "text/x-python",
    rust: "text/x-rustsrc", typescript: "application/typescript",
  };
  let tabLeaves = false;

  const editor = CodeMirror.fromTextArea(area, {
    theme: "site", lineNumbers: true, matchBrackets: true, indentUnit: 4, screenReaderLabel: area.labels[0].textContent,
    extraKeys: {
      Esc: () => { tabLeaves = true; },
      Tab: () => (tabLeaves ? CodeMirror.Pass : editor.execCommand(editor.somethingSelected() ? "indentMore" : "insertSoftTab")),
      "Shift-Tab": () => (tabLeaves ? CodeMirror.Pass : editor.execCommand("indentLess")),
    },
  });
  // Otherwise the default bindings would take the Tab that is meant to leave.
  delete CodeMirror.keyMap.basic.Tab;
  delete CodeMirror.keyMap.basic["Shift-Tab"];
  editor.on("focus", () => { tabLeaves = false; });
  editor.on("changes", () => {
    tabLeaves = false;
    editor.save();
    area.dispatchEvent(new Event("input", { bubbles: true }));
  });
  area.addEventListener("replace", (event) => {
    event.preventDefault();
    editor.setValue(event.detail);
    editor.clearHistory();
  });

  const setMode = () => editor.setOption("mode", modes[language.value] ?? null);
  language.addEventListener("change", setMode);
  setMode();
  new ResizeObserver(() => editor.refresh()).observe(editor.getWrapperElement());
  document.getElementById("editor-keys").hidden = false;
})();
