// How Sphinx's search ranks its results. The numbers are its usual ones, and a glossary term
// scores up to 100. Sphinx takes this file as a whole, so each of them has to be given.
var Scorer = {
  objNameMatch: 11, objPartialMatch: 6, objPrio: { 0: 15, 1: 5, 2: -5 }, objPrioDefault: 0,
  title: 15, partialTitle: 7, term: 5, partialTerm: 2,
  score(result) {
    const [, , anchor, , score] = result;
    if (anchor.startsWith("#term-")) {
      result[3] = `explains: ${anchor.slice(6).replaceAll("-", " ").replaceAll("_", ", ")}`;
    } else if (!anchor) { // Tell find.js what to look for: "leak" for "leaks", "prun" for "pruned".
      const query = document.querySelector("main input[name=q]").value.toLowerCase();
      const words = splitQuery(query).filter(word => !stopwords.has(word));
      const stems = words.map(word => word.slice(0, new Stemmer().stemWord(word).length));
      result[2] = `?highlight=${encodeURIComponent(stems.join(" "))}`;
    }
    return score;
  },
};
