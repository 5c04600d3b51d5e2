// Getting to a passage: from the list of contents, and from a search.

// On a narrow screen the contents are a drawer, which would stay open over the chosen section.
addEventListener("click", event => event.target.closest("dialog a[href]")?.closest("dialog").close());

// A search result with no anchor opens the top of a page. Go on to the first passage that has the
// most of the marked words.
function showBestPassage() {
  const passages = [...document.querySelectorAll("article :is(h1, h2, h3, p, dt, pre)")];
  const words = passage => {
    const marked = [...passage.querySelectorAll(".highlighted")];
    return new Set(marked.map(word => word.textContent.toLowerCase())).size;
  };
  // Of two with as many, prose that is on show is better than code or a folded answer.
  const worth = passage => words(passage) && words(passage) + !passage.closest("details, pre") / 2;
  const best = passages.reduce((a, b) => (worth(b) > worth(a) ? b : a));
  if (!words(best)) return;
  best.closest("details")?.setAttribute("open", "");
  best.classList.add("found");
  best.scrollIntoView({ block: "center", behavior: "instant" });
}

if (new URLSearchParams(location.search).has("highlight") && !location.hash) {
  addEventListener("load", () => {
    // Sphinx marks nothing by itself, since this theme makes every page look like the search page.
    localStorage.removeItem("sphinx_highlight_terms"); // It would overrule the address.
    SphinxHighlight.highlightSearchWords();
    setTimeout(showBestPassage, 20); // Sphinx waits for 10 ms.
  });
}
