"""Where a search, or a link in the glossary, leaves the reader."""

import pytest
from addresses import lesson
from playwright.sync_api import expect

from docs.publish.glossary import read_terms
from docs.publish.site import HTML

CLEAR = "rgba(0, 0, 0, 0)"


def search(page, words):
    page.goto(f"{(HTML / 'search.html').as_uri()}?q={words}")
    return page.locator("#search-results li a").first


@pytest.mark.parametrize(
    ("words", "number", "explained"),
    [
        ("out-of-bag", 6, "out-of-bag"),
        ("Out of bag", 6, "out-of-bag"),
        ("learning rate", 3, "learning rate"),
        ("leak", 2, "leak"),
        ("leakage", 2, "leak"),
        ("R2", 1, "R squared"),
        ("trees", 5, "decision tree"),
        ("bootstrap", 6, "bootstrap sample"),
        ("eigenvalues", 4, "eigenvector"),
        ("regularization", 10, "regularisation"),
    ],
)
def test_the_first_hit_lands_on_the_marked_explanation(page, words, number, explained):
    search(page, words).click()
    expect(page.locator("strong:target")).to_have_text(explained)
    page.wait_for_load_state()
    assert page.url.startswith(lesson(number))
    expect(page.locator("strong:target")).to_be_in_viewport()
    expect(page.locator("p:has(> :target)")).not_to_have_css("background-color", CLEAR)


def test_other_words_land_on_a_passage_that_has_them(page):
    search(page, "the memorisers").click()
    expect(page.locator(".found")).to_be_in_viewport()
    expect(page.locator(".found .highlighted").first).to_have_text("memoris")


def test_each_glossary_entry_has_an_anchor_and_leads_to_its_explanation(page):
    page.goto((HTML / "notebooks" / "glossary.html").as_uri())
    anchors = page.eval_on_selector_all("dt a", "terms => terms.map(term => term.id)")
    assert len(set(anchors)) == len(read_terms()) > 100
    links = page.eval_on_selector_all("dd a", "links => links.map(a => a.getAttribute('href'))")
    assert len(links) >= len(anchors)
    for name, anchor in (link.split("#") for link in links):
        assert f'id="{anchor}"' in (HTML / "notebooks" / name).read_text(encoding="utf-8")
    page.locator("dt:has(#term-recall) + dd a").click()
    expect(page.locator("strong:target")).to_be_in_viewport()
