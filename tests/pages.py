"""What the browser tests do and look for."""

from playwright.sync_api import expect


def rungs(page, within=".ladder:has([data-word])"):
    rows = page.locator(within).first.locator("li[data-word]")
    return rows.evaluate_all("rows => rows.map(row => row.dataset.word)")


def heading(page, text):
    expect(page.get_by_role("heading", name=text, exact=True)).to_be_visible()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def play(page, *words):
    for word in words:
        page.get_by_label("Next word").fill(word)
        page.keyboard.press("Enter")


def told(page, text):
    expect(page.locator("#play-status")).to_contain_text(text)


def hinted(page):
    """The word that a second press of Hint names."""
    press(page, "Hint")
    press(page, "Hint")
    return page.locator("#play-status").inner_text().split("Try ")[1].rstrip(".")


def solve_by_hints(page):
    expect(page.locator("#turn")).to_be_visible()
    while page.locator("#turn").is_visible():
        play(page, hinted(page))
    return rungs(page)


def copied(page):
    expect(page.get_by_text("Copied.")).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()")


def practise(page, length=None, difficulty=None):
    if page.locator("#practice").is_hidden():
        press(page, "Practice")
    if length:
        page.get_by_label("Length").select_option(str(length))
    if difficulty:
        page.get_by_label("Difficulty").select_option(difficulty)
    press(page, "New puzzle")


def give_up(page):
    press(page, "Give up")
    press(page, "Show an answer")


def streaks(page, within="#ending"):
    """Days solved, the streak and the best streak."""
    return page.locator(f"{within} .figures dd").all_text_contents()
