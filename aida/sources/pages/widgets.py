"""Markup whose meaning lies in how it is drawn, put into words before the drawing is dropped."""

from lxml.html import Element, HtmlElement

from aida.primitives.core.text import one_line

_TAB_GROUPS = (
    ("//*[@role='tablist']", ".//*[@role='tab']", ".//*[@role='tabpanel']"),
    ("//*[contains(@class, 'tabbed-labels')]", "./label", ".//*[contains(@class, 'tabbed-block')]"),
    ("//*[@class='tabs'][input][label]", "./label", "./*[@class='blocks']/*"),
)


def spell_out_widgets(page: HtmlElement) -> None:
    for bars, tabs, panels in _TAB_GROUPS:
        for bar in page.xpath(bars):
            _label_panels(bar, bar.xpath(tabs), panels)
    for formula in page.xpath("//math[.//annotation[@encoding='application/x-tex']]"):
        _replace(formula, f"${formula.xpath('.//annotation')[0].text_content().strip()}$", "code")
    for box in page.xpath("//li//input[@type='checkbox'][@disabled or @checked]"):
        _replace(box, "[ ] " if box.get("checked") is None else "[x] ")
    for icon in page.xpath("//td//svg"):
        _replace(icon, one_line(icon.get("aria-label") or icon.findtext("title") or ""))


def nest_definitions(content: HtmlElement) -> None:
    """CommonMark has no definition lists. One inside another becomes a list, so that its terms stay subordinate."""
    for inner in content.xpath(".//dd//dl[dt][dd]"):
        items: list[HtmlElement] = []
        for part in list(inner):
            if not items or (part.tag == "dt" and items[-1][-1].tag != "dt"):
                items.append(Element("li"))
            items[-1].append(part)
        inner.tag, inner[:] = "ul", items


def _label_panels(bar: HtmlElement, tabs: list[HtmlElement], query: str) -> None:
    holders = (parent.xpath(query) for parent in list(bar.iterancestors())[:3])
    found: list[HtmlElement] = next(filter(None, holders), [])
    panels = [panel for panel in found if not any(parent in found for parent in panel.iterancestors())]
    if tabs and len(tabs) == len(panels) and not any(bar in panel.iterancestors() for panel in panels):
        for tab, panel in zip(tabs, panels, strict=True):
            label = Element("dt")
            label.text, label.tail, panel.text = one_line(tab.text_content()), panel.text, None
            panel.insert(0, label)
        bar.drop_tree()


def _replace(element: HtmlElement, text: str, tag: str = "span") -> None:
    element.clear(keep_tail=True)
    element.tag, element.text = tag, text
