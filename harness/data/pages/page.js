// Steps through games and runs, and unfolds the page for printing. Without it the page is still complete.
(() => {
  "use strict";

  // Makes the controls in `group` call `paint` with a step from 0 to `last`. It returns the step's name.
  function steer(group, last, deciding, paint) {
    const slider = group.querySelector("input");
    const buttons = group.querySelectorAll("button");
    let now = 0;
    const target = (go) => ({ first: 0, previous: Math.max(now - 1, 0), next: Math.min(now + 1, last), last, deciding })[go];

    function show(step) {
      slider.value = now = step;
      slider.setAttribute("aria-valuetext", paint(step));
      // A button that was really disabled would lose the keyboard's focus.
      for (const button of buttons) button.setAttribute("aria-disabled", target(button.dataset.go) === now);
    }

    const keys = { ArrowLeft: "previous", ArrowRight: "next", Home: "first", End: "last" };
    group.addEventListener("keydown", (event) => {
      if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      show(target(keys[event.key]));
    });
    slider.max = last;
    slider.addEventListener("input", () => show(slider.valueAsNumber));
    for (const button of buttons) {
      button.hidden = target(button.dataset.go) < 0;
      button.addEventListener("click", () => show(target(button.dataset.go)));
    }
    group.hidden = false;
    return show;
  }

  function enlivenRun(walk) {
    const list = walk.nextElementSibling;
    const rows = [...list.querySelectorAll("[data-call]")];
    const show = steer(walk, rows.length - 1, rows.findIndex((row) => row.matches(".lead")), (step) => {
      const values = new Map();
      for (const row of rows.slice(0, step + 1)) {
        // What was set in steps that are left out is not known.
        if (row.previousElementSibling?.dataset.call === undefined) values.clear();
        if (row.dataset.call !== rows[step].dataset.call) continue;
        for (const change of row.querySelectorAll("data")) values.set(change.value, change.textContent);
      }
      walk.querySelector("samp").textContent = [...values].map(([name, value]) => `${name} = ${value}`).join(", ") || "–";
      list.querySelector("[aria-current]")?.removeAttribute("aria-current");
      rows[step].setAttribute("aria-current", "step");
      list.scrollTop = rows[step].offsetTop - list.clientHeight / 2;
      return rows[step].querySelector("code").textContent;
    });
    rows.forEach((row, step) => row.addEventListener("click", () => show(step)));
    show(0);
  }

  function enlivenGame(stepper) {
    const turns = [...stepper.querySelector("template.turns").content.children];
    const looks = stepper.querySelector("template").content.querySelectorAll("td");
    const cells = stepper.querySelectorAll("td:not(.corner)");
    const last = turns.length - 1;
    const deciding = turns.findIndex((turn) => turn.querySelector("mark"));

    function pictureAt(step) {
      const picture = [];
      for (const turn of turns.slice(0, step + 1)) {
        for (const [, place, look] of turn.dataset.cells.matchAll(/(\d+):(\d+)/g)) picture[place] = looks[look];
      }
      return picture;
    }

    const pieceOn = (look) => look.querySelector(".piece")?.outerHTML;

    function paint(step) {
      const before = pictureAt(Math.max(step - 1, 0));
      pictureAt(step).forEach((look, place) => {
        cells[place].className = look.className;
        cells[place].classList.toggle("moved", pieceOn(look) !== pieceOn(before[place]));
        const gone = !pieceOn(look) && before[place].querySelector(".piece")?.cloneNode(true);
        cells[place].replaceChildren(...look.cloneNode(true).childNodes);
        if (!gone) return;
        // A piece that has just left is drawn faintly where it stood.
        gone.classList.add("gone");
        gone.setAttribute("aria-hidden", true);
        cells[place].replaceChildren(gone, ...cells[place].children);
      });
      stepper.querySelector(".told").replaceChildren(turns[step].cloneNode(true));
      return turns[step].firstChild.textContent;
    }

    steer(stepper, last, deciding, paint)(deciding < 0 ? last : deciding);
    const drawing = stepper.nextElementSibling;
    drawing.open = drawing.firstElementChild.hidden = false;
  }

  function enliven(part) {
    part.querySelectorAll(".stepper").forEach(enlivenGame);
    part.querySelectorAll(".walk").forEach(enlivenRun);
  }

  enliven(document);
  // The site replaces parts of a page while it is open.
  addEventListener("replaced", (event) => enliven(event.target));

  let unfolded = [];
  addEventListener("beforeprint", () => {
    unfolded.push(...document.querySelectorAll("details:not([open])"));
    for (const details of unfolded) details.open = true;
  });
  addEventListener("afterprint", () => {
    for (const details of unfolded) details.open = false;
    unfolded = [];
  });
})();
