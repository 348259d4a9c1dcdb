"""Make a PDF of a page, with WeasyPrint."""

from functools import cache

from ladderdb.errors import OutputFileError
from ladderdb.reporting import printable

_MOST_LETTERS_NAMED = 20


def as_pdf(page: str) -> bytes:
    """Return a page from ``to_html`` or ``puzzle_page`` as a PDF. Nothing is fetched for it."""
    if lack := pdf_lack():
        raise OutputFileError(lack)
    import weasyprint

    no_fetching = weasyprint.URLFetcher(allowed_protocols=())
    text = page.encode(errors="replace").decode()
    document = weasyprint.HTML(string=text, url_fetcher=no_fetching).render()
    data = bytes(document.write_pdf())
    if missing := sorted({chr(code) for font in document.fonts.values() for code in font.missing}):
        more = " ..." if len(missing) > _MOST_LETTERS_NAMED else ""
        letters = printable(" ".join(missing[:_MOST_LETTERS_NAMED])) + more
        raise OutputFileError(
            f"No PDF was made, as this computer has no font for {letters}. Install one, such as "
            "a Noto font, or print the HTML page from a browser."
        )
    return data


@cache
def pdf_lack() -> str | None:
    """Return what must be installed before a PDF can be made, if anything."""
    try:
        from weasyprint import URLFetcher  # noqa: F401
    except ImportError:
        return 'A PDF needs the extra "pdf". In ladderdb\'s folder, run: pip install ".[pdf]"'
    except OSError:
        return (
            "A PDF needs the Pango library. Install it with: apt install libpangoft2-1.0-0, "
            "brew install pango, or on Windows with MSYS2."
        )
    return None
