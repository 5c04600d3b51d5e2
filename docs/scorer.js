// How Sphinx's search ranks its results. The numbers are its usual ones, and a glossary term
// scores up to 100. Sphinx takes this file as a whole, so each of them has to be given.
var Scorer = {
  objNameMatch: 11, objPartialMatch: 6, objPrio: { 0: 15, 1: 5, 2: -5 }, objPrioDefault: 0,
  title: 15, partialTitle: 7, term: 5, partialTerm: 2,
  score(result) {
    const [, , anchor, , score] = result;
    if (anchor.startsWith("#term-")) result[3] = `explains: ${anchor.slice(6).replaceAll("-", " ")}`;
    // Sphinx hands the words on through localStorage, which some browsers keep for each file.
    const query = new URLSearchParams(location.search).get("q");
    if (query && !anchor) result[2] = `?highlight=${encodeURIComponent(query)}`;
    return score;
  },
};
